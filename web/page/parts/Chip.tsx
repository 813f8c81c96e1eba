import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { host } from "../host";
import type * as stage from "../stage";
import { Art } from "./Picture";
import { Sheet } from "./Sheet";
import "./chip.css";

/** For each kind: what it is called, the folder of its own drawings, and the mark of the rest. */
const KINDS: Record<stage.ChipKind, [name: string, folder: string, mark: string]> = {
  ability: ["Ability", "", "ability"],
  trait: ["Trait", "", "trait"],
  blend: ["Blended trait", "", "blend"],
  relic: ["Relic", "relics", "relic"],
  move: ["Move", "", "move"],
  item: ["Item", "items", "relic"],
  element: ["Element", "elements", "mp"],
  boon: ["Good condition", "conditions", "health"],
  affliction: ["Bad condition", "conditions", "move"],
  plan: ["Tactics", "", "plan"],
  keepsake: ["Keepsake", "keepsakes", "relic"],
};

export function ChipArt({ chip }: { chip: stage.Chip }): JSX.Element {
  const [, folder, mark] = KINDS[chip.kind];
  const own = `${folder}/${chip.id}`;
  return <Art name={host.drawing(own) ? own : `marks/${mark}`} />;
}

function kindOf({ kind, origin }: stage.Chip): string {
  return [KINDS[kind][0], origin].filter(Boolean).join(", ");
}

function labelOf({ name, count }: stage.Chip): string {
  return count === null ? name : `${name} ${count}`;
}

/** Terms by their names. They are too small for a finger each, so one tap explains them all. */
export function Chips({ chips }: { chips: stage.Chip[] }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (chips.length === 0) return null;
  const open = (event: Event): void => {
    event.stopPropagation();
    setOpen(true);
  };
  return (
    <div>
      <button type="button" class="chips" aria-haspopup="dialog" onClick={open}>
        {chips.map((chip) => (
          <span key={chip.kind + chip.name} class={`chip ${chip.kind}`} title={chip.meaning}>
            <ChipArt chip={chip} />
            {labelOf(chip)}
          </span>
        ))}
      </button>
      {isOpen && (
        <Sheet
          title={chips.length > 1 ? "What they mean" : "What it means"}
          onClose={() => setOpen(false)}
        >
          {chips.map((chip) => (
            <Term key={chip.kind + chip.name} chip={{ ...chip, origin: kindOf(chip) }} />
          ))}
        </Sheet>
      )}
    </div>
  );
}

/** A term with its meaning beside it. */
export function Term({ chip }: { chip: stage.Chip }): JSX.Element {
  return (
    <p class="term">
      <b>
        <ChipArt chip={chip} /> {labelOf(chip)}
      </b>
      {chip.origin && <i> {chip.origin}</i>} <span>{chip.meaning}</span>
    </p>
  );
}
