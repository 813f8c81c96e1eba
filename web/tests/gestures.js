// Outside a fight: what a tap does, what it never does, and what there is to tap.

import assert from "node:assert/strict";
import { inBrowser } from "./setting.js";

const CLIMB = "#climb&mountain=5";
const onPhone = (name, body) => inBrowser(name, body, { size: "phone" });

const places = (player) =>
  player
    .$("[data-option], [data-confirm]")
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));

onPhone("what lasts is done by no number of taps on it, only by confirming", async ({ open }) => {
  const player = await open(CLIMB);
  for (let taps = 0; taps < 3; taps++) await player.tap("[data-option]");
  await player.calm();
  assert.equal(await player.prompt(), "founder");
  await player.tap("[data-confirm]");
  await player.ready();
  assert.equal(await player.prompt(), "fight");
});

onPhone(
  "a tap that comes with a new screen, or as half of a double tap, answers nothing",
  async ({ open }) => {
    const player = await open(CLIMB);
    await player.playUntil("reward");
    await player.tap("[data-option]");
    // From inside the page, since no driver could be sure to tap soon enough.
    await player.page.evaluate(() => {
      window.tap = (selector) =>
        document
          .querySelector(selector)
          ?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
      const observer = new MutationObserver(() => {
        if (
          !document.querySelector(".dock-question:not([inert])") ||
          !document.querySelector(".map")
        )
          return;
        observer.disconnect();
        window.tap(".map [data-option]");
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    await player.tap("[data-confirm]");
    await player.ready();
    assert.equal(await player.$("[aria-pressed=true][data-option]").count(), 0);

    await player.page.evaluate(async () => {
      window.tap(".map [data-option]");
      await new Promise(queueMicrotask);
      await new Promise(queueMicrotask);
      window.wasSelected = document.querySelector(".map [aria-pressed=true]") !== null;
      window.tap(".map [data-option]");
    });
    await player.ready();
    assert.ok(await player.page.evaluate(() => window.wasSelected));
    assert.equal(await player.prompt(), "way");
  },
);

onPhone("a mark that comes late costs no tap, and moves no option or focus", async ({ open }) => {
  const player = await open();
  await player.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.held = [];
    Worker.prototype.postMessage = function (call) {
      const send = () => postMessage.call(this, call);
      if (call.name === "mark") window.held.push(send);
      else send();
    };
  });
  await player.open("daily:climb");
  await player.playUntil("again", "strike");
  await player.calm();
  await player.$("[data-coach]").focus();
  const before = await places(player);
  await player.page.evaluate(() => {
    const observer = new MutationObserver(() => Object.assign(window, { wasUnsettled: true }));
    observer.observe(document.documentElement, { attributeFilter: ["data-unsettled"] });
    for (const send of window.held) send();
  });
  await player.page.getByText(/^Accuracy/).waitFor();
  await player.calm();
  assert.equal(await player.page.evaluate(() => window.wasUnsettled), undefined);
  assert.deepEqual(await places(player), before);
  assert.equal(await player.$("[data-coach]:focus").count(), 1);
});

onPhone("selecting moves nothing that can be tapped", async ({ open }) => {
  const look = async (player) => {
    const before = await places(player);
    await player.tap("[data-option][aria-pressed=false]");
    await player.$("[data-option][aria-pressed=true]").waitFor();
    assert.deepEqual(await places(player), before, await player.prompt());
  };
  const player = await open(CLIMB);
  await look(player);
  await player.playUntil("way");
  await look(player);
  await player.home();
  for (const game of ["haunt", "gauntlet", "ranch"]) {
    await player.open(`game:${game}`);
    await look(player);
    await player.home();
  }
});

inBrowser(
  "all that can be tapped is 44 px or more",
  async ({ open }) => {
    const player = await open();
    const tooSmall = [];
    player.onNewScreen = async (screen) => {
      const found = await player.$("button:visible, input:visible").evaluateAll((all) =>
        all
          .filter((target) => {
            // A chip or a title reaches beyond its own box by a pseudo-element.
            const reaches = ["::before", "::after"].map((part) => getComputedStyle(target, part));
            const least = ({ width, height }) =>
              Math.min(Number.parseFloat(width), Number.parseFloat(height));
            return ![target.getBoundingClientRect(), ...reaches].some((box) => least(box) >= 43.5);
          })
          .map((target) => target.ariaLabel ?? target.textContent),
      );
      tooSmall.push(...found.map((name) => `${screen}: ${name}`));
    };
    await player.look("home");
    for (const place of [
      "game:haunt",
      "game:gauntlet",
      "game:ranch",
      "set_up:duel",
      "game:climb",
    ]) {
      await player.open(place);
      if (place === "game:climb") await player.playUntil("reward");
      await player.home();
    }
    assert.deepEqual(tooSmall, []);
  },
  { size: "narrow" },
);

inBrowser("keys alone pick a founder and a way, and the focus follows", async ({ open }) => {
  const player = await open(CLIMB);
  const press = async (selector) => {
    for (let tabs = 0; !(await player.$(`${selector}:focus`).count()); tabs++) {
      assert.ok(tabs < 20, `Tab never comes to ${selector}`);
      await player.page.keyboard.press("Tab");
    }
    await player.page.keyboard.press("Enter");
  };
  await press("[data-option]");
  await press("[data-confirm]");
  await player.ready();
  await player.playUntil("reward");
  await press("[data-option]");
  await press("[data-confirm]");
  while (!(await player.$("[data-prompt=way][data-ready] h2:focus").count())) {
    await player.$("[data-go-on]:focus, [data-prompt=way][data-ready] h2:focus").waitFor();
    if (await player.$("[data-go-on]:focus").count()) await player.page.keyboard.press("Enter");
  }
  await press(".map [data-option]");
  await player.$(".map").waitFor({ state: "detached" });
});

onPhone("the Enter that ends a composition sends no name", async ({ open }) => {
  const player = await open();
  await player.open("set_up:ranch");
  await player.$("#answer").fill("もも");
  const isLetThrough = (keyCode) =>
    player.$("#answer").evaluate(
      (box, keyCode) =>
        box.dispatchEvent(
          new KeyboardEvent("keydown", {
            key: "Enter",
            keyCode,
            bubbles: true,
            cancelable: true,
          }),
        ),
      keyCode,
    );
  assert.deepEqual([await isLetThrough(229), await isLetThrough(13)], [false, true]);
});
