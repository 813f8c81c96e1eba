// The page's slowest hints against the program's: node web/tools/hints.js PROGRAM
//
// The page's is timed from the tap until it shows, so it includes starting the coach's worker.
// The browser optimises the search as it runs, so a visit's first hint is slower.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { SIZES } from "../tests/chromium.js";
import { withPlayer } from "./sitting.js";

const CODES = readFileSync(new URL("../../benches/wardens.txt", import.meta.url), "utf8");
const SLOWEST = 3;
const TIMES = 5;

function inProgram(code) {
  const start = performance.now();
  execFileSync(process.argv[2], ["battle", code, "--no-save"], { input: "hint\n" });
  return performance.now() - start;
}

/** Runs in the page. */
function timeHint() {
  return new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver(() => {
      if (document.querySelector(".best")) resolve(performance.now() - start);
    }).observe(document, { childList: true, subtree: true, attributes: true });
    document.querySelector("[data-coach]").click();
  });
}

const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

const timed = CODES.trim()
  .split("\n")
  .map((code) => ({ code, time: inProgram(code) }));
for (const { code } of timed.sort((a, b) => b.time - a.time).slice(0, SLOWEST)) {
  const [inPages, inPrograms] = [[], []];
  await withPlayer(SIZES.desktop, async (player) => {
    while (inPages.length <= TIMES) {
      await player.visit(`#battle=${code}&seed=${inPages.length}`);
      inPages.push(await player.page.evaluate(timeHint));
      await player.home();
      inPrograms.push(inProgram(code));
    }
  });
  const [first, page, program] = [inPages.shift(), median(inPages), median(inPrograms)];
  const times = `${page.toFixed(0)} ms against ${program.toFixed(0)} ms`;
  console.log(`${times}, ${(page / program).toFixed(2)} times; the first took ${first.toFixed(0)}`);
}
