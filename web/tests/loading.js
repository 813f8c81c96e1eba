// Starting, failing to start, installing, and working offline.

import assert from "node:assert/strict";
import { test } from "node:test";
import { builtFiles } from "../tools/server.js";
import { DUEL, inBrowser } from "./setting.js";

const WITH_WORKER = { serviceWorkers: "allow" };
const nameOf = (files, pattern) => [...files.keys()].find((name) => pattern.test(name));
const edit = (files, name, change) => files.set(name, Buffer.from(change(String(files.get(name)))));

async function saysOfOffline(player, words) {
  await player.tap("[data-desk=settings]");
  await player.page.getByText(words).waitFor();
  await player.closeSheets();
}

test("the build has the licences of all its parts", () => {
  const text = String(builtFiles().get("licences.txt"));
  const [list, ...texts] = text.split("=".repeat(80));
  const parts = [...list.matchAll(/^(\S+ v\S+): /gm)].map(([, part]) => part);
  for (const name of ["lzma-rust2", "serde", "preact", "idb", "@fontsource/grenze"]) {
    assert.ok(
      parts.some((part) => part.startsWith(`${name} v`)),
      name,
    );
  }
  assert.deepEqual(
    parts.filter((part) => !texts.some((text) => text.includes(`${part}\n`))),
    [],
  );
});

inBrowser(
  "the home screen comes before the module, as it was last seen",
  async ({ open, tab, context }) => {
    await (await open(DUEL)).choose("normal");
    const held = new Promise((resolve) => context.route(/\.pack$/, resolve));
    const player = await tab();
    await player.page.goto(player.url);
    assert.match(await player.text(".unfinished"), /The Duel\s+Level 5/);
    assert.ok(await player.$(".daily svg").count());
    await player.$("[data-place='daily:puzzle']").click();
    await player.$("[role=status] progress").waitFor();
    await (await held).continue();
    await player.$("[data-prompt=fight]").waitFor();
  },
);

inBrowser("the module is fetched once", async ({ open, server }) => {
  await open();
  assert.equal(server.asked.filter((name) => name.endsWith(".pack")).length, 1);
});

inBrowser(
  "a failure to load says so, and can be tried again",
  async ({ tab, server: { files } }) => {
    const name = nameOf(files, /\.pack$/);
    const whole = files.get(name);
    const player = await tab();
    const retry = () => player.page.getByRole("button", { name: "Try again" }).click();
    files.delete(name);
    await player.page.goto(player.url + DUEL);
    await player.page.getByText("answered 404").waitFor();
    await player.look("failure");
    files.set(name, whole.subarray(0, 100_000));
    await retry();
    await player.page.getByText("arrived damaged").waitFor();
    files.set(name, whole);
    await retry();
    await player.$("[data-prompt=attack]").waitFor();
  },
  { audits: true },
);

inBrowser(
  "it plays offline after one visit, though the host adds to its page",
  async ({ open, server }) => {
    edit(server.files, "index.html", (html) => html.replace("</body>", "<!-- added --></body>"));
    const player = await open();
    await saysOfOffline(player, "works offline");
    await server.close();
    const later = await open(`?from=a-friend${DUEL}`);
    await later.choose(await later.hint());
  },
  WITH_WORKER,
);

inBrowser(
  "caches that a neighbour has emptied are noticed, and filled again",
  async ({ open, server }) => {
    const player = await open();
    await saysOfOffline(player, "works offline");
    const name = nameOf(server.files, /\.pack$/);
    const whole = server.files.get(name);
    server.files.delete(name);
    await player.page.evaluate(async () => {
      for (const name of await caches.keys()) await caches.delete(name);
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await saysOfOffline(player, "needs a connection");
    server.files.set(name, whole);
    await player.reload();
    await saysOfOffline(player, "works offline");
    await server.close();
    await (await open(DUEL)).choose("normal");
  },
  WITH_WORKER,
);

inBrowser(
  "a new build is taken whole, or not at all",
  async ({ open, server: { files } }) => {
    const player = await open();
    await saysOfOffline(player, "works offline");
    const script = nameOf(files, /^index-.*\.js$/);
    const renamed = (text) => text.replaceAll(script, "index-next.js");
    const update = () =>
      player.page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing;
        while (!["redundant", "activated"].includes(worker.state)) {
          await new Promise((changed) => worker.addEventListener("statechange", changed));
        }
        return worker.state;
      });
    edit(files, "service-worker.js", (text) => renamed(text).replace(/id:\s?"\w+"/, 'id:"next"'));
    files.set("index-next.js", files.get(script));
    assert.equal(await update(), "redundant", "the page is still the old one");
    edit(files, "index.html", renamed);
    files.set("index-next.js", files.get(script).subarray(0, 1000));
    assert.equal(await update(), "redundant", "the script is cut short");
    files.set("index-next.js", files.get(script));
    assert.equal(await update(), "activated");
    assert.match(await player.notice("update"), /new version/);
    await player.reload();
    assert.equal(await player.$("script[src='index-next.js']").count(), 1);
  },
  WITH_WORKER,
);

inBrowser("it has what a home screen needs", async ({ open, context, server: { files } }) => {
  const { page } = await open();
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  const { display, icons } = JSON.parse(data);
  assert.deepEqual([errors, display], [[], "standalone"]);
  const widths = icons
    .filter(({ type }) => type === "image/png")
    .map(({ src }) => files.get(src).readUInt32BE(16));
  assert.deepEqual(widths, [192, 512]);
});
