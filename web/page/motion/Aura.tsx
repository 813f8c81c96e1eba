// Conditions, as they are seen on the body.

import type { JSX } from "preact";
import type { Chip } from "../stage";
import { MOTE_BOX, MOTES, type Mote } from "./motes";
import "./aura.css";

type Look = [motion: "rising" | "falling" | "circling" | "rooted", mote: Mote] | ["dome"];

/** By the name of the condition's drawing. Any other is shown as merely good or bad. */
export const LOOKS: Record<string, Look> = {
  burn: ["rising", "flame"],
  venom: ["rising", "bubble"],
  mend: ["rising", "cross"],
  fury: ["rising", "rage"],
  poise: ["rising", "spark"],
  weak: ["falling", "fall"],
  exposed: ["falling", "crack"],
  stun: ["circling", "star"],
  hush: ["circling", "puff"],
  doom: ["circling", "soul"],
  thorns: ["rooted", "thorn"],
  rooted: ["rooted", "rock"],
  shield: ["dome"],
};

/** More would hide the monster. */
const MOST_SHOWN = 3;

export function Aura({ chips }: { chips: Pick<Chip, "id" | "kind" | "name">[] }): JSX.Element {
  const conditions = chips.filter(({ kind }) => kind === "boon" || kind === "affliction");
  return (
    <>
      {conditions.slice(0, MOST_SHOWN).map(({ id, kind, name }, place) => {
        const [motion, mote] =
          LOOKS[id] ?? (kind === "boon" ? ["rising", "rise"] : ["falling", "fall"]);
        return (
          <span key={name} class={`aura ${motion}`} style={{ "--place": place }}>
            {mote &&
              [0, 1, 2].map((at) => (
                <i key={at} data-mote={mote} style={{ "--at": at }}>
                  <svg viewBox={MOTE_BOX} aria-hidden="true">
                    <path d={MOTES[mote][0]} fill={MOTES[mote][1]} />
                  </svg>
                </i>
              ))}
          </span>
        );
      })}
    </>
  );
}
