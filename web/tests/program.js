// The page against the terminal program, whose path is in GRIMLING.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { inBrowser } from "./setting.js";

const PROGRAM =
  process.env.GRIMLING ?? fileURLToPath(new URL("../../target/debug/grimling", import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), "grimling-"));
after(() => rmSync(scratch, { recursive: true }));

function newHome() {
  const home = mkdtempSync(join(scratch, "home-"));
  const run = (command, answers) =>
    execFileSync(PROGRAM, [...command.split(" "), "--json"], {
      cwd: home,
      env: { ...process.env, GRIMLING_HOME: home },
      input: answers.map((answer) => `${answer}\n`).join(""),
      maxBuffer: 1 << 28,
    });
  return { home, run, save: join(home, "profiles", "default.json") };
}

inBrowser(
  "a game that goes to the page and back is the one that stayed in the terminal",
  async ({ open }) => {
    const [stayed, moved] = [newHome(), newHome()];
    for (const { run } of [stayed, moved])
      run("duel --level 5 --health-ups 4 --first player --seed 1", ["normal"]);

    const player = await open();
    assert.match(
      await player.give("saves", "save", "default.json", readFileSync(moved.save)),
      /now in play/,
    );
    await player.open("game:duel");
    await player.choose("special");
    await player.home();
    stayed.run("duel", ["continue", "special"]);
    const exported = await player.exported();
    assert.equal(exported, readFileSync(stayed.save, "utf8"));

    writeFileSync(moved.save, exported);
    const [there, here] = [stayed, moved].map(({ run }) =>
      String(run("duel", ["continue", "normal"])),
    );
    assert.match(here, /"type":"resumed"/);
    assert.equal(here, there);
  },
);

inBrowser("what the program records of each game today replays in the page", async ({ open }) => {
  const player = await open();
  // Some of these are refused at any one prompt, and enough are taken.
  const answers = Array.from({ length: 60 }, (_, at) => [1, 1, 3, 1, 2, 1, 1][at % 7]);
  for (const game of ["duel", "haunt", "ranch", "climb", "puzzle", "gauntlet"]) {
    const { home, run } = newHome();
    run(`${game} --seed 18446744073709551000 --record game.jsonl`, answers);
    const said = await player.give(
      "open",
      "recording",
      game,
      readFileSync(join(home, "game.jsonl")),
    );
    assert.match(said, /just as it was recorded/, game);
  }
});
