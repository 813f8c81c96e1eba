// The chance of winning, turn by turn or floor by floor, to be stepped through.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { host } from "../host";
import { Icon } from "../parts/Icon";
import { Prose } from "../parts/Name";
import type * as stage from "../stage";
import "./review.css";

function percent([low, high]: [number, number]): string {
  // Only a certainty is called 0% or 100%.
  const whole = (chance: number): number =>
    chance > 0 && chance < 1 ? Math.min(99, Math.max(1, Math.round(100 * chance))) : 100 * chance;
  return whole(low) === whole(high) ? `${whole(low)}%` : `${whole(low)} to ${whole(high)}%`;
}

/** Without a code it is opened from the real game, which knows nothing of a rehearsal's moments. */
function canPractise(again: stage.Again | null): boolean {
  return (
    again !== null && (again.kind === "position" || host.state.sitting?.place.kind !== "rehearsal")
  );
}

export function Review({ chart }: { chart: stage.Chart }): JSX.Element | null {
  const { moments: points, swing, costliest } = chart;

  const [at, setAt] = useState(costliest ?? swing ?? 0);
  const point = points[at];
  if (!point) return null;

  const x = (place: number): number => (100 * place) / Math.max(1, points.length - 1);
  const line = (side: 0 | 1): string =>
    points.map(({ chance }, place) => `${x(place)},${100 - 100 * chance[side]}`).join(" ");
  const dot = (place: number | null, kind: string): JSX.Element | undefined => {
    if (place === null) return undefined;
    const [chance] = points[place].chance;
    return <i class={kind} style={{ left: `${x(place)}%`, bottom: `${100 * chance}%` }} />;
  };
  const { when, again } = point;
  return (
    <div class="review">
      <div class="chart">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon class="chart-most" points={`0,100 ${line(1)} 100,100`} />
          <polygon class="chart-least" points={`0,100 ${line(0)} 100,100`} />
          <path class="chart-even" d="M0 50h100" />
          <path class="chart-now" d={`M${x(at)} 0v100`} />
          <polyline points={line(0)} />
        </svg>
        {dot(swing, "swing")}
        {dot(costliest, "costliest")}
        {dot(at, "now")}
        <input
          type="range"
          min={0}
          max={points.length - 1}
          value={at}
          aria-label={chart.title}
          aria-valuetext={`${when}: ${percent(point.chance)} to win`}
          onInput={(event) => setAt(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="review-step" data-harmless>
        <button
          type="button"
          class="button"
          aria-label="Earlier"
          aria-disabled={at === 0}
          onClick={() => setAt(Math.max(0, at - 1))}
        >
          <Icon name="back" />
        </button>
        <p aria-live="polite">
          {when}
          <b>{percent(point.chance)} to win</b>
        </p>
        <button
          type="button"
          class="button"
          aria-label="Later"
          aria-disabled={at === points.length - 1}
          onClick={() => setAt(Math.min(points.length - 1, at + 1))}
        >
          <Icon name="forward" />
        </button>
      </div>
      <p class="review-said">
        {at === costliest && <b class="tone-bad">Your costliest choice. </b>}
        {at === swing && <b class="tone-triumph">The biggest swing. </b>}
        <Prose>{point.said}</Prose>
      </p>
      {points.some((any) => canPractise(any.again)) && (
        <button
          type="button"
          class="button primary"
          disabled={!again}
          onClick={() => again && host.practise(again)}
        >
          <Icon name="play" /> Play this {chart.unit} again
        </button>
      )}
    </div>
  );
}

/** The costliest choices, each of which can be made again. */
export function Regrets({ regrets }: { regrets: stage.Chart["regrets"] }): JSX.Element | null {
  if (regrets.length === 0) return null;
  return (
    <ul class="regrets">
      {regrets.map(({ text, again }) => (
        <li key={text}>
          <p>
            <Prose>{text}</Prose>
          </p>
          <button
            type="button"
            class="button small"
            disabled={!canPractise(again)}
            onClick={() => host.practise(again)}
          >
            Play it again
          </button>
        </li>
      ))}
    </ul>
  );
}
