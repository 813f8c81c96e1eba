// The picture of a fight: two monsters on their ground, with their plates.
//
//   foe's plate        foe's bench
//   its next move          FOE
//      PLAYER         player's plate

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Aura } from "../motion/Aura";
import { callOut } from "../motion/bursts";
import { type Actor, enact } from "../motion/enact";
import { interrupt, pace } from "../motion/pace";
import { Icon } from "../parts/Icon";
import { Backdrop, Picture } from "../parts/Picture";
import { Stats } from "../parts/Stats";
import type * as stage from "../stage";
import { Bench } from "./Bench";
import { IntentBubble } from "./IntentBubble";
import { Plate } from "./Plate";
import { type Corner, cornerOf, glossaryOf, teamOf } from "./preview";
import "../motion/creatures.css";
import "./field.css";

export type ArenaScene = Extract<stage.Scene, { kind: "arena" }>;

const VERDICTS: Record<stage.Verdict, string> = {
  won: "Victory!",
  routed: "It ran off!",
  caught: "Caught!",
  lost: "Defeat",
  ran: "Got away",
  fled: "It fled",
};

function fateOf({ side, fighter }: Corner, verdict: stage.Verdict | null): string {
  if (side === "foe" && verdict === "caught") return "caught";
  if (side === "foe" ? verdict === "fled" || verdict === "routed" : verdict === "ran")
    return "gone";
  return fighter.health?.value === 0 ? "down" : "alive";
}

function Figure({
  corner,
  verdict,
}: {
  corner: Corner;
  verdict: stage.Verdict | null;
}): JSX.Element {
  const { side, fighter, slot } = corner;
  const fate = fateOf(corner, verdict);
  return (
    <div class={`figure ${side} ${fate}`}>
      <div class="figure-fate" key={`${slot} ${fighter.picture.art}`}>
        <div class="figure-body">
          <Picture picture={fighter.picture} />
          {fate === "alive" && <Aura chips={fighter.chips} />}
        </div>
      </div>
      <div class="figure-net" />
      <div class="figure-effects" />
    </div>
  );
}

function actorOf(field: Element, side: stage.Side): Actor | null {
  const [box, body, net] = ["effects", "body", "net"].map((part) =>
    field.querySelector(`.figure.${side} .figure-${part}`),
  );
  return box && body && net ? { box, body, net } : null;
}

function perform({ cue, chip }: stage.Beat, field: Element, glossary: stage.Chip[]): void {
  const [player, foe] = [actorOf(field, "player"), actorOf(field, "foe")];
  if (!player || !foe || pace() === 0) return;
  const actors = { player, foe };
  if (cue) enact(cue, actors, field);
  if (!chip) return;
  const name = glossary.find(({ id }) => id === chip.id)?.name;
  if (name) callOut(actors[chip.side].box, name, "passive");
  const tag = field.querySelector(`.corner.${chip.side} .tag.acting`);
  if (tag) interrupt(tag, [{ opacity: 0.3, transform: "scale(1.3)" }, {}], 240);
}

function afterFrame(act: () => void): void {
  requestAnimationFrame(() => setTimeout(act));
}

/** A condition's own damage or healing names its chip in the cue. */
function actingIn(beat: stage.Beat | null, side: stage.Side): string[] {
  const { cue, chip } = beat ?? {};
  const own = cue && "chip" in cue && cue.side === side ? cue.chip : null;
  return [own, chip?.side === side ? chip.id : null].filter((id) => id !== null);
}

interface FieldProps {
  scene: ArenaScene;
  beat: stage.Beat | null;
  forecast: stage.Forecast | null;
  isTurnShown?: boolean;
  onOpen: (side: stage.Side) => void;
}

export function Field({ scene, beat, forecast, isTurnShown, onOpen }: FieldProps): JSX.Element {
  const field = useRef<HTMLDivElement>(null);
  const glossary = glossaryOf(scene);
  useLayoutEffect(() => {
    const box = field.current;
    if (!beat || !box) return;
    // One who steps up, or is netted, must not be seen so first.
    if (beat.cue?.kind === "step_up" || beat.cue?.kind === "verdict")
      return perform(beat, box, glossary);
    // The blow begins once the figures have been drawn, since a slow phone has no time for both.
    afterFrame(() => afterFrame(() => perform(beat, box, glossary)));
  }, [beat]);
  const corners = (["foe", "player"] as const).flatMap(
    (side) => cornerOf(scene, side, forecast) ?? [],
  );
  const turn: stage.Stat[] =
    isTurnShown && scene.turn !== null
      ? [{ kind: "label", text: `Turn ${scene.turn}`, theme: "plain" }]
      : [];
  const { intent, verdict, has_slipped } = scene;
  return (
    <div class="fight-field" style={{ "--pace": pace() }}>
      <div class="fight-ground" ref={field}>
        <Backdrop backdrop={scene.backdrop} />
        {corners.map((corner) => (
          <Figure key={corner.side} corner={corner} verdict={verdict} />
        ))}
        {corners.map(({ side, acting, ...corner }) => (
          <div key={side} class={`corner ${side}`}>
            <Plate
              corner={{ ...corner, side, acting: [...acting, ...actingIn(beat, side)] }}
              glossary={glossary}
              onOpen={() => onOpen(side)}
            />
            {side === "foe" && intent && !beat && !has_slipped && (
              <IntentBubble intent={intent} forecast={forecast} onOpen={() => onOpen(side)} />
            )}
          </div>
        ))}
        <div class="fight-margin">
          <Stats stats={[...turn, ...scene.stats]} />
          <Bench team={teamOf(scene, "foe")} front={corners[0]?.slot} />
        </div>
        {has_slipped ? (
          <p class="verdict" data-verdict="lost">
            <Icon name="close" /> Wrong move
          </p>
        ) : (
          verdict && (
            <p class="verdict" data-verdict={verdict}>
              {VERDICTS[verdict]}
            </p>
          )
        )}
      </div>
    </div>
  );
}
