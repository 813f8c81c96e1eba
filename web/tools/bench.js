// How soon a first visit shows and plays, and how soon a tap is answered: node web/tools/bench.js [TIMES]
//
// Each visit is a new profile on a phone's screen, over a slowed link from a server that gzips.

import { chromium } from "playwright-core";
import { launchOptions, SIZES } from "../tests/chromium.js";
import { Player } from "../tests/player.js";
import { serve } from "./server.js";

const TIMES = Number(process.argv[2] ?? 5);
const LINK = {
  offline: false,
  latency: 100,
  downloadThroughput: 9e6 / 8,
  uploadThroughput: 1e6 / 8,
};
/** The coach needs longer for this than a tap does. */
const HARD_DUEL = "#duel&level=10&health-ups=9&first=player&seed=1";
const TAPS = 2;

/** Notes the first frame after each thing appears, and after each tap's answer. */
function watch() {
  const painted = (note) => requestAnimationFrame(() => setTimeout(() => note(performance.now())));
  const awaited = { home: ".home", fight: "[data-option]" };
  const times = { taps: [] };
  Object.assign(window, { times });
  let [tappedAt, isBusy] = [0, false];
  addEventListener(
    "click",
    ({ timeStamp }) => {
      tappedAt = timeStamp;
    },
    true,
  );
  new MutationObserver(() => {
    for (const [name, selector] of Object.entries(awaited)) {
      if (!document.querySelector(selector)) continue;
      delete awaited[name];
      painted((now) => Object.assign(times, { [name]: now }));
      // As one who taps it at once.
      document.querySelector("[data-place=first_fight]")?.click();
    }
    const wasBusy = isBusy;
    isBusy = document.documentElement.dataset.host === "busy";
    if (wasBusy && !isBusy) painted((now) => times.taps.push(now - tappedAt));
  }).observe(document, { childList: true, subtree: true, attributeFilter: ["data-host"] });
}

async function visit(browser, url) {
  const context = await browser.newContext(SIZES.phone);
  await context.addInitScript(watch);
  const player = new Player(await context.newPage(), url, true);
  const { page } = player;
  const tools = await context.newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", LINK);
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForFunction(() => window.times?.fight, null, { polling: 500 });
  const { home, fight } = await page.evaluate(() => window.times);

  await player.visit(HARD_DUEL);
  await player.$("[data-option=normal]").waitFor();
  const taps = { "A tap is saved and shown": [], "The same, while the coach thinks": [] };
  for (const [isCoached, times] of Object.values(taps).entries()) {
    while (times.length < TAPS) {
      await player.ready();
      if (isCoached) await player.tap("[data-coach]");
      await player.calm();
      await player.$("[data-option=normal]").evaluate((button) => button.click());
      await player.ready();
      times.push(await page.evaluate(() => window.times.taps.at(-1)));
    }
  }
  await context.close();
  return { "The home screen shows": [home], "The first fight shows": [fight], ...taps };
}

const [browser, server] = await Promise.all([
  chromium.launch(launchOptions()),
  serve({ gzips: true }),
]);
const visits = [];
while (visits.length < TIMES) visits.push(await visit(browser, server.url));
for (const what of Object.keys(visits[0])) {
  const times = visits
    .flatMap((one) => one[what])
    .map(Math.round)
    .sort((a, b) => a - b);
  console.log(
    `${what}: median ${times[times.length >> 1]} ms, from ${times[0]} to ${times.at(-1)}`,
  );
}
await Promise.all([browser.close(), server.close()]);
