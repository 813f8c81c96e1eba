// The few lines between the field and the options. They keep their height, so nothing moves:
// what does not fit is a tap away.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { pace } from "../motion/pace";
import type { Playback } from "../motion/playback";
import { Term } from "../parts/Chip";
import { Entries } from "../parts/Entry";
import { Name, Prose } from "../parts/Name";
import { Sheet } from "../parts/Sheet";
import type { Choice, Odds, Words } from "../stage";
import type { ArenaScene } from "./Field";
import { Phrases } from "./Phrases";
import { glossaryOf, termsOf } from "./preview";
import { inFull } from "./wording";

function Paragraphs({ words }: { words: Words[] }): JSX.Element {
  const paragraphs: Words[][] = [];
  for (const one of words) {
    const last = paragraphs.at(-1);
    if (one.joins && last) last.push(one);
    else paragraphs.push([one]);
  }
  return (
    <>
      {paragraphs.map((paragraph, at) => (
        <p key={at}>
          {paragraph.map(({ tone, text }, place) => (
            <span key={place} class={`tone-${tone}`}>
              <Prose>{text}</Prose>{" "}
            </span>
          ))}
        </p>
      ))}
    </>
  );
}

function Outlook({ choice }: { choice: Choice }): JSX.Element {
  return (
    <p>
      <b>
        <Name>{choice.label}</Name>
      </b>
      {choice.unavailable ? " is " : ": "}
      <Phrases phrases={inFull(choice)} />
    </p>
  );
}

interface CommentaryProps {
  scene: ArenaScene;
  playback: Playback;
  question: string | undefined;
  invitation: string | null;
  selected: Choice | null;
  /** The help that the latest words are the answer to. */
  help: Choice | null;
  odds: Odds | null;
  /** It asks for a move, which goes without saying. */
  isTurn: boolean;
  isRoomy: boolean;
}

function Saying(props: CommentaryProps): JSX.Element {
  const { scene, playback, question, invitation, odds, isTurn } = props;
  const { beat, isWaiting, told, toRead } = playback;
  if (beat) return <Paragraphs words={isWaiting ? toRead : told} />;
  // Without motion, the words are all that tells of the round.
  const words = pace() === 0 && toRead.length + scene.notes.length === 0 ? told : toRead;
  const selected = props.selected && inFull(props.selected).length > 0 ? props.selected : null;
  const outcome = odds?.outcomes.find(({ option }) => option === props.selected?.id);
  const ending = outcome && <p class="tone-good">{outcome.words}.</p>;
  if (selected && !props.isRoomy) {
    return (
      <>
        <Outlook choice={selected} />
        {ending}
      </>
    );
  }
  const isAllSaid =
    selected || (isTurn && (odds || invitation || words.length + scene.notes.length > 0));
  return (
    <>
      {selected && <Outlook choice={selected} />}
      {odds && <p class="tone-good">On the buttons: {odds.legend}.</p>}
      {ending}
      {invitation && (
        <p class="tone-triumph">
          <Prose>{invitation}</Prose>
        </p>
      )}
      <Paragraphs words={words} />
      {!scene.has_slipped && <Entries entries={scene.notes} />}
      {question && !isAllSaid && (
        <p class="fight-question">
          <Prose>{question}</Prose>
        </p>
      )}
    </>
  );
}

export function Commentary(props: CommentaryProps): JSX.Element {
  const { scene, playback, selected, help } = props;
  const text = useRef<HTMLDivElement>(null);
  const [isCut, setCut] = useState(false);
  useLayoutEffect(() => {
    const box = text.current;
    setCut(!playback.beat && box !== null && box.scrollHeight > box.clientHeight + 2);
  });

  // The sheet keeps what it was opened on, though the selection changes under it.
  const [opened, setOpened] = useState<{ title: string; body: JSX.Element } | null>(null);
  useLayoutEffect(() => {
    const words = playback.toRead;
    if (help && words.length > 0)
      setOpened({ title: help.label, body: <Paragraphs words={words} /> });
  }, [help]);
  const terms = selected ? termsOf(selected, glossaryOf(scene)) : [];
  const open = (): void => {
    const body = (
      <>
        <Saying {...props} />
        {terms.map((chip) => (
          <Term key={chip.id} chip={{ ...chip, count: null }} />
        ))}
      </>
    );
    setOpened({ title: selected?.label ?? "The fight", body });
  };
  return (
    <div class="commentary">
      <div class="commentary-text" ref={text}>
        <Saying {...props} />
      </div>
      {(isCut || terms.length > 0) && (
        <button type="button" class="commentary-more" aria-haspopup="dialog" onClick={open}>
          <span class={isCut ? "" : "unseen"}>more</span>
        </button>
      )}
      {opened && (
        <Sheet title={opened.title} onClose={() => setOpened(null)}>
          {opened.body}
        </Sheet>
      )}
    </div>
  );
}
