import assert from "node:assert/strict";
import { test } from "node:test";
import { imported } from "./source.js";

const { after, lengthsOf, nextStop, skipping, unread } = await imported("motion/timeline");

const beat = (kind, more = {}) => ({
  scene: { kind: "arena" },
  cue: kind && { kind },
  chip: null,
  words: null,
  waits: false,
  ...more,
});
const moment = (kind, more) => beat(kind, { scene: { kind: "moment" }, ...more });
const said = (text, is_passing = false) => ({ words: { text, is_passing } });
const total = (beats, wasInArena = true) =>
  lengthsOf(beats, wasInArena).reduce((sum, it) => sum + it);

test("an ordinary round takes about a second, and five of them less than three", () => {
  const round = ["act", "hit", null, "act", "hit"].map((kind) => beat(kind));
  assert.ok(total(round) >= 800 && total(round) <= 1200, `${total(round)}`);
  assert.ok(total(Array(5).fill(round).flat()) < 3000);
});

test("words alone hold nothing up, but a foe is seen before it strikes", () => {
  assert.equal(total([beat(null), beat(null)], false), 0);
  assert.equal(total([moment("gain"), moment("triumph"), moment("level_up")]), 0);
  const [onEntering, whenThere] = [false, true].map(
    (was) => lengthsOf([beat(null), beat("hit")], was)[0],
  );
  assert.ok(onEntering > 500);
  assert.equal(whenThere, 0);
});

const WIN = [
  beat("hit"),
  beat("faint"),
  beat("verdict", { waits: true }),
  moment("evolve"),
  moment(null, { waits: true }),
  moment("evolve", { waits: true }),
  moment(null),
];

function walk(lengths, step) {
  const stops = [nextStop(WIN, lengths, 0)];
  while (stops.at(-1).at < WIN.length) stops.push(step(stops.at(-1)));
  return stops.map(({ at, isWaiting }) => `${at}${isWaiting ? " waits" : ""}`);
}

test("left alone it plays every beat, and waits at each big moment", () => {
  const lengths = lengthsOf(WIN, true);
  const stops = walk(lengths, (it) =>
    it.isWaiting ? skipping(WIN, lengths, it) : after(WIN, lengths, it.at),
  );
  assert.deepEqual(stops, ["0", "1", "2", "2 waits", "3", "4 waits", "5", "5 waits", "7"]);
});

test("a tap skips a round, and never an evolution that has not begun", () => {
  const lengths = lengthsOf(WIN, true);
  const stops = walk(lengths, (it) => skipping(WIN, lengths, it));
  assert.deepEqual(stops, ["0", "2 waits", "3", "4 waits", "5", "5 waits", "7"]);
  const unwaited = [beat("hit"), moment("evolve", { waits: true })];
  const from = { at: 0, isWaiting: false };
  assert.deepEqual(skipping(unwaited, lengthsOf(unwaited, true), from), {
    at: 1,
    isWaiting: false,
  });
});

test("without motion only the big moments stop it", () => {
  assert.deepEqual(
    walk([], (it) => skipping(WIN, [], it)),
    ["2 waits", "4 waits", "5 waits", "7"],
  );
});

test("words are to be read once, unless the scene shows the same", () => {
  const beats = [
    beat("hit", said("hit", true)),
    beat(null, { ...said("won"), waits: true }),
    moment(null, said("home")),
  ];
  const texts = (at) => unread(beats, at).map(({ text }) => text);
  assert.deepEqual([texts(0), texts(1), texts(3)], [[], ["won"], ["home"]]);
});
