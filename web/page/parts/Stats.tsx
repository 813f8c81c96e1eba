import type { JSX } from "preact";
import type * as stage from "../stage";
import { Gauge, UNITS } from "./Gauge";
import { Art } from "./Picture";
import "./stats.css";

export function Count({ unit, value }: { unit: stage.Unit; value: number }): JSX.Element {
  return (
    <span class={`count ${unit}`} title={UNITS[unit].name}>
      <Art name={UNITS[unit].art} />
      {value}
      <span class="unseen"> {UNITS[unit].name}</span>
    </span>
  );
}

function Stat({ stat }: { stat: stage.Stat }): JSX.Element {
  switch (stat.kind) {
    case "label":
      return (
        <span class="stat opening" data-theme={stat.theme}>
          {stat.text}
        </span>
      );
    case "count":
      return <Count unit={stat.unit} value={stat.value} />;
    case "steps":
      return (
        <span class="stat opening">
          {stat.label} <b>{stat.done}</b>/{stat.of}
        </span>
      );
    case "level":
      return (
        <span class="stat level">
          <span class="opening">{stat.label}</span>
          {stat.gauge && <Gauge gauge={stat.gauge} />}
        </span>
      );
  }
}

export function Stats({ stats }: { stats: stage.Stat[] }): JSX.Element | null {
  if (stats.length === 0) return null;
  return (
    <div class="stats">
      {stats.map((stat, at) => (
        <Stat key={at} stat={stat} />
      ))}
    </div>
  );
}
