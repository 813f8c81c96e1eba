// The slowest hints in the browser, against the program's: node web/tools/bench.js target/release/grimling
//
// Each is asked of a new process or a new page, so no memory and no warmed-up code helps. The two take
// turns, and the least of several times counts, since other work on the machine only ever adds to them.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { SIZES, launchOptions } from "../tests/chromium.js";
import { Player } from "../tests/player.js";
import { serve } from "../tests/server.js";

const REPEATS = 5;
/** How many of the stored warden positions are timed in the browser: those slowest in the program. */
const WARDENS = 3;

const program = process.argv[2];
if (!program) throw new Error("name a release build of the program");

/**
 * Milliseconds from the question to the hint. No number of threads means one for each core.
 * @type {(command: string, threads?: string) => Promise<number>}
 */
async function native(command, threads = "") {
  const env = { ...process.env, RAYON_NUM_THREADS: threads };
  const child = spawn(program, `${command} --json --no-save --seed 1`.split(" "), { env, stdio: ["pipe", "pipe", "inherit"] });
  let began = 0;
  for await (const line of createInterface({ input: child.stdout })) {
    const { type } = JSON.parse(line);
    if (type === "hint") {
      child.stdin.end();
      return performance.now() - began;
    }
    if (began > 0) break;
    if (type === "prompt") {
      began = performance.now();
      child.stdin.write("hint\n");
    }
  }
  child.kill();
  throw new Error(`grimling ${command} gives no hint`);
}

/** Milliseconds from the press of Hint until the hint is in the page. @param {string} command */
async function inBrowser(command) {
  const link = command.replaceAll(" --", "&").replaceAll(" ", "=");
  // A browser of its own, since one keeps what it has compiled.
  const browser = await chromium.launch(launchOptions());
  const context = await browser.newContext({ ...SIZES.desktop, serviceWorkers: "block" });
  const { page } = await Player.open(context, server.url, "desktop", `?lines#${link}&seed=1`);
  await page.waitForTimeout(1000);
  const time = await page.evaluate(async () => {
    const began = performance.now();
    /** @type {HTMLElement} */ (document.querySelector("[value=hint]")).click();
    await new Promise((told) => new MutationObserver(told).observe(/** @type {Node} */ (document.getElementById("log")), { childList: true }));
    return performance.now() - began;
  });
  await browser.close();
  return time;
}

/** @type {[number, string][]} */
const wardens = [];
for (const code of readFileSync(new URL("../../benches/wardens.txt", import.meta.url), "utf8").trim().split("\n")) {
  wardens.push([await native(`battle ${code}`), `battle ${code}`]);
}
const commands = [
  "duel --level 10",
  "duel --level 10 --health-ups 0 --first player",
  "haunt --name Wren",
  ...wardens.sort(([a], [b]) => b - a).slice(0, WARDENS).map(([, command]) => command),
];

const server = await serve();
const rows = [];
for (const command of commands) {
  let [browser, oneThread, allCores] = [Infinity, Infinity, Infinity];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    browser = Math.min(browser, await inBrowser(command));
    oneThread = Math.min(oneThread, await native(command, "1"));
    allCores = Math.min(allCores, await native(command));
  }
  rows.push({
    "hint at the first prompt of": command.slice(0, 46),
    "browser, ms": Math.round(browser),
    "one thread, ms": Math.round(oneThread),
    "all cores, ms": Math.round(allCores),
    "to one thread": Number((browser / oneThread).toFixed(2)),
    "to all cores": Number((browser / allCores).toFixed(2)),
  });
}
await server.close();
console.table(rows);
