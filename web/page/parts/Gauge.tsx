import type { JSX } from "preact";
import type * as stage from "../stage";
import "./gauge.css";

export const UNITS: Record<stage.Unit, { name: string; art: string }> = {
  health: { name: "health", art: "marks/health" },
  mp: { name: "MP", art: "marks/mp" },
  experience: { name: "experience", art: "marks/ability" },
  coins: { name: "coins", art: "marks/coin" },
  relics: { name: "relics", art: "marks/relic" },
  points: { name: "points", art: "stops/warden" },
};

interface GaugeProps {
  gauge: stage.Gauge;
  /** What a choice would leave. The difference is striped. */
  after?: number | undefined;
}

export function Gauge({ gauge, after = gauge.value }: GaugeProps): JSX.Element {
  const { unit, value, max } = gauge;
  const share = (amount: number): number => Math.min(1, amount / Math.max(1, max));
  const isLow = unit === "health" && share(value) <= 0.25;
  return (
    <span
      class={`gauge ${unit} ${isLow ? "low" : ""}`}
      role="img"
      aria-label={`${value} of ${max} ${UNITS[unit].name}`}
    >
      <span
        class={after > value ? "gauge-gain" : "gauge-loss"}
        style={{ width: `${100 * share(Math.max(value, after))}%` }}
      />
      <span class="gauge-fill" style={{ scale: `${share(Math.min(value, after))} 1` }} />
    </span>
  );
}

/** With its figures. */
export function Reading({ gauge }: { gauge: stage.Gauge }): JSX.Element {
  return (
    <span class="reading">
      <Gauge gauge={gauge} />
      <span aria-hidden="true">
        <b>{gauge.value}</b>/{gauge.max} {UNITS[gauge.unit].name}
      </span>
    </span>
  );
}

export function Scale({ scale }: { scale: stage.Scale }): JSX.Element {
  const { bands, band, value, label } = scale;
  return (
    <div class="scale" role="img" aria-label={`${bands[band]?.[0]}: ${label}`}>
      {bands.map(([name, end], at) => (
        <span
          key={name}
          class={at === band ? "here" : ""}
          style={{ width: `${100 * (end - (bands[at - 1]?.[1] ?? 0))}%` }}
        >
          {name}
        </span>
      ))}
      <i style={{ left: `${100 * value}%` }} />
    </div>
  );
}

export function Tally({ tally }: { tally: stage.Completion }): JSX.Element {
  const done = tally.parts.reduce((sum, [, count]) => sum + count, 0);
  const parts = tally.parts.filter(([, count]) => count > 0);
  return (
    <span class="tally" data-theme={tally.theme}>
      <b>{tally.label}</b>
      <small>{parts.map(([name, count]) => `${count} ${name}`).join(", ")}</small>
      <span>
        {done}/{tally.of}
      </span>
      <span class="gauge">
        {tally.parts.map(([name, count]) => (
          <i key={name} style={{ width: `${(100 * count) / Math.max(1, tally.of)}%` }} />
        ))}
      </span>
    </span>
  );
}
