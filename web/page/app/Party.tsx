import type { JSX } from "preact";
import { Chips } from "../parts/Chip";
import { FighterLine } from "../parts/Entry";
import { Gauge } from "../parts/Gauge";
import { Name } from "../parts/Name";
import { Picture } from "../parts/Picture";
import type * as stage from "../stage";
import "./party.css";

interface PartyProps {
  party: stage.Fighter[];
  isRoomy: boolean;
  onDetails: () => void;
}

/** The player's own. Where room is short they are a strip, which opens all the rest. */
export function Party({ party, isRoomy, onDetails }: PartyProps): JSX.Element | null {
  if (party.length === 0) return null;
  if (isRoomy) {
    return (
      <ul class="party" aria-label="Your side">
        {party.map((one, at) => (
          <li key={at} class={one.health?.value === 0 ? "fainted" : ""}>
            <FighterLine fighter={one} />
            <Chips chips={one.chips} />
          </li>
        ))}
      </ul>
    );
  }
  return (
    <button type="button" class="party-strip" aria-haspopup="dialog" onClick={onDetails}>
      {party.map(({ name, picture, health, mp }, at) => (
        <span key={at} class={health?.value === 0 ? "fainted" : ""}>
          <Picture picture={picture} />
          <span class="party-figures">
            <span>
              <Name>{name}</Name>
              <b>{health?.value}</b>
            </span>
            {health && <Gauge gauge={health} />}
            {mp && <Gauge gauge={mp} />}
          </span>
        </span>
      ))}
    </button>
  );
}
