import type { ComponentChildren, JSX } from "preact";
import { Reveal } from "../motion/Reveal";
import { Entries, Sections } from "../parts/Entry";
import type * as stage from "../stage";
import { Regrets } from "./Review";
import "./moment.css";

interface MomentProps {
  scene: stage.Moment;
  cue: stage.Cue | null;
  /** The result, to be shared. */
  children: ComponentChildren;
}

export function Moment({ scene, cue, children }: MomentProps): JSX.Element {
  const { word, theme, picture, columns } = scene;
  // A result and a regret are drawn with their buttons, and not a second time as words.
  const isPlain = (entry: stage.Entry): boolean =>
    entry.kind !== "paste" &&
    !scene.retries.some(({ text }) => entry.kind === "text" && entry.text === text);
  const sections = [...columns, ...scene.sections]
    .map(({ title, entries }) => ({ title, entries: entries.filter(isPlain) }))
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
        <Entries entries={scene.entries.filter(isPlain)} />
        {children}
      </div>
      <Sections sections={sections} />
      <Regrets regrets={scene.retries} />
    </div>
  );
}
