// Fetches the module and the drawings, and counts them in.

import { addDrawings } from "./drawings";
import type { Remote } from "./remote";
import { causeOf, update } from "./state";

/** The screen is drawn again for so many steps of progress. */
const STEPS = 25;

/** The module comes packed, since many file servers compress nothing. `remote` unpacks it. */
export async function download(remote: Remote, cache: RequestCache): Promise<WebAssembly.Module> {
  const stop = new AbortController();
  let bytes = 0;

  async function* chunksOf(response: Promise<Response>): AsyncGenerator<Uint8Array<ArrayBuffer>> {
    const reader = (await response).body?.getReader();
    for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
      const step = Math.floor((bytes / DOWNLOADS.bytes) * STEPS);
      bytes += read.value.length;
      const share = Math.min(1, bytes / DOWNLOADS.bytes);
      if (share * STEPS >= step + 1) update({ loading: { kind: "loading", share } });
      yield read.value;
    }
  }

  async function request(name: string): Promise<Response> {
    // Asked for just as the page preloads it, or a browser would fetch the module twice.
    const preloaded = { mode: "no-cors", credentials: "include" } as const;
    const response = await fetch(name, { ...preloaded, cache, signal: stop.signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return response;
  }

  const [unpacker, drawings, module] = [
    request(DOWNLOADS.unpacker).then((response) => response.arrayBuffer()),
    request(DOWNLOADS.drawings).then((response) => response.json()),
    request(DOWNLOADS.module),
  ];
  async function unpack(): Promise<WebAssembly.Module> {
    remote.tell("beginUnpacking", await unpacker);
    for await (const chunk of chunksOf(module)) remote.tell("unpack", chunk);
    return remote.call("endUnpacking").catch((error) => {
      console.warn(causeOf(error));
      throw new Error("the game arrived damaged, or this browser is too old for it");
    });
  }

  try {
    const [compiled] = await Promise.all([unpack(), drawings.then(addDrawings), module]);
    return compiled;
  } catch (error) {
    stop.abort();
    throw error instanceof TypeError ? new Error("the connection failed") : error;
  }
}
