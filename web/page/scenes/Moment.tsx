import type { ComponentChildren, JSX } from "preact";
import { Reveal } from "../motion/Reveal";
import { Entries, Sections } from "../parts/Entry";
import type * as stage from "../stage";
import "./moment.css";

/** The page shares a result its own way. */
function unpasted(entries: stage.Entry[]): stage.Entry[] {
  return entries.filter((entry) => entry.kind !== "paste");
}

interface MomentProps {
  scene: stage.Moment;
  cue: stage.Cue | null;
  /** The result, to be shared. */
  children: ComponentChildren;
}

export function Moment({ scene, cue, children }: MomentProps): JSX.Element {
  const { word, theme, picture, columns } = scene;
  const sections = [...columns, ...scene.sections]
    .map(({ title, entries }) => ({ title, entries: unpasted(entries) }))
    .filter(({ entries }) => entries.length > 0);
  return (
    <div class="spread moment" data-theme={theme}>
      <div class="moment-top">
        <div class="moment-emblem alive">
          <h2>{word}</h2>
          {picture && (
            <div class="moment-picture">
              <Reveal picture={picture} cue={cue} />
            </div>
          )}
        </div>
        <Entries entries={unpasted(scene.entries)} />
        {children}
      </div>
      <Sections sections={sections} />
    </div>
  );
}
