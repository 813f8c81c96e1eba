// The one gesture: an option is selected, which shows its result, and then played.
// A finger does that with two taps, a mouse by pointing and clicking, and keys by focus and Enter.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { play } from "../sound/player";
import type { Choice, Prompt } from "../stage";

type Handlers = Pick<
  JSX.IntrinsicElements["button"],
  "onPointerDown" | "onPointerMove" | "onPointerLeave" | "onFocus" | "onClick"
>;

export interface Choosing {
  selected: Choice | null;
  handlersFor(choice: Choice): Handlers;
}

/** Whatever spends the turn, or lasts. The rest, such as opening the bag, needs only one tap. */
export function hasStakes({ role, figures, is_lasting }: Choice): boolean {
  return is_lasting || figures.forecast !== null || role === "move" || role === "finish";
}

export function choicesOf(prompt: Prompt | undefined): Choice[] {
  return prompt?.input.kind === "menu" ? prompt.input.choices : [];
}

/** `prompt` is null while none can be answered. */
export function useChoosing(prompt: Prompt | null, onChoose: (choice: Choice) => void): Choosing {
  const [selection, setSelection] = useState<{ prompt: Prompt | null; id: string } | null>(null);
  const isByFinger = useRef(false);
  const choices = choicesOf(prompt ?? undefined);
  const selected =
    choices.find(({ id }) => selection?.prompt === prompt && id === selection.id) ?? null;
  const select = (id: string): void => {
    if (id !== selected?.id) setSelection({ prompt, id });
  };

  // The focus stays on a button from round to round, so its result is shown again.
  useLayoutEffect(() => {
    const id = document.querySelector<HTMLElement>("[data-option]:focus-visible")?.dataset.option;
    if (id !== undefined) select(id);
  }, [prompt]);

  const handlersFor = (choice: Choice): Handlers => ({
    onPointerDown: ({ pointerType }) => {
      isByFinger.current = pointerType !== "mouse";
    },
    onPointerMove: ({ pointerType }) => pointerType === "mouse" && select(choice.id),
    onPointerLeave: ({ pointerType }) => pointerType === "mouse" && setSelection(null),
    onFocus: ({ currentTarget }) => currentTarget.matches(":focus-visible") && select(choice.id),
    onClick: ({ detail }) => {
      if (!prompt) return;
      const isWeighed =
        selected === choice || !hasStakes(choice) || detail === 0 || !isByFinger.current;
      play("tap");
      if (isWeighed && !choice.unavailable) onChoose(choice);
      else select(choice.id);
    },
  });
  return { selected, handlersFor };
}

const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function nearest(
  from: Element,
  [x, y]: [number, number],
  others: HTMLElement[],
): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const ahead = others.flatMap((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const across = left + width / 2 - here.left - here.width / 2;
    const down = top + height / 2 - here.top - here.height / 2;
    const [along, aside] = [across * x + down * y, Math.abs(across * y + down * x)];
    return along > 10 && (y !== 0 || aside < 10) ? [{ element, distance: along * 10 + aside }] : [];
  });
  return ahead.sort((one, other) => one.distance - other.distance)[0]?.element;
}

/** Arrows move among the options in a box. A digit selects that option, and then plays it. */
export function steer(event: KeyboardEvent, box: Element): void {
  const isTaken = document.querySelector("dialog[open], input:focus");
  if (isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
  const options = [...box.querySelectorAll<HTMLElement>("[data-option]")];
  const focused = options.find((option) => option === document.activeElement);
  const arrow = ARROWS[event.key];
  const numbered =
    /^[1-9]$/.test(event.key) && !event.repeat ? options[Number(event.key) - 1] : undefined;
  const target = arrow ? (focused ? nearest(focused, arrow, options) : options[0]) : numbered;
  if (!target) return;
  event.preventDefault();
  if (target === focused && target.hasAttribute("data-confirm")) target.click();
  else {
    // Focusing it afresh selects it, even if a click had left the focus there.
    target.blur();
    target.focus();
  }
}
