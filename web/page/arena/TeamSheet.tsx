import type { JSX } from "preact";
import { Term } from "../parts/Chip";
import { FighterLine } from "../parts/Entry";
import { Sheet } from "../parts/Sheet";
import type { Arena, Intent, Side } from "../stage";
import { teamOf } from "./preview";
import { range } from "./wording";

export function NextMove({ intent }: { intent: Intent }): JSX.Element {
  const { name, damage, phrases, is_deadly, later } = intent;
  const effects = [damage && `${range(damage)} damage`, ...phrases].filter(Boolean);
  return (
    <p>
      <b>Next: {name}.</b> {effects.length > 0 && `${effects.join(", ")}. `}
      {is_deadly && <span class="tone-bad">That is enough to fell you. </span>}
      {later.length > 0 && `Then ${later.join(", ")}.`}
    </p>
  );
}

/** One side, from the front back, with every chip explained. */
export function TeamSheet({
  arena,
  side,
  onClose,
}: {
  arena: Arena;
  side: Side;
  onClose: () => void;
}): JSX.Element {
  const { fighters, front, relics } = teamOf(arena, side);
  const inOrder = [
    ...fighters.slice(front, front + 1),
    ...fighters.filter((_, slot) => slot !== front),
  ];
  return (
    <Sheet title={side === "foe" ? "The other side" : "Your side"} onClose={onClose}>
      {side === "foe" && arena.intent && <NextMove intent={arena.intent} />}
      {inOrder.map((fighter, at) => (
        <div key={at} class="entries">
          <FighterLine fighter={fighter} />
          {[...fighter.chips, ...fighter.elements].map((chip) => (
            <Term key={chip.kind + chip.name} chip={chip} />
          ))}
        </div>
      ))}
      {relics.length > 0 && (
        <div class="entries">
          <h3>Relics</h3>
          {relics.map((chip) => (
            <Term key={chip.id} chip={chip} />
          ))}
        </div>
      )}
    </Sheet>
  );
}
