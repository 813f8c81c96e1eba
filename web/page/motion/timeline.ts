// How long each beat of a performance stays on show.

import type { Beat, Cue, Words } from "../stage";

/** Until the new shape is seen. It then has the screen to itself for `ADMIRING_MS`. */
export const METAMORPHOSIS_MS = { evolve: 2400, hatch: 1500 } as const;
const ADMIRING_MS = 1500;
export const SNARE_MS = 950;

/** In an arena, at the normal pace. */
const LENGTHS: Record<Cue["kind"], number> = {
  act: 170,
  hit: 400,
  hurt: 300,
  heal: 300,
  miss: 340,
  condition: 260,
  faint: 480,
  step_up: 360,
  snare: SNARE_MS,
  verdict: 750,
  level_up: 400,
  gain: 0,
  kept: 0,
  slip: 0,
  triumph: 0,
  evolve: METAMORPHOSIS_MS.evolve + ADMIRING_MS,
  hatch: METAMORPHOSIS_MS.hatch + ADMIRING_MS,
};
const PASSIVE_MS = 240;
/** For a look at a foe that acts as soon as it is met. */
const ENTRANCE_MS = 700;
/** A longer exchange of blows is hurried, but to no less than `MOST_HURRIED` of its length. */
const EXCHANGE_MS = 2400;
const MOST_HURRIED = 0.4;
const BLOWS: ReadonlySet<Cue["kind"]> = new Set([
  "act",
  "hit",
  "hurt",
  "heal",
  "miss",
  "condition",
]);

export function isMetamorphosis(cue: Cue | null): cue is Extract<Cue, { former: unknown }> {
  return cue?.kind === "evolve" || cue?.kind === "hatch";
}

function isBlow({ cue, chip }: Beat): boolean {
  return cue ? BLOWS.has(cue.kind) : chip !== null;
}

function ownLength({ cue, chip, scene }: Beat): number {
  if (scene.kind !== "arena" && !isMetamorphosis(cue)) return 0;
  if (!cue) return chip ? PASSIVE_MS : 0;
  return LENGTHS[cue.kind] + (cue.kind === "verdict" && cue.verdict === "caught" ? SNARE_MS : 0);
}

/** In milliseconds. `wasInArena` is of the scene before the first beat. */
export function lengthsOf(beats: Beat[], wasInArena: boolean): number[] {
  const exchange = beats.filter(isBlow).reduce((sum, beat) => sum + ownLength(beat), 0);
  const hurry = Math.max(MOST_HURRIED, Math.min(1, EXCHANGE_MS / exchange));
  return beats.map((beat, at) => {
    const before = beats[at - 1];
    const isNewArena =
      beat.scene.kind === "arena" && !(before ? before.scene.kind === "arena" : wasInArena);
    if (isNewArena && !beat.cue && beats.slice(at).some(ownLength)) return ENTRANCE_MS;
    // A whole team's levels are one moment.
    const isRepeat = beat.cue?.kind === "level_up" && beats.slice(0, at).some(isLevel);
    return isRepeat ? 0 : ownLength(beat) * (isBlow(beat) ? hurry : 1);
  });
}

function isLevel(beat: Beat): boolean {
  return beat.cue?.kind === "level_up";
}

/** A place in a performance. Past the last beat, the showing is up. */
export interface Position {
  at: number;
  isWaiting: boolean;
}

/** The first place from a beat on at which anything is to be seen. */
export function nextStop(beats: Beat[], lengths: number[], from: number): Position {
  const at = beats.findIndex((beat, place) => place >= from && (beat.waits || lengths[place]));
  return at < 0 ? { at: beats.length, isWaiting: false } : { at, isWaiting: !lengths[at] };
}

/** Where a beat leads once its time is up. */
export function after(beats: Beat[], lengths: number[], at: number): Position {
  return beats[at]?.waits ? { at, isWaiting: true } : nextStop(beats, lengths, at + 1);
}

/** Where a tap leads. It never passes a big moment that has not been waited at. */
export function skipping(beats: Beat[], lengths: number[], { at, isWaiting }: Position): Position {
  return isWaiting
    ? nextStop(beats, lengths, at + 1)
    : nextStop(beats, withOnlyMetamorphoses(beats, lengths, at), at);
}

function withOnlyMetamorphoses(beats: Beat[], lengths: number[], at: number): number[] {
  return beats.map(({ cue }, place) =>
    place > at && isMetamorphosis(cue) ? (lengths[place] ?? 0) : 0,
  );
}

export function wordsOf(beats: Beat[]): Words[] {
  return beats.flatMap((beat) => beat.words ?? []);
}

/** What the scenes have not shown, since the player last went on from a big moment. */
export function unread(beats: Beat[], at: number): Words[] {
  const since = beats.slice(0, at).findLastIndex((beat) => beat.waits) + 1;
  // That a move was right is said by a flourish, which is soon gone.
  const isLasting = ({ words, cue }: Beat): boolean => !words?.is_passing || cue?.kind === "kept";
  return wordsOf(beats.slice(since, at + 1).filter(isLasting));
}
