// What `../tools/bundle.js` fills in.

/** The bundled `worker.js`. It comes inside the page's script, so the two are always of one build. */
declare const WORKER_SOURCE: string;
/** The Rust side, packed with Brotli, and the small module that unpacks it. */
declare const MODULE_FILE: string;
declare const UNPACKER_FILE: string;
/** A hash of the whole build, and each of its files with its own. */
declare const BUILD: { id: string; files: Record<string, string> };
