// How many frames of a busy round come on time, on a phone's screen with the processor slowed.
// One is on time if it follows the last within one and a half of the display's intervals.
// "Drawn" frames are what the eye sees. The main thread's are where figures and words can change.

import { readFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { SIZES } from "../tests/chromium.js";
import { withPlayer } from "./sitting.js";

const SLOWDOWNS = [1, 4];
const ROUNDS = 5;
const LATE_MS = (1000 / 60) * 1.5;
const BUSIEST = readFileSync(new URL("../tests/busiest.toml", import.meta.url));
const TRACING = {
  categories: ["disabled-by-default-devtools.timeline.frame", "blink.user_timing"],
};

/** Runs in the page: plays a round, and marks each of the main thread's frames in it. */
function playRound() {
  return new Promise((resolve) => {
    let hasBegun = false;
    const onFrame = () => {
      const isPlaying = document.querySelector(".fight.playing") !== null;
      if (hasBegun && !isPlaying) return resolve();
      hasBegun = isPlaying;
      if (isPlaying) performance.mark("round");
      requestAnimationFrame(onFrame);
    };
    requestAnimationFrame(onFrame);
    document.querySelector("[data-option=baste]").click();
  });
}

const gapsOf = (times) => times.slice(1).map((time, at) => time - times[at]);

async function timeRound({ page }) {
  const browser = page.context().browser();
  await browser.startTracing(page, TRACING);
  await page.evaluate(playRound);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const timesOf = (name) =>
    traceEvents
      .filter((event) => event.name === name)
      .map(({ ts }) => ts / 1000)
      .sort((one, other) => one - other);
  const main = timesOf("round");
  const drawn = timesOf("DrawFrame").filter((time) => time >= main[0] && time <= main.at(-1));
  return { drawn: gapsOf(drawn), main: gapsOf(main) };
}

function summary(gaps) {
  const onTime = (100 * gaps.filter((gap) => gap < LATE_MS).length) / gaps.length;
  return `${onTime.toFixed(1)}% of ${gaps.length} on time, the slowest ${Math.max(...gaps).toFixed(0)} ms`;
}

await withPlayer({ ...SIZES.phone, deviceScaleFactor: 2 }, async (player) => {
  const devtools = await player.page.context().newCDPSession(player.page);
  await player.visit();
  for (const rate of SLOWDOWNS) {
    const rounds = [];
    while (rounds.length < ROUNDS) {
      await player.give("open", "play", "busiest.toml", BUSIEST);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate });
      rounds.push(await timeRound(player));
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
      await player.home();
    }
    console.log(`Slowed ${rate}x, drawn: ${summary(rounds.flatMap(({ drawn }) => drawn))}`);
    console.log(`Slowed ${rate}x, main thread: ${summary(rounds.flatMap(({ main }) => main))}`);
  }
  console.log(`No GPU, and a load of ${loadavg()[0].toFixed(1)} on ${cpus().length} cores.`);
});
