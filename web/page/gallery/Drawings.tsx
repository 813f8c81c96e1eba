import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Art, Picture } from "../parts/Picture";
import { pictureOf } from "./exhibits";

/** Drawings at the top of `art/` have none. */
function folderOf(name: string): string {
  return name.slice(0, Math.max(0, name.indexOf("/")));
}

/** These are wide, and have gradients whose ids are best kept out of the page. */
const SCENERY = ["", "backdrops"];

export function Drawings({ names }: { names: string[] }): JSX.Element {
  // Hundreds breathing at once would be too much for a phone.
  const [awake, setAwake] = useState<string | null>(null);
  const folders = [...new Set(names.map(folderOf))];
  return (
    <>
      {folders.map((folder) => (
        <section key={folder} class="gallery-drawings" data-folder={folder}>
          <h2 class="opening">{folder || "emblems"}</h2>
          <ul>
            {names
              .filter((name) => folderOf(name) === folder)
              .map((name) => (
                <li
                  key={name}
                  data-drawing={name}
                  class={name === awake ? "alive" : ""}
                  onPointerEnter={() => setAwake(name)}
                >
                  {SCENERY.includes(folder) ? (
                    <Art name={name} />
                  ) : (
                    <Picture picture={pictureOf(name)} />
                  )}
                  {name.split("/").at(-1)?.replaceAll("_", " ")}
                </li>
              ))}
          </ul>
        </section>
      ))}
    </>
  );
}
