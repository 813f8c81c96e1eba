// How many frames of a busy round come on time, on a phone's screen with the processor slowed.
// Chromium numbers the display's refreshes. One is on time if a frame was drawn for it, and no part of
// that frame was dropped: not even the main thread's, where figures and words change.

import { readFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { SIZES } from "../tests/chromium.js";
import { withPlayer } from "./sitting.js";

const SLOWDOWNS = [1, 4];
const ROUNDS = 5;
const BUSIEST = readFileSync(new URL("../tests/busiest.toml", import.meta.url));
const TRACING = {
  categories: ["disabled-by-default-devtools.timeline.frame", "blink.user_timing"],
};

/** Runs in the page: plays a round, and marks its ends. */
function playRound() {
  return new Promise((resolve) => {
    const fight = document.querySelector(".fight");
    let wasPlaying = false;
    new MutationObserver(() => {
      if (fight.matches(".playing") === wasPlaying) return;
      wasPlaying = !wasPlaying;
      performance.mark("round");
      if (!wasPlaying) resolve();
    }).observe(fight, { attributeFilter: ["class"] });
    document.querySelector("[data-option=baste]").click();
  });
}

/** Whether each was on time. */
async function refreshesOfRound({ page }) {
  const browser = page.context().browser();
  await browser.startTracing(page, TRACING);
  await page.evaluate(playRound);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const [start, end] = traceEvents.filter(({ name }) => name === "round");
  const named = (wanted) =>
    traceEvents.filter(({ pid, name }) => pid === start.pid && name === wanted);
  const numbers = (events) => events.map(({ args }) => args.frameSeqId);
  const begun = numbers(named("BeginFrame").filter(({ ts }) => ts >= start.ts && ts <= end.ts));
  const [drawn, dropped] = [numbers(named("DrawFrame")), numbers(named("DroppedFrame"))];
  const first = Math.min(...begun);
  const all = Array.from({ length: Math.max(...begun) - first }, (_, at) => first + at);
  return all.map((number) => drawn.includes(number) && !dropped.includes(number));
}

const summary = (all) =>
  `${((100 * all.filter(Boolean).length) / all.length).toFixed(1)}% of ${all.length} on time`;

await withPlayer({ ...SIZES.phone, deviceScaleFactor: 2 }, async (player) => {
  const devtools = await player.page.context().newCDPSession(player.page);
  await player.visit();
  for (const rate of SLOWDOWNS) {
    const rounds = [];
    while (rounds.length < ROUNDS) {
      await player.give("open", "play", "busiest.toml", BUSIEST);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate });
      rounds.push(await refreshesOfRound(player));
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
      await player.home();
    }
    console.log(`Slowed ${rate}x: ${summary(rounds.flat())}`);
  }
  console.log(`No GPU, and a load of ${loadavg()[0].toFixed(1)} on ${cpus().length} cores.`);
});
