// One gesture for all: what is to be weighed is selected by a first tap and done by a second, what
// lasts is done only by the button that confirms it, and all else acts at once.

import { useRef, useState } from "preact/hooks";
import type { Choosing } from "../parts/choosing";
import { cardsOf, isBrowsed } from "../scenes/Scene";
import { play } from "../sound/player";
import type * as stage from "../stage";

/** A second tap that comes sooner than this is half of a double tap. */
const DOUBLE_TAP_MS = 350;

export function useSelection(
  showing: stage.Showing,
  odds: stage.Odds | null,
  onAnswer: (id: string) => void,
  hasWords: boolean,
): Choosing {
  const { prompt, scene } = showing;
  const choices = prompt.input.kind === "menu" ? prompt.input.choices : [];
  const [picked, setPicked] = useState<{ at: stage.Prompt; id: string } | null>(null);
  const tappedAt = useRef(0);

  const weighed = isBrowsed(scene) ? [] : cardsOf(scene).map((card) => card.option);
  const isWeighed = (choice: stage.Choice): boolean =>
    choice.is_lasting || weighed.includes(choice.id);
  const open = choices.filter((choice) => isWeighed(choice) && choice.unavailable === null);
  // A family always shows one of its children, and a lone way needs no picking, unless its card
  // would cover words that are still to be read.
  const isFirstSelected = scene.kind === "family" || (open.length === 1 && !hasWords);
  const usual = open.find((choice) => isFirstSelected && !choice.is_lasting)?.id ?? null;
  const selected = picked?.at === prompt ? picked.id : usual;
  const select = ({ id }: stage.Choice): void => setPicked({ at: prompt, id });

  const tap = (choice: stage.Choice): void => {
    const isDouble = performance.now() - tappedAt.current < DOUBLE_TAP_MS;
    if (isWeighed(choice) && selected !== choice.id) {
      tappedAt.current = performance.now();
      play("tap");
      select(choice);
    } else if (
      choice.unavailable === null &&
      !choice.is_lasting &&
      !(isWeighed(choice) && isDouble)
    ) {
      play("tap");
      onAnswer(choice.id);
    }
  };
  const point = (choice: stage.Choice): void => {
    if (isWeighed(choice) && !choice.is_lasting && selected !== choice.id) select(choice);
  };
  return { choices, selected, odds, isWeighed, tap, point };
}
