// The last step of web/build: gathers the page, the module and the font into dist.

import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import subsetFont from "subset-font";
import { licences } from "./licences.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** Latin, Greek and Cyrillic letters, then punctuation, arrows, boxes and other signs. The browser finds the rest. */
const LETTERS = [[0x20, 0x52f], [0x1e00, 0x1eff], [0x2000, 0x27bf]];

/** @type {Map<string, string | Uint8Array>} */
const files = new Map();

/** @param {string | Uint8Array} contents */
const hash = (contents) => createHash("sha256").update(contents).digest();

/** Adds a file under a name that changes when it does. @type {(name: string, contents: string | Uint8Array) => string} */
function addHashed(name, contents) {
  const hashed = name.replace(".", `-${hash(contents).toString("hex").slice(0, 12)}.`);
  files.set(hashed, contents);
  return hashed;
}

/** @type {(name: string, constants?: Record<string, unknown>) => Promise<string>} */
async function bundled(name, constants = {}) {
  const { outputFiles } = await build({
    entryPoints: [`page/${name}`],
    define: Object.fromEntries(Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)])),
    external: ["*.woff2"],
    // Not a module, which a browser refuses from a server that gives it the wrong type.
    format: "iife",
    target: ["chrome102", "firefox112", "safari16"],
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}

/** @param {string} name */
async function font(name) {
  const letters = LETTERS.flatMap(([from, to]) => Array.from({ length: to - from + 1 }, (_, at) => String.fromCodePoint(from + at)));
  return subsetFont(await readFile(`node_modules/dejavu-fonts-ttf/ttf/${name}.ttf`), letters.join(""), { targetFormat: "woff2" });
}

const style = (await bundled("style.css"))
  .replace("mono.woff2", addHashed("mono.woff2", await font("DejaVuSansMono")))
  .replace("mono-bold.woff2", addHashed("mono-bold.woff2", await font("DejaVuSansMono-Bold")));
const script = await bundled("main.js", {
  WORKER_SOURCE: await bundled("worker.js"),
  WASM_FILE: addHashed("grimling.wasm", await readFile("target/page/grimling_bg.wasm")),
});
const page = (await readFile("page/index.html", "utf8"))
  .replace("style.css", addHashed("style.css", style))
  .replace("page.js", addHashed("page.js", script));
files.set("index.html", page);
for (const name of ["icon.svg", "manifest.json"]) files.set(name, await readFile(`page/${name}`));
files.set("licences.txt", await licences());

const hashes = Object.fromEntries([...files].map(([name, contents]) => [name, `sha256-${hash(contents).toString("base64")}`]));
const id = hash(JSON.stringify(hashes)).toString("hex").slice(0, 12);
files.set("service-worker.js", await bundled("service-worker.js", { BUILD: { id, files: hashes } }));

await rm("dist", { recursive: true, force: true });
await mkdir("dist");
for (const [name, contents] of files) await writeFile(`dist/${name}`, contents);
const bytes = [...files.values()].reduce((sum, contents) => sum + gzipSync(contents).length, 0);
console.log(`web/dist has ${files.size} files, ${(bytes / 1e6).toFixed(2)} MB compressed.`);
console.log("To play: python3 -m http.server --bind 127.0.0.1 --directory web/dist");
