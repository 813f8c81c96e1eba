// Saves, tabs, storage, mods and other files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DUEL, fixture, fixtures, inBrowser } from "./setting.js";

const asWindowsSavesIt = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;

async function afterATurn(open) {
  const player = await open(DUEL);
  await player.choose("normal");
  return player;
}

inBrowser("release 2's database opens whole", async ({ open }) => {
  const { entries } = JSON.parse(fixture("release-2/page-database.json"));
  const facts = JSON.parse(fixture("release-2/facts.json"));
  const player = await open();
  await player.stored("save", entries);
  await player.reload();
  assert.equal(await player.$("[data-notice]").count(), 0);
  await player.tap("[data-desk=mods]");
  assert.match(await player.text("dialog"), /mod\.toml/);
  await player.closeSheets();
  for (const kind of ["modded", "plain"]) {
    for (const [game, { prompt }] of Object.entries(facts[kind])) {
      await player.open(`game:${game}`);
      assert.equal(await player.prompt(), prompt, `${kind} ${game}`);
      await player.home();
    }
    await player.tap("[data-desk=saves]");
    assert.match(await player.text(".kept"), /The (Ranch|Climb): /);
    await player.button("Bring back");
    await player.$("dialog [role=status]").waitFor();
    await player.closeSheets();
  }
});

inBrowser("two tabs keep different games, and neither overwrites the other's", async ({ open }) => {
  const [duel, haunt] = [await open(DUEL), await open("#haunt&name=Wren&seed=1")];
  for (const [player, own, other] of [
    [duel, "duel", "haunt"],
    [haunt, "haunt", "duel"],
    [duel, "duel", "haunt"],
  ]) {
    const before = await player.savedGames();
    await player.step();
    const after = await player.savedGames();
    assert.deepEqual(after[other], before[other]);
    assert.notDeepEqual(after[own], before[own]);
    assert.equal(await player.$("[data-notice=other_tab]").count(), 0);
  }

  await haunt.home();
  await haunt.open("game:duel");
  await haunt.choose("normal");
  const save = await haunt.stored();
  await duel.choose("normal");
  assert.match(await duel.notice("other_tab"), /another tab/);
  assert.equal(await duel.stored(), save);
  assert.deepEqual(await duel.standing(), await haunt.standing());
});

inBrowser("every stored save is imported, and no import loses what was there", async ({ open }) => {
  const player = await afterATurn(open);
  await player.home();
  const own = await player.exported();
  assert.equal(own, await player.stored());
  const saves = fixtures(/save.*\.json$/);
  assert.ok(saves.length >= 7);
  for (const name of saves) {
    assert.match(
      await player.give("saves", "save", name, asWindowsSavesIt(fixture(name))),
      /now in play/,
    );
    const count = Object.keys(JSON.parse(fixture(name)).games).length;
    assert.equal(Object.keys(await player.savedGames()).length, count, name);
  }
  const kept = await player.stored("kept");
  assert.deepEqual([kept.length, kept[0].text], [saves.length, own]);
});

inBrowser("a wrong file gets one sentence, and replaces nothing", async ({ open }) => {
  const player = await afterATurn(open);
  await player.home();
  const save = await player.stored();
  const doors = [
    ["saves", "save"],
    ["mods", "mod"],
    ["open", "play"],
    ["open", "recording"],
  ];
  for (const [desk, input] of doors) {
    for (const contents of ["", save.slice(0, 200), [0x89, 0x50, 0x4e, 0x47, 0, 0xff]]) {
      assert.match(
        await player.give(desk, input, "holiday", contents),
        /^holiday (is|holds no) [^.\n]+\.$/,
      );
    }
  }
  assert.match(await player.give("saves", "save", "next", '{"version":99}'), /newer Grimling/);
  assert.deepEqual([await player.stored(), await player.stored("mods")], [save, undefined]);
});

inBrowser("a damaged save is set aside, and a newer one is left alone", async ({ open }) => {
  const player = await open();
  const cut = fixture("save-v2.json").slice(0, 500);
  await player.stored("save", { save: cut });
  await player.reload();
  assert.match(await player.notice("damaged"), /set aside/);
  await player.tap("[data-desk=saves]");
  assert.equal(await player.download("Download"), cut);

  await player.stored("save", { save: '{"version":99}' });
  const later = await afterATurn(open);
  assert.match(await later.notice("unsaved"), /newer Grimling/);
  assert.equal(await later.stored(), '{"version":99}');
});

inBrowser(
  "writes are strict, and persistence is asked for at the first",
  async ({ open, context }) => {
    await context.addInitScript(() => {
      window.asked = [];
      navigator.storage.persist = async () => window.asked.push("persist");
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (value, key) {
        if (key === "save") window.asked.push(this.transaction.durability);
        return put.call(this, value, key);
      };
    });
    const player = await open(DUEL);
    assert.deepEqual(await player.page.evaluate(() => window.asked), []);
    await player.choose("normal");
    await player.choose("normal");
    assert.deepEqual(await player.page.evaluate(() => window.asked), [
      "strict",
      "persist",
      "strict",
    ]);
  },
);

inBrowser(
  "a database that is closed or deleted under a game is written again",
  async ({ open, context }) => {
    await context.addInitScript(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...args) {
        if (args[2]?.durability) window.connection = this;
        return transaction.apply(this, args);
      };
    });
    const player = await afterATurn(open);
    const mishaps = [
      () => window.connection.close(),
      // This waits for ever on a tab that does not give way.
      () =>
        new Promise((done) =>
          indexedDB.deleteDatabase("grimling").addEventListener("success", () => done()),
        ),
    ];
    for (const mishap of mishaps) {
      const before = await player.stored();
      await player.page.evaluate(mishap);
      await player.choose("normal");
      assert.equal(await player.$("[data-notice=unsaved]").count(), 0);
      assert.match(await player.stored(), /"duel"/);
      assert.notEqual(await player.stored(), before);
    }
  },
);

inBrowser(
  "a failed read is tried again, and never taken for an empty profile",
  async ({ open, tab }) => {
    const save = await (await afterATurn(open)).stored();
    const failing = async (times) => {
      const player = await tab();
      await player.page.addInitScript((times) => {
        window.failures = times;
        const { get } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.get = function (key) {
          if (window.failures-- > 0) throw new DOMException("Connection lost", "UnknownError");
          return get.call(this, key);
        };
      }, times);
      await player.page.goto(player.url);
      return player;
    };
    assert.equal(await (await failing(2)).exported(), save);

    const unlucky = await failing(1000);
    await unlucky.page.getByText("saved games are untouched").waitFor();
    await unlucky.page.evaluate(() => Object.assign(window, { failures: 0 }));
    await unlucky.page.getByRole("button", { name: "Try again" }).click();
    assert.equal(await unlucky.exported(), save);
  },
);

inBrowser(
  "a tab that holds up the database is named, and a newer database is left alone",
  async ({ open, tab }) => {
    const [old, player] = [await tab(), await tab()];
    await old.page.goto(`${old.url}manifest.json`);
    // Release 2's tabs never give way, so a later release's upgrade waits, and all else behind it.
    await old.page.evaluate(async () => {
      const first = indexedDB.open("grimling", 1);
      first.onupgradeneeded = () => first.result.createObjectStore("held");
      await new Promise((done) => first.addEventListener("success", done));
      window.connection = first.result;
      await new Promise((done) => indexedDB.open("grimling", 2).addEventListener("blocked", done));
    });
    await player.page.goto(player.url + DUEL);
    assert.match(await player.notice("blocked"), /Close that tab/);
    await old.page.evaluate(() => window.connection.close());
    assert.match(await player.notice("unsaved"), /newer Grimling/);
    assert.equal(await player.$("[data-notice=blocked]").count(), 0);
    assert.equal(await (await afterATurn(open)).stored(), undefined);
  },
);

inBrowser("full storage is said at once, play goes on, and saving comes back", async ({ open }) => {
  const player = await afterATurn(open);
  const save = await player.stored();
  // Chromium notices a new quota only after half a minute, so the refusal is staged.
  await player.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put }) && null;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await player.choose("normal");
  assert.match(await player.notice("unsaved"), /storage is full/);
  assert.equal(await player.stored(), save);
  assert.notEqual(await player.download("Download"), save);

  await player.page.evaluate(() => window.makeRoom());
  await player.step();
  assert.equal(await player.$("[data-notice=unsaved]").count(), 0);
  await player.home();
  assert.equal(await player.stored(), await player.exported());
});

inBrowser(
  "forbidden storage is said before the first answer, and play goes on",
  async ({ open, context }) => {
    await context.addInitScript(() => {
      const get = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      for (const name of ["indexedDB", "localStorage", "caches"])
        Object.defineProperty(window, name, { get });
    });
    const player = await open(DUEL);
    assert.match(await player.notice("unsaved"), /forbids its storage/);
    await player.choose("normal");
    assert.deepEqual(Object.keys(JSON.parse(await player.download("Download")).games), ["duel"]);
  },
);

inBrowser(
  "a mod is kept and removed, and its drawing is only an image",
  async ({ open }) => {
    const player = await open();
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="top.ran = 1">
    <circle id="modded" r="4"/><image href="/outside.png"/></svg>`;
    const mod = `[ranch.species.gledkin]\nname = "Blob"\ndrawing = '''${svg}'''\n`;
    assert.match(await player.give("mods", "mod", "blob.toml", asWindowsSavesIt(mod)), /in force/);
    await player.reload();
    await player.open("game:ranch");
    assert.match(await player.text(), /Blob/);
    await player
      .$("img[src^='data:image/svg+xml']")
      .first()
      .evaluate((image) => image.decode());
    assert.deepEqual(
      [await player.$("#modded").count(), await player.page.evaluate(() => window.ran)],
      [0, undefined],
    );

    await player.home();
    await player.tap("[data-desk=mods]");
    await player.button("Remove blob.toml");
    await player.$("dialog [role=status]").waitFor();
    await player.closeSheets();
    await player.open("set_up:ranch");
    await player.choose("new");
    await player.step();
    assert.match(await player.text(), /Gledkin/);
  },
  { audits: true },
);

inBrowser(
  "a position and puzzles are played from files, and outlast a reload",
  async ({ open }) => {
    const player = await open();
    const position = readFileSync(new URL("../../examples/positions/toll.toml", import.meta.url));
    for (const contents of [position, fixture("puzzles-v1.txt")]) {
      await player.give("open", "play", "mine.txt", contents);
      await player.choose(await player.hint());
      const standing = await player.standing();
      await player.reload();
      await player.ready();
      assert.deepEqual(await player.standing(), standing);
      await player.home();
    }
  },
);

inBrowser("every stored recording replays, and one that is changed does not", async ({ open }) => {
  const player = await open();
  const recordings = fixtures(/\.jsonl$/).filter((name) =>
    fixture(name).includes('"grimling-recording"'),
  );
  assert.ok(recordings.length >= 11);
  for (const name of recordings) {
    assert.match(
      await player.give("open", "recording", name, fixture(name)),
      /just as it was recorded/,
      name,
    );
  }
  const changed = fixture("duel-v1.jsonl").replace(/"seed":"\d+"/, '"seed":"987"');
  assert.match(await player.give("open", "recording", "changed", changed), /is not a recording/);
});
