// A creature's cry. Its element gives the timbre, its line the tune, and its stage the depth.

import type { Picture, Theme } from "../stage";
import type { Note, Sound } from "./synth";

type Timbre = Pick<Note, "wave" | "gain" | "wobble">;

const GROWL: Timbre = { wave: "sawtooth", gain: 0.31, wobble: [34, 140] };
const TIMBRES: Partial<Record<Theme, Timbre>> = {
  fire: GROWL,
  danger: GROWL,
  air: { wave: "triangle", gain: 0.25, wobble: [9, 60] },
  earth: { wave: "square", gain: 0.16, wobble: [24, 50] },
  water: { wave: "sine", gain: 0.21, wobble: [19, 320] },
  light: { wave: "sine", gain: 0.21, wobble: [7, 40] },
  dark: { wave: "square", gain: 0.16, wobble: [6, 170] },
};
const PLAIN: Timbre = { wave: "triangle", gain: 0.25, wobble: [12, 90] };

const SEMITONES_DEEPER_A_STAGE = 6;

/** Numbers from 0 to 1 that depend only on a name. */
function numbersOf(name: string): () => number {
  let state =
    [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2147483646, 7) + 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

export function cryOf({ art, theme, voice }: Pick<Picture, "art" | "theme" | "voice">): Sound {
  const { line, stage } = voice ?? { line: art, stage: 2 };
  const next = numbersOf(line);
  const base = (620 + next() * 260) * 2 ** (((1 - stage) * SEMITONES_DEEPER_A_STAGE) / 12);
  const pitch = (): number => base * 2 ** (next() - 0.5);
  const syllables = 2 + Math.floor(next() * 2);
  const step = (0.2 + stage * 0.07) / syllables;
  return Array.from({ length: syllables }, (_, place) => ({
    ...(TIMBRES[theme] ?? PLAIN),
    at: place * step,
    length: step * (place === syllables - 1 ? 1.8 : 0.9),
    pitch: [pitch(), pitch(), pitch()],
    swell: 0.2,
  }));
}
