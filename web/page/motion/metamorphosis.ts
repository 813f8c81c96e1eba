// The choreography of evolving and hatching, on the elements that `Reveal` draws.

import { explode, whirl } from "./bursts";
import { flash } from "./motes";
import { animate } from "./pace";
import { METAMORPHOSIS_MS } from "./timeline";

function play(root: Element, selector: string, keyframes: Keyframe[], ms: number): void {
  const element = root.querySelector(selector);
  element?.animate(keyframes, { duration: ms, fill: "forwards" });
}

/** When the two shapes change places, as shares of the whole: ever faster, but never a strobe. */
const SWAPS = [0.3, 0.45, 0.575, 0.68, 0.77, 0.85, 0.925];

/** One shape grows as the other shrinks. */
function swapping(isFirst: boolean): Keyframe[] {
  const frames = SWAPS.map((offset, at): Keyframe => {
    const isUp = (at % 2 === 0) === isFirst;
    return {
      offset,
      opacity: 1,
      transform: `scale(${isUp ? (isFirst ? 0.8 : 1) : 0.1})`,
      easing: "ease-in-out",
    };
  });
  return [
    { offset: 0, opacity: 0, transform: `scale(${isFirst ? 0.8 : 0.1})` },
    { offset: isFirst ? 0.14 : 0.29, opacity: 0, transform: `scale(${isFirst ? 0.8 : 0.1})` },
    ...frames,
    { offset: 1, opacity: 1, transform: `scale(${isFirst ? 0.1 : 1.25})` },
  ];
}

function brighten(root: Element, ms: number): void {
  const rays = [
    { opacity: 0, transform: "scale(0.3)" },
    { opacity: 0.25, transform: "rotate(25deg) scale(0.7)", offset: 0.4, easing: "ease-in" },
    { opacity: 1, transform: "rotate(130deg) scale(1.6)" },
  ];
  play(root, ".reveal-rays", rays, ms);
}

export function evolve(root: Element): void {
  const ms = METAMORPHOSIS_MS.evolve;
  const trembling = [0, 0, -3, 3, -4, 4, -2, 0].map((turn, at) => ({
    offset: at * 0.04,
    opacity: 1,
    transform: `scale(0.8) rotate(${turn}deg)`,
  }));
  const gone = [0.3, 1].map((offset) => ({ offset, opacity: 0, transform: "scale(0.8)" }));
  play(root, ".former", [...trembling, ...gone], ms);
  play(root, ".former-glow", swapping(true), ms);
  play(root, ".coming-glow", swapping(false), ms);
  brighten(root, ms);
  const box = root.querySelector(".metamorphosis-box");
  for (const delay of [300, 850, 1300, 1650]) if (box) whirl(box, "spark", 0.85, 0.15, 750, delay);
}

export function hatch(root: Element): void {
  const ms = METAMORPHOSIS_MS.hatch;
  const rocking = [0, 0, -9, 7, 0, 0, -13, 13, -9, 0, -17, 17, -17, 17].map((turn, at) => ({
    opacity: 1,
    transform: `rotate(${turn}deg) scale(${0.8 + Math.max(0, at - 9) * 0.05})`,
  }));
  play(root, ".former", rocking, ms);
  play(
    root,
    ".former-glow",
    rocking.map((frame, at) => ({ ...frame, opacity: Math.max(0, at - 9) / 4 })),
    ms,
  );
  brighten(root, ms);
  const box = root.querySelector(".metamorphosis-box");
  for (const delay of [700, 1150]) if (box) explode(box, "shell", 5, 0.6, delay);
}

function bounce(scales: number[]): Keyframe[] {
  return scales.map((scale) => ({ transform: `scale(${scale})`, easing: "ease-out" }));
}

/** One flash, out of which the new shape comes. */
export function unveil(root: Element): void {
  const light = Object.assign(document.createElement("div"), { className: "reveal-flash" });
  flash(root, light, [{ opacity: 1 }, { opacity: 0 }], 450);
  play(root, ".newborn", bounce([1.25, 0.95, 1.16, 1.1]), 700);
}

/** Into its place in the scene. */
export function land(shape: Element): void {
  animate(shape, bounce([1.7, 0.92, 1]), 450);
}
