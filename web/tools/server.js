// A plain file server on 127.0.0.1.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

/** @param {string} folder */
export function builtFiles(
  folder = process.env.DIST ?? fileURLToPath(new URL("../dist", import.meta.url)),
) {
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

/**
 * What is served can be changed through `files`, and `asked` lists the requests.
 * @param {{ port?: number, folder?: string, gzips?: boolean }} options
 */
export async function serve({ port = 0, folder = "/", gzips = false } = {}) {
  const files = builtFiles();
  if (gzips) for (const [name, contents] of files) files.set(name, gzipSync(contents));
  /** @type {string[]} */
  const asked = [];
  const server = createServer((request, response) => {
    const [path] = (request.url ?? "").split("?");
    const name = path.startsWith(folder) ? path.slice(folder.length) || "index.html" : "";
    asked.push(name);
    if (!files.has(name)) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    if (gzips) response.setHeader("Content-Encoding", "gzip");
    response.end(files.get(name));
  });
  await new Promise((listening, failed) => {
    server.on("error", failed).listen(port, "127.0.0.1", () => listening(null));
  });
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => new Promise((closed) => server.close(closed).closeAllConnections());
  return { url: `http://127.0.0.1:${address.port}${folder}`, files, asked, close };
}
