// Acts out a cue in an arena.

import type { Cue, Side } from "../stage";
import { callOut, drift, explode, IMPACT_MS, strike } from "./bursts";
import { throwMote } from "./motes";
import { animate, interrupt } from "./pace";
import { SNARE_MS } from "./timeline";

/** A fighter on the field: `box` stays where it is, and `body` moves in it. */
export interface Actor {
  box: Element;
  body: Element;
  net: Element;
}

/** The share of its health at which a blow shakes the ground. */
const HEAVY = 0.35;

function move(element: Element, transforms: string[], ms: number, delay = 0): void {
  const keyframes = ["none", ...transforms, "none"].map((transform) => ({ transform }));
  interrupt(element, keyframes, ms, { delay, easing: "ease-out" });
}

/** So many hundredths of its width towards the other side, which stands further up or down. */
function towards(side: Side, amount: number): string {
  const x = side === "player" ? amount : -amount;
  return `translate(${x}%, ${-x * 0.35}%) rotate(${x * 0.25}deg)`;
}

function lunge({ body }: Actor, side: Side): void {
  const keyframes = [
    { transform: towards(side, -8) },
    { transform: towards(side, 48), offset: 0.22, easing: "ease-in-out" },
    { transform: "none" },
  ];
  interrupt(body, keyframes, 340);
}

function recoil({ body }: Actor, side: Side, force: number): void {
  const keyframes = [0, -1, 0.3, -0.4, 0.15, 0].map((share) => ({
    transform: towards(side, force * share),
    opacity: 1 + Math.min(0, share) * 0.6,
  }));
  interrupt(body, keyframes, 340, { delay: IMPACT_MS, easing: "ease-out" });
}

function struggle({ box, body, net }: Actor, isHeld: boolean): void {
  const rocking = [0, 0, -12, 12, 0, -14, 14, 0].map((turn) => `scale(0.8) rotate(${turn}deg)`);
  move(body, rocking, SNARE_MS);
  const thrown = [
    { opacity: 0, transform: "translate(-110%, -20%) scale(0.3)" },
    { opacity: 1, transform: "none", offset: 0.18 },
    { opacity: 1, transform: "none", offset: 0.88 },
    isHeld ? { opacity: 1, transform: "none" } : { opacity: 0, transform: "scale(1.5)" },
  ];
  animate(net, thrown, SNARE_MS);
  explode(box, isHeld ? "star" : "puff", 8, 0.6, SNARE_MS * 0.88);
}

export function enact(cue: Cue, actors: Record<Side, Actor>, field: Element): void {
  if (cue.kind === "snare") struggle(actors.foe, false);
  if (cue.kind === "verdict" && cue.verdict === "caught") struggle(actors.foe, true);
  if (cue.kind === "verdict" && (cue.verdict === "won" || cue.verdict === "routed")) {
    move(actors.player.body, ["translateY(-16%)", "scale(1.06, 0.92)", "translateY(-10%)"], 600);
  }
  if (!("side" in cue)) return;

  const { side } = cue;
  const other = side === "player" ? "foe" : "player";
  const { box, body } = actors[side];
  switch (cue.kind) {
    case "act":
      move(body, [`${towards(side, -10)} scale(1.05, 0.92)`], 240);
      callOut(box, cue.name, "word");
      break;
    case "hit": {
      const isHeavy = cue.damage >= cue.health_before * HEAVY;
      lunge(actors[other], other);
      recoil(actors[side], side, isHeavy ? 18 : 10);
      strike(box, cue.element);
      callOut(box, String(cue.damage), "damage");
      if (isHeavy)
        move(
          field,
          [5, -4, 2].map((px) => `translate(${px}px, ${-px / 2}px)`),
          220,
          IMPACT_MS,
        );
      break;
    }
    case "miss":
      lunge(actors[other], other);
      move(body, [towards(side, -24), towards(side, -18)], 360);
      callOut(box, "Miss", "word");
      break;
    case "hurt":
      recoil(actors[side], side, 5);
      callOut(box, `−${cue.damage}`, "loss");
      break;
    case "heal":
      move(body, ["scale(0.97, 1.06)"], 300);
      drift(box, "cross");
      callOut(box, `+${cue.amount}`, "healing");
      break;
    case "condition":
      move(body, [cue.is_good ? "scale(1.08)" : "scale(1.05, 0.88)"], 280);
      drift(box, cue.is_good ? "rise" : "fall", cue.is_good ? 1 : -1, 4);
      break;
    case "faint":
      explode(box, "puff", 5, 0.4);
      throwMote(box, "soul", {
        path: [
          [0, 0.1],
          [0.06, -0.15],
          [-0.05, -0.35],
          [0.03, -0.55],
        ],
        size: 0.3,
        ms: 1000,
      });
      break;
    case "step_up":
      interrupt(
        body,
        [
          { transform: towards(side, -90), opacity: 0 },
          { transform: towards(side, 6), offset: 0.7 },
          { transform: "none", opacity: 1 },
        ],
        340,
        { easing: "ease-out" },
      );
      explode(box, "puff", 5, 0.45, 180);
      break;
  }
}
