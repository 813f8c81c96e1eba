// The licences of all that the page is made of, as one text. Run with a Rust target, it prints the
// program's.

import { execFileSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {{ name: string, licence: string, folder: string }} Part */

/** @param {string} command */
const cargo = (command) =>
  execFileSync("cargo", command.split(" "), { encoding: "utf8", maxBuffer: 1 << 26 });

/** @param {string} manifest @param {string} target @param {string} wanted @returns {Part[]} */
function crates(manifest, target, wanted) {
  const linked = cargo(
    `tree --locked --manifest-path ${manifest} ${wanted} --target ${target} --edges normal,no-proc-macro --prefix none`,
  );
  const names = new Set(linked.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ name: string, version: string, license: string, manifest_path: string }[]} */
  const packages = JSON.parse(
    cargo(
      `metadata --locked --manifest-path ${manifest} --format-version 1 --filter-platform ${target}`,
    ),
  ).packages;
  return packages
    .map((one) => ({
      name: `${one.name} v${one.version}`,
      licence: one.license,
      folder: dirname(one.manifest_path),
    }))
    .filter(({ name }) => names.has(name) && !name.startsWith("grimling-"));
}

/** Those that are shipped are the `dependencies`. @returns {Promise<Part[]>} */
async function packages() {
  const { dependencies } = JSON.parse(await readFile("package.json", "utf8"));
  const parts = Object.keys(dependencies).map(async (name) => {
    const folder = join("node_modules", name);
    const { version, license } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
    return { name: `${name} v${version}`, licence: license, folder };
  });
  return Promise.all(parts);
}

/** Some keep theirs in a folder. @type {(folder: string, pattern?: RegExp) => Promise<string[]>} */
async function licenceFiles(folder, pattern = /^(licen[cs]e|copying|notice)/i) {
  const entries = (await readdir(folder, { withFileTypes: true })).filter(({ name }) =>
    pattern.test(name),
  );
  const found = entries.map((entry) =>
    entry.isDirectory() ? licenceFiles(join(folder, entry.name), /./) : [join(folder, entry.name)],
  );
  return (await Promise.all(found)).flat().sort();
}

/** For a part that is published without its licence's text. @param {Part} part */
function borrowedFiles({ name, licence }) {
  if (/(OR |\/)Apache-2\.0/.test(licence)) return ["../LICENSE-APACHE"];
  // It asks for no copy with compiled code.
  if (licence === "BSL-1.0") return [];
  throw new Error(`${name} comes with no text of its licence`);
}

export async function licences() {
  const wanted = "--package grimling-web --package grimling-unpack";
  return textOf([...crates("Cargo.toml", "wasm32-unknown-unknown", wanted), ...(await packages())]);
}

/** @param {Part[]} parts */
async function textOf(parts) {
  /** Each text, and the parts that have it. @type {Map<string, string[]>} */
  const texts = new Map();
  for (const part of parts) {
    const { name, folder } = part;
    const own = await licenceFiles(folder);
    for (const file of own.length > 0 ? own : borrowedFiles(part)) {
      const text = (await readFile(file, "utf8")).trim();
      texts.set(text, [...(texts.get(text) ?? []), name]);
    }
  }
  const list = parts.map(({ name, licence }) => `${name}: ${licence}`).join("\n");
  const sections = [...texts].map(
    ([text, names]) => `${"=".repeat(80)}\n${names.join("\n")}\n\n${text}`,
  );
  // The byte-order mark tells a browser the encoding, where the server does not.
  const opening = `\ufeffGrimling is made of these parts.\n\nRust's standard library: MIT OR Apache-2.0\n${list}`;
  return `${[opening, ...sections].join("\n\n")}\n`;
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  process.stdout.write(
    await textOf(crates("../Cargo.toml", process.argv[2], "--package grimling")),
  );
}
