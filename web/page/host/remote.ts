// Calls into a worker.

import type { NamedFile } from "./store";
import type { Calls } from "./worker";

type Waiting = { resolve(value: unknown): void; reject(error: Error): void };
type Returned<Name extends keyof Calls> = Promise<Awaited<ReturnType<Calls[Name]>>>;

const script = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export class Remote {
  #worker = new Worker(script);
  #waiting: Waiting[] = [];
  /** After a fault the Rust side is in no state to go on. */
  #fault: Error | undefined;

  constructor() {
    this.#worker.onmessage = ({ data }) => {
      if ("error" in data) this.end(new Error(data.error));
      else this.#waiting.shift()?.resolve(data.value);
    };
    this.#worker.onerror = ({ message }) => this.end(new Error(message || "no worker could start"));
  }

  static running(module: WebAssembly.Module, mods: NamedFile[]): Remote {
    const remote = new Remote();
    remote.tell("start", module);
    remote.tell("setMods", mods);
    return remote;
  }

  get hasEnded(): boolean {
    return this.#fault !== undefined;
  }

  call<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>): Returned<Name> {
    if (this.#fault) return Promise.reject(this.#fault);
    this.#worker.postMessage({ name, args });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** If this fails, so does the next call. */
  tell<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>): void {
    this.call(name, ...args).catch(() => {});
  }

  end(fault = new Error("the worker was ended")): void {
    this.#fault ??= fault;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(this.#fault);
  }
}
