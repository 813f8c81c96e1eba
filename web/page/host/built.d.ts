// What tools/bundle.js gives the page.

declare module "*.css";

/** The drawings that the home screen needs, by name. */
declare const FIRST_DRAWINGS: Record<string, string>;
