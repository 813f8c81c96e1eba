// A fighter's name, bars and chips. The whole plate is one target, which explains them all.

import type { JSX } from "preact";
import { ChipArt } from "../parts/Chip";
import { Gauge } from "../parts/Gauge";
import { Name } from "../parts/Name";
import { Art } from "../parts/Picture";
import type * as stage from "../stage";
import { type Corner, gained, isCondition } from "./preview";
import "./plate.css";

/** A row with more chips than this shows only their drawings. */
const MOST_NAMED = 2;

interface Tag {
  chip: stage.Chip;
  state: "held" | "acting" | "coming";
}

function Tags({ tags }: { tags: Tag[] }): JSX.Element | null {
  if (tags.length === 0) return null;
  return (
    <span class={`tags ${tags.length > MOST_NAMED ? "crowded" : ""}`}>
      {tags.map(({ chip, state }) => (
        <span key={chip.name} class={`tag ${chip.kind} ${state}`} data-chip={chip.id}>
          {state === "coming" && "+"}
          <ChipArt chip={chip} />
          <span class="tag-name">{chip.name}</span>
          {chip.count}
        </span>
      ))}
    </span>
  );
}

function Figure({
  gauge,
  after,
}: {
  gauge: stage.Gauge;
  after: number | null | undefined;
}): JSX.Element {
  const { unit, value, max } = gauge;
  const isChanged = typeof after === "number" && after !== value;
  return (
    <span class={`plate-${unit}`}>
      {isChanged ? (
        <>
          {value}
          <i class="leads-to" />
          <b class={after < value ? "falls" : "rises"}>{after}</b>
        </>
      ) : (
        <>
          <b>{value}</b>
          {unit === "health" && `/${max}`}
        </>
      )}
      {unit === "mp" && " MP"}
    </span>
  );
}

function rowsOf(corner: Corner, glossary: stage.Chip[]): Tag[][] {
  const { fighter, team, acting } = corner;
  const tag = (chip: stage.Chip): Tag => ({
    chip,
    state: acting.includes(chip.id) ? "acting" : "held",
  });
  const conditions = [
    ...fighter.chips.filter(isCondition).map(tag),
    ...gained(corner, glossary).map((chip): Tag => ({ chip, state: "coming" })),
  ];
  const passives = fighter.chips.filter((chip) => !isCondition(chip)).map(tag);
  const all = [...conditions, ...passives];
  const relics = team.relics.length === 1 ? team.relics.map(tag) : [];
  if (team.relics.length > 1) {
    const chip: stage.Chip = {
      kind: "relic",
      id: "",
      name: "Relics",
      count: team.relics.length,
      origin: null,
      meaning: "",
    };
    relics.push({
      chip,
      state: team.relics.some(({ id }) => acting.includes(id)) ? "acting" : "held",
    });
  }
  if (all.length + relics.length <= MOST_NAMED) return [[...all, ...relics]];
  return conditions.length > 0
    ? [conditions, [...passives, ...relics]]
    : [passives.slice(0, 2), [...passives.slice(2), ...relics]];
}

interface PlateProps {
  corner: Corner;
  glossary: stage.Chip[];
  onOpen: () => void;
}

export function Plate({ corner, glossary, onOpen }: PlateProps): JSX.Element {
  const { fighter, after, slot } = corner;
  const { name, level, sort, health, mp, elements, notes } = fighter;
  return (
    <button type="button" class="plate" aria-haspopup="dialog" onClick={onOpen}>
      <span class="plate-top">
        <b>
          <Name>{name}</Name>
        </b>
        {elements.map((chip) => (
          <Art key={chip.id} name={`elements/${chip.id}`} label={chip.name} />
        ))}
        <small>{level === null ? sort : `Lv ${level}`}</small>
      </span>
      {health && (
        <>
          <Gauge key={slot} gauge={health} after={after?.health} />
          <span class="plate-figures">
            <Figure gauge={health} after={after?.health} />
            {mp && <Figure gauge={mp} after={after?.mp} />}
          </span>
        </>
      )}
      {/* Where there is no MP there is room for these. Otherwise they are in the sheet. */}
      {!mp && notes.length > 0 && <span class="plate-notes">{notes.join(" · ")}</span>}
      <span class="plate-tags">
        {rowsOf(corner, glossary).map((tags, row) => (
          <Tags key={row} tags={tags} />
        ))}
      </span>
    </button>
  );
}
