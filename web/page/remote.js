// Calls into a worker.

/** @import { Calls } from "./worker.js" */
import { causeOf } from "./dom.js";

const script = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** @type {WebAssembly.Module | undefined} */
let module;

/** @param {string} name */
async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}`);
  return response.arrayBuffer();
}

/** It comes packed, since many file servers compress nothing. */
export async function loadModule() {
  const [unpacker, packed] = await Promise.all([download(UNPACKER_FILE), download(MODULE_FILE)]);
  module = await callAside("unpack", unpacker, packed).catch((error) => {
    throw new Error(`${MODULE_FILE} is damaged, or this browser is too old (${causeOf(error)})`);
  });
}

export class Remote {
  #worker = new Worker(script);
  /** @type {{ resolve: (value: any) => void, reject: (error: Error) => void }[]} */
  #waiting = [];
  /** After a fault the Rust side is in no state to go on. @type {Error | undefined} */
  #fault;

  constructor() {
    this.#worker.onmessage = ({ data }) => {
      if ("error" in data) this.end(new Error(data.error));
      else this.#waiting.shift()?.resolve(data.value);
    };
    this.#worker.onerror = (event) =>
      this.end(new Error(event.message || "a worker could not start"));
    // If this fails, so does the next call.
    if (module) this.call("start", module).catch(() => {});
  }

  /**
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Parameters<Calls[Name]>} args
   * @returns {Promise<Awaited<ReturnType<Calls[Name]>>>}
   */
  call(name, ...args) {
    if (this.#fault) return Promise.reject(this.#fault);
    this.#worker.postMessage({ name, args });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  end(fault = new Error("the worker was ended")) {
    this.#fault ??= fault;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(this.#fault);
  }
}

/**
 * Makes one call in a worker of its own, where it can neither hold up the game nor break it.
 * @type {Remote["call"]}
 */
export function callAside(name, ...args) {
  const remote = new Remote();
  return remote.call(name, ...args).finally(() => remote.end());
}
