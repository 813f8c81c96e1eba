// Starts the machine's own Chromium, kept off the network.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first takes the least time. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

const phone = (width, height) => ({ viewport: { width, height }, isMobile: true, hasTouch: true });

export const SIZES = {
  desktop: { viewport: { width: 1280, height: 720 } },
  // What a phone of 390 by 844 leaves for the page.
  phone: phone(390, 664),
  narrow: phone(320, 568),
  // Also a desktop's at 200% zoom.
  sideways: phone(640, 360),
};

/** What a variable names, or else the first of `names` that is on the PATH. */
export function findProgram(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find((path) => existsSync(path));
  if (!path) throw new Error(`Install ${names[0]}, or set ${variable} to its path.`);
  return path;
}

export function launchOptions() {
  const executablePath = findProgram("CHROMIUM", NAMES);
  const quiet = ["gpu", "quic", "background-networking", "component-update", "sync"].map(
    (what) => `--disable-${what}`,
  );
  return { executablePath, args: [...quiet, "--no-first-run"] };
}
