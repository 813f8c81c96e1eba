import type { JSX } from "preact";
import { Gauge } from "../parts/Gauge";
import { Picture } from "../parts/Picture";
import type { Team } from "../stage";

/** Those of a team who wait, each over its health. */
export function Bench({ team, front = team.front }: { team: Team; front?: number }): JSX.Element {
  return (
    <span class="bench" aria-hidden="true">
      {team.fighters.map(
        ({ picture, health }, slot) =>
          slot !== front && (
            <span key={slot} class={health?.value === 0 ? "down" : ""}>
              <Picture picture={picture} />
              {health && <Gauge gauge={health} />}
            </span>
          ),
      )}
    </span>
  );
}
