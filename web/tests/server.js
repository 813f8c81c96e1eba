// A plain file server on localhost. It serves from a sub-folder, and knows no type for wasm.

import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";

const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const DIST = new URL("../dist/", import.meta.url);

/** @returns {Map<string, Buffer>} */
export function builtFiles() {
  return new Map(readdirSync(DIST).map((name) => [name, readFileSync(new URL(name, DIST))]));
}

/** What is served can be changed through `files`. */
export async function serve() {
  const files = builtFiles();
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const name = path.startsWith(FOLDER) ? path.slice(FOLDER.length) || "index.html" : "";
    response.writeHead(files.has(name) ? 200 : 404, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
    });
    response.end(files.get(name));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => new Promise((closed) => server.close(closed).closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, files, close };
}
