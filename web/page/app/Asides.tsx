// What is laid over a game without changing it.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Sections } from "../parts/Entry";
import { Icon, IconButton, type IconName } from "../parts/Icon";
import { Prose } from "../parts/Name";
import { Sheet } from "../parts/Sheet";
import { Regrets, Review } from "../scenes/Review";
import type * as stage from "../stage";
import { ShareButton } from "./Share";

/** Long enough to read it slowly. */
const READING_MS = { first: 3000, eachLetter: 70 };

type Closing = { onClose: () => void };

function Remark({ text, onClose }: Closing & { text: string }): JSX.Element {
  useEffect(() => {
    const timer = setTimeout(onClose, READING_MS.first + READING_MS.eachLetter * text.length);
    const onTap = ({ target }: Event): void => {
      if (!(target instanceof Element && target.closest(".notice"))) onClose();
    };
    addEventListener("pointerdown", onTap);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", onTap);
    };
  }, [text]);
  return (
    <div class="notices" role="alert">
      <div class="notice" data-notice="remark">
        <p>
          <Prose>{text}</Prose>
        </p>
        <IconButton icon="close" label="Dismiss" onClick={onClose} />
      </div>
    </div>
  );
}

function Page({
  page: { kind, paragraphs },
  onClose,
}: Closing & { page: stage.Page }): JSX.Element {
  const text = paragraphs.map((paragraph, at) => (
    <p key={at}>
      <Prose>{paragraph}</Prose>
    </p>
  ));
  if (typeof kind === "string") {
    return (
      <Sheet title={kind === "help" ? "How to play" : "Take note"} onClose={onClose}>
        {text}
      </Sheet>
    );
  }
  if ("review" in kind) {
    return (
      <Sheet title="Review" onClose={onClose}>
        <Review chart={kind.review} />
        {text}
        <Regrets regrets={kind.review.regrets} />
      </Sheet>
    );
  }
  return (
    <Sheet
      title="Send to a friend"
      onClose={onClose}
      actions={<ShareButton text={kind.code} class="primary" />}
    >
      {text}
      <p class="paste">{kind.code}</p>
    </Sheet>
  );
}

export function Studying({ done, onClose }: Closing & { done: number }): JSX.Element {
  return (
    <Sheet title="Review" onClose={onClose}>
      <p>The coach is going over every choice that you made.</p>
      <progress class="loading" value={done} aria-label="Review" />
    </Sheet>
  );
}

interface AsideProps extends Closing {
  aside: stage.Aside;
  details: stage.Section[];
}

export function Aside({ aside, details, onClose }: AsideProps): JSX.Element {
  switch (aside.kind) {
    case "remark":
      return <Remark text={aside.words.text} onClose={onClose} />;
    case "page":
      return <Page page={aside.page} onClose={onClose} />;
    case "status":
      return (
        <Sheet title="How things stand" onClose={onClose} isWide={details.length > 1}>
          <Sections sections={details} />
        </Sheet>
      );
  }
}

export function Told({ words }: { words: stage.Words[] }): JSX.Element {
  return (
    <>
      {words.map(({ tone, text }, at) => (
        <p key={at} class={`tone-${tone}`}>
          <Prose>{text}</Prose>
        </p>
      ))}
    </>
  );
}

export function Log({ log, onClose }: Closing & { log: stage.Words[][] }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => list.current?.lastElementChild?.scrollIntoView());
    return () => cancelAnimationFrame(frame);
  }, []);
  return (
    <Sheet title="The story so far" onClose={onClose}>
      <ol class="log" ref={list}>
        {log.map((words, at) => (
          <li key={at}>
            <Told words={words} />
          </li>
        ))}
      </ol>
    </Sheet>
  );
}

export type MenuItem = [icon: IconName, label: string, act: () => void];

export function Menu({ items, onClose }: Closing & { items: MenuItem[] }): JSX.Element {
  return (
    <Sheet title="Menu" onClose={onClose}>
      <div class="menu">
        {items.map(([icon, label, act]) => (
          <button
            key={label}
            type="button"
            class="button"
            onClick={() => {
              onClose();
              act();
            }}
          >
            <Icon name={icon} /> {label}
          </button>
        ))}
      </div>
    </Sheet>
  );
}
