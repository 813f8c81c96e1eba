// Words too long to stand beside a question are read first, on their own.

import { useMemo, useState } from "preact/hooks";
import type { Playback } from "../motion/playback";
import { unsettle } from "../parts/calm";
import { hasPeek } from "../scenes/Scene";
import type * as stage from "../stage";
import { ROOMY, WIDE } from "./layout";

const LETTER_PX = 7;
const SIDE_LETTERS = 42;

function linesOf(words: stage.Words[]): number {
  const letters = WIDE.matches ? SIDE_LETTERS : (innerWidth - 20) / LETTER_PX;
  return words.reduce((sum, { text }) => sum + Math.ceil(text.length / letters), 0);
}

function linesBeside({ scene, prompt }: stage.Showing): number {
  if (scene.kind === "arena") return Number.POSITIVE_INFINITY;
  if (ROOMY.matches) return scene.party.length > 1 ? 8 : 12;
  const hasFewOptions = prompt.input.kind !== "menu" || prompt.input.choices.length <= 4;
  const isAiry = ["camp", "moment"].includes(scene.kind) && hasFewOptions && !scene.is_over;
  if (isAiry || hasPeek(scene)) return 4;
  return scene.kind === "cards" && scene.party.length === 0 ? 3 : 2;
}

/** The same playback, with one more wait at its end if its words need one. */
export function useReading(playback: Playback, showing: stage.Showing): Playback {
  const [read, setRead] = useState<stage.Showing | null>(null);
  const { beat, toRead } = playback;
  // Judged once, so that turning the phone brings no wait back.
  const isLong = useMemo(() => linesOf(toRead) > linesBeside(showing), [toRead, showing]);
  const pause = useMemo(
    () => ({ scene: showing.scene, words: null, cue: null, chip: null, waits: true }),
    [showing],
  );
  if (beat || !isLong) return playback;
  if (read === showing) return { ...playback, toRead: [] };
  const goOn = (): void => {
    setRead(showing);
    unsettle();
  };
  return { ...playback, beat: pause, isWaiting: true, goOn };
}
