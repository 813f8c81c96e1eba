// Runs the files in a few rows at once, since a test spends most of its time letting the page settle.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const ROWS = [
  { size: "phone", files: ["games", "program"] },
  { size: "desktop", files: ["games", "others"] },
  { files: ["page", "gestures", "fights", "sound", "timeline"] },
  { files: ["saves", "loading", "guests"] },
];

async function runRow({ size = "", files }) {
  for (const name of files) {
    const file = fileURLToPath(new URL(`${name}.js`, import.meta.url));
    const child = spawn(process.execPath, ["--test-reporter=spec", file], {
      env: { ...process.env, SIZE: size },
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [report, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
    console.log(`== ${name} ${size}\n${report}`);
    if (status !== 0) process.exitCode = 1;
  }
}

await Promise.all(ROWS.map(runRow));
