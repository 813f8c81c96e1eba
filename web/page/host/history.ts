// The tab's history: one entry for each thing that Back can close, and in each the way to the game.

import type { Place } from "./api";

type Entry = { trail: Place[]; depth: number };

type Traveller = {
  /** Nothing while it is about to change. */
  entry(): Entry | null;
  back(steps: number): void;
  /** By Forward, by a reload or by a link. */
  arrive(entry: Entry): void;
};

/** Where the address or the entry says that the tab is. */
function addressed(): Entry {
  const { depth, trail, saved }: Partial<Entry> & { saved?: string } = history.state ?? {};
  if (location.hash.length > 1) {
    return { depth: depth ?? 0, trail: [{ kind: "link", text: location.hash }] };
  }
  // Release 2 wrote only the saved game.
  const savedTrail: Entry["trail"] = saved ? [{ kind: "saved", slot: saved }] : [];
  return { depth: depth ?? 0, trail: trail ?? savedTrail };
}

/** Gives the function to call whenever the traveller's entry may have changed. */
export function keepHistory(traveller: Traveller): () => void {
  let { depth } = addressed();
  let isReturning = false;
  let written = "";
  let writesDue = 0;

  /** For whatever drives the page: a return that is under way cancels a reload, and adds to a Back. */
  function showActivity(): void {
    document.documentElement.toggleAttribute("data-travelling", isReturning || writesDue > 0);
  }

  function write(): void {
    const entry = traveller.entry();
    if (!entry || isReturning) return;
    if (entry.depth < depth) {
      isReturning = true;
      history.go(entry.depth - depth);
      return;
    }
    const text = JSON.stringify(entry);
    const address = location.pathname + location.search;
    if (text === written && !location.hash) return;
    try {
      const trail = depth === 0 ? [] : entry.trail;
      history.replaceState({ ...entry, trail, depth }, "", address);
      for (; depth < entry.depth; depth++) history.pushState({ ...entry, depth: depth + 1 }, "");
      written = text;
    } catch (error) {
      // Safari allows only so many changes a minute. The next one makes up for this.
      console.warn(error);
    }
  }

  addEventListener("popstate", () => {
    const [from, entry] = [depth, addressed()];
    const isOwn = isReturning;
    [depth, isReturning, written] = [entry.depth, false, ""];
    if (location.hash.length > 1 || (!isOwn && depth > from)) traveller.arrive(entry);
    else if (!isOwn) traveller.back(from - depth);
    soon();
  });

  // One sheet may close as another opens.
  function soon(): void {
    writesDue += 1;
    showActivity();
    setTimeout(() => {
      writesDue -= 1;
      write();
      showActivity();
    });
  }

  traveller.arrive(addressed());
  return () => {
    if (traveller.entry()?.depth === depth) write();
    else soon();
  };
}
