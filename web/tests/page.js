// It behaves as a web page does.

import assert from "node:assert/strict";
import { CALM } from "./player.js";
import { CHALLENGE, DUEL, fixture, inBrowser } from "./setting.js";

async function back(player, to) {
  await player.back();
  await player.$(to).waitFor();
}

inBrowser(
  "Back closes a sheet, then a menu, then the game, and loses nothing",
  async ({ open }) => {
    const player = await open(CHALLENGE);
    await player.choose("strike");
    const fight = await player.standing();
    await player.choose("switch");
    await player.button("Menu");
    await back(player, "#app:not(:has(dialog)) [data-prompt=switch]");
    await back(player, "[data-prompt=fight]");
    await back(player, ".home");
    await player.reload();
    await player.open("unsaved");
    assert.deepEqual(await player.standing(), fight);

    await back(player, ".home");
    await player.forward();
    await player.$(".game").waitFor();
    await player.home();
    await player.back();
    assert.equal(player.page.url(), "about:blank");
  },
);

inBrowser("it is not calm until its history has followed a closed sheet", async ({ open }) => {
  const player = await open(DUEL);
  const standing = await player.standing();
  await player.page.evaluate(() => {
    history.go = (steps) => {
      window.goOn = () => History.prototype.go.call(history, steps);
    };
  });
  await player.button("Menu");
  await player.closeSheets();
  await player.page.waitForFunction(() => window.goOn);
  await player.$("html[data-host=idle]:not([data-unsettled])").waitFor({ state: "attached" });
  assert.equal(await player.$(CALM).count(), 0);
  await player.page.evaluate(() => void setTimeout(window.goOn));
  await player.reload();
  await player.ready();
  assert.deepEqual(await player.standing(), standing);
});

inBrowser("a reload comes back to the same turn, saved or not", async ({ open }) => {
  for (const link of [DUEL, CHALLENGE, "#puzzle=17", "#climb&daily"]) {
    const player = await open(link);
    await player.step();
    const standing = await player.standing();
    await player.reload();
    await player.ready();
    assert.deepEqual(await player.standing(), standing, link);
    await player.home();
    await player.reload();
    assert.equal(await player.prompt(), null);
    await player.page.close();
  }
});

inBrowser("a challenge outlasts its tab, until it is over", async ({ open }) => {
  const first = await open(CHALLENGE);
  await first.choose("strike");
  const begun = await first.standing();
  await first.page.close();
  const [second, third] = [await open(), await open(CHALLENGE)];
  await second.open("unsaved");
  assert.deepEqual([await second.standing(), await third.standing()], [begun, begun]);

  await third.choose("strike");
  await second.page.evaluate(() => dispatchEvent(new Event("focus")));
  assert.match(await second.notice("other_tab"), /caught up/);
  await second.ready();
  assert.deepEqual(await second.standing(), await third.standing());
  await third.playUntil("again", "strike");
  assert.equal(await (await open()).$(".unfinished").count(), 0);
});

inBrowser("release 2's links open, and none replaces a saved game", async ({ open }) => {
  const player = await open(`?lines${DUEL}`);
  await player.choose("normal");
  const { duel } = await player.savedGames();
  const codes = Object.entries(JSON.parse(fixture("release-2/codes.json")));
  const links = {
    "duel&level=2&seed=7": "career",
    "puzzle&daily": "fight",
    "puzzle&day=2027-01-02": "fight",
    "climb&day=2027-03-14": "founder",
    "climb&mountain=5&tier=0": "founder",
    "gauntlet&card=4821": "reward",
    "haunt&difficulty=hard": "room",
    "ranch&name=Wren": "starter",
    ...Object.fromEntries(codes.map(([code, { prompt }]) => [`battle=${code}`, prompt])),
  };
  for (const [link, prompt] of Object.entries(links)) {
    await player.home();
    await player.calm();
    await player.page.goto(`${player.url}?lines#${link}`);
    await player.$(`[data-prompt=${prompt}]`).waitFor();
    await player.ready();
  }
  assert.deepEqual((await player.savedGames()).duel, duel);
});

inBrowser("a broken link says why, and a pasted message is played", async ({ open }) => {
  const player = await open("#puzzle=seventeen");
  assert.match(await player.notice("cannot_open"), /^This link cannot be opened: .*seventeen/);
  await player.tap("[data-desk=open]");
  await player.$("#sent").fill("Try this one! grimling puzzle 17");
  await player.button("Play it");
  await player.$("[data-prompt=fight]").waitFor();
  assert.equal(await player.$("[data-notice=cannot_open]").count(), 0);
});

inBrowser(
  "a double tap selects what lasts, and does not take it",
  async ({ open }) => {
    const player = await open("#climb&daily");
    await player.calm();
    for (let taps = 0; taps < 3; taps++) await player.$("[data-option]").first().tap();
    await player.ready();
    assert.equal(await player.prompt(), "founder");
    await player.tap("[data-confirm]");
    await player.$("[data-prompt=fight]").waitFor();
  },
  { size: "phone" },
);

inBrowser("help that marks a daily says so first, and can be declined", async ({ open }) => {
  const player = await open("#puzzle&daily");
  const save = await player.stored();
  await player.tap("[data-coach]");
  assert.match(await player.text("dialog"), /no clean solve/);
  await player.button("Not now");
  await player.tap("[data-option=answer]");
  assert.match(await player.text("dialog"), /no streak/);
  await player.button("Not now");
  assert.equal(await player.stored(), save);
});

inBrowser(
  "a fight is played by the keyboard alone, with its motion, and told aloud",
  async ({ open }) => {
    const player = await open();
    const { keyboard } = player.page;
    const press = async (selector) => {
      for (let tabs = 0; !(await player.$(`${selector}:focus`).count()); tabs++) {
        assert.ok(tabs < 60, `Tab never comes to ${selector}`);
        await keyboard.press("Tab");
      }
      await keyboard.press("Enter");
    };
    await press("[data-place=first_fight]");
    await player.$(".game[data-ready]").waitFor();
    await press("[data-option=boil_over]");
    await player
      .$("[role=log]")
      .getByText("Kettlehob uses Boil Over")
      .waitFor({ state: "attached" });
    await player.$(".game[data-ready] [data-option=boil_over]:focus").waitFor();
  },
  { reducedMotion: "no-preference" },
);

inBrowser(
  "names in any script are whole, and only ever text",
  async ({ open }) => {
    const player = await open("#ranch&name=Wren&seed=1");
    await player.playUntil("ranch", "strike");
    await player.choose("stable");
    await player.step();
    for (const name of ["রাহুল দাস", "ராஜா", "محمد علي", "👩‍👩‍👧", "<img src=x>", "quit it"]) {
      await player.choose("rename");
      await player.type(name);
      assert.ok((await player.$("main").textContent()).includes(name), name);
      assert.equal(await player.$("img[src=x]").count(), 0);
      if (name === "محمد علي") assert.ok(await player.$(".question bdi").getByText(name).count());
    }
    await player.choose("rename");
    await player.type("42");
    assert.equal(await player.$("#answer").inputValue(), "42");
    assert.match(await player.text("#refusal"), /another name/);
    await player.tap("[data-keep]");
    await player.ready();
    assert.match(await player.text("main"), /quit it/);
  },
  { size: "phone" },
);

inBrowser(
  "a result goes to the share sheet within the tap, or is shown to copy",
  async ({ open, context }) => {
    await context.addInitScript(() => {
      navigator.share = async ({ text }) => {
        if (window.shared) throw new DOMException("", "NotAllowedError");
        window.shared = { text, during: window.event?.type };
      };
      navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    });
    const player = await open("#puzzle=17");
    await player.menu("Send to a friend");
    await player.tap("[data-share]");
    const { text, during } = await player.page.evaluate(() => window.shared);
    assert.deepEqual([text.split("\n").at(-1), during], [`${player.url}#puzzle=17`, "click"]);
    await player.tap("[data-share]");
    await player.page.getByText("would not copy").waitFor();
  },
  { size: "phone" },
);

inBrowser(
  "play goes on while the coach thinks, and its late advice is dropped",
  async ({ open, context }) => {
    await context.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        const send = () => postMessage.call(this, message);
        if (message.name === "advise" && !window.letThink) window.letThink = send;
        else send();
      };
    });
    const player = await open(DUEL);
    await player.tap("[data-coach]");
    await player.page.waitForFunction(() => window.letThink);
    await player.choose("normal");
    await player.page.evaluate(() => window.letThink());
    assert.equal(await player.$(".best, [data-notice=fault]").count(), 0);
    assert.ok((await player.options()).includes(await player.hint()));
  },
);

for (const size of ["narrow", "sideways"]) {
  inBrowser(
    "small screens",
    async ({ open }) => {
      const player = await open();
      await player.look("home");
      await player.open("daily:climb");
      await player.playUntil("reward");
    },
    { size, audits: true },
  );
}

inBrowser("the gallery shows the drawings", async ({ open, server }) => {
  const player = await open("gallery.html");
  const [, all] = [...server.files].find(([name]) => name.startsWith("drawings-"));
  const count = Object.keys(JSON.parse(all)).length;
  await player.page.waitForFunction(
    (count) => document.querySelectorAll("[data-drawing] :is(img, svg)").length === count,
    count,
  );
});
