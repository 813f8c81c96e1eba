// Words too long to stand beside a question are read first, on their own.

import { useMemo, useState } from "preact/hooks";
import type { Playback } from "../motion/playback";
import { unsettle } from "../parts/calm";
import { hasPeek } from "../scenes/Scene";
import type * as stage from "../stage";
import { ROOMY, WIDE } from "./layout";

const LETTER_PX = 7;
const SIDE_LETTERS = 42;
const PAGE_LINES = 8;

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

/** The pages that are waited at, and then what stands beside the question. */
function paginate(words: stage.Words[], showing: stage.Showing): [stage.Words[][], stage.Words[]] {
  const pages: stage.Words[][] = [];
  let rest = words;
  while (linesOf(rest) > linesBeside(showing)) {
    const most = ROOMY.matches ? 2 * PAGE_LINES : PAGE_LINES;
    const over = rest.findIndex((_, at) => at > 0 && linesOf(rest.slice(0, at + 1)) > most);
    const length = over < 0 ? rest.length : over;
    pages.push(rest.slice(0, length));
    rest = rest.slice(length);
  }
  return [pages, rest];
}

/** The same playback, with a wait at its end for each page that its words need. */
export function useReading(playback: Playback, showing: stage.Showing): Playback {
  const { beat, toRead, isWaiting } = playback;
  const { prompt } = showing;
  const [read, setRead] = useState({ at: prompt, pages: 0 });
  const putOff = useMemo(() => new Set<stage.Words>(), [prompt]);
  const pause = useMemo(
    () => ({ scene: showing.scene, words: null, cue: null, chip: null, waits: true }),
    [showing],
  );
  // Judged once, so that turning the phone brings no wait back.
  const [pages, rest] = useMemo(() => paginate([...putOff, ...toRead], showing), [toRead, prompt]);

  // An evolution or a hatching has the screen to itself, and the news of it comes after.
  if (beat?.scene.kind === "moment" && (beat.waits || showing.scene.kind !== "moment")) {
    if (isWaiting) for (const words of toRead) putOff.add(words);
    return { ...playback, toRead: [] };
  }
  if (beat) return playback;

  const turned = read.at === prompt ? read.pages : 0;
  const page = pages[turned];
  if (!page) return { ...playback, toRead: rest };
  const goOn = (): void => {
    setRead({ at: prompt, pages: turned + 1 });
    unsettle();
  };
  return { ...playback, beat: pause, toRead: page, isWaiting: true, goOn };
}
