// One browser and one server for a file of tests, and an empty profile for each test.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { SIZES, launchOptions } from "./chromium.js";
import { Player } from "./player.js";
import { serve } from "./server.js";

export const FIXTURES = new URL("../../tests/fixtures/", import.meta.url);
export const fixture = (name) => readFileSync(new URL(name, FIXTURES), "utf8");

const browser = await chromium.launch(launchOptions());
after(() => browser.close());

/** A test that opens tabs with `open(link)`. An error in a page, or a request that leaves its folder, fails it. */
export function inBrowser(name, body, { size = "desktop", ...options } = {}) {
  test(`${name} (${size})`, { timeout: 300_000 }, async () => {
    const server = await serve();
    const settings = { ...SIZES[size], reducedMotion: "reduce", ...options };
    const context = await browser.newContext(settings);
    const players = [];
    const open = async (link) =>
      players[players.push(await Player.open(context, server.url, size, link)) - 1];
    try {
      await body({ open, context, server });
      assert.deepEqual(
        players.flatMap(({ faults }) => faults),
        [],
      );
    } finally {
      await context.close();
      await server.close();
    }
  });
}

export function atBothSizes(name, body, options) {
  for (const size of Object.keys(SIZES)) inBrowser(name, body, { ...options, size });
}
