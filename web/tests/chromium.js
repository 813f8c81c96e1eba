// Starts the machine's own Chromium, kept off the network.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first takes the least time. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export const SIZES = {
  desktop: { viewport: { width: 1280, height: 720 } },
  // What a phone of 390 by 844 leaves for the page.
  phone: {
    viewport: { width: 390, height: 664 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
  },
};

export function launchOptions() {
  const folders = process.env.PATH.split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath)
    throw new Error("There is no chromium on the PATH. Install it, or set CHROMIUM to its path.");
  const quiet = ["gpu", "quic", "background-networking", "component-update", "sync"].map(
    (what) => `--disable-${what}`,
  );
  return { executablePath, args: [...quiet, "--no-first-run"] };
}
