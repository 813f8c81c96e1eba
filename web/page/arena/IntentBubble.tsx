import type { JSX } from "preact";
import type { Forecast, Intent } from "../stage";
import { range } from "./wording";
import "./intent.css";

interface IntentProps {
  intent: Intent;
  forecast: Forecast | null;
  onOpen: () => void;
}

/** The foe's next move, as the selected option would leave it. */
function foreseen(intent: Intent, forecast: Forecast | null): Intent {
  const reply = forecast?.reply;
  if (!forecast || !reply) return intent;
  // That it may miss is among its phrases.
  const damage: Intent["damage"] =
    reply.damage > 0 ? [reply.least || reply.damage, reply.damage] : null;
  const is_deadly = forecast.fall_chance > 0;
  if (reply.changed)
    return { name: reply.name, damage, phrases: ["instead"], is_deadly, later: [] };
  return { ...intent, damage: intent.damage && (damage ?? [0, 0]), is_deadly };
}

export function IntentBubble({ intent, forecast, onOpen }: IntentProps): JSX.Element {
  const { name, damage, phrases, is_deadly, later } = foreseen(intent, forecast);
  const isForestalled = forecast?.fells === true && forecast.reply === null;
  return (
    <button
      type="button"
      class={`intent ${isForestalled ? "forestalled" : ""}`}
      aria-haspopup="dialog"
      onClick={onOpen}
    >
      <span class="intent-move">
        <span>Next: {name}</span> {damage && <em>{range(damage)}</em>}
      </span>
      {is_deadly && !isForestalled && <strong>Deadly!</strong>}
      {phrases.length > 0 && <small>{phrases.join(" · ")}</small>}
      {later.length > 0 && <small class="intent-later">then {later.join(", ")}</small>}
    </button>
  );
}
