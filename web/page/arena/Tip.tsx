// A newcomer's lessons. Each takes the commentary's place, and rings one thing: see tip.css.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { host, useHost } from "../host";
import type { Arena, Choice } from "../stage";
import "./tip.css";

interface TipProps {
  arena: Arena;
  choices: Choice[];
  selected: Choice | null;
}

type Lesson = [id: string, text: string];

function due({ arena, choices, selected }: TipProps, taught: string[]): Lesson | undefined {
  const [select, play] = matchMedia("(hover: hover)").matches
    ? ["Point at", "Click it"]
    : ["Tap", "Tap it again"];
  const elements = choices.map(({ figures }) => figures.element_percent);
  const lessons: Lesson[] = [];
  if (selected?.figures.forecast) {
    lessons.push(["preview", `The stripes are what each would lose. ${play} to play it.`]);
  } else if (arena.intent) {
    lessons.push(["intent", `The foe shows its next move. ${select} a choice to see the result.`]);
  }
  if (!selected && taught.includes("preview") && elements.some((percent) => percent !== 0)) {
    const effect = elements.some((percent) => percent > 0)
      ? "An arrow up: that element beats the foe's, and hits harder."
      : "An arrow down: the foe's element resists that one.";
    lessons.push(["element", effect]);
  }
  return lessons.find(([id]) => !taught.includes(id));
}

/** It is there while one prompt is open. What it has shown by the end of that counts as taught. */
export function Tip(props: TipProps): JSX.Element | null {
  const lesson = due(props, useHost().settings.taught);
  const shown = useRef(new Set<string>()).current;
  useLayoutEffect(
    () => () => {
      if (shown.size > 0)
        host.changeSettings({ taught: [...host.state.settings.taught, ...shown] });
    },
    [],
  );
  if (!lesson) return null;
  const [id, text] = lesson;
  shown.add(id);
  return (
    <p class="tip" data-lesson={id}>
      {text}
    </p>
  );
}
