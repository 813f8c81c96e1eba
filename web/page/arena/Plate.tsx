// A fighter's name, bars and chips. The whole plate is one target, which explains them all.

import type { JSX } from "preact";
import { Gauge } from "../parts/Gauge";
import { Name } from "../parts/Name";
import { Art } from "../parts/Picture";
import type * as stage from "../stage";
import type { Corner } from "./preview";
import { Tags } from "./Tags";
import "./plate.css";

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
          <i class="leads-to" role="img" aria-label="would become" />
          <b class={after < value ? "falls" : "rises"}>{after}</b>
        </>
      ) : (
        <>
          <b>{value}</b>
          {unit === "health" && value <= max && `/${max}`}
        </>
      )}
      {unit === "mp" && " MP"}
    </span>
  );
}

interface PlateProps {
  corner: Corner;
  glossary: stage.Chip[];
  onOpen: () => void;
}

export function Plate({ corner, glossary, onOpen }: PlateProps): JSX.Element {
  const { fighter, after, slot } = corner;
  const { name, level, sort, health, mp, elements, notes } = fighter;
  const about = health ? notes : [sort, ...notes];
  return (
    <button type="button" class="plate" aria-haspopup="dialog" onClick={onOpen}>
      <span class="plate-top">
        <b>
          <Name>{name}</Name>
        </b>
        {elements.map((chip) => (
          <Art key={chip.id} name={`elements/${chip.id}`} label={chip.name} />
        ))}
        {level !== null && <small>Lv {level}</small>}
      </span>
      {health && (
        <>
          <Gauge key={slot} gauge={health} after={after?.health} />
          <span class="plate-figures">
            <Figure gauge={health} after={after?.health} />
            {mp ? <Figure gauge={mp} after={after?.mp} /> : <span>{sort}</span>}
          </span>
        </>
      )}
      {/* Where there is no MP there is room for these. Otherwise they are in the sheet. */}
      {!mp && about.length > 0 && <span class="plate-notes">{about.join(" · ")}</span>}
      <Tags corner={corner} glossary={glossary} />
    </button>
  );
}
