// The last step of web/build: writes dist, if it is within its budgets.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { bundlePages, drawing, firstHome, WEB } from "./bundle.js";
import { licences } from "./licences.js";

/** In bytes, from a server that gzips. */
const BUDGETS = { "The home screen": 150e3, "All of web/dist": 2e6 };

/** @param {string} name @param {number} width */
const png = (name, width) =>
  new Resvg(drawing(name), { fitTo: { mode: "width", value: width } }).render().asPng();

process.chdir(WEB);
const packed = readFileSync("target/page/grimling.pack");
const { bundle, first, addGallery } = await bundlePages(packed, await firstHome());
const { files } = bundle;
await addGallery();
await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
for (const width of [192, 512]) files.set(`icon-${width}.png`, png("icon", width));
files.set("preview.png", png("preview", 600));
files.set("licences.txt", await licences());

/** @param {string[]} names */
const bytesOf = (names) =>
  names.reduce((sum, name) => sum + gzipSync(files.get(name) ?? "").length, 0);
const sizes = [bytesOf(first), bytesOf([...files.keys()])];
for (const [at, [what, most]] of Object.entries(BUDGETS).entries()) {
  console.log(`${what} is ${Math.ceil(sizes[at] / 1e3)} kB gzipped, of ${most / 1e3} kB allowed.`);
  if (sizes[at] > most) process.exitCode = 1;
}
if (!process.exitCode) {
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  for (const [name, contents] of files) writeFileSync(`dist/${name}`, contents);
}
