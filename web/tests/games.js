// Every mode, through real taps and clicks, with axe on each kind of screen.

import assert from "node:assert/strict";
import { atBothSizes, CHALLENGE, fixture, TODAY } from "./setting.js";

async function playByTheCoach(player, until) {
  while ((await player.prompt()) !== until) await player.choose(await player.hint());
}

atBothSizes("first fight", async ({ open }) => {
  const player = await open();
  await player.look("home");
  await player.open("first_fight");
  assert.doesNotMatch(await player.text(), /seed|ratio|type help/i);
  const start = await player.standing();
  await player.playUntil("again", "strike");

  await player.tap("[data-coach]");
  await player.$(".review").waitFor();
  await player.look("review");
  await player.$(".review input").fill("1");
  await player.button("Play this turn again");
  await player.$("[data-prompt=fight]").waitFor();
  await player.ready();
  assert.deepEqual(await player.standing(), start);
  await player.back();
  await player.$("[data-prompt=again]").waitFor();
  await player.choose("no");
  assert.equal(await player.prompt(), null);
});

atBothSizes("marks and a run's review", async ({ open }) => {
  const player = await open();
  await player.open("daily:climb");
  await player.playUntil("reward", "strike");
  await player.$(".badge-mark").waitFor();
  await player.look("mark");
  await player.tap(".badge-mark");
  assert.match(await player.text(), /You kept .* Par/);
  await player.look("mark opened");
  await player.closeSheets();

  await player.playUntil("again", "strike");
  await player.page.getByText(/^Accuracy/).waitFor();
  assert.match(await player.share(), /^(?!.*coached).*\n\d+% accuracy [⭐👍🩹❔]+\n/su);
  await player.tap("[data-coach]");
  await player.$(".review").waitFor({ timeout: 120_000 });
  await player.look("run review");
  const saved = await player.savedGames();
  await player.$(".review input").fill("0");
  await player.button("Play this floor again");
  await player.$("[data-prompt=fight]").waitFor();
  await player.playUntil("reward", "strike");
  await player.back();
  await player.$("[data-prompt=again]").waitFor();
  assert.deepEqual(await player.savedGames(), saved);
});

atBothSizes("duel", async ({ open }) => {
  const player = await open();
  await player.open("game:duel");
  await playByTheCoach(player, "again");
  for (const item of [
    "How to play",
    "How things stand",
    "The story so far",
    "Send to a friend",
    "Settings",
  ]) {
    await player.menu(item);
    await player.$("dialog").waitFor();
    await player.look(item);
    await player.closeSheets();
  }
  await player.choose("no");
  await player.open("set_up:duel");
  await player.choose("new");
  await player.type("3");
  await player.type("1");
  await player.choose("monster");
  assert.equal((await player.savedGames()).duel.state.level, 3);
});

for (const game of ["duel", "gauntlet", "haunt"]) {
  atBothSizes(`a turn of the ${game} again`, async ({ open }) => {
    const player = await open();
    await player.open(`game:${game}`);
    if (game === "gauntlet") await player.step();
    const start = await player.standing();
    await player.step();
    await player.step();
    await player.menu("Review the last fight");
    if (game === "gauntlet") await player.button("Ask");
    await player.$(".review input").fill("1");
    const [save, now] = [await player.stored(), await player.standing()];
    await player.button("Play this turn again");
    await player.page.getByText("Practice").waitFor();
    await player.ready();
    assert.deepEqual(await player.standing(), start);
    await player.step();
    const practised = await player.standing();
    await player.reload();
    await player.ready();
    assert.deepEqual(await player.standing(), practised);
    await player.playUntil("rehearsed", "continue");
    await player.button("Try it again");
    await player.$(".game:not([data-prompt=rehearsed])").waitFor();
    await player.ready();
    assert.deepEqual(await player.standing(), start);
    await player.back();
    await player.page.getByText("Practice").waitFor({ state: "detached" });
    await player.ready();
    assert.deepEqual([await player.stored(), await player.standing()], [save, now]);
  });
}

atBothSizes("gauntlet", async ({ open }) => {
  const player = await open();
  await player.open("game:gauntlet");
  await player.playUntil("again");
  assert.match(
    await player.share(),
    /^Grimling gauntlet (\d+).*\n[🟩🟨🟧💀⬛]{10}\nhttp.*#gauntlet&card=\1$/u,
  );
});

atBothSizes("haunt", async ({ open }) => {
  const player = await open();
  await player.open("game:haunt");
  await player.playUntil("again", "continue");
  await player.choose("book");
  assert.match(await player.text(), /Book of Ghosts/);
  await player.choose("back");
  await player.home();
  await player.look("home");
  assert.equal(await player.$(".unfinished").count(), 0);
  assert.ok(JSON.parse(await player.stored()).records.haunt.ghosts_caught > 0);
});

atBothSizes("new ranch", async ({ open }) => {
  const player = await open();
  await player.open("game:ranch");
  await player.playUntil("ranch", "catch", "strike");
  await player.choose("explore");
  await player.playUntil("fight");
  await player.playUntil("path", "strike");
  assert.ok((await player.savedGames()).ranch.state.fights > 0);
});

atBothSizes("grown ranch", async ({ open }) => {
  const player = await open();
  await player.give("saves", "save", "default.json", fixture("release-2/plain-save.json"));
  await player.open("game:ranch");
  await player.playUntil("ranch", "home", "run");
  await player.choose("stable");
  assert.match(await player.text(".banner"), /10 in all$/);
  assert.equal(await player.$(".card [data-option]").count(), 10);
  await player.tap(".card .chips");
  assert.match(await player.text("dialog"), /Undertaker.*Fastidious/s);
  await player.look("terms");
  await player.closeSheets();
  await player.step();
  for (const id of [
    "family",
    "back",
    "release",
    "back",
    "back",
    "back",
    "bestiary",
    "fire",
    "back",
    "back",
    "breed",
  ]) {
    await player.choose(id);
  }
  const eggs = async () => (await player.savedGames()).ranch.state.nest.length;
  const before = await eggs();
  await player.playUntil("ranch", "haymaker");
  assert.equal(await eggs(), before + 1);
});

atBothSizes("daily puzzle", async ({ open }) => {
  const player = await open();
  await player.open("daily:puzzle");
  const cut = await player
    .$(".fight-option *, .intent *")
    .evaluateAll((all) =>
      all
        .filter((it) => it.clientWidth && it.scrollWidth > it.clientWidth + 1)
        .map((it) => it.textContent),
    );
  assert.deepEqual(cut, []);
  await player.button("Facts");
  assert.match(await player.text("dialog"), /How the foe chooses/);
  await player.look("facts");
  await player.closeSheets();
  await player.playUntil("slip", "wait", "strike");
  await player.choose("why");
  await player.closeSheets();
  await player.choose("undo");
  await playByTheCoach(player, "again");
  const shared = await player.share();
  assert.match(shared, new RegExp(`\n🧩🟥🎓🟩\n[^]*#puzzle&day=${TODAY}$`, "u"));
  await player.home();
  await player.look("home");
  assert.match(await player.text(".daily.done"), /\b1\s+in a row/);
  assert.equal(await player.share(), shared);
});

atBothSizes("daily climb", async ({ open }) => {
  const player = await open();
  await player.open("daily:climb");
  await player.playUntil("again", "finish", "strike", "pass");
  const shared = await player.share();
  assert.match(shared, new RegExp(`💀[^]*#climb&day=${TODAY}&run=grim1r\\w+$`, "u"));
  await player.home();
  assert.equal(await player.share(), shared);
});

atBothSizes("a friend's daily climb", async ({ open }) => {
  const friend = await open("#climb&daily");
  await friend.playUntil("again", "strike", "pass");
  const link = (await friend.share()).split("\n").at(-1);
  assert.ok(link.length < 300, link);
  await friend.stored("save", { save: null });
  await friend.page.close();

  const player = await open(link.slice(link.indexOf("#")));
  await player.menu("The story so far");
  assert.match(await player.text("dialog"), /Your friend scored \d+ points\. Replay proves/);
  await player.closeSheets();
  await player.reload();
  await player.ready();
  assert.ok(!(await player.options()).includes("compare"));
  await player.playUntil("again", "spark", "pass");
  await player.page.getByText(/^Accuracy/).waitFor();
  await player.look("end with a friend");
  await player.choose("compare");
  const table = await player.text(".versus");
  assert.match(table, /You: \d+ points.*Friend: \d+ points.*fell/s);

  const saved = await player.stored();
  await player.choose("watch");
  for (const id of ["next", "next", "next", "skip", "next"]) await player.choose(id);
  await player.back();
  assert.equal(await player.text(".versus"), table);
  await player.page.close();
  const again = await open(link.slice(link.indexOf("#")));
  assert.deepEqual([await again.text(".versus"), await again.stored()], [table, saved]);
});

atBothSizes("climb's nest", async ({ open }) => {
  const player = await open();
  await player.give("saves", "save", "default.json", fixture("release-2/plain-save.json"));
  await player.open("game:climb");
  while ((await player.prompt()) !== "pairing") {
    if ((await player.prompt()) === "fight") await player.choose(await player.hint());
    else await player.step("sleep", "pass");
    assert.notEqual(await player.prompt(), "again");
  }
  await player.playUntil("way");
});

atBothSizes("challenge", async ({ open }) => {
  const player = await open(CHALLENGE);
  assert.match(await player.text(), /challenges you/);
  const start = await player.standing();
  await player.playUntil("again", "strike");
  const friend = await open(`#${(await player.share()).split("#").at(-1)}`);
  assert.deepEqual(await friend.standing(), start);
});
