// The latest fight's mark. It lies over the heading, so that nothing moves when it comes.

import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Icon } from "../parts/Icon";
import type * as stage from "../stage";
import "./badge.css";

/** A mark stays for the reward, and for what comes after it. */
const PROMPTS = 2;

const SIGNS: Record<stage.FightMark, string> = {
  perfect: "★",
  good: "✓",
  poor: "!",
  unknown: "?",
};

/** The mark, from when it comes until the next fight or a few prompts on. */
export function useBadge(latest: stage.Badge | null, showing: stage.Showing): stage.Badge | null {
  const { prompt, scene } = showing;
  // One from before this sitting is not of this game.
  const spent = useRef(latest);
  const seenAt = useMemo(() => new Set<stage.Prompt>(), [latest]);
  seenAt.add(prompt);
  if (seenAt.size > PROMPTS || (scene.kind === "arena" && !scene.is_over)) spent.current = latest;
  return latest === spent.current ? null : latest;
}

export function Badge(props: { badge: stage.Badge; onOpen: () => void }): JSX.Element {
  const { mark, title, figures } = props.badge;
  return (
    <button type="button" class="badge-mark" data-mark={mark} onClick={props.onOpen}>
      <i aria-hidden="true">{SIGNS[mark]}</i>
      <span>
        <b>{title}</b> <small>{figures}</small>
      </span>
      <Icon name="forward" />
    </button>
  );
}
