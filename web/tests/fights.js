// What a fight looks like, and how it answers fingers and keys.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { SIZES } from "./chromium.js";
import { DUEL, inBrowser } from "./setting.js";

const BUSIEST = readFileSync(new URL("busiest.toml", import.meta.url));
const ON_A_PHONE = { size: "phone" };
const MOVING = { size: "phone", reducedMotion: "no-preference" };

async function busiest(open) {
  const player = await open();
  await player.give("open", "play", "busiest.toml", BUSIEST);
  return player;
}

const turn = (player) => player.$("html").getAttribute("data-turn");
const boxes = (player, selector) =>
  player.$(selector).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
/** The foe's, then the player's: as the selected option would leave them, if there is one. */
const healths = (player) => player.$(".plate-health > b").allInnerTexts();

for (const [size, { viewport }] of Object.entries(SIZES)) {
  inBrowser(
    "the busiest fight fits, with large monsters and targets that stay put",
    async ({ open }) => {
      const player = await busiest(open);
      await player.audit("busiest");
      const options = await boxes(player, "[data-option]");
      assert.ok(options.length >= 11, `${options.length} options`);
      for (const box of await boxes(player, "[data-option], .fight-tool, .plate")) {
        assert.ok(Math.min(box.width, box.height) >= 43.9, JSON.stringify(box));
        assert.ok(
          box.left >= 0 && box.right <= viewport.width && box.bottom <= viewport.height,
          JSON.stringify(box),
        );
      }
      for (const { width } of await boxes(player, ".figure")) {
        assert.ok(
          width >= 0.4 * Math.min(viewport.width, viewport.height),
          `a monster of ${width} px`,
        );
      }
      for (const id of await player.options()) {
        await player
          .$(`[data-option="${id}"]`)
          .dispatchEvent("pointermove", { pointerType: "mouse" });
        assert.deepEqual(await boxes(player, "[data-option]"), options);
      }
    },
    { size },
  );
}

inBrowser(
  "a first tap draws the round's result, and a second brings it about",
  async ({ open }) => {
    const player = await busiest(open);
    const [before, standing] = [await turn(player), await healths(player)];
    await player.tap("[data-option=strike]");
    const foreseen = await healths(player);
    assert.equal(await turn(player), before);
    assert.notDeepEqual(foreseen, standing);
    await player.choose("strike");
    assert.deepEqual(await healths(player), foreseen);
  },
  ON_A_PHONE,
);

inBrowser(
  "a plate explains all its chips and relics",
  async ({ open }) => {
    const player = await busiest(open);
    await player.tap(".corner.player .plate");
    assert.match(await player.text("dialog"), /venom 3.*Sooty.*محمد علي.*Urchin Skin.*Butcher/s);
  },
  ON_A_PHONE,
);

inBrowser(
  "a tap in the middle of a round skips it, and the next chooses nothing",
  async ({ open }) => {
    const player = await busiest(open);
    const [{ x, y }] = await boxes(player, "[data-option=strike]");
    const tap = () => player.page.touchscreen.tap(x + 20, y + 20);
    await player.calm();
    await player.page.clock.install();
    await player.page.clock.pauseAt((await player.page.evaluate(() => Date.now())) + 60_000);
    await player.$("[data-option=strike]").dispatchEvent("click");
    await player.$(".fight.playing").waitFor();
    const playing = await turn(player);
    await tap();
    await player.$(".fight.open").waitFor();
    await tap();
    await player.loaded();
    assert.equal(await turn(player), playing);
  },
  MOVING,
);

inBrowser("keys alone select and play", async ({ open }) => {
  const player = await open(DUEL);
  const { keyboard } = player.page;
  const selected = () => player.$("[data-option][aria-pressed=true]").getAttribute("data-option");
  await keyboard.press("1");
  assert.equal(await selected(), "normal");
  await keyboard.press("ArrowRight");
  assert.equal(await selected(), "special");
  await keyboard.press("Enter");
  await player.$("[data-option=special][aria-disabled=true]").waitFor();
  assert.match(await player.text("[role=log]"), /hits monster/);
  const [monster, own] = await healths(player);
  assert.match(
    await player.text(".fight [aria-live]"),
    RegExp(`Player has ${own} .* Monster has ${monster} `),
  );
});

inBrowser(
  "a newcomer is shown one thing at a time, and once",
  async ({ open }) => {
    const player = await open();
    await player.open("first_fight");
    const lessons = () => player.$(".tip").evaluateAll((all) => all.map((it) => it.dataset.lesson));
    const [move] = await player.options();
    assert.deepEqual(await lessons(), ["intent"]);
    await player.tap(`[data-option="${move}"]`);
    assert.deepEqual(await lessons(), ["preview"]);
    await player.choose(move);
    assert.deepEqual(await lessons(), ["element"]);
    await player.choose(move);
    await player.reload();
    assert.deepEqual(await lessons(), []);
  },
  ON_A_PHONE,
);

inBrowser(
  "a puzzle marks a wrong move until it is taken back, and a right one",
  async ({ open }) => {
    const player = await open("#puzzle=1");
    await player.choose("buffet");
    assert.match(await player.text(".verdict"), /Wrong move/);
    await player.reload();
    await player.ready();
    assert.match(await player.text(".verdict"), /Wrong move/);
    await player.choose("undo");
    assert.equal(await player.$(".verdict").count(), 0);
    await player.choose("coal_kick");
    assert.match(await player.text(".commentary"), /^Right/);
  },
);

/** Runs in the gallery: plays every exhibit, and gives the properties that were animated. */
async function playExhibits() {
  const properties = new Set();
  for (const button of document.querySelectorAll(".gallery-motion .gallery-buttons > button")) {
    button.click();
    await new Promise((resolve) => setTimeout(resolve));
    const lasting = document
      .getAnimations()
      .filter((it) => it.effect.getComputedTiming().duration > 0);
    for (const frame of lasting.flatMap((it) => it.effect.getKeyframes())) {
      const { offset, computedOffset, easing, composite, ...animated } = frame;
      for (const name of Object.keys(animated)) properties.add(name);
    }
  }
  return [...properties].sort();
}

for (const [reducedMotion, expected] of [
  ["no-preference", ["opacity", "scale", "transform"]],
  ["reduce", []],
]) {
  inBrowser(
    `the gallery animates ${expected.join(", ") || "nothing, with reduced motion"}`,
    async ({ tab, server }) => {
      const player = await tab();
      await player.page.goto(`${server.url}gallery.html`);
      await player.$('[data-drawing="monsters/kettlehob"] svg').waitFor();
      assert.deepEqual(await player.page.evaluate(playExhibits), expected);
    },
    { reducedMotion },
  );
}
