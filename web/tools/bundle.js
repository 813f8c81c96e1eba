// The last step of web/build: gathers the page, the module and the font into dist.

import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, constants as zlib, gzipSync } from "node:zlib";
import { build } from "esbuild";
import subsetFont from "subset-font";
import { licences } from "./licences.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** All that a first visit may download, from a server that gzips. */
const MOST_BYTES = 2e6;
/** Latin, Greek and Cyrillic letters, punctuation, arrows, boxes and signs. The browser finds the rest. */
const LETTERS = [
  [0x20, 0x17f],
  [0x2c6, 0x2dd],
  [0x384, 0x45f],
  [0x2010, 0x203a],
  [0x2190, 0x2195],
  [0x2212, 0x2265],
  [0x2500, 0x2727],
];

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
    define: Object.fromEntries(
      Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)]),
    ),
    external: ["*.woff2"],
    // Not a module, which a browser refuses from a server that gives it the wrong type.
    format: "iife",
    target: ["chrome102", "firefox112", "safari16"],
    bundle: true,
    minify: true,
    write: false,
    // Only a module that is not handed its bytes would look for its own address.
    logOverride: { "empty-import-meta": "silent" },
  });
  return outputFiles[0].text;
}

/** @param {string} name */
async function font(name) {
  const letters = LETTERS.flatMap(([from, to]) =>
    Array.from({ length: to - from + 1 }, (_, at) => String.fromCodePoint(from + at)),
  );
  const options = /** @type {const} */ ({ targetFormat: "woff2", noHinting: true });
  return subsetFont(
    await readFile(`node_modules/dejavu-fonts-ttf/ttf/${name}.ttf`),
    letters.join(""),
    options,
  );
}

/** @param {Uint8Array} bytes */
function packed(bytes) {
  return brotliCompressSync(bytes, {
    params: { [zlib.BROTLI_PARAM_QUALITY]: 10, [zlib.BROTLI_PARAM_LGWIN]: 23 },
  });
}

const style = (await bundled("style.css"))
  .replace("mono.woff2", addHashed("mono.woff2", await font("DejaVuSansMono")))
  .replace("mono-bold.woff2", addHashed("mono-bold.woff2", await font("DejaVuSansMono-Bold")));
const script = await bundled("main.js", {
  WORKER_SOURCE: await bundled("worker.js"),
  // Not `.br`, which some servers would have the browser unpack.
  MODULE_FILE: addHashed("grimling.pack", packed(await readFile("target/page/grimling_bg.wasm"))),
  UNPACKER_FILE: addHashed(
    "unpacker.wasm",
    await readFile("node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm"),
  ),
});
const page = (await readFile("page/index.html", "utf8"))
  .replace("style.css", addHashed("style.css", style))
  .replace("page.js", addHashed("page.js", script));
files.set("index.html", page);
for (const name of ["icon.svg", "manifest.json"]) files.set(name, await readFile(`page/${name}`));
files.set("licences.txt", await licences());

const hashes = Object.fromEntries(
  [...files].map(([name, contents]) => [name, `sha256-${hash(contents).toString("base64")}`]),
);
const id = hash(JSON.stringify(hashes)).toString("hex").slice(0, 12);
files.set(
  "service-worker.js",
  await bundled("service-worker.js", { BUILD: { id, files: hashes } }),
);

const bytes = [...files.values()].reduce((sum, contents) => sum + gzipSync(contents).length, 0);
const size = `${(bytes / 1e6).toFixed(2)} MB compressed`;
if (bytes > MOST_BYTES) {
  console.error(`web/dist would be ${size}, and may be ${MOST_BYTES / 1e6} MB at most.`);
  process.exit(1);
}
await rm("dist", { recursive: true, force: true });
await mkdir("dist");
for (const [name, contents] of files) await writeFile(`dist/${name}`, contents);
console.log(`web/dist has ${files.size} files, ${size}.`);
console.log("To play: python3 -m http.server --bind 127.0.0.1 --directory web/dist");
