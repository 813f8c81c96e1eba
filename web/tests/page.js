// Keys, touch, animation, line mode, and the files that are served.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { builtFiles } from "./server.js";
import { atBothSizes, fixture, inBrowser } from "./setting.js";

const DUEL = "#duel&level=5&health-ups=4&first=player&seed=1";
const isKept = (player) => player.page.waitForFunction(() => navigator.serviceWorker.controller);
const highlighted = async (player) => (await player.screen()).match(/▶ *(\d)/)[1];

test("the build has its parts' licences", () => {
  assert.match(
    String(builtFiles().get("licences.txt")),
    /wasm-bindgen[^]*xterm\.js authors[^]*Bitstream/,
  );
});

atBothSizes("it plays offline after one visit", async ({ open, server }) => {
  const visitor = await open();
  await isKept(visitor);
  await visitor.page.close();
  await server.close();
  const player = await open("#puzzle=2");
  await player.choose(await player.hint());
  assert.ok("puzzle" in JSON.parse(await player.stored()).games);
});

inBrowser(
  "a module that is missing or cut short is named",
  async ({ context, server: { files, url } }) => {
    const name = [...files.keys()].find((name) => name.endsWith(".pack"));
    const page = await context.newPage();
    files.set(name, files.get(name).subarray(0, 9999));
    await page.goto(url);
    await page.getByText(`Grimling cannot start: ${name} is damaged`).waitFor();
    files.delete(name);
    await page.reload();
    await page.getByText(`the server answered 404 for ${name}`).waitFor();
  },
);

inBrowser("a new build is taken whole, or not at all", async ({ open, server: { files } }) => {
  const sum = (contents) => createHash("sha256").update(contents).digest("base64");
  const update = () =>
    player.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing && !["activated", "redundant"].includes(installing.state))
        await new Promise((later) => setTimeout(later, 10));
    });
  const player = await open();
  await isKept(player);

  const [page, script] = ["index.html", "service-worker.js"].map((name) => String(files.get(name)));
  const newPage = page.replace("<title>Grimling", "<title>Newer");
  files.set(
    "service-worker.js",
    script.replace(sum(page), sum(newPage)).replace(/id:"\w+"/, 'id:"newer"'),
  );
  await update();
  assert.equal(await (await player.reload()).page.title(), "Grimling");

  files.set("index.html", newPage);
  await update();
  await player.page.getByText("A new version of Grimling is ready").waitFor();
  assert.equal(await (await player.reload()).page.title(), "Newer");
});

inBrowser("keys, the mouse and a paste do as in a terminal", async ({ open }) => {
  const player = await open(DUEL);
  await player.press("ArrowDown");
  assert.equal(await highlighted(player), "2");
  const [[x, y]] = player.output.screen.targets.find(([, place]) => place === 2);
  await player.page.mouse.move(...(await player.pixelOf([x + 5, y])));
  assert.equal(await highlighted(await player.settle()), "3");
  await player.page.mouse.wheel(0, 100);
  await player.page.waitForFunction(() =>
    /▶\s*4/.test(document.querySelector(".xterm-rows").textContent),
  );

  await player.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "normal\nnormal\n");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  assert.match(await (await player.settle()).screen(), /Pasted text chooses nothing/);

  await player.press("Tab");
  await player.page.waitForFunction(() =>
    document.querySelector(".xterm-rows").textContent.includes("★"),
  );
  await player.type("normal");
  assert.match(player.said("hit"), /Player hits/);
  await player.readOn();
  await player.type("quit");
  await player.page.getByText("It is safe to close this tab").waitFor();
  assert.equal(player.asked.id, "game");
});

inBrowser(
  "play goes on while the coach thinks, and its late advice is dropped",
  async ({ open }) => {
    const player = await open("#duel&level=10&seed=1");
    // The coach's worker is as good as busy until `hurry`: nothing that is sent to it arrives.
    await player.page.evaluate(() => {
      const [{ postMessage }, held] = [Worker.prototype, []];
      let coach;
      Worker.prototype.postMessage = function (message) {
        if (message.name === "follow") coach = this;
        if (this === coach) held.push(message);
        else postMessage.call(this, message);
      };
      window.hurry = () => {
        Worker.prototype.postMessage = postMessage;
        for (const message of held) coach.postMessage(message);
      };
    });
    await player.type("hint");
    assert.match(await player.screen(), /coach is thinking/);
    await player.type("3");
    assert.equal(player.asked.id, "first");
    await player.page.evaluate(() => window.hurry());
    await player.page.waitForFunction(() => window.heard.advice.length > 0);
    assert.equal((await player.settle()).said("hint"), "");
  },
);

for (const reducedMotion of ["reduce", "no-preference"]) {
  const plays = async ({ open }) => {
    const player = await open(DUEL);
    await player.page.evaluate(() => {
      let { output } = window.heard;
      const set = (latest) => {
        output = latest;
        window.heard.hasMoved ||= latest.screen.isAnimating;
      };
      Object.defineProperty(window.heard, "output", { get: () => output, set });
    });
    await player.choose("normal");
    await player.page.waitForFunction(() => !window.heard.output.screen.isAnimating);
    assert.equal(
      await player.page.evaluate(() => window.heard.hasMoved),
      reducedMotion !== "reduce",
    );
  };
  inBrowser(`a blow is animated or not, by the setting ${reducedMotion}`, plays, { reducedMotion });
}

inBrowser(
  "a phone gets the narrow screen, scrolls by a swipe, and has a field only for a name",
  async ({ open, context }) => {
    const player = await open("#seed=1");
    const { page } = player;
    const fields = () => page.locator("input:visible, textarea:visible:not([inert] *)").count();
    const width = await page.evaluate(() =>
      parseFloat(getComputedStyle(document.querySelector(".xterm-rows")).fontSize),
    );
    const columns = Math.floor(390 / ((width * 1233) / 2048));
    assert.ok(columns >= 42 && columns <= 46 && width >= 14, `${columns} columns of ${width}px`);

    await player.choose("ranch");
    await player.readOn();
    assert.equal(await fields(), 1);
    assert.notEqual(await page.evaluate(() => document.activeElement.id), "name");
    await player.pointAt("> ");
    assert.equal(await page.evaluate(() => document.activeElement.id), "name");
    await player.type("Wren");
    await player.readOn();
    assert.equal(await fields(), 0);

    await player.press("F1");
    const [before, touch] = [await player.screen(), await context.newCDPSession(page)];
    for (const [type, y] of [
      ["touchStart", 500],
      ["touchMove", 450],
      ["touchMove", 300],
      ["touchEnd"],
    ]) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 200, y }] : [] });
    }
    assert.notEqual(await (await player.settle()).screen(), before);
    assert.ok(!player.output.screen.showsPrompt);

    await page.setViewportSize({ width: 844, height: 350 });
    await page.waitForFunction(() => document.querySelector(".xterm-rows").childElementCount < 30);
    assert.doesNotMatch(await (await player.settle()).screen(), /needs/);
  },
  { size: "phone" },
);

atBothSizes("line mode is the first stop of Tab, and plays as plain HTML", async ({ open }) => {
  const player = await open(DUEL);
  const { page } = player;
  await player.press("Tab");
  await player.press("Enter");
  await page.getByRole("heading", { name: "Choose your attack." }).waitFor();
  assert.equal(await page.getByRole("img").count(), 0);
  assert.match(await page.locator("[aria-live] #panel").textContent(), /Player: \d+ of \d+ health/);

  await player.choose("normal");
  assert.match(await page.getByRole("log").textContent(), /Player hits monster/);
  assert.match(await page.evaluate(() => document.activeElement.textContent), /^1\. Normal/);
  await page.getByLabel("Your answer").fill("dance");
  await player.press("Enter");
  assert.match(await page.getByRole("log").textContent(), /"dance" is not one of the options/);
  await player.hint();
  assert.match(await page.getByRole("log").textContent(), /Your chance of winning/);

  await player.reload();
  assert.deepEqual([player.output.screen, player.asked.id], [null, "attack"]);
});

inBrowser("names from links, saves and mods are only ever text", async ({ open }) => {
  const name = "<img src=x>";
  const player = await open(`#haunt&difficulty=easy&name=${encodeURIComponent(name)}`);
  const { page } = player;
  const isText = async (where) => {
    assert.ok((await page.locator(where).textContent()).includes(name), where);
    assert.equal(await page.locator("img").count(), 0);
  };
  await player.button("Line mode");
  await isText("#lines");
  await player.follow(encodeURIComponent(name));
  await isText("#log");

  const save = JSON.parse(fixture("save-v2.json"));
  await player.give("Import…", "save.json", JSON.stringify({ ...save, games: { [name]: {} } }));
  await isText("#outcome");
  await player.give("Import…", name, JSON.stringify(save));
  await isText("#kept");
  await player.give("Load a mod…", name, `duel.attacks.normal.name = "${name}"`);
  await isText("#mods");
  await player.follow(DUEL);
  if (player.asked.id === "career") await player.choose("new");
  await isText("#options");

  await player.button("Full screen");
  await player.follow("ranch&name=%1B%5D0%3Bx%07%1B%5B2J");
  assert.match(await player.screen(), /link cannot be opened/);
  await player.follow("%1B%5B31mred");
  assert.match(await player.screen(), /\\u\{1b\}\[31mred/);
});
