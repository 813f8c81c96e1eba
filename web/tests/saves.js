// Saves, tabs, storage, mods and other files.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { FIXTURES, atBothSizes, fixture, inBrowser } from "./setting.js";

const DUEL = "#duel&level=5&health-ups=4&first=player&seed=1";
const fixtures = (pattern) =>
  readdirSync(FIXTURES, { recursive: true }).filter((name) => pattern.test(name));
const asWindowsSavesIt = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;

atBothSizes("two tabs cannot overwrite each other", async ({ open }) => {
  const [first, second] = [await open(DUEL), await open("#haunt&name=Wren&seed=1")];
  await first.choose("normal");
  const save = await first.stored();
  await second.choose("easy");
  assert.match(second.said("warning"), /Another tab has played on/);
  assert.equal(await second.stored(), save);

  await second.choose("easy");
  const both = JSON.parse(await second.stored()).games;
  assert.deepEqual(
    [Object.keys(both), both.duel],
    [["duel", "haunt"], JSON.parse(save).games.duel],
  );

  // A tab that is looked at again catches up before any answer is lost.
  await first.page.evaluate(() => dispatchEvent(new Event("focus")));
  await first.settle();
  await first.choose("normal");
  const latest = JSON.parse(await first.stored()).games;
  assert.deepEqual([first.said("warning"), latest.haunt], ["", both.haunt]);
  assert.notDeepEqual(latest.duel, both.duel);
});

inBrowser("every stored save is imported, and no import loses what was there", async ({ open }) => {
  const player = await open(DUEL);
  await player.choose("normal");
  const own = await player.exported();
  assert.equal(own, await player.stored());

  assert.match(
    await player.give("Import…", "notes.txt", "hello"),
    /notes.txt cannot be opened as a save/,
  );
  assert.match(await player.give("Import…", "next.json", '{"version":99}'), /newer Grimling/);
  assert.equal(await player.stored(), own);

  const saves = fixtures(/save.*\.json$/);
  assert.ok(saves.length >= 7);
  for (const name of saves) {
    const said = await player.give("Import…", name, asWindowsSavesIt(fixture(name)));
    assert.doesNotMatch(said, /cannot/);
    assert.deepEqual(
      Object.keys(JSON.parse(await player.stored()).games),
      Object.keys(JSON.parse(fixture(name)).games),
    );
  }
  assert.equal((await player.stored("kept")).length, saves.length);

  await player.reload();
  await player.button("Files");
  await player.button(/^Restore/, player.page.locator("#kept li").first());
  await player.closeFiles();
  assert.equal(await player.stored(), own);
  assert.equal((await player.stored("kept")).length, saves.length);
});

inBrowser("a damaged save is set aside, and a newer one is left alone", async ({ open }) => {
  const player = await open();
  const cut = fixture("save-v2.json").slice(0, 500);
  await player.stored("save", cut);
  await player.reload();
  assert.match(await player.screen(), /Your save was damaged/);
  await player.follow(DUEL);
  await player.choose("normal");
  assert.equal(await player.exported(/^Export: Damaged/), cut);

  await player.stored("save", '{"version":99}');
  await player.reload();
  await player.follow(DUEL);
  assert.match(await player.screen(), /newer\s+Grimling/);
  await player.choose("normal");
  assert.match(await player.screen(), /NOT SAVED/);
  assert.equal(await player.stored(), '{"version":99}');
});

inBrowser(
  "a tab that is behind neither exports an old save nor judges a new one",
  async ({ open }) => {
    const [behind, ahead] = [await open("#haunt&name=Wren&seed=1"), await open(DUEL)];
    await ahead.choose("normal");
    assert.equal(await behind.exported(), await ahead.stored());

    const fromALaterBuild = JSON.stringify({ ...JSON.parse(await ahead.stored()), novelty: 1 });
    await ahead.stored("save", fromALaterBuild);
    await ahead.stored("revision", 0.5);
    await behind.page.evaluate(() => dispatchEvent(new Event("focus")));
    await behind.settle();
    assert.match(behind.said("warning"), /left untouched/);
    assert.equal(await behind.stored(), fromALaterBuild);
  },
);

inBrowser("storage that is cleared under a game is written again", async ({ open }) => {
  const player = await open(DUEL);
  await player.choose("normal");
  await player.page.evaluate(async () => {
    const opening = indexedDB.open("grimling");
    await new Promise((done) => (opening.onsuccess = done));
    const clearing = opening.result.transaction("held", "readwrite").objectStore("held").clear();
    await new Promise((done) => (clearing.onsuccess = done));
  });
  await player.choose("normal");
  assert.equal(player.said("warning"), "");
  // Two answers, and a turn lost to the Monster's stun.
  assert.equal(JSON.parse(await player.stored()).games.duel.state.bout.turns, 3);
  assert.equal(await player.stored(), await player.exported());
});

inBrowser("full storage is said at once, play goes on, and saving comes back", async ({ open }) => {
  const player = await open(DUEL);
  await player.choose("normal");
  const save = await player.stored();
  // Chromium notices a new quota only after half a minute, so the refusal is staged.
  await player.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = function () {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await player.choose("normal");
  assert.match(await player.screen(), /storage is full/);
  await player.choose("normal");
  assert.match(await player.screen(), /NOT SAVED/);
  assert.equal(await player.stored(), save);
  assert.notEqual(await player.exported(), save);

  await player.page.evaluate(() => window.makeRoom());
  await player.choose(player.options[0]);
  assert.match(player.said("note"), /Saving works again/);
  assert.equal(await player.stored(), await player.exported());
});

inBrowser(
  "storage that is full from the start is said at the first answer",
  async ({ open, context, server }) => {
    const tools = await context.newCDPSession(await context.newPage());
    await tools.send("Storage.overrideQuotaForOrigin", {
      origin: new URL(server.url).origin,
      quotaSize: 1,
    });
    const player = await open(DUEL);
    await player.choose("normal");
    assert.match(player.said("warning"), /storage is full/);
  },
);

inBrowser(
  "forbidden storage is said before the first answer, and play goes on",
  async ({ open, context }) => {
    // The headless shell has no such setting, so the refusal is staged.
    await context.addInitScript(() => {
      const refuse = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      for (const name of ["indexedDB", "localStorage", "caches"])
        Object.defineProperty(window, name, { get: refuse });
      Object.defineProperty(navigator, "serviceWorker", { get: refuse });
    });
    const player = await open(DUEL);
    assert.match(await player.screen(), /refuses its storage/);
    await player.choose("normal");
    assert.match(await player.screen(), /NOT SAVED/);
    assert.deepEqual(Object.keys(JSON.parse(await player.exported()).games), ["duel"]);
  },
);

inBrowser("a mod is loaded, kept and removed, and a bad one is explained", async ({ open }) => {
  const player = await open();
  const refusal = await player.give("Load a mod…", "bad.toml", "[duel.player]\nhelth = 3\n");
  assert.match(refusal, /the rules have 1 problem[^]*bad.toml.*2[^]*health/);
  const mod = asWindowsSavesIt("[duel.player]\nhealth = 77\n");
  assert.match(await player.give("Load a mod…", "tough.toml", mod), /tough.toml is in force/);
  await player.reload();
  await player.follow("duel&level=1&first=player");
  assert.match(await player.screen(), /77\/77/);
  assert.ok(await player.hint());

  await player.button("Files");
  await player.button("Remove: tough.toml");
  await player.closeFiles();
  await player.follow("duel&level=1&first=player");
  assert.match(await player.screen(), /30\/30/);
});

inBrowser("a position and puzzles are played from files", async ({ open }) => {
  const player = await open();
  const position = readFileSync(new URL("../../examples/positions/toll.toml", import.meta.url));
  for (const [name, contents] of [
    ["toll.toml", position],
    ["mine.txt", fixture("puzzles-v1.txt")],
  ]) {
    await player.give("Play a position or puzzles…", name, contents);
    assert.equal(player.asked.id, "fight");
    assert.ok(player.options.includes(await player.hint()));
  }
  await player.give("Play a position or puzzles…", "list.txt", "eggs");
  assert.match(player.said("warning"), /This file cannot be opened[^]*list.txt/);
});

inBrowser("every stored recording replays, and one that is changed does not", async ({ open }) => {
  const player = await open();
  const recordings = fixtures(/\.jsonl$/).filter((name) =>
    fixture(name).includes('"grimling-recording"'),
  );
  assert.ok(recordings.length >= 11);
  for (const name of recordings) {
    assert.match(
      await player.give("Check a recording…", name, fixture(name)),
      /^The replay matches the recording/,
      name,
    );
  }
  const changed = fixture("duel-v1.jsonl").replace(/"seed":"\d+"/, '"seed":"987"');
  assert.match(await player.give("Check a recording…", "changed.jsonl", changed), /diverges/);
});
