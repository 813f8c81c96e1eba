// What each beat sounds like.

import type { Beat, Cue, Theme, Verdict } from "../stage";
import { cry, play } from "./player";
import type { SoundName } from "./score";

const BLOWS: Record<Theme, SoundName> = {
  plain: "plain",
  fire: "fire",
  air: "air",
  earth: "earth",
  water: "water",
  light: "light",
  dark: "dark",
  danger: "dark",
  kin: "light",
};

const VERDICTS: Record<Verdict, SoundName> = {
  won: "win",
  routed: "win",
  caught: "caught",
  lost: "loss",
  ran: "flight",
  fled: "flight",
};

function soundOf(cue: Cue): SoundName | null {
  switch (cue.kind) {
    case "hit":
      return BLOWS[cue.element];
    case "condition":
      return cue.is_good ? "shield" : "affliction";
    case "verdict":
      return VERDICTS[cue.verdict];
    case "level_up":
      return "level";
    case "gain":
      return "coin";
    case "evolve":
      return "evolving";
    case "hatch":
      return "hatching";
    case "step_up":
      return null;
    default:
      return cue.kind;
  }
}

export function soundBeat({ cue, chip, scene }: Beat): void {
  const name = cue ? soundOf(cue) : chip && "passive";
  if (name) play(name);
  if (cue?.kind === "step_up" && scene.kind === "arena") {
    const team = scene.teams[cue.side === "player" ? 0 : 1];
    const fighter = team.fighters[team.front];
    if (fighter) cry(fighter.picture);
  }
}
