// What tools/bundle.js gives the page.

declare module "*.css";

/** The drawings that the home screen needs, by name. */
declare const FIRST_DRAWINGS: Record<string, string>;
/** A newcomer's. */
declare const FIRST_HOME: import("../stage").Home;
/** Changes when the shape of a home may have. */
declare const HOME_EDITION: string;
declare const WORKER_SOURCE: string;
declare const DOWNLOADS: Record<"module" | "unpacker" | "drawings", string> & { bytes: number };
/** For the service worker: each file, with its hash if it has one in its name. */
declare const BUILD: { id: string; script: string; files: Record<string, string> };
