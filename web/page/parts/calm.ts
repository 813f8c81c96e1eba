// A tap that was meant for what was there a moment ago must not land on what has replaced it.

import { useLayoutEffect, useState } from "preact/hooks";

const SETTLING_MS = 350;
let changedAt = Number.NEGATIVE_INFINITY;
let timer: ReturnType<typeof setTimeout> | undefined;
let onCalm: ((isCalm: boolean) => void) | undefined;

function announce(isCalm: boolean): void {
  document.documentElement.toggleAttribute("data-unsettled", !isCalm);
  onCalm?.(isCalm);
}

/** Says that new things to tap have just appeared. */
export function unsettle(): void {
  changedAt = performance.now();
  announce(false);
  clearTimeout(timer);
  timer = setTimeout(() => announce(true), SETTLING_MS);
}

/** Whether a tap would be taken now. */
export function useCalm(): boolean {
  const [isCalm, setCalm] = useState(false);
  useLayoutEffect(() => {
    onCalm = setCalm;
    unsettle();
    return () => {
      if (onCalm === setCalm) onCalm = undefined;
    };
  }, []);
  return isCalm;
}

/** Swallows the taps that come too soon, and the presses of a key that is held down. */
export function guardTaps(): void {
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onClick = (event: MouseEvent): void => {
    const isHarmless = event.target instanceof Element && event.target.closest("[data-harmless]");
    const isPointer = event.detail > 0;
    if (isPointer && !isHarmless && event.timeStamp - changedAt < SETTLING_MS) swallow(event);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.repeat && ["Enter", "Escape"].includes(event.key)) swallow(event);
  };
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}
