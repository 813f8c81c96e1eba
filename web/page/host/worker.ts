// Runs the Rust side for the page. One such worker plays, one coaches, and others check files.

import init, * as rust from "../../target/page/grimling.js";
import initUnpacker, { Unpacker } from "../../target/page/unpacker.js";
import type {
  Advice,
  Badge,
  Beginning,
  Home,
  ModFile,
  Report,
  SaveFile,
  Step,
  Topic,
} from "../stage";
import type { NamedFile } from "./store";

type Result<T> = { Ok: T } | { Err: string };

let game: rust.Game;
let packed: WritableStreamDefaultWriter<Uint8Array>;
let compiled: Promise<WebAssembly.Module>;

/** Half of a surrogate pair, as in a name that was cut, is not text to the Rust side. */
const json = (value: unknown): string =>
  JSON.stringify(value, (_, it) =>
    typeof it === "string" ? it.replace(/\p{Cs}/gu, "\ufffd") : it,
  );

const calls = {
  /** The module is unpacked and compiled as it arrives. */
  async beginUnpacking(unpackerModule: BufferSource): Promise<void> {
    await initUnpacker({ module_or_path: unpackerModule });
    const unpacker = Unpacker.begin();
    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, out) => out.enqueue(unpacker.unpack(chunk)),
      flush: (out) => out.enqueue(unpacker.unpack(new Uint8Array())),
    });
    packed = writable.getWriter();
    const headers = { "Content-Type": "application/wasm" };
    compiled = WebAssembly.compileStreaming(new Response(readable, { headers }));
    // `endUnpacking` reports it.
    compiled.catch(() => {});
  },
  unpack: (chunk: Uint8Array): Promise<void> => packed.write(chunk),
  async endUnpacking(): Promise<WebAssembly.Module> {
    await packed.close();
    return compiled;
  },

  async start(module: WebAssembly.Module): Promise<void> {
    await init({ module_or_path: module });
    game = rust.Game.unopened();
  },
  /** Gives what there is to say of them. If they do not load, the built-in rules are in force. */
  setMods(files: NamedFile[]): Result<string[]> {
    for (const { name, bytes } of files) game.addMod(name, bytes);
    return JSON.parse(game.loadMods());
  },
  /** Null if the file is not meant as a mod. */
  readMod: ({ name, bytes }: NamedFile): Result<ModFile> | null =>
    JSON.parse(rust.readMod(name, bytes)),
  modNamedIn: (link: string): string | undefined => rust.modNamedIn(link),
  checkRecording: (bytes: Uint8Array): Result<string[]> => JSON.parse(rust.checkRecording(bytes)),
  fileLimit: (): number => rust.fileLimit(),
  readSave: (bytes: Uint8Array): SaveFile => JSON.parse(rust.readSave(bytes)),
  home: (save: string | null, now: number, page: string): Home =>
    JSON.parse(rust.home(save, now, page)),

  open: (beginning: Beginning, file: Uint8Array): Result<Report> =>
    JSON.parse(game.open(json(beginning), file)),
  take: (step: Step): Report | null => JSON.parse(game.take(json(step))),
  /** Takes the game's steps as its twin, and then thinks. */
  advise: (steps: Step[], topic: Topic): Advice =>
    JSON.parse(game.advise(json(steps), json(topic))),
  mark: (steps: Step[]): Badge | null => JSON.parse(game.mark(json(steps))),
};

export type Calls = typeof calls;

let turn = Promise.resolve();

self.onmessage = ({ data }: MessageEvent<{ name: keyof Calls; args: unknown[] }>) => {
  turn = turn.then(async () => {
    try {
      self.postMessage({ value: await Reflect.apply(calls[data.name], calls, data.args) });
    } catch (error) {
      self.postMessage({ error: error instanceof Error ? error.message : String(error) });
    }
  });
};
