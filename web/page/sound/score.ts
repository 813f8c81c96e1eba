// Every sound but the cries. The tunes are in D, so that any two can overlap.

import type { Note, Sound } from "./synth";

/** So many semitones above the D over middle C. */
function hertz(semitones: number): number {
  return 293.66 * 2 ** (semitones / 12);
}

/** Notes one after another, each `step` seconds apart. The last rings on for `ring`. */
function tune(semitones: number[], step: number, ring: number, gain: number, at = 0): Note[] {
  return semitones.flatMap((semitone, place): Note[] => {
    const length = place === semitones.length - 1 ? ring : step * 1.5;
    const note = { at: at + place * step, length, pitch: [hertz(semitone)] as const };
    return [
      { ...note, wave: "triangle", gain },
      { ...note, wave: "square", gain: gain / 5 },
    ];
  });
}

function chord(semitones: number[], at: number, length: number, gain: number): Note[] {
  return semitones.map((it) => ({ wave: "triangle", at, length, pitch: [hertz(it)], gain }));
}

function bell(pitch: number, at: number, length: number, gain: number): Note[] {
  return [
    { wave: "sine", at, length, pitch: [pitch], gain },
    { wave: "sine", at, length: length / 2, pitch: [pitch * 2.76], gain: gain / 3 },
  ];
}

/** The body of a blow. */
function thud(pitch: number, gain: number, at = 0): Note {
  return { wave: "triangle", at, length: 0.16, pitch: [pitch, pitch / 3], gain };
}

function rush(pitch: Note["pitch"], length: number, gain: number, at = 0, swell = 0): Note {
  return { wave: "noise", at, length, pitch, gain, swell };
}

function blip(pitch: Note["pitch"], at: number, length: number, gain: number): Note {
  return { wave: "sine", at, length, pitch, gain };
}

export const SOUNDS = {
  tap: [blip([620, 480], 0, 0.07, 0.3)],
  act: [rush([500, 1800], 0.16, 1, 0, 0.6)],
  plain: [thud(260, 0.42), rush([1800, 500], 0.1, 0.7)],
  fire: [
    thud(200, 0.32),
    rush([500, 2200, 700], 0.36, 0.8, 0, 0.15),
    ...[0.08, 0.15, 0.19, 0.27].map((at) => rush([4200], 0.025, 0.5, at)),
  ],
  air: [
    rush([700, 3600, 1200], 0.34, 0.7, 0, 0.25),
    blip([900, 1700, 1100], 0, 0.3, 0.1),
    thud(300, 0.25),
  ],
  earth: [thud(150, 0.34), thud(190, 0.23, 0.09), rush([420, 140], 0.38, 1.2)],
  water: [
    rush([2400, 600], 0.28, 0.6),
    blip([240, 720], 0, 0.1, 0.3),
    blip([340, 980], 0.09, 0.08, 0.2),
    blip([460, 1300], 0.17, 0.07, 0.14),
  ],
  light: [thud(320, 0.24), ...bell(hertz(24), 0, 0.4, 0.15), ...bell(hertz(31), 0.05, 0.4, 0.1)],
  dark: [
    thud(170, 0.3),
    { wave: "sawtooth", at: 0, length: 0.4, pitch: [233, 82], gain: 0.17, wobble: [17, 120] },
    { wave: "sawtooth", at: 0, length: 0.4, pitch: [330, 116], gain: 0.11 },
  ],
  hurt: [{ wave: "square", at: 0, length: 0.15, pitch: [330, 160], gain: 0.2 }],
  miss: [rush([2600, 500], 0.24, 0.9, 0, 0.35)],
  heal: [7, 12, 16, 19].map((it, place) => blip([hertz(it)], place * 0.06, 0.22, 0.18)),
  shield: [
    ...bell(hertz(12), 0, 0.45, 0.17),
    ...bell(hertz(19), 0.02, 0.4, 0.11),
    rush([3800], 0.04, 0.4),
  ],
  affliction: [
    { wave: "triangle", at: 0, length: 0.34, pitch: [415, 277], gain: 0.3, wobble: [13, 160] },
  ],
  passive: [blip([hertz(19)], 0, 0.08, 0.2), blip([hertz(26)], 0.05, 0.14, 0.2)],
  faint: [
    { wave: "square", at: 0, length: 0.5, pitch: [440, 370, 70], gain: 0.16 },
    thud(130, 0.36, 0.42),
  ],
  snare: [rush([600, 2400], 0.2, 0.7, 0, 0.7), thud(420, 0.32, 0.36), thud(380, 0.32, 0.56)],
  coin: [...bell(hertz(21), 0, 0.09, 0.2), ...bell(hertz(26), 0.07, 0.36, 0.2)],
  level: tune([0, 4, 7, 12, 16], 0.06, 0.35, 0.22),
  caught: [
    thud(420, 0.3, 0.3),
    thud(380, 0.3, 0.5),
    ...tune([7, 12, 16, 19], 0.08, 0.45, 0.21, 0.75),
  ],
  win: [...tune([7, 7, 9, 12], 0.1, 0.5, 0.19), ...chord([-12, 4], 0.3, 0.5, 0.09)],
  loss: [...tune([7, 6, 3, 0], 0.2, 0.7, 0.19), ...chord([-12, -9], 0.6, 0.7, 0.09)],
  flight: [0, 1, 2, 3, 4].map((step) => thud(380 + step * 60, 0.36 - step * 0.05, step * 0.07)),
  kept: tune([12, 19], 0.08, 0.25, 0.22),
  slip: [0, 0.17].map(
    (at): Note => ({
      wave: "sawtooth",
      at,
      length: 0.15 + at,
      pitch: [196 - at * 200],
      gain: 0.28,
    }),
  ),
  triumph: [
    ...tune([0, 4, 7, 12, 9, 12, 14, 19], 0.11, 0.9, 0.18),
    ...chord([-12, -5], 0, 0.4, 0.08),
    ...chord([-7, 0], 0.44, 0.33, 0.08),
    ...chord([-12, 4, 12], 0.77, 0.9, 0.07),
  ],
  /** Rises for as long as the two shapes flicker. */
  evolving: [
    ...tune([0, 3, 7, 2, 5, 9], 0.17, 0.2, 0.11),
    ...tune([3, 7, 10, 5, 9, 12], 0.115, 0.15, 0.15, 1.02),
    ...tune([7, 11, 14, 19, 14, 19, 23, 26], 0.07, 0.12, 0.18, 1.71),
    { wave: "sawtooth", at: 0, length: 2.35, pitch: [73, 147], gain: 0.08, swell: 0.9 },
    rush([300, 5000], 2.35, 0.25, 0, 0.95),
  ],
  hatching: [0.25, 0.7, 0.82, 1.15, 1.24, 1.33].flatMap((at) => [
    rush([2600], 0.04, 0.7, at),
    thud(500 + at * 200, 0.27, at),
  ]),
  revealed: [
    rush([5000, 900], 0.5, 0.3),
    ...chord([-12, 0, 7, 16], 0, 0.6, 0.08),
    ...tune([12, 16, 19, 21, 19, 24], 0.12, 0.9, 0.17, 0.55),
    ...chord([-12, 4, 7], 1.15, 0.9, 0.07),
  ],
} as const satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;
