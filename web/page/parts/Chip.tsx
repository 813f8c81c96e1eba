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

function labelOf({ name, count }: stage.Chip): string {
  return count === null ? name : `${name} ${count}`;
}

export function Meaning(props: { chip: stage.Chip; onClose: () => void }): JSX.Element {
  const { chip, onClose } = props;
  const title = (
    <>
      <ChipArt chip={chip} /> <span class="opening">{labelOf(chip)}</span>
    </>
  );
  return (
    <Sheet title={title} onClose={onClose}>
      <p>{chip.meaning}</p>
      <p class="tone-note">{[KINDS[chip.kind][0], chip.origin].filter(Boolean).join(" · ")}</p>
    </Sheet>
  );
}

/** A term by its name. A tap gives its meaning. */
export function Chip({ chip }: { chip: stage.Chip }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class={`chip ${chip.kind}`}
        data-chip={chip.id}
        aria-haspopup="dialog"
        title={chip.meaning}
        onClick={(event) => {
          event.stopPropagation();
          setOpen(true);
        }}
      >
        <ChipArt chip={chip} />
        {labelOf(chip)}
      </button>
      {isOpen && <Meaning chip={chip} onClose={() => setOpen(false)} />}
    </>
  );
}

export function Chips({ chips }: { chips: stage.Chip[] }): JSX.Element | null {
  if (chips.length === 0) return null;
  return (
    <div class="chips">
      {chips.map((chip) => (
        <Chip key={chip.kind + chip.name} chip={chip} />
      ))}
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
