// Gathers the page's scripts, styles, fonts and drawings, as files by name.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
const ART = `${WEB}../art/`;

/** With those that the games are listed by, these come inside the script. */
const HOME_DRAWINGS = [
  "logo",
  "marks/streak",
  "stops/fight",
  ...["foot", "abbey", "ranch", "outside", "yard", "ring"].map((id) => `backdrops/${id}`),
  ...["kettlehob", "hushoot", "neeplet", "gledkin"].map((id) => `monsters/${id}`),
];

/** @typedef {string | Uint8Array} Contents */

/** @param {Contents} contents */
const hash = (contents) => createHash("sha256").update(contents).digest();
/** @param {Contents} contents */
const shortHash = (contents) => hash(contents).toString("hex").slice(0, 12);

export class Bundle {
  /** @type {Map<string, Contents>} */
  files = new Map();
  /** Those whose names change when they do. @type {Set<string>} */
  #hashed = new Set();

  /** @param {string} name @param {Contents} contents */
  addHashed(name, contents) {
    const hashed = name.replace(".", `-${shortHash(contents)}.`);
    this.files.set(hashed, contents);
    this.#hashed.add(hashed);
    return hashed;
  }

  /**
   * Gives the names of its script and its style sheet.
   * @param {string} name @param {string} entry
   * @param {Record<string, unknown> & { DOWNLOADS: { module: string } }} constants
   */
  async addPage(name, entry, constants) {
    let html = readFileSync(`${WEB}page/index.html`, "utf8");
    html = html.replace("grimling.pack", constants.DOWNLOADS.module);
    const parts = [];
    for (const { path, contents } of await compiled(entry, constants)) {
      const file = basename(path);
      if (file.endsWith(".woff2")) {
        this.files.set(file, contents);
        this.#hashed.add(file);
        parts.push(file);
      } else {
        const hashed = this.addHashed(file.replace("main", name), contents);
        html = html.replace(file.replace("main", "page"), hashed);
        parts.push(hashed);
      }
    }
    this.files.set(`${name}.html`, html);
    return [`${name}.html`, ...parts];
  }

  /** It keeps all that has been added so far. @param {string} script */
  async addServiceWorker(script) {
    const files = [...this.files].map(([name, contents]) => [
      name,
      this.#hashed.has(name) ? `sha256-${hash(contents).toString("base64")}` : "",
    ]);
    const id = shortHash([...this.files.values()].map(shortHash).join());
    const BUILD = { id, script, files: Object.fromEntries(files) };
    const [{ contents }] = await compiled("host/service-worker.ts", { BUILD });
    this.files.set("service-worker.js", contents);
  }
}

/** @param {string} entry @param {Record<string, unknown>} constants */
async function compiled(entry, constants = {}) {
  const definitions = Object.entries(constants).map(([name, it]) => [name, JSON.stringify(it)]);
  const { outputFiles } = await build({
    absWorkingDir: WEB,
    entryPoints: [`page/${entry}`],
    outdir: "dist",
    define: Object.fromEntries(definitions),
    loader: { ".woff2": "file" },
    // Not a module, which a browser refuses from a server that gives it the wrong type.
    format: "iife",
    target: ["chrome111", "firefox121", "safari16.4"],
    bundle: true,
    minify: true,
    charset: "ascii",
    write: false,
    // Only a module that is not handed its bytes would look for its own address.
    logOverride: { "empty-import-meta": "silent" },
  });
  return outputFiles;
}

/** @param {string} name */
export const drawing = (name) => readFileSync(`${ART}${name}.svg`, "utf8").trim();

/** @param {string[]} names */
const drawings = (names) => Object.fromEntries(names.map((name) => [name, drawing(name)]));

/** Asks the module for a newcomer's home screen, so that the page has one before it. */
export async function firstHome() {
  const rust = await import(new URL("../target/page/grimling.js", import.meta.url).href);
  rust.initSync({ module: readFileSync(`${WEB}target/page/grimling_bg.wasm`) });
  const anyDay = Date.UTC(2027, 0) / 1000;
  return /** @type {import("../page/stage").Home} */ (JSON.parse(rust.home(null, anyDay, "")));
}

/**
 * Gives the bundle, and the names of the files that the home screen is drawn from.
 * @param {Uint8Array} packedModule
 * @param {import("../page/stage").Home} home
 */
export async function bundlePages(packedModule, home) {
  const bundle = new Bundle();
  const all = readdirSync(ART, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".svg") && name !== "preview.svg")
    .map((name) => name.slice(0, -".svg".length).replaceAll(sep, "/"));
  const listed = home.games.map(({ picture }) => picture.art);
  const constants = {
    FIRST_HOME: home,
    HOME_EDITION: shortHash(readFileSync(`${WEB}page/stage.ts`)),
    FIRST_DRAWINGS: drawings([...HOME_DRAWINGS, ...listed]),
    WORKER_SOURCE: (await compiled("host/worker.ts"))[0].text,
    DOWNLOADS: {
      module: bundle.addHashed("grimling.pack", packedModule),
      bytes: packedModule.length,
      unpacker: bundle.addHashed(
        "unpacker.wasm",
        readFileSync(`${WEB}target/page/unpacker_bg.wasm`),
      ),
      drawings: bundle.addHashed("drawings.json", JSON.stringify(drawings(all.sort()))),
    },
  };
  const first = await bundle.addPage("index", "main.tsx", constants);
  bundle.files.set("icon.svg", drawing("icon"));
  bundle.files.set("manifest.json", readFileSync(`${WEB}page/manifest.json`));
  await bundle.addServiceWorker(first.filter((name) => name.endsWith(".js")).join());
  return {
    bundle,
    first,
    addGallery: () => bundle.addPage("gallery", "gallery/main.tsx", constants),
  };
}
