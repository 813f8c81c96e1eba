// What is thrown over the whole screen, whatever the scene. It holds nothing up.

import { cry, play } from "../sound/player";
import type { Cue, Picture, Theme } from "../stage";
import { callOut, MOTE_OF } from "./bursts";
import { around, type Mote, scatter, throwMote } from "./motes";

let box: HTMLElement | undefined;

function sky(): HTMLElement {
  if (!box) {
    const layer = document.body.appendChild(document.createElement("div"));
    layer.className = "sky";
    box = layer.appendChild(document.createElement("div"));
  }
  return box;
}

function fountain(mote: Mote, count: number, reach: number, ms: number, delay = 0): void {
  scatter(count, (turn, luck) => {
    const [x, y] = around(turn, reach * (0.5 + luck * 0.6));
    const path = [0.1, 0.75, 0.95, 1.05, 1.1].map(
      (out, step) => [x * out, y * out + step ** 2 * 0.025] as const,
    );
    throwMote(sky(), mote, {
      path,
      size: 0.045 + luck * 0.04,
      ms: ms * (0.7 + luck * 0.5),
      delay,
      spin: turn * 500,
    });
  });
}

function celebrate(theme: Theme): void {
  fountain(MOTE_OF[theme], 16, 0.62, 1700);
  fountain("star", 12, 0.5, 1900, 120);
  fountain("spark", 10, 0.7, 1900, 260);
}

/** Greets a new shape. */
export function herald(picture: Picture): void {
  play("revealed");
  cry(picture);
  celebrate(picture.theme);
}

export function flourish(cue: Cue): void {
  if (cue.kind === "triumph") celebrate("kin");
  if (cue.kind === "gain") fountain("coin", 9, 0.3, 800);
  if (cue.kind === "kept") callOut(sky(), "Right!", "praise");
  if (cue.kind === "level_up") {
    fountain("star", 10, 0.35, 900);
    callOut(sky(), "Level up!", "praise");
  }
}
