// Games that no profile holds: a friend's challenge, a position, a file's puzzles. Each is kept
// beside the profile, by how it began and all that has been done in it.

import type { Place, Report, Showing } from "../stage";
import type { Unfinished } from "./api";

const MOST_KEPT = 8;

function keyOf(place: Place): string | null {
  if (place.kind === "link") return place.text;
  if (place.kind !== "unsaved") return null;
  return place.origin.kind === "file" ? place.launch : keyOf(place.origin);
}

/** The same place, or where it has got to since, in this tab or another. */
export function furthest(place: Place, all: Unfinished[]): Place {
  const kept = all.find((one) => keyOf(one.place) === keyOf(place))?.place;
  if (kept?.kind !== "unsaved") return place;
  const isAhead = place.kind !== "unsaved" || kept.steps.length > place.steps.length;
  return isAhead ? kept : place;
}

/** The list as a report leaves it, the latest first. It is the same list if nothing is to change. */
export function noting(report: Report, before: Showing, all: Unfinished[]): Unfinished[] {
  const { bookmark: place, performance, summary } = report;
  if (place.kind !== "unsaved" || keyOf(place) === null || place.steps.length === 0) return all;
  const others = all.filter((one) => keyOf(one.place) !== keyOf(place));
  const { heading, scene } = performance.showing ?? before;
  // A file may have another puzzle to come.
  if (performance.has_left || (scene.is_over && place.origin.kind === "link")) return others;
  const picture = scene.kind === "arena" ? scene.teams[1].fighters[0].picture : null;
  const own = { title: heading.game, standing: summary ?? "", picture, place };
  return [own, ...others].slice(0, MOST_KEPT);
}
