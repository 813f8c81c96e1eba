// One browser for a file of tests, and for each a server and an empty profile.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { serve } from "../tools/server.js";
import { launchOptions, SIZES } from "./chromium.js";
import { Player } from "./player.js";

const FIXTURES = new URL("../../tests/fixtures/", import.meta.url);
export const fixture = (name) => readFileSync(new URL(name, FIXTURES), "utf8");
export const fixtures = (pattern) =>
  readdirSync(FIXTURES, { recursive: true }).filter((name) => pattern.test(name));

export const DUEL = "#duel&level=5&health-ups=4&first=player&seed=1";
export const CHALLENGE = `#battle=${fixture("team-v1.txt").trim()}`;
export const TODAY = "2027-03-14";

let browser;
after(async () => (await browser)?.close());

/** Every game and daily is then the same on every run. */
function fixLuckAndDate(day) {
  crypto.getRandomValues = (array) => array.fill(array instanceof BigUint64Array ? 1n : 1);
  const { now } = Date;
  const shift = Date.parse(`${day}T12:00Z`) - now();
  Date.now = () => now() + shift;
}

/**
 * A test that opens tabs with `open(link)`. An error in a page, or a request that leaves its
 * folder, fails it. With `audits`, so does any fault on any kind of screen that it comes to.
 */
export function inBrowser(name, body, { size = "desktop", audits = false, ...options } = {}) {
  test(`${name} (${size})`, { timeout: 900_000 }, async () => {
    browser ??= chromium.launch(launchOptions());
    const server = await serve({ folder: "/some/folder/" });
    const context = await (await browser).newContext({
      ...SIZES[size],
      reducedMotion: "reduce",
      serviceWorkers: "block",
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    await context.addInitScript(fixLuckAndDate, TODAY);
    const players = [];
    const tab = async () => {
      const player = new Player(await context.newPage(), server.url, size !== "desktop");
      if (audits) player.onNewScreen = (screen) => inspect(player, `${name}-${screen}`, size);
      players.push(player);
      return player;
    };
    const open = async (link) => {
      const player = await tab();
      await player.visit(link);
      return player;
    };
    try {
      await body({ open, tab, context, server });
      assert.deepEqual(
        players.flatMap(({ faults }) => faults),
        [],
      );
    } catch (error) {
      if (players.length > 0) await photograph(players.at(-1), `failed-${name}`, size);
      throw error;
    } finally {
      await context.close();
      await server.close();
    }
  });
}

async function photograph({ page }, name, size) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${size}/${name.replace(/\W+/g, "-")}.png` });
}

async function inspect(player, name, size) {
  await player.audit(name);
  await photograph(player, name, size);
}

/** Or at the one that SIZE names. */
export function atBothSizes(name, body) {
  const sizes = process.env.SIZE ? [process.env.SIZE] : ["phone", "desktop"];
  for (const size of sizes) inBrowser(name, body, { size, audits: true });
}
