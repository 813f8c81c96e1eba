// The chips on a plate. As they grow in number, first the conditions and then the rest lose their
// names, so that they keep to two rows on a phone.

import type { JSX } from "preact";
import { ChipArt } from "../parts/Chip";
import type { Chip } from "../stage";
import { type Corner, gained, isCondition } from "./preview";

/** In widths of a letter. */
const ROW = 28;
const DRAWING = 5;

interface Tag {
  chip: Chip;
  state: "held" | "acting" | "coming";
}

function tagsOf(corner: Corner, glossary: Chip[]): Tag[] {
  const { fighter, team, acting } = corner;
  const held = (chip: Chip): Tag => ({ chip, state: acting.includes(chip.id) ? "acting" : "held" });
  const relics = team.relics.map(held);
  const hoard: Tag = {
    chip: {
      kind: "relic",
      id: "",
      name: "relics",
      count: relics.length,
      origin: null,
      meaning: "",
    },
    state: relics.some(({ state }) => state === "acting") ? "acting" : "held",
  };
  return [
    ...fighter.chips.filter(isCondition).map(held),
    ...gained(corner, glossary).map((chip): Tag => ({ chip, state: "coming" })),
    ...fighter.chips.filter((chip) => !isCondition(chip)).map(held),
    ...(relics.length > 1 ? [hoard] : relics),
  ];
}

type Naming = (chip: Chip) => boolean;

const NAMINGS: Naming[] = [
  () => true,
  ({ kind }) => kind !== "relic",
  (chip) => chip.kind !== "relic" && !isCondition(chip),
  isCondition,
];

function fits(tags: Tag[], isNamed: Naming): boolean {
  let [rows, used] = [1, 0];
  for (const { chip, state } of tags) {
    const marks = (chip.count === null ? 0 : 2) + (state === "coming" ? 1 : 0);
    const width = DRAWING + marks + (isNamed(chip) ? chip.name.length : 0);
    [rows, used] = used > 0 && used + width > ROW ? [rows + 1, width] : [rows, used + width];
  }
  return rows <= 2;
}

export function Tags({
  corner,
  glossary,
}: {
  corner: Corner;
  glossary: Chip[];
}): JSX.Element | null {
  const tags = tagsOf(corner, glossary);
  if (tags.length === 0) return null;
  const isNamed = NAMINGS.find((naming) => fits(tags, naming));
  return (
    <span class="tags">
      {tags.map(({ chip, state }) => (
        <span
          key={chip.kind + chip.name}
          class={`tag ${chip.kind} ${state} ${isNamed?.(chip) ? "" : "nameless"}`}
        >
          {state === "coming" && "+"}
          <ChipArt chip={chip} />
          <span class="tag-name">{chip.name}</span>
          {chip.count}
        </span>
      ))}
    </span>
  );
}
