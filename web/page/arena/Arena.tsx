// A fight: the field, a few lines of commentary, and the options.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { pace } from "../motion/pace";
import type { Playback } from "../motion/playback";
import { Entries, Sections } from "../parts/Entry";
import { Icon } from "../parts/Icon";
import { Prose } from "../parts/Name";
import { Art } from "../parts/Picture";
import { cry } from "../sound/player";
import type { Choice, Odds, Showing, Side } from "../stage";
import { Commentary, Outlook, OutlookTerms, Paragraphs } from "./Commentary";
import { choicesOf, steer, useChoosing } from "./choosing";
import { type ArenaScene, Field } from "./Field";
import { arrange, Options } from "./Options";
import { glossaryOf, teamOf } from "./preview";
import { TeamSheet } from "./TeamSheet";
import { Tip } from "./Tip";
import "./arena.css";

export interface ArenaProps {
  scene: ArenaScene;
  playback: Playback;
  /** The latest, which comes after the beats. */
  showing: Showing;
  odds: Odds | null;
  isThinking: boolean;
  onAnswer: (id: string) => void;
  onCoach: (() => void) | null;
  onDetails: () => void;
  /** What answers a prompt that is no menu. */
  children?: ComponentChildren;
}

/** The most that the menus of this fight have needed, so that the field keeps its size. */
function useRoom(choices: Choice[]): Record<string, number> {
  const most = useRef({ "--main": 2, "--has-asides": 0 }).current;
  const [main, asides] = arrange(choices);
  const isList = !main.some(({ role }) => role === "move");
  most["--main"] = Math.max(most["--main"], Math.min(main.length, isList ? 6 : 8));
  most["--has-asides"] ||= Number(asides.length > 0);
  return {
    "--rows-of-two": Math.ceil(most["--main"] / 2),
    "--rows-of-three": Math.ceil(most["--main"] / 3),
    "--has-asides": most["--has-asides"],
  };
}

export function Arena(props: ArenaProps): JSX.Element {
  const { scene, playback, odds, onAnswer, onCoach, onDetails } = props;
  const { beat, told, toRead } = playback;
  const root = useRef<HTMLDivElement>(null);
  // The menu that was answered stays until its round has been played.
  const held = useRef<Showing | null>(null);
  if (!beat || (!held.current && props.showing.scene.kind === "arena"))
    held.current = props.showing;
  const showing = held.current;
  const choices = choicesOf(showing?.prompt);
  const room = useRoom(choices);

  const [opened, setOpened] = useState<Side | null>(null);
  const answered = useRef<{ choice: Choice; at: Showing | null } | null>(null);
  const answer = (choice: Choice): void => {
    answered.current = { choice, at: showing };
    onAnswer(choice.id);
  };
  const choosing = useChoosing(beat ? null : props.showing.prompt, answer);
  const { selected } = choosing;
  const wasHelped =
    !beat && answered.current?.choice.role === "help" && answered.current.at !== showing;

  useEffect(() => {
    if (beat) return;
    const onKey = (event: KeyboardEvent): void => void (root.current && steer(event, root.current));
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [beat]);

  const open = (side: Side): void => {
    const { fighters, front } = teamOf(scene, side);
    if (fighters[front]) cry(fighters[front].picture);
    setOpened(side);
  };
  // Without motion, the words are all that tells of the round.
  const words = pace() === 0 ? told : toRead;
  const isTurn = choices.some(({ role }) => role === "move");
  const hasMoreToSay = words.length + scene.notes.length > 0;
  const isStudy = choices.some(({ role }) => role === "help");
  return (
    <div class={`fight ${beat ? "playing" : ""} ${isStudy ? "study" : ""}`} style={room} ref={root}>
      <Field
        scene={scene}
        beat={beat}
        forecast={selected?.figures.forecast ?? null}
        onOpen={open}
      />
      <div class="fight-controls">
        <div class="fight-talk">
          <Commentary
            title={
              selected?.label ??
              (wasHelped && answered.current ? answered.current.choice.label : "The fight")
            }
            isRolling={beat !== null}
            asked={wasHelped ? showing : null}
            more={
              selected?.figures.forecast && (
                <OutlookTerms choice={selected} glossary={glossaryOf(scene)} />
              )
            }
          >
            {beat ? (
              <Paragraphs words={told} />
            ) : selected ? (
              <Outlook choice={selected} />
            ) : (
              <>
                {!(isTurn && hasMoreToSay) && (
                  <p class="fight-question">
                    <Prose>{showing?.prompt.text ?? ""}</Prose>
                  </p>
                )}
                {odds && <p class="tone-good">On the buttons: {odds.legend}.</p>}
                <Paragraphs words={words} />
                <Entries entries={scene.notes} />
              </>
            )}
          </Commentary>
          <button type="button" class="fight-tool facts" aria-haspopup="dialog" onClick={onDetails}>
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
          {!beat && isTurn && !isStudy && (
            <Tip key={showing} arena={scene} choices={choices} selected={selected} />
          )}
        </div>
        <div class="fight-menu">
          {choices.length > 0 ? (
            <Options
              arena={scene}
              choices={choices}
              choosing={choosing}
              odds={beat ? null : odds}
            />
          ) : (
            !beat && props.children
          )}
        </div>
      </div>
      {isStudy && showing && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <section class="fight-facts" aria-label="Facts" tabIndex={0}>
          <Entries entries={scene.notes} />
          <Sections sections={showing.details} />
        </section>
      )}
      {opened && <TeamSheet arena={scene} side={opened} onClose={() => setOpened(null)} />}
    </div>
  );
}
