// The games, played by pointing and by the coach's hints.

import assert from "node:assert/strict";
import { atBothSizes, fixture, inBrowser } from "./setting.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function shared(player, button = "Share") {
  await player.page.evaluate(() => document.getElementById("toast").replaceChildren());
  await player.button(button);
  await player.page.getByText("Copied, with the link").waitFor();
  return player.page.evaluate(() => navigator.clipboard.readText());
}

const records = async (player, game) =>
  JSON.parse((await player.stored()) ?? "{}").records?.[game] ?? {};
const isOver = (player) => player.said("result") !== "";

atBothSizes("a duel is won", async ({ open }) => {
  const player = await open("#seed=1");
  await player.choose("duel");
  await player.play(() => isOver(player));
  assert.equal((await records(player, "duel")).fights_won, 1);
  assert.match(player.said("result"), /win/i);
  assert.match(await player.screen(), /Duel/);
});

atBothSizes("a house is cleared", async ({ open }) => {
  const player = await open("#haunt&difficulty=easy&seed=1");
  await player.name("Zoë");
  await player.play(() => isOver(player));
  assert.equal((await records(player, "haunt")).easy_houses_cleared, 1);
  assert.match(await player.stored(), /Zoë/);
});

atBothSizes("a monster is caught", async ({ open }) => {
  const player = await open("#ranch&seed=1");
  const isCaught = () => player.told.some(({ kind }) => kind === "catch");
  await player.play(isCaught, () => player.options.find((id) => id === "catch"));
  await player.play(() => player.asked.input === "name");
  await player.name("Biscuit");
  assert.match(await player.stored(), /Biscuit/);
});

atBothSizes(
  "a puzzle from a link is solved, and its lines are shared with the link",
  async ({ open, server }) => {
    const player = await open("#puzzle=17");
    assert.match(await player.screen(), /Puzzle 17/i);
    await player.play(() => player.said("solved") !== "");
    const lines = await shared(player, "Share result");
    assert.match(lines, /^Grimling, puzzle 17/);
    assert.ok(lines.endsWith(`${server.url}#puzzle=17`), lines);
  },
  CLIPBOARD,
);

atBothSizes("a reload in mid-fight comes back to the same turn", async ({ open }) => {
  const player = await open("#ranch&name=Wren&seed=3");
  await player.play(() => player.asked.id === "fight");
  await player.choose(player.options[0]);
  const [asked, save] = [player.asked, await player.stored()];
  assert.equal(asked.id, "fight");
  await player.reload();
  assert.deepEqual([player.asked, await player.stored()], [asked, save]);
  await player.choose(player.options[0]);
  assert.notEqual(await player.stored(), save);
});

atBothSizes("every game of the title menu is played, coached and left", async ({ open }) => {
  const player = await open();
  assert.ok(player.options.length >= 5);
  for (const game of player.options) {
    await player.choose(game);
    let answers = 0;
    await player.play(() => answers++ === 3);
    assert.equal(player.output.savedGame, game);
    for (let presses = 0; presses < 20 && !player.output.isAtTitle; presses++)
      await player.press("Escape");
    assert.ok(game in JSON.parse(await player.stored()).games);
  }
});

inBrowser(
  "a day's climb is played to its end, and shared",
  async ({ open, server }) => {
    const player = await open("?lines#climb&day=2027-03-14");
    const weakest = () =>
      player.asked.id === "fight"
        ? player.options[0]
        : (player.options.find((id) => id === "leave") ?? player.options[0]);
    await player.play(() => player.said("run_end") !== "", weakest);
    assert.ok(
      (await shared(player, "Share result")).endsWith(`\n${server.url}#climb&day=2027-03-14`),
    );
  },
  CLIPBOARD,
);

inBrowser(
  "a gauntlet's card is shared before its end, and its result after a reload",
  async ({ open, server }) => {
    const player = await open("#gauntlet&card=4821&seed=1");
    const link = `${server.url}#gauntlet&card=4821`;
    assert.equal(await shared(player), `Grimling, gauntlet 4821\n${link}`);
    await player.play(
      () => player.said("run_end") !== "",
      () => player.options[0],
    );
    const lines = await shared(await player.reload(), "Share result");
    assert.match(lines, /^Grimling gauntlet 4821: beat \d of 10/);
    assert.ok(lines.endsWith(`\n${link}`), lines);
  },
  CLIPBOARD,
);

inBrowser(
  "a fight, a team and a seed go to a friend as links",
  async ({ open, server }) => {
    const code = fixture("code-v3.txt").trim();
    const player = await open(`#battle=${code}`);
    await player.readOn();
    await player.type("share");
    await player.page.getByText("Copied, with the link").waitFor();
    const link = (await player.page.evaluate(() => navigator.clipboard.readText())).split(
      server.url,
    )[1];
    assert.deepEqual((await open(link)).asked, player.asked);

    await player.page.bringToFront();
    await player.follow(`battle=${fixture("team-v1.txt").trim()}`);
    assert.match(player.said("fight"), /challenges you/);

    await player.follow("duel&seed=18446744073709551615");
    assert.ok((await shared(player)).endsWith("#duel&seed=18446744073709551615"));
    assert.equal(await player.stored(), undefined);
  },
  CLIPBOARD,
);

inBrowser(
  "where the clipboard is refused, the link is shown to copy",
  async ({ open, context, server }) => {
    await context.addInitScript(() => delete Navigator.prototype.clipboard);
    const player = await open("#duel&seed=7");
    await player.button("Share");
    assert.ok(
      (await player.page.getByLabel("Lines to copy").inputValue()).endsWith(
        `${server.url}#duel&seed=7`,
      ),
    );
    await player.button("Copy");
    await player.page.getByText("Copied.").waitFor();
  },
);

inBrowser(
  "the daily puzzle is today's in UTC",
  async ({ open, context }) => {
    await context.clock.setFixedTime("2027-03-14T23:30:00Z");
    const [daily, dated] = [await open("#puzzle&daily"), await open("#puzzle&day=2027-03-14")];
    assert.match(daily.said("puzzle"), /2027-03-14/);
    assert.deepEqual(daily.asked, dated.asked);
  },
  { timezoneId: "Asia/Tokyo" },
);

inBrowser("the Open box leads to today's climb, and to whatever is pasted", async ({ open }) => {
  const player = await open();
  await player.button("Open");
  await player.page.getByRole("link", { name: "The daily climb" }).click();
  assert.match(await (await player.settle()).screen(), /daily/i);
  await player.button("Open");
  await player.page.getByLabel("A friend's code").fill("Your turn: grimling puzzle 17");
  await player.button("Play");
  assert.match(player.said("puzzle"), /^Puzzle 17 /);
});

inBrowser("a broken link says why, and leads to the title", async ({ open }) => {
  const player = await open("#puzzle=99999");
  assert.match(await player.screen(), /there is no puzzle 99999/);
  for (const [link, cause] of [
    [`battle=${fixture("team-v1.txt").slice(0, 50)}`, /cut off/],
    ["climb&day=2027-02-30", /has no day 30/],
    ["duel&seed=%E0%A4%A", /not UTF-8/],
  ]) {
    await player.follow(link);
    assert.match(await player.screen(), cause);
    assert.equal(player.asked.id, "game");
  }
});

inBrowser("a link never replaces a saved game", async ({ open }) => {
  const player = await open("#duel&level=2&health-ups=0&first=player&seed=1");
  await player.choose("normal");
  const save = await player.stored();
  for (const link of ["puzzle=3", "climb&daily", "duel&level=9&seed=2"]) await player.follow(link);
  assert.deepEqual([player.asked.id, await player.stored()], ["career", save]);
  await player.choose("continue");
  assert.equal(await player.stored(), save);
});

inBrowser(
  "a puzzle from a link that is only looked at leaves the half-done one",
  async ({ open }) => {
    const player = await open("#puzzle=17");
    await player.choose(await player.hint());
    const { puzzle } = JSON.parse(await player.stored()).games;
    await player.follow("puzzle=3");
    await player.press("Escape");
    await player.choose("duel");
    await player.press("Enter");
    const { games } = JSON.parse(await player.stored());
    assert.deepEqual([Object.keys(games).sort(), games.puzzle], [["duel", "puzzle"], puzzle]);
  },
);
