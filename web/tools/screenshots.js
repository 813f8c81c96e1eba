// Fills web/screenshots with each kind of prompt, and the page's own boxes, at both sizes.

import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { SIZES, launchOptions } from "../tests/chromium.js";
import { Player } from "../tests/player.js";
import { serve } from "../tests/server.js";

const FOLDER = fileURLToPath(new URL("../screenshots/", import.meta.url));
const [WARDEN] = readFileSync(new URL("../../benches/wardens.txt", import.meta.url), "utf8").split(
  "\n",
);
/** Each link, and the most answers to give there. */
const TOUR = { duel: 14, gauntlet: 14, haunt: 30, ranch: 30, climb: 20, "puzzle=17": 8 };

/** @type {(player: Player, name: string) => Promise<void>} */
async function shoot(player, name) {
  await player.screen();
  await player.page.screenshot({ path: `${FOLDER}${player.size}-${name}.png` });
}

/** Plays by the coach's hints. @type {(player: Player, link: string, answers: number) => Promise<void>} */
async function tour(player, link, answers) {
  await player.follow(`${link}&seed=1`);
  const seen = new Set();
  await player.play(async () => {
    const { id } = (await player.readOn()).asked;
    if (!seen.has(id)) await shoot(player, `${link.split("=")[0]}-${id}`);
    seen.add(id);
    return answers-- === 0 || player.output.hasResult;
  });
}

/** @param {Player} player */
async function boxes(player) {
  await player.follow("duel&seed=1");
  await shoot(player, "saved-game");
  await player.choose("continue");
  await player.readOn();
  await shoot(await player.press("F1"), "help");
  await player.press("Shift+Tab");
  await player.page.waitForFunction(() => !Reflect.get(window, "heard").output.isThinking);
  await shoot(await player.settle(), "review");
  await shoot(await player.button("Line mode"), "line-mode");
  await player.button("Full screen");
  await shoot(await player.button("Open"), "open");
  await player.button("Close");
  await shoot(await player.button("Files"), "files");
  await player.button("Close");
  await shoot(await player.follow(`battle=${WARDEN}&seed=1`), "battle");
  await shoot(await player.follow("climb&day=2027-02-30"), "broken-link");
  await player.page.emulateMedia({ colorScheme: "light" });
  await shoot(await player.follow("puzzle=40"), "light");
  await player.type("quit");
  await shoot(player, "left");
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
const [browser, server] = [await chromium.launch(launchOptions()), await serve()];
for (const [size, settings] of Object.entries(SIZES)) {
  const context = await browser.newContext({
    ...settings,
    reducedMotion: "reduce",
    colorScheme: "dark",
  });
  const player = await Player.open(context, server.url, size);
  await shoot(player, "title");
  for (const [link, answers] of Object.entries(TOUR)) await tour(player, link, answers);
  await boxes(player);
  await context.close();
}
await Promise.all([browser.close(), server.close()]);
