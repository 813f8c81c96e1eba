// The last step of web/play.

import { serve } from "./server.js";

/** A browser keeps saves by address, so the port is never picked at random. */
const USUAL_PORT = "8437";

const port = process.argv[2] ?? USUAL_PORT;
try {
  const { url } = await serve({ port: Number(port) });
  console.log(`Grimling is at ${url} until you press Ctrl+C.`);
} catch (error) {
  console.error(`web/play cannot serve on port ${port} (${error}). To use another: web/play PORT`);
  process.exit(1);
}
