// How many frames of a busy round come on time, on a phone's screen with the processor slowed.
// A frame is on time if it follows the last within one and a half of the display's intervals.

import { readFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { SIZES } from "../tests/chromium.js";
import { withPlayer } from "./sitting.js";

const SLOWDOWNS = [1, 4];
const ROUNDS = 5;
const LATE_MS = (1000 / 60) * 1.5;
const BUSIEST = readFileSync(new URL("../tests/busiest.toml", import.meta.url));

/** Runs in the page: plays a round, and gives the times between its frames. */
function timeRound() {
  return new Promise((resolve) => {
    const times = [];
    const onFrame = (time) => {
      if (document.querySelector(".fight.playing")) times.push(time);
      else if (times.length > 0) return resolve(times.slice(1).map((it, at) => it - times[at]));
      requestAnimationFrame(onFrame);
    };
    requestAnimationFrame(onFrame);
    document.querySelectorAll(".fight-option:not([aria-disabled=true])")[2].click();
  });
}

await withPlayer({ ...SIZES.phone, deviceScaleFactor: 2 }, async (player) => {
  const devtools = await player.page.context().newCDPSession(player.page);
  await player.visit();
  for (const rate of SLOWDOWNS) {
    const gaps = [];
    for (let round = 0; round < ROUNDS; round++) {
      await player.give("open", "play", "busiest.toml", BUSIEST);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate });
      gaps.push(...(await player.page.evaluate(timeRound)));
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
      await player.home();
    }
    const onTime = (100 * gaps.filter((gap) => gap < LATE_MS).length) / gaps.length;
    const slowest = Math.max(...gaps).toFixed(0);
    console.log(
      `Slowed ${rate}x: ${onTime.toFixed(1)}% of ${gaps.length} frames on time; the slowest took ${slowest} ms.`,
    );
  }
  console.log(`No GPU, and a load of ${loadavg()[0].toFixed(1)} on ${cpus().length} cores.`);
});
