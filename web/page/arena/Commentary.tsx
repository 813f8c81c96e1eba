// The few lines between the field and the options. They keep their height, so nothing moves:
// what does not fit is a tap away.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Term } from "../parts/Chip";
import { Name, Prose } from "../parts/Name";
import { Sheet } from "../parts/Sheet";
import type { Chip, Choice, Words } from "../stage";
import { Phrases } from "./Phrases";
import { inFull } from "./wording";

export function Paragraphs({ words }: { words: Words[] }): JSX.Element {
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

export function Outlook({ choice }: { choice: Choice }): JSX.Element {
  const phrases = inFull(choice);
  return (
    <p>
      <b>
        <Name>{choice.label}</Name>
      </b>
      {phrases.length > 0 && (choice.unavailable ? " is " : ": ")}
      <Phrases phrases={phrases} />
    </p>
  );
}

/** The meanings of the terms that an option's forecast names. */
export function OutlookTerms({
  choice,
  glossary,
}: {
  choice: Choice;
  glossary: Chip[];
}): JSX.Element | null {
  const { forecast } = choice.figures;
  if (!forecast) return null;
  const conditions = [...forecast.player.conditions, ...forecast.foe.conditions].map(
    ([term]) => term,
  );
  const ids = new Set([...forecast.sets_off, ...conditions].map(({ id }) => id));
  const chips = [...ids].flatMap((id) => glossary.find((chip) => chip.id === id) ?? []);
  return (
    <>
      {chips.map((chip) => (
        <Term key={chip.id} chip={{ ...chip, count: null }} />
      ))}
    </>
  );
}

interface CommentaryProps {
  title: string;
  children: ComponentChildren;
  /** What its sheet adds. */
  more?: ComponentChildren;
  /** While a round is told, the latest words are kept in sight. */
  isRolling: boolean;
  /** Whenever this is a new object, the text was asked for, and opens by itself if it is long. */
  asked: object | null;
}

export function Commentary({
  title,
  children,
  more,
  isRolling,
  asked,
}: CommentaryProps): JSX.Element {
  const text = useRef<HTMLDivElement>(null);
  const [isCut, setCut] = useState(false);
  const [opened, setOpened] = useState<ComponentChildren>(null);
  const overflows = (): boolean =>
    !!text.current && text.current.scrollHeight > text.current.clientHeight + 2;
  // The sheet keeps what it was opened on, though the selection changes under it.
  const open = (): void => setOpened([children, more]);
  useLayoutEffect(() => setCut(!isRolling && overflows()));
  useLayoutEffect(() => {
    if (asked && overflows()) open();
  }, [asked]);
  return (
    <div class={`commentary ${isRolling ? "rolling" : ""}`}>
      <div class="commentary-text" ref={text}>
        {children}
      </div>
      {(isCut || more) && (
        <button type="button" class="commentary-more" aria-haspopup="dialog" onClick={open}>
          <span class={isCut ? "" : "unseen"}>more</span>
        </button>
      )}
      {opened && (
        <Sheet title={title} onClose={() => setOpened(null)}>
          {opened}
        </Sheet>
      )}
    </div>
  );
}
