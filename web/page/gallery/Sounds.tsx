import type { JSX } from "preact";
import { cry, play } from "../sound/player";
import { SOUNDS, type SoundName } from "../sound/score";
import { ELEMENTS } from "./exhibits";

const STAGES = [1, 2, 3, 4];

export function Sounds(): JSX.Element {
  const exhibit = (name: string, onClick: () => void): JSX.Element => (
    <button key={name} type="button" class="button quiet small" onClick={onClick}>
      {name}
    </button>
  );
  return (
    <section>
      <h2>Sounds</h2>
      <div class="gallery-buttons">
        {(Object.keys(SOUNDS) as SoundName[]).map((name) => exhibit(name, () => play(name)))}
      </div>
      <h2>A cry of each element, as it grows</h2>
      <div class="gallery-buttons">
        {ELEMENTS.flatMap((theme) =>
          STAGES.map((stage) =>
            exhibit(`${theme} ${stage}`, () =>
              cry({ art: "", theme, voice: { line: theme, stage } }),
            ),
          ),
        )}
      </div>
    </section>
  );
}
