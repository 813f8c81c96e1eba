import type { ComponentChildren, JSX } from "preact";
import { Reveal } from "../motion/Reveal";
import { Entries, Sections } from "../parts/Entry";
import { Picture } from "../parts/Picture";
import type * as stage from "../stage";
import "./moment.css";

interface MomentProps {
  scene: stage.Moment;
  cue: stage.Cue | null;
  /** The result, to be shared. */
  children: ComponentChildren;
}

export function Moment({ scene, cue, children }: MomentProps): JSX.Element {
  const { word, theme, picture, columns } = scene;
  // A result is drawn with its button, and not a second time as words.
  const isPlain = (entry: stage.Entry): boolean => entry.kind !== "paste";
  const sections = [...columns, ...scene.sections]
    .map(({ title, entries }) => ({ title, entries: entries.filter(isPlain) }))
    .filter(({ entries }) => entries.length > 0);
  // With no picture of its own, it shows those who were there at the end.
  const last = (columns.at(-1)?.entries ?? []).flatMap((entry) =>
    entry.kind === "fighter" ? [entry.fighter.picture] : [],
  );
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
          {!picture && last.length > 0 && (
            <div class="line-up">
              {last.map((one, at) => (
                <Picture key={at} picture={one} />
              ))}
            </div>
          )}
        </div>{" "}
        <Entries entries={scene.entries.filter(isPlain)} />
        {children}
      </div>
      <Sections sections={sections} />
    </div>
  );
}
