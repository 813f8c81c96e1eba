// The small shapes that fly about: flames, drops, stars. Each is in the drawings' ink line.

import { animate, pace } from "./pace";
import "./motes.css";

const STAR = "M12 1l3 8 8 3-8 3-3 8-3-8-8-3 8-3z";
const DROP = "M12 2c4 6 7 9 7 13a7 7 0 0 1-14 0c0-4 3-7 7-13z";
const BALL = "M12 4a8 8 0 1 0 .1 0z";
const CLOUD = "M6 19a4.5 4.5 0 0 1-1-9 6 6 0 0 1 11-2 5.5 5.5 0 0 1 2 11z";

/** A path in a box of 24, and its fill. */
export const MOTES = {
  spark: [STAR, "#fff1c9"],
  star: [STAR, "#ffd84d"],
  flame: ["M12 23C3 23 3 14 6 9l3 3c0-5 2-8 6-11 0 5 5 8 5 14q0 8-8 8z", "#ff8a36"],
  gust: ["M1 13C6 4 16 3 23 9 15 7 8 9 1 13zM4 21c4-7 11-9 18-5-6-1-12 1-18 5z", "#d5f7ef"],
  rock: ["M3 15l3-9 9-3 7 8-4 10-10 1z", "#b08654"],
  drop: [DROP, "#74b9ff"],
  wisp: ["M17 2A10 10 0 1 0 22 17 9 9 0 0 1 17 2z", "#9a6ee8"],
  bubble: [BALL, "#a6d94a"],
  coin: [BALL, "#ffc247"],
  cross: ["M9 3h6v6h6v6h-6v6H9v-6H3V9h6z", "#8fd067"],
  rise: ["M12 2l9 11h-5v9H8v-9H3z", "#ffc247"],
  rage: ["M12 2l9 11h-5v9H8v-9H3z", "#ff6a55"],
  fall: ["M12 22l9-11h-5V2H8v9H3z", "#b08ad6"],
  thorn: ["M12 1l5 21H7z", "#6f9c48"],
  puff: [CLOUD, "#efe6dc"],
  shell: ["M3 20L6 6l5 5 4-8 6 9q-4 10-18 8z", "#fff1c9"],
  ribbon: ["M7 2h10v20H7z", "#ffa3d1"],
  crack: ["M14 1L4 14h6l-1 9 11-14h-7z", "#ff8272"],
  burst: ["M12 0l2 7 6-4-3 7 7 2-7 2 4 7-7-4-2 7-2-7-6 4 3-7-7-2 7-2-4-7 7 4z", "#fff1c9"],
  soul: ["M4 22V10a8 8 0 0 1 16 0v12l-4-3-4 3-4-3zM9 9v3M15 9v3", "#f3ecff"],
} as const satisfies Record<string, [string, string]>;

export type Mote = keyof typeof MOTES;

export const MOTE_BOX = "-1 -1 26 26";

/** It is drawn in the page, since an image of it would be laid out anew for each size. */
function drawingOf(mote: Mote, flock: readonly Point[], size: number): Element {
  const make = (name: string): Element =>
    document.createElementNS("http://www.w3.org/2000/svg", name);
  const svg = make("svg");
  svg.setAttribute("viewBox", MOTE_BOX);
  svg.setAttribute("fill", MOTES[mote][1]);
  for (const [x, y] of flock) {
    const path = svg.appendChild(make("path"));
    path.setAttribute("d", MOTES[mote][0]);
    path.setAttribute("transform", `translate(${(26 * x) / size} ${(26 * y) / size})`);
  }
  return svg;
}

/** A place, in widths of the box that it is in, from its middle. */
export type Point = readonly [x: number, y: number];

interface Flight {
  /** It passes through these in equal steps of time. */
  path: readonly Point[];
  /** As a share of the box's width. */
  size: number;
  ms: number;
  delay?: number;
  /** In degrees, over the whole flight. */
  spin?: number;
  /** Where each of several is, that fly as one. Each layer that moves costs time in every frame. */
  flock?: readonly Point[];
}

/** Spent elements are cleared together, since each removal costs a layout and a paint. */
const MOST_SPENT = 24;
const spent: Element[] = [];
let flying = 0;

/** Shows an element in a box for as long as its keyframes last. */
export function flash(
  box: Element,
  element: Element,
  keyframes: Keyframe[],
  ms: number,
  delay = 0,
): void {
  if (pace() === 0) return;
  box.append(element);
  flying += 1;
  const animation = animate(element, keyframes, ms, { delay, easing: "ease-out" });
  animation.onfinish = animation.oncancel = () => {
    spent.push(element);
    flying -= 1;
    if (flying === 0 || spent.length >= MOST_SPENT) for (const one of spent.splice(0)) one.remove();
  };
}

export function throwMote(
  box: Element,
  mote: Mote,
  { path, size, ms, delay, spin = 0, flock = [[0, 0]] }: Flight,
): void {
  const element = document.createElement("i");
  element.className = "mote";
  element.style.width = `${size * 100}%`;
  element.dataset.mote = mote;
  element.append(drawingOf(mote, flock, size));
  const last = path.length - 1;
  const keyframes = path.map(([x, y], step): Keyframe => {
    const place = `translate(${(x / size) * 100}%, ${(y / size) * 100}%)`;
    const scale = step === 0 ? 0.4 : step === last ? 0.7 : 1;
    return {
      transform: `${place} rotate(${(spin * step) / last}deg) scale(${scale})`,
      opacity: step === last ? 0 : 1,
    };
  });
  flash(box, element, keyframes, ms, delay);
}

/** Calls back for each of so many, with its share of the way from -1 to 1, and some luck from 0 to 1. */
export function scatter(count: number, each: (across: number, luck: number) => void): void {
  for (let at = 0; at < count; at++) each(((at + 0.5) / count) * 2 - 1, Math.random());
}

/** A point on a circle, where -1 and 1 are both at the bottom. */
export function around(turn: number, radius: number): Point {
  return [Math.sin(turn * Math.PI) * radius, -Math.cos(turn * Math.PI) * radius];
}
