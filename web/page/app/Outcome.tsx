import type { JSX } from "preact";
import type { Outcome } from "../host";
import { Prose } from "../parts/Name";
import { Sheet } from "../parts/Sheet";

/** Has the outcome of something done to a file or a save shown, if it has any words. */
export type Attempt = (outcome: Promise<Outcome>) => void;

export function Details({ lines }: { lines: string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <details>
      <summary>Details</summary>
      <p class="paste">{lines.join("\n")}</p>
    </details>
  );
}

export function OutcomeSheet(props: { outcome: Outcome; onClose: () => void }): JSX.Element {
  const { isDone, text, details } = props.outcome;
  return (
    <Sheet title={isDone ? "Done" : "That did not work"} onClose={props.onClose}>
      <p role="status">
        <Prose>{text}</Prose>
      </p>
      <Details lines={details} />
    </Sheet>
  );
}
