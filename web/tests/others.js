// A short game, a reload and an offline start in Firefox and in WebKit.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { serve } from "../tools/server.js";
import { findProgram } from "./chromium.js";
import { CALM, PATIENCE } from "./player.js";

/** Tries until `attempt` gives something, and gives that. */
async function until(what, attempt) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await pause(100)) {
    const found = await attempt().catch(() => null);
    if (found) return found;
  }
  assert.fail(`there is still no ${what}`);
}

async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    timeout: PATIENCE,
    extraPrefsFirefox: {
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "network.dns.disabled": true,
    },
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  return {
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    close: () => browser.close(),
  };
}

async function webKit() {
  const spare = await serve();
  await spare.close();
  const { port } = new URL(spare.url);
  const home = mkdtempSync(join(tmpdir(), "grimling-webkit-"));
  const driver = spawn(
    "xvfb-run",
    ["--auto-servernum", findProgram("WEBKIT_DRIVER", ["WebKitWebDriver"]), `--port=${port}`],
    { detached: true, stdio: "ignore", env: { ...process.env, HOME: home } },
  );
  const stop = async () => {
    process.kill(-driver.pid);
    await once(driver, "exit");
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  const ask = async (path, body = {}, method = "POST") => {
    const request = { method, body: method === "POST" ? JSON.stringify(body) : undefined };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error}, ${value.message}`);
    return value;
  };
  try {
    await until("WebKit driver", () => ask("/status", {}, "GET"));
    const session = `/session/${(await ask("/session", { capabilities: {} })).sessionId}`;
    return {
      visit: (url) => ask(`${session}/url`, { url }),
      reload: () => ask(`${session}/refresh`),
      run: (expression) =>
        ask(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      async click(value) {
        const [id] = Object.values(
          await ask(`${session}/element`, { using: "css selector", value }),
        );
        await ask(`${session}/element/${id}/click`);
      },
      close: () => ask(session, {}, "DELETE").finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function playBriefly({ visit, reload, run, click }, server) {
  const find = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
  const sees = (selector) => until(selector, () => run(`!!${find(`${CALM} ${selector}`)}`));
  const tap = (selector) => sees(selector).then(() => click(selector));
  const health = async () => {
    await sees(".game[data-ready]");
    return run(
      `[...document.querySelectorAll("main [role=img]")].map((it) => it.getAttribute("aria-label")).join()`,
    );
  };
  const attack = async () => {
    const before = await health();
    await tap("[data-option=normal]");
    await until("blow", async () => (await health()) !== before);
    return health();
  };

  await visit(`${server.url}#duel&level=5&health-ups=4&first=player&seed=1`);
  const first = await attack();
  await reload();
  assert.equal(await health(), first);
  await tap("[data-coach]");
  await sees("[data-option] .best");
  await tap("[aria-label=Home]");
  await tap("[data-desk=settings]");
  await until("offline copy", () => run(`document.body.innerText.includes("works offline")`));

  const beforeWorker = server.asked.slice(0, server.asked.indexOf("service-worker.js"));
  assert.equal(beforeWorker.filter((name) => name.endsWith(".pack")).length, 1);

  await sees("dialog");
  await server.close();
  await visit(`${server.url}?offline`);
  await tap("[data-place='game:duel']");
  assert.equal(await health(), first);
  await attack();
}

for (const launch of [firefox, webKit]) {
  test(`a short game outlasts a reload and the server (${launch.name})`, async () => {
    const browser = await launch();
    const server = await serve();
    try {
      await playBriefly(browser, server);
    } finally {
      await Promise.all([browser.close(), server.close()]);
    }
  });
}
