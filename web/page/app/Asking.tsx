import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Name, Prose } from "../parts/Name";
import type * as stage from "../stage";

/** Safari ends a composition before the Enter that ends it, and marks that key with this code. */
const COMPOSING = 229;

interface AskingProps {
  prompt: stage.Prompt;
  refusal: string | undefined;
  onAnswer: (line: string) => void;
}

/** Asks for a name or a number. What is refused stays in the box. */
export function Asking({ prompt: { text, input }, refusal, onAnswer }: AskingProps): JSX.Element {
  const range = input.kind === "number" ? input : null;
  const [typed, setTyped] = useState(range ? String(range.min) : "");
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // A phone's keyboard would cover the scene, so there it waits for a tap.
    if (matchMedia("(pointer: fine)").matches) box.current?.select();
  }, []);
  const step = (by: number, label: string, sign: string): JSX.Element | null =>
    range && (
      <button
        type="button"
        class="button"
        aria-label={label}
        onClick={() =>
          setTyped(String(Math.min(range.max, Math.max(range.min, (Number(typed) || 0) + by))))
        }
      >
        {sign}
      </button>
    );
  const submit = (event: Event): void => {
    event.preventDefault();
    onAnswer(typed);
  };
  return (
    <form class="asking" onSubmit={submit}>
      <label class="question" for="answer">
        <Prose>{text}</Prose>
      </label>
      <p id="refusal" role="alert" class={refusal ? "tone-bad" : "tone-note"}>
        <Prose>{refusal ?? (range ? `From ${range.min} to ${range.max}` : "")}</Prose>
      </p>
      <div class="bar">
        {step(-1, "Less", "−")}
        <input
          id="answer"
          ref={box}
          class="field"
          dir="auto"
          inputMode={range ? "numeric" : "text"}
          autocomplete="off"
          enterkeyhint="done"
          spellcheck={false}
          placeholder={input.kind === "name" ? input.default : undefined}
          value={typed}
          aria-invalid={refusal !== undefined}
          aria-describedby="refusal"
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key === "Enter" && !event.isComposing && event.keyCode === COMPOSING)
              event.preventDefault();
          }}
        />
        {step(1, "More", "+")}
      </div>
      <div class="bar">
        {input.kind === "name" && (
          <button
            type="button"
            class={`button ${typed ? "" : "primary"}`}
            data-keep
            onClick={() => onAnswer("")}
          >
            <span>
              Keep “<Name>{input.default}</Name>”
            </span>
          </button>
        )}
        <button type="submit" class="button primary" data-confirm disabled={!typed.trim()}>
          Done
        </button>
      </div>
    </form>
  );
}
