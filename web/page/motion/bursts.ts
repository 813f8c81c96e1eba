// What each thing that can happen looks like, in the square box of the one to whom it happens.

import type { Theme } from "../stage";
import { around, flash, type Mote, type Point, scatter, throwMote } from "./motes";
import { pace } from "./pace";

/** How long a blow takes to arrive. */
export const IMPACT_MS = 70;

export const MOTE_OF: Record<Theme, Mote> = {
  plain: "spark",
  fire: "flame",
  air: "gust",
  earth: "rock",
  water: "drop",
  light: "star",
  dark: "wisp",
  danger: "crack",
  kin: "ribbon",
};

export function explode(box: Element, mote: Mote, count = 7, reach = 0.55, delay = 0): void {
  scatter(count, (turn, luck) => {
    const path = [0.15, 0.75, 1].map((share) => around(turn, share * reach * (0.8 + luck * 0.4)));
    throwMote(box, mote, { path, size: 0.13 + luck * 0.09, ms: 480, delay, spin: 140 * turn });
  });
}

/** Up the body, or with a `direction` of -1 down it. */
export function drift(box: Element, mote: Mote, direction = 1, count = 6, size = 0.14): void {
  const flocks: Point[][] = [[], []];
  scatter(count, (across, luck) => {
    flocks[0].push([across * 0.38, luck * 0.22 - 0.06]);
    flocks.reverse();
  });
  const path = [0.3, 0.05, -0.15, -0.35].map((y) => [0, y * direction] as const);
  for (const [at, flock] of flocks.entries()) {
    throwMote(box, mote, { path, flock, size: size * (1.5 - at * 0.4), ms: 520, delay: at * 130 });
  }
}

function splash(box: Element, mote: Mote): void {
  scatter(8, (across, luck) => {
    const top = -0.25 - luck * 0.25;
    const path = [0.1, top * 0.8, top, top * 0.5, 0.3].map(
      (y, step) => [across * step * 0.16, y] as const,
    );
    throwMote(box, mote, {
      path,
      size: 0.13 + luck * 0.08,
      ms: 620,
      delay: IMPACT_MS,
      spin: across * 160,
    });
  });
}

function pelt(box: Element, mote: Mote): void {
  scatter(5, (across, luck) => {
    const path = [-0.75, 0.05, -0.12, 0.35].map(
      (y, step) => [across * (0.2 + step * 0.1), y] as const,
    );
    throwMote(box, mote, {
      path,
      size: 0.18 + luck * 0.14,
      ms: 560,
      delay: luck * 90,
      spin: across * 200,
    });
  });
}

/** Round the body, from one radius to another. */
export function whirl(
  box: Element,
  mote: Mote,
  from: number,
  to: number,
  ms = 560,
  delay = 0,
): void {
  scatter(6, (turn, luck) => {
    const path = [0, 1, 2, 3, 4].map((step) =>
      around(turn + step * 0.22, from + ((to - from) * step) / 4),
    );
    throwMote(box, mote, { path, size: 0.18 + luck * 0.08, ms, delay, spin: 300 });
  });
}

export function strike(box: Element, element: Theme): void {
  const still = [0, 0] as const;
  throwMote(box, "burst", {
    path: [still, still, still],
    size: 0.7,
    ms: 240,
    delay: IMPACT_MS,
    spin: 30,
  });
  const mote = MOTE_OF[element];
  if (element === "fire") drift(box, mote, 1, 7, 0.22);
  else if (element === "water") splash(box, mote);
  else if (element === "earth") pelt(box, mote);
  else if (element === "air") for (const from of [0.15, 0.35]) whirl(box, mote, from, from + 0.3);
  else if (element === "dark") whirl(box, mote, 0.7, 0.1);
  else explode(box, mote, element === "light" ? 10 : 6, 0.6, IMPACT_MS);
}

type CalloutKind = "damage" | "loss" | "healing" | "word" | "passive" | "praise";

const CALLOUT_MS = 850;
/** How far down its box each line of callouts starts, in hundredths. */
const LINES = [36, 56, 76];
const lastCalled = new WeakMap<Element, number[]>();

/** A number or a word that rises and fades. */
export function callOut(box: Element, text: string, kind: CalloutKind): void {
  const element = document.createElement("b");
  element.className = `callout ${kind}`;
  element.textContent = text;
  element.ariaHidden = "true";
  // One that follows closely on another takes a line that is free.
  const now = performance.now();
  const lines = lastCalled.get(box) ?? LINES.map(() => Number.NEGATIVE_INFINITY);
  const free = lines.findIndex((then) => now - then > CALLOUT_MS * pace());
  const line = free < 0 ? lines.indexOf(Math.min(...lines)) : free;
  lastCalled.set(box, lines.with(line, now));
  element.style.top = `${kind === "praise" ? 50 : LINES[line]}%`;
  const at = (rise: number, scale: number): string => `translateY(${-rise}%) scale(${scale})`;
  const keyframes = [
    { transform: at(0, 0.5), opacity: 1 },
    { transform: at(35, 1.2), opacity: 1, offset: 0.25 },
    { transform: at(55, 1), opacity: 1, offset: 0.9 },
    { transform: at(80, 1), opacity: 0 },
  ];
  flash(
    box,
    element,
    keyframes,
    kind === "praise" ? 1100 : CALLOUT_MS,
    kind === "damage" ? IMPACT_MS : 0,
  );
}
