// A browser on the built page, for the tools that play it.

import { chromium } from "playwright-core";
import { launchOptions } from "../tests/chromium.js";
import { Player } from "../tests/player.js";
import { serve } from "./server.js";

/** Hands `play` a player who needs no tips, and closes everything afterwards. */
export async function withPlayer(size, play) {
  const server = await serve();
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ ...size, serviceWorkers: "block" });
    await page.addInitScript(() => {
      const taught = ["intent", "preview", "element"];
      localStorage.setItem("grimling settings", JSON.stringify({ taught }));
      crypto.getRandomValues = (array) => array.fill(1n);
    });
    const player = new Player(page, server.url, size.hasTouch);
    await play(player);
    if (player.faults.length > 0) throw new Error(player.faults.join("\n"));
  } finally {
    await browser.close();
    await server.close();
  }
}
