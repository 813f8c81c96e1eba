// A mod that has been sent, as a file or in a link.

import assert from "node:assert/strict";
import { DUEL, fixture, inBrowser } from "./setting.js";

const BEES = fixture("packed-mod-v1.toml");

async function drop(player, name, text) {
  await player.calm();
  await player.page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, text],
  );
  await player.$("dialog h2").waitFor();
}

async function accept(player) {
  await player.button("Play it");
  await player.$(".guest, .game").waitFor();
  await player.ready();
}

async function linkOf(player) {
  await player.menu("Send to a friend");
  const link = (await player.share()).match(/#\S+/)[0];
  await player.closeSheets();
  return link;
}

inBrowser(
  "a dropped mod says what it changes, and is played apart from one's own games",
  async ({ open }) => {
    const player = await open(DUEL);
    await player.choose("normal");
    await player.home();
    const own = await player.stored();

    await drop(player, "bees.toml", BEES);
    assert.match(await player.text("dialog"), /adds Bad News.*1 drawing and 6 puzzles/s);
    await player.look("offer");
    await player.button("Not now");
    assert.equal(await player.$(".guest").count(), 0);

    await drop(player, "bees.toml", BEES);
    await accept(player);
    await player.look("guest");
    assert.equal(await player.$(".daily, .unfinished").count(), 0);
    await player.open("game:ranch");
    await player.$("[data-option=dumble] img[src*='66528f']").waitFor();
    await player.choose("dumble");
    await player.reload();
    await player.ready();
    assert.match(await player.stored("guest/widows-bees/save"), /dumble/);
    await player.home();
    await player.button("Back to my own games");
    await player.$(".daily").first().waitFor();
    assert.deepEqual([await player.stored(), await player.stored("mods")], [own, undefined]);

    await player.tap("[data-desk=mods]");
    await player.look("guests");
    await player.button("Play");
    await player.$(".guest ~ section .unfinished").waitFor();
    await player.tap("[data-desk=mods]");
    await player.button("Delete");
    await player.button("Delete it");
    await player.$(".daily").first().waitFor();
    await player.loaded();
    assert.deepEqual(
      [await player.stored(), await player.stored("guest/widows-bees/save")],
      [own, undefined],
    );
  },
  { audits: true, size: "phone" },
);

inBrowser(
  "a link that names its mod waits for the file, and then finds it kept",
  async ({ open }) => {
    const player = await open();
    await drop(player, "bees.toml", BEES);
    await accept(player);
    await player.button("Its puzzles");
    await player.$(".game").waitFor();
    await player.ready();
    const [link, options] = [await linkOf(player), await player.options()];
    assert.match(link, /^#puzzle=grim1p\w+&mod=widows-bees-\w{4}$/);
    assert.deepEqual(await (await open(link)).options(), options);

    await player.home();
    await player.tap("[data-desk=mods]");
    await player.button("Delete");
    await player.button("Delete it");
    await player.$("dialog [role=status]").waitFor();
    const friend = await open(link);
    assert.match(await friend.notice("cannot_open"), /needs the mod "widows-bees"/);
    await drop(friend, "from a friend", BEES);
    await friend.button("Play it");
    await friend.$(".game").waitFor();
    await friend.ready();
    assert.deepEqual(await friend.options(), options);
  },
);

inBrowser("a link brings its small mod, and a broken mod is refused", async ({ open }) => {
  const player = await open(fixture("modded-puzzle-v1.txt").match(/#\S+/)[0]);
  assert.match(await player.text(), /comes with the mod cheap/);
  await player.home();
  await drop(player, "typo.toml", "[duel.player]\nhelth = 3\n");
  assert.match(await player.text("dialog"), /typo\.toml is not a mod that works here/);
  assert.deepEqual([await player.stored("mods"), await player.$(".guest").count()], [undefined, 0]);
});

inBrowser("a mod that was kept by release 3 goes on with its games", async ({ open }) => {
  const player = await open();
  await player.stored("save", {
    "guest/widows-bees/mods": [{ name: "Widow's Bees", bytes: [...Buffer.from(BEES)] }],
    "guest/widows-bees/save": fixture("modded-climb-v3.json"),
  });
  await player.reload();
  await player.tap("[data-desk=mods]");
  await player.button("Play");
  await player.open("saved:climb");
  assert.equal(await player.prompt(), "fight");
});
