import { host } from "../host";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** What every length of time is multiplied by. At 0, results come at once. */
export function pace(): number {
  if (reducedMotion.matches || document.hidden) return 0;
  return host.state.settings.isFast ? 0.5 : 1;
}

/** Plays keyframes at the player's pace. */
export function animate(
  element: Element,
  keyframes: Keyframe[],
  duration: number,
  { delay = 0, ...options }: KeyframeAnimationOptions = {},
): Animation {
  return element.animate(keyframes, {
    duration: duration * pace(),
    delay: delay * pace(),
    ...options,
  });
}

const movements = new WeakMap<Element, Animation>();

/** The same, in place of the last. Two at once would both be left to the main thread. */
export function interrupt(
  element: Element,
  keyframes: Keyframe[],
  ms: number,
  options?: KeyframeAnimationOptions,
): void {
  movements.get(element)?.cancel();
  movements.set(element, animate(element, keyframes, ms, options));
}
