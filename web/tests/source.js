// The page's own modules, for tests of one part by itself.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** One script that has all that these files of `page/` export. */
export async function bundled(files, options) {
  const { outputFiles } = await build({
    stdin: {
      contents: files.map((file) => `export * from "./${file}";`).join("\n"),
      resolveDir: fileURLToPath(new URL("../page", import.meta.url)),
    },
    bundle: true,
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

export async function imported(...files) {
  return import(
    `data:text/javascript,${encodeURIComponent(await bundled(files, { format: "esm" }))}`
  );
}
