// Runs the Rust side for the page. One such worker plays, one coaches, and others check files.

/** @import { Input, NamedFile, Opening, Output, ReadSave, Verdict } from "./protocol.js" */
import initUnpacker, { decompress } from "brotli-dec-wasm/web";
import init, {
  Coach,
  Game,
  Mods,
  fileLimit,
  linkIn,
  readSave,
  replay,
} from "../target/page/grimling.js";

/** @type {Game} */
let game;
/** @type {Coach} */
let coach;

/** @param {NamedFile[]} files */
function modsOf(files) {
  const mods = new Mods();
  for (const { name, bytes } of files) mods.add(name, bytes);
  return mods;
}

const calls = {
  /** @type {(unpacker: ArrayBuffer, packed: ArrayBuffer) => Promise<WebAssembly.Module>} */
  async unpack(unpacker, packed) {
    await initUnpacker({ module_or_path: unpacker });
    return WebAssembly.compile(/** @type {BufferSource} */ (decompress(new Uint8Array(packed))));
  },
  /** @param {WebAssembly.Module} module */
  start: async (module) => void (await init({ module_or_path: module })),
  fileLimit,
  linkIn,
  /** @type {(bytes: Uint8Array) => ReadSave} */
  readSave: (bytes) => JSON.parse(readSave(bytes)),
  /** @type {(bytes: Uint8Array) => Verdict} */
  replay: (bytes) => JSON.parse(replay(bytes)),
  /** @type {(mods: NamedFile[]) => Verdict} */
  checkMods: (mods) => JSON.parse(modsOf(mods).check()),
  /** @type {(opening: Opening, mods: NamedFile[], file: Uint8Array, page: string) => void} */
  openGame(opening, mods, file, page) {
    game = new Game(JSON.stringify(opening), modsOf(mods), file, page);
  },
  /** @type {(input: Input, now: number) => { save: string } | Output} */
  send(input, now) {
    // Half of a surrogate pair, as in a name that was cut, is not text to the Rust side.
    const whole = JSON.stringify(input, (_, value) =>
      typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value,
    );
    const save = game.send(whole, now);
    return save === undefined ? JSON.parse(game.output()) : { save };
  },
  /** @type {(opening: Opening, mods: NamedFile[], file: Uint8Array) => void} */
  openCoach(opening, mods, file) {
    coach = new Coach(JSON.stringify(opening), modsOf(mods), file);
  },
  /** @type {(steps: unknown[]) => unknown} */
  follow: (steps) => JSON.parse(coach.follow(JSON.stringify(steps))),
};

/** @typedef {typeof calls} Calls */

let turn = Promise.resolve();

/** @param {MessageEvent<{ name: keyof Calls, args: unknown[] }>} event */
self.onmessage = ({ data: { name, args } }) => {
  turn = turn.then(async () => {
    try {
      self.postMessage({ value: await Reflect.apply(calls[name], calls, args) });
    } catch (error) {
      self.postMessage({ error: error instanceof Error ? error.message : String(error) });
    }
  });
};
