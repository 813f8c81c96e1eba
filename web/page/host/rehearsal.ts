// A moment that is played again in a copy of its game. A turn ends with its fight.

import type { Report, Showing } from "../stage";

/** The report without what belongs to the real game: a score, a result to share, a next fight. */
export function rehearsed(report: Report, before: Showing | undefined): Report {
  const { bookmark, performance } = report;
  if (bookmark.kind !== "rehearsal" || !performance.showing) return report;
  const stats = [{ kind: "label", text: "Practice: nothing is saved", theme: "light" } as const];
  const heading = { ...performance.showing.heading, stats };
  const plain = { ...report, share: null, coaching_cost: null };
  // A ghost's capture is not the end of a hunt.
  const end = performance.beats.findIndex(
    ({ cue }) => cue?.kind === "verdict" && cue.verdict !== "caught",
  );
  if (end < 0 || !before || bookmark.again.kind === "step") {
    return {
      ...plain,
      performance: { ...performance, showing: { ...performance.showing, heading } },
    };
  }
  const last = { ...performance.beats[end], words: null, waits: false };
  const showing: Showing = {
    ...before,
    scene: { ...last.scene, is_over: true },
    prompt: { id: "rehearsed", text: "The practice is over", input: { kind: "menu", choices: [] } },
    details: [],
  };
  return {
    ...plain,
    bookmark: { ...bookmark, steps: [] },
    performance: { ...performance, beats: [...performance.beats.slice(0, end), last], showing },
  };
}
