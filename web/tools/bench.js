// The slowest hints in the browser, against the program's. On Linux:
// node web/tools/bench.js target/release/grimling
//
// Each is asked of a new process or a new browser, so no memory and no warmed-up code helps. The two
// take turns, and the least of several times counts, since other work only ever adds to them.

import { spawn } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { SIZES, launchOptions } from "../tests/chromium.js";
import { Player } from "../tests/player.js";
import { serve } from "../tests/server.js";

/** @typedef {{ clock: number, cpu: number }} Cost In milliseconds. The CPU's is of all threads. */

const REPEATS = Number(process.argv[3] ?? 5);
/** How many of the stored warden positions are timed in the browser: the program's slowest. */
const WARDENS = 2;

const program = process.argv[2];
if (!program) throw new Error("name a release build of the program");

/** Starts a watch on some processes. @type {(ids: number[]) => () => Cost} */
function stopwatch(ids) {
  const threads = () =>
    ids.flatMap((id) =>
      readdirSync(`/proc/${id}/task`).map((thread) => `/proc/${id}/task/${thread}`),
    );
  const cpu = () =>
    threads().reduce(
      (sum, thread) => sum + parseInt(readFileSync(`${thread}/schedstat`, "utf8")) / 1e6,
      0,
    );
  const began = { cpu: cpu(), clock: performance.now() };
  return () => ({ clock: performance.now() - began.clock, cpu: cpu() - began.cpu });
}

/** From the question to the hint. @type {(command: string, answers: string[]) => Promise<Cost>} */
async function native(command, answers) {
  const args = `${command} --json --no-save --seed 1`.split(" ");
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
  const waiting = [...answers];
  let stop;
  for await (const line of createInterface({ input: child.stdout })) {
    const { type } = JSON.parse(line);
    if (stop) {
      const cost = stop();
      child.stdin.end();
      if (type === "hint") return cost;
      break;
    }
    if (type !== "prompt") continue;
    if (waiting.length === 0) stop = stopwatch([child.pid]);
    child.stdin.write(`${waiting.shift() ?? "hint"}\n`);
  }
  throw new Error(`grimling ${command} gives no hint`);
}

/** From Hint until the hint is in the page. @type {typeof native} */
async function inBrowser(command, answers) {
  const link = command.replaceAll(" --", "&").replaceAll(" ", "=");
  const browser = await chromium.launch(launchOptions());
  const context = await browser.newContext({ ...SIZES.desktop, serviceWorkers: "block" });
  const player = await Player.open(context, server.url, "desktop", `?lines#${link}&seed=1`);
  for (const answer of answers) await player.button(new RegExp(`^${answer}\\. `));
  await player.page.waitForTimeout(2000);
  const { processInfo } = await (
    await browser.newBrowserCDPSession()
  ).send("SystemInfo.getProcessInfo");
  const stop = stopwatch(processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id));
  await player.page.evaluate(() => {
    document.querySelector("[value=hint]").click();
    return new Promise((told) =>
      new MutationObserver(() => told()).observe(document.getElementById("log"), {
        childList: true,
      }),
    );
  });
  const cost = stop();
  if ((await player.settle()).said("hint") === "") throw new Error(`${link} gives no hint`);
  await browser.close();
  return cost;
}

/** @type {[number, string][]} */
const wardens = [];
const codes = readFileSync(new URL("../../benches/wardens.txt", import.meta.url), "utf8");
for (const code of codes.trim().split("\n")) {
  wardens.push([(await native(`battle ${code}`, [])).cpu, `battle ${code}`]);
}
/** Each command, and the answers before the hint. @type {string[][]} */
const cases = [
  ["duel --level 10 --health-ups 4 --first player"],
  ["gauntlet --card 5", "1"],
  ["haunt --name Wren --difficulty hard"],
  ...wardens
    .sort(([a], [b]) => b - a)
    .slice(0, WARDENS)
    .map(([, command]) => [command]),
];

const server = await serve();
/** @type {Record<string, object>} */
const rows = {};
for (const [command, ...answers] of cases) {
  /** @type {Cost[][]} */
  const [here, there] = [[], []];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    here.push(await inBrowser(command, answers));
    there.push(await native(command, answers));
  }
  const columns = ["clock", "cpu"].flatMap((kind) => {
    const [page, own] = [here, there].map((costs) => Math.min(...costs.map((cost) => cost[kind])));
    const ratio = Number((page / own).toFixed(2));
    return [
      [`${kind}: page`, Math.round(page)],
      [`${kind}: program`, Math.round(own)],
      [`${kind}: ratio`, ratio],
    ];
  });
  rows[command.slice(0, 24)] = Object.fromEntries(columns);
}
await server.close();
console.table(rows);
