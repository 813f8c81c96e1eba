// Plays the page with real keys, clicks and taps. To know the prompt and where its options are
// drawn, it listens to what the workers tell the page.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

/** Runs in the page, before its own script. */
function listen() {
  const heard = (window.heard = { told: [], advice: [], prompts: 0, clicks: 0 });
  addEventListener("click", () => (heard.clicks += 1), { capture: true });
  window.Worker = class extends Worker {
    constructor(script) {
      super(script);
      this.addEventListener("message", ({ data: { value } }) => {
        if (value?.advice) heard.advice.push(value.advice);
        if (!value?.told) return;
        heard.told.push(...value.told);
        heard.asked = value.asked ?? heard.asked;
        heard.prompts += value.asked ? 1 : 0;
        heard.output = value;
      });
    }
  };
  document.addEventListener("securitypolicyviolation", ({ blockedURI }) =>
    console.error(`blocked: ${blockedURI}`),
  );
}

export class Player {
  /** Errors in the page, and requests that leave its folder. */
  faults = [];

  constructor(page, url, size) {
    Object.assign(this, { page, url, size, isPhone: size === "phone" });
  }

  static async open(context, url, size, link = "") {
    const player = new Player(await context.newPage(), url, size);
    const { page, faults } = player;
    page.setDefaultTimeout(60_000);
    await page.addInitScript(listen);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
      "request",
      (request) =>
        request.url().startsWith(url) ||
        request.url().startsWith("blob:") ||
        faults.push(request.url()),
    );
    await page.goto(url + link);
    return player.settle();
  }

  /** Waits until every input has been dealt with, and notes where that leaves the game. */
  async settle() {
    const state = await this.page.evaluate(async () => {
      const began = Date.now();
      while (
        !["ready", "failed"].includes(document.body.dataset.state) &&
        Date.now() - began < 60_000
      ) {
        await new Promise((later) => setTimeout(later, 2));
      }
      const { asked, output, told, prompts } = window.heard;
      return { state: document.body.dataset.state, asked, output, prompts, told: told.splice(0) };
    });
    assert.equal(state.state, "ready", this.faults.join("\n"));
    return Object.assign(this, state, { told: [...(this.told ?? []), ...state.told] });
  }

  async reload() {
    await this.page.reload();
    return this.settle();
  }

  /** Opens a link in this tab. */
  async follow(link) {
    await this.page.evaluate((hash) => {
      const changed = new Promise((done) =>
        addEventListener("hashchange", () => done(), { once: true }),
      );
      location.hash = hash;
      return changed;
    }, link);
    return this.settle();
  }

  /** The rows of the full screen, once they are painted. */
  async screen() {
    return this.page.evaluate(async () => {
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      const rows = [...document.querySelectorAll(".xterm-rows > div")];
      return rows.map((row) => row.textContent.replaceAll("\u00a0", " ").trimEnd()).join("\n");
    });
  }

  /** All that has been told of a kind. */
  said(kind) {
    return this.told.flatMap((event) => (event.kind === kind ? [event.text] : [])).join("\n");
  }

  get options() {
    return this.asked.options.flatMap(({ id, isAvailable }) => (isAvailable ? [id] : []));
  }

  async press(key) {
    await this.page.keyboard.press(key);
    return this.settle();
  }

  async type(line) {
    await this.page.keyboard.type(line);
    return this.press("Enter");
  }

  /** The middle of a cell, in pixels. */
  pixelOf([column, row]) {
    return this.page.evaluate(
      ([column, row]) => {
        const { left, top, height } = document
          .querySelector(".xterm-screen")
          .getBoundingClientRect();
        const rows = document.querySelector(".xterm-rows");
        const width = (parseFloat(getComputedStyle(rows).fontSize) * 1233) / 2048;
        return [
          left + (column + 0.5) * width,
          top + ((row + 0.5) * height) / rows.childElementCount,
        ];
      },
      [column, row],
    );
  }

  async point(cell) {
    const [x, y] = await this.pixelOf(cell);
    const before = await this.page.evaluate(() => window.heard.clicks);
    await (this.isPhone ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    // A tap becomes a click only after it has returned.
    await this.page.waitForFunction((before) => window.heard.clicks > before, before, {
      polling: 2,
    });
    return this.settle();
  }

  /** Taps or clicks the last place where these words are drawn. */
  async pointAt(words) {
    const rows = (await this.screen()).split("\n");
    const row = rows.findLastIndex((text) => text.includes(words));
    assert.ok(row >= 0, `no "${words}" in\n${rows.join("\n")}`);
    return this.point([rows[row].lastIndexOf(words), row]);
  }

  async button(name, within = this.page) {
    const button = within.getByRole("button", { name, exact: typeof name === "string" });
    await (this.isPhone ? button.tap() : button.click());
    return this.settle();
  }

  /** Gets past whatever there is to read. */
  async readOn() {
    for (let page = 0; this.output.screen && !this.output.screen.showsPrompt; page++) {
      assert.ok(page < 100, "there is no end to the reading");
      await this.point([1, 3]);
    }
    return this;
  }

  /** Chooses an option by pointing at it. */
  async choose(id) {
    await this.readOn();
    const place = this.asked.options.findIndex((option) => option.id === id);
    assert.ok(place >= 0, `no ${id} among ${this.options}`);
    if (!this.output.screen) return this.button(new RegExp(`^${place + 1}\\. `));
    // A narrow screen shows a long option at the first tap, and may have it on another page.
    for (let tries = 0, before = this.prompts; this.prompts === before; tries++) {
      if (tries === 40) assert.fail(`${id} cannot be chosen in\n${await this.screen()}`);
      const [area] = this.output.screen.targets.findLast(([, shown]) => shown === place) ?? [];
      await (area
        ? this.point([area[0] + Math.floor(area[2] / 2), area[1]])
        : this.press("ArrowDown"));
    }
    return this;
  }

  async name(name) {
    await this.readOn();
    if (this.isPhone) await this.page.locator("#name").tap();
    return this.type(name);
  }

  /** The id of the option that the coach picks, if it picks one. */
  async hint() {
    await this.readOn();
    await this.page.evaluate(() => window.heard.advice.splice(0));
    await (this.output.screen ? this.type("hint") : this.button("Hint"));
    const advice = await (
      await this.page.waitForFunction(() => window.heard.advice[0], null, { polling: 5 })
    ).jsonValue();
    await this.settle();
    return advice.hint?.best;
  }

  /** Answers as `pick` says, or else as the coach does, until `isDone`. */
  async play(isDone, pick = () => undefined) {
    for (let answers = 0; !(await isDone()); answers++) {
      assert.ok(answers < 150, `still at ${this.asked.id}`);
      await this.readOn();
      if (this.asked.input === "name") await this.name("");
      else if (this.asked.input === "number") await this.press("Enter");
      else await this.choose(pick() ?? (await this.hint()) ?? this.options[0]);
    }
    return this;
  }

  /** Gives a file to one of the Files box's buttons, and gives what the box says of it. */
  async give(button, name, contents) {
    await this.button("Files");
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.button(button),
    ]);
    await chooser.setFiles({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(contents),
    });
    return this.closeFiles();
  }

  async closeFiles() {
    await this.page.waitForSelector("#outcome:is(.good, .bad)", { state: "attached" });
    const outcome = await this.page.locator("#outcome").textContent();
    if (await this.page.locator("#cabinet").isVisible()) await this.button("Close");
    await this.settle();
    return outcome;
  }

  async exported(button = "Export") {
    await this.button("Files");
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(button)]);
    await this.closeFiles();
    return readFile(await download.path(), "utf8");
  }

  /** What the browser holds under a key. With a value, it first puts that there. */
  stored(key = "save", value = undefined) {
    return this.page.evaluate(
      async ([key, value]) => {
        const result = (request) =>
          new Promise((done) => (request.onsuccess = () => done(request.result)));
        const database = await result(indexedDB.open("grimling"));
        const held = database.transaction("held", "readwrite").objectStore("held");
        if (value !== undefined) held.put(value, key);
        return result(held.get(key)).finally(() => database.close());
      },
      [key, value],
    );
  }
}
