import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Field } from "../arena/Field";
import { LOOKS } from "../motion/Aura";
import { usePlayback } from "../motion/playback";
import { Reveal } from "../motion/Reveal";
import { isMetamorphosis } from "../motion/timeline";
import type { Cue, Performance, Scene } from "../stage";
import { arenaAfter, CUES, pictureOf } from "./exhibits";

function sceneAfter(cue: Cue | null, condition: string | null): Scene {
  const arena = arenaAfter(cue, condition);
  if (!isMetamorphosis(cue)) return arena;
  const picture = pictureOf(
    cue.kind === "hatch" ? "monsters/gledkin" : "monsters/kettlehob",
    "fire",
  );
  return {
    ...arena,
    kind: "moment",
    word: "",
    theme: "fire",
    picture,
    entries: [],
    columns: [],
    sections: [],
  };
}

function performanceOf(cue: Cue | null, condition: string | null): Performance {
  const beats = [{ scene: sceneAfter(cue, condition), cue, chip: null, words: null, waits: true }];
  return {
    beats,
    showing: null,
    asides: [],
    to_keep: [],
    is_fresh: false,
    is_unsaved: false,
    has_left: false,
    is_mark_due: false,
    is_update: false,
  };
}

export function Motion(): JSX.Element {
  const [performance, setPerformance] = useState(() => performanceOf(null, null));
  const { beat } = usePlayback(performance);
  const scene = beat?.scene;
  const exhibit = (name: string, cue: Cue | null, condition: string | null): JSX.Element => (
    <button
      key={name}
      type="button"
      class="button quiet small"
      onClick={() => setPerformance(performanceOf(cue && { ...cue }, condition))}
    >
      {name}
    </button>
  );
  return (
    <section class="gallery-motion">
      <h2>Motion</h2>
      <div class="gallery-stage">
        {scene?.kind === "arena" && (
          <Field scene={scene} beat={beat} forecast={null} onOpen={() => {}} />
        )}
        {scene?.kind === "moment" && scene.picture && (
          <Reveal picture={scene.picture} cue={beat?.cue ?? null} />
        )}
      </div>
      <div class="gallery-buttons">
        {Object.values<[string, Cue][]>(CUES)
          .flat()
          .map(([name, cue]) => exhibit(name, cue, null))}
        {Object.keys(LOOKS).map((condition) => exhibit(condition, null, condition))}
      </div>
    </section>
  );
}
