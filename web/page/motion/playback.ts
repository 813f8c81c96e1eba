// Plays a performance: which beat is on show, with its sound and its flourish.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { unsettle } from "../parts/calm";
import { soundBeat } from "../sound/cues";
import { hush } from "../sound/player";
import type { Beat, Performance, Words } from "../stage";
import { flourish, herald } from "./flourish";
import { pace } from "./pace";
import {
  after,
  isMetamorphosis,
  lengthsOf,
  nextStop,
  type Position,
  skipping,
  unread,
  wordsOf,
} from "./timeline";

export interface Playback {
  /** Null once all is told. A beat that is being waited at has no cue left. */
  beat: Beat | null;
  /** All so far in this performance. */
  told: Words[];
  /** Those of them that no scene has shown, and that have not been waited for. */
  toRead: Words[];
  isWaiting: boolean;
  /** Skips ahead, or leaves a big moment. */
  goOn(): void;
}

interface Run {
  beats: Beat[];
  lengths: number[];
  position: Position;
  /** When it got there. The time taken to draw a beat is part of its length. */
  since: number;
  /** How many beats have begun. */
  begun: number;
}

const NONE: Beat[] = [];
const FRAME_MS = 20;

export function usePlayback(performance: Performance | null): Playback {
  const isInArena = useRef(false);
  const run = useMemo(() => start(performance?.beats ?? NONE, isInArena.current), [performance]);
  const [, redraw] = useState({});
  const { beats, lengths, position } = run;
  const moveTo = (next: Position): void => {
    run.position = next;
    run.since = Date.now();
    redraw({});
  };

  useLayoutEffect(() => {
    present(run);
    if (performance?.showing) isInArena.current = performance.showing.scene.kind === "arena";
    const length = lengths[position.at];
    if (length === undefined || position.isWaiting) {
      if (beats.length > 0) unsettle();
      return;
    }
    const timer = setTimeout(
      () => moveTo(after(beats, lengths, position.at)),
      Math.min(length, run.since + length - Date.now()),
    );
    const onHide = (): void => moveTo(nextStop(beats, [], position.at));
    document.addEventListener("visibilitychange", onHide);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", onHide);
    };
  }, [position]);

  const shown = useMemo(() => {
    const beat = beats[position.at] ?? null;
    return {
      beat: beat && position.isWaiting ? { ...beat, cue: null, chip: null } : beat,
      told: wordsOf(beats.slice(0, position.at + 1)),
      toRead: unread(beats, position.at),
    };
  }, [position]);
  const goOn = (): void => {
    hush();
    moveTo(skipping(beats, lengths, run.position));
  };
  return { ...shown, isWaiting: position.isWaiting, goOn };
}

function start(beats: Beat[], wasInArena: boolean): Run {
  // A change of shape keeps time with its tune, so the faster setting leaves it alone.
  const paceOf = (beat?: Beat): number =>
    isMetamorphosis(beat?.cue ?? null) ? Math.ceil(pace()) : pace();
  const lengths = lengthsOf(beats, wasInArena).map((length, at) => length * paceOf(beats[at]));
  return {
    beats,
    lengths,
    position: nextStop(beats, lengths, 0),
    since: Date.now(),
    begun: 0,
  };
}

/** Of the beats that have been reached at one stroke, only the greatest is heard. */
function present(run: Run): void {
  const begun = run.beats.slice(run.begun, run.position.at + 1);
  run.begun += begun.length;
  const greatest =
    begun.findLast(({ cue }) => cue?.kind === "triumph" || isMetamorphosis(cue)) ??
    begun.findLast((beat) => beat.cue ?? beat.chip);
  if (!greatest) return;
  const { cue, scene } = greatest;
  // Without motion there is no change to watch, and the new shape is simply there.
  if (isMetamorphosis(cue) && pace() === 0) {
    if (scene.kind === "moment" && scene.picture) herald(scene.picture);
    return;
  }
  // Making a sound's nodes would cost a slow phone the frame that draws the beat.
  setTimeout(() => soundBeat(greatest), FRAME_MS);
  if (cue) flourish(cue);
}
