// A fight: the field, a few lines of commentary, and the options.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Playback } from "../motion/playback";
import { Entries, Sections } from "../parts/Entry";
import { Icon } from "../parts/Icon";
import { Art } from "../parts/Picture";
import { cry } from "../sound/player";
import type { Choice, Odds, Showing, Side } from "../stage";
import { Commentary } from "./Commentary";
import { choicesOf, steer, useChoosing } from "./choosing";
import { type ArenaScene, Field } from "./Field";
import { useLayout } from "./layout";
import { Options } from "./Options";
import { teamOf } from "./preview";
import { NextMove, TeamSheet } from "./TeamSheet";
import { Tip } from "./Tip";
import "./arena.css";

interface ArenaProps {
  scene: ArenaScene;
  playback: Playback;
  /** The latest, which comes after the beats. */
  showing: Showing;
  odds: Odds | null;
  isThinking: boolean;
  onAnswer: (id: string) => void;
  onCoach: (() => void) | null;
  onDetails: () => void;
  /** Who has sent this fight, until its first answer. */
  invitation?: string | null;
  /** A result to be shared, which says all that the commentary would. */
  result?: ComponentChildren;
  /** What answers a prompt that is no menu. */
  children?: ComponentChildren;
}

/** What a round has come to, for a screen reader. The shell reads out the round itself. */
function Standing({ scene }: { scene: ArenaScene }): JSX.Element {
  const healths = scene.teams.map(({ fighters, front }) => {
    const { name, health } = fighters[front];
    return health ? `${name} has ${health.value} health. ` : "";
  });
  return (
    <>
      <p>{healths.join("")}</p>
      {scene.intent && <NextMove intent={scene.intent} />}
    </>
  );
}

export function Arena(props: ArenaProps): JSX.Element {
  const { scene, playback, odds, onCoach } = props;
  const { beat, isWaiting } = playback;
  // The menu that was answered stays until its round has been played.
  const held = useRef<Showing | null>(null);
  if (!beat || (!held.current && props.showing.scene.kind === "arena")) {
    held.current = props.showing;
  }
  const showing = held.current;
  const choices = choicesOf(showing?.prompt);
  const layout = useLayout(choices, scene);

  const answered = useRef<{ choice: Choice; at: Showing | null; hadSlipped: boolean } | null>(null);
  const choosing = useChoosing(beat ? null : props.showing.prompt, (choice) => {
    answered.current = { choice, at: showing, hadSlipped: scene.has_slipped };
    props.onAnswer(choice.id);
  });
  const { selected } = choosing;
  const last = answered.current;
  // Whatever leaves a slip standing was asked about it.
  const isHelp = last?.choice.role === "help" || (last?.hadSlipped && scene.has_slipped);
  const help = !beat && isHelp && last.at !== showing ? last.choice : null;

  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = root.current;
    if (beat || !box) return;
    const onKey = (event: KeyboardEvent): void => steer(event, box);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [beat]);

  const [opened, setOpened] = useState<Side | null>(null);
  const open = (side: Side): void => {
    const { fighters, front } = teamOf(scene, side);
    if (fighters[front]) cry(fighters[front].picture);
    setOpened(side);
  };

  const isTurn = choices.some(({ role }) => role === "move");
  const isStudy = choices.some(({ role }) => role === "help");
  // Made once for all the beats of a round.
  const options = useMemo(
    () => (
      <Options
        arena={showing?.scene.kind === "arena" ? showing.scene : scene}
        layout={layout}
        choosing={choosing}
        odds={beat ? null : odds}
      />
    ),
    [beat ? showing : {}],
  );
  const phase = isWaiting ? "waiting" : beat ? "playing" : "open";
  const classes = ["fight", phase, ...(isStudy ? ["study"] : []), ...layout.classes];
  return (
    <div class={classes.join(" ")} style={layout.style} ref={root}>
      <Field
        scene={scene}
        beat={beat}
        forecast={selected?.figures.forecast ?? null}
        isTurnShown={isStudy}
        onOpen={open}
      />
      <div class="fight-controls">
        <div class="fight-talk">
          {props.result || (
            <Commentary
              scene={scene}
              playback={playback}
              question={showing?.prompt.input.kind === "menu" ? showing.prompt.text : undefined}
              selected={selected}
              invitation={props.invitation ?? null}
              help={help}
              odds={odds}
              isTurn={isTurn}
              isRoomy={layout.classes.includes("roomy")}
            />
          )}
          <div class="fight-tools">
            <button
              type="button"
              class="fight-tool facts"
              aria-haspopup="dialog"
              disabled={props.showing.details.length === 0}
              onClick={props.onDetails}
            >
              <Icon name="info" />
              Facts
            </button>
            {onCoach && (
              <button
                type="button"
                class="fight-tool"
                data-coach
                aria-busy={props.isThinking}
                onClick={onCoach}
              >
                <Art name="marks/coach" />
                {scene.is_over ? "Review" : "Coach"}
              </button>
            )}
          </div>
          {!beat && isTurn && !isStudy && (selected || !props.invitation) && (
            <Tip key={showing} arena={scene} choices={choices} selected={selected} />
          )}
        </div>
        <div class="fight-menu">{choices.length > 0 ? options : !beat && props.children}</div>
      </div>
      {isStudy && showing && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <section class="fight-facts" aria-label="Facts" tabIndex={0}>
          <Entries entries={scene.notes} />
          <Sections sections={showing.details} />
        </section>
      )}
      <div class="unseen" aria-live="polite" aria-atomic="true">
        {!beat && isTurn && <Standing scene={scene} />}
      </div>
      {opened && <TeamSheet arena={scene} side={opened} onClose={() => setOpened(null)} />}
    </div>
  );
}
