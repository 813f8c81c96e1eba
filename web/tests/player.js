// Plays the page as a person does: by taps on a phone, and by clicks elsewhere.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import axe from "axe-core";

/** No test depends on speed. This only ends one that has hung. */
export const PATIENCE = 120_000;

/** The page would take a tap, a reload or Back. */
export const CALM = "html[data-host=idle]:not([data-unsettled], [data-travelling])";

export class Player {
  /** Errors in the page, and requests that left its folder. */
  faults = [];
  /** Is called with a name at each kind of screen that has not been seen before. */
  onNewScreen = async () => {};
  #seen = new Set();

  constructor(page, url, isPhone) {
    Object.assign(this, { page, url, isPhone });
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("request", (request) => {
      const isOwn = request.url().startsWith(url) || /^(blob|data):/.test(request.url());
      if (!isOwn) this.faults.push(`asked for ${request.url()}`);
    });
    page.on("console", (message) => {
      if (/Content Security Policy/.test(message.text())) this.faults.push(message.text());
    });
    page.on("dialog", (dialog) => dialog.accept());
  }

  $(selector) {
    return this.page.locator(selector);
  }

  async visit(link = "") {
    await this.page.goto(this.url + link);
    await this.loaded();
    if (link.includes("#")) await this.ready();
  }

  loaded() {
    return this.$("html[data-host=idle]").waitFor({ state: "attached" });
  }

  async reload() {
    await this.calm();
    await this.page.reload();
    await this.loaded();
  }

  async back() {
    await this.calm();
    await this.page.goBack();
  }

  async forward() {
    await this.calm();
    await this.page.goForward();
  }

  async calm() {
    await this.$(CALM).waitFor({ state: "attached" });
  }

  async tap(target) {
    const locator = (typeof target === "string" ? this.$(target) : target).first();
    await locator.waitFor();
    await this.calm();
    await (this.isPhone ? locator.tap() : locator.click());
  }

  button(name) {
    return this.tap(this.page.getByRole("button", { name, exact: true }).last());
  }

  /** Goes on through all that is being told, until a prompt is open or the game is left. */
  async ready() {
    for (;;) {
      await this.calm();
      await this.$(".game[data-ready], .home, [data-go-on] .button").first().waitFor();
      if ((await this.$("[data-go-on] .button").count()) === 0) break;
      await this.look(`${await this.$(".game").getAttribute("data-scene")}-told`);
      await this.tap("[data-go-on] .button");
    }
    if (await this.prompt()) {
      await this.look(`${await this.$(".game").getAttribute("data-scene")}-${await this.prompt()}`);
    }
  }

  async look(name) {
    if (this.#seen.has(name)) return;
    this.#seen.add(name);
    await this.onNewScreen(name);
  }

  async open(place) {
    await this.tap(`[data-place="${place}"]`);
    await this.$(".game").waitFor();
    await this.ready();
  }

  async home() {
    await this.button("Home");
    await this.$(".home").waitFor();
  }

  /** Null at home. */
  prompt() {
    return this.page.evaluate(() => document.querySelector(".game")?.dataset.prompt ?? null);
  }

  options() {
    const open = this.$("[data-option]:not([aria-disabled=true])");
    return open.evaluateAll((all) => [...new Set(all.map(({ dataset }) => dataset.option))]);
  }

  text(selector = "#app") {
    return this.$(selector).first().innerText();
  }

  /** What the scene shows of the game, without what was last told. */
  standing() {
    const parts = this.$("main [role=img], [data-option]");
    return parts.evaluateAll((all) => all.map((part) => [part.ariaLabel, part.textContent]));
  }

  /** Taps an option, and then whatever confirms it. */
  async choose(id) {
    const turn = () => this.$("html").getAttribute("data-turn");
    const before = await turn();
    await this.tap(`[data-option="${id}"]`);
    for (let taps = 0; (await turn()) === before; taps++) {
      assert.ok(taps < 2, `${id} cannot be confirmed`);
      await this.tap(this.$("[data-confirm]:enabled").last());
    }
    await this.ready();
  }

  async type(text) {
    await this.$("#answer").fill(text);
    await this.tap("[data-confirm]");
    await this.ready();
  }

  /** Takes the first of `wanted` that is on offer, or else the first option. */
  async step(...wanted) {
    if (await this.$("[data-keep]").count()) {
      await this.tap("[data-keep]");
      return this.ready();
    }
    const options = await this.options();
    await this.choose(wanted.find((id) => options.includes(id)) ?? options[0]);
  }

  async playUntil(prompt, ...wanted) {
    for (let steps = 0; (await this.prompt()) !== prompt; steps++) {
      assert.ok(steps < 150, `there is still no ${prompt}`);
      await this.step(...wanted);
    }
  }

  /** Gives the coach's pick. */
  async hint() {
    await this.tap("[data-coach]");
    if (await this.$("dialog").count()) await this.tap("dialog [data-confirm]");
    return this.$("[data-option]:has(.best)").first().getAttribute("data-option");
  }

  async menu(item) {
    await this.button("Menu");
    await this.look("menu");
    await this.button(item);
  }

  async closeSheets() {
    while (await this.$("dialog").count()) await this.button("Close");
  }

  /** Gives what the clipboard then holds. */
  async share() {
    await this.tap(this.$("[data-share]").last());
    await this.page.getByText("Copied").waitFor();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Gives a file to one of the home screen's pages, and says what came of it. */
  async give(desk, input, name, contents) {
    await this.tap(`[data-desk=${desk}]`);
    await this.look(`desk-${desk}`);
    const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) };
    await this.$(`input[name=${input}]`).setInputFiles(file);
    await this.$("dialog [role=status], .game").first().waitFor();
    await this.calm();
    if (await this.prompt()) return this.ready();
    const said = await this.text("dialog [role=status]");
    await this.look("outcome");
    await this.closeSheets();
    return said;
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(button)]);
    return readFileSync(await download.path(), "utf8");
  }

  async exported() {
    await this.tap("[data-desk=saves]");
    const text = await this.download("Download a copy");
    await this.$("dialog [role=status]").waitFor();
    await this.closeSheets();
    return text;
  }

  /** Reads an entry of the database, after writing any that are given. */
  stored(key = "save", entries = {}) {
    const inPage = async ([key, entries]) => {
      const done = (request) =>
        new Promise((resolve, reject) => {
          request.onsuccess = () => resolve(request.result);
          request.onerror = () => reject(request.error);
        });
      const opening = indexedDB.open("grimling");
      opening.onupgradeneeded = () => opening.result.createObjectStore("held");
      const database = await done(opening);
      const store = database.transaction("held", "readwrite").objectStore("held");
      const mods = Object.entries(entries).flatMap(([name, all]) =>
        name.endsWith("mods") ? all : [],
      );
      for (const mod of mods) mod.bytes = Uint8Array.from(mod.bytes);
      for (const [name, value] of Object.entries(entries)) store.put(value, name);
      return done(store.get(key)).finally(() => database.close());
    };
    return this.page.evaluate(inPage, [key, entries]);
  }

  async savedGames() {
    return JSON.parse(await this.stored()).games;
  }

  notice(kind) {
    return this.text(`[data-notice=${kind}]`);
  }

  /** Notes any serious fault that axe finds, and sideways scrolling. */
  async audit(name) {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    const faults = await this.page.evaluate(async () => {
      const finite = document
        .getAnimations()
        .filter((it) => it.effect.getComputedTiming().endTime < Infinity);
      for (const animation of finite) animation.finish();
      const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      const found = serious.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.target}`),
      );
      if (document.documentElement.scrollWidth > innerWidth) found.push("it scrolls sideways");
      return found;
    });
    this.faults.push(...faults.map((fault) => `${name}: ${fault}`));
  }
}
