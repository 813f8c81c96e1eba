// The drawings, by name.

import type { Drawing } from "./api";

const asUrl = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

const builtIn = new Map<string, Drawing>();
let modded = new Map<string, Drawing>();

export function addDrawings(all: Record<string, string>): void {
  for (const [art, markup] of Object.entries(all)) {
    if (!builtIn.has(art)) builtIn.set(art, { url: asUrl(markup), markup });
  }
}

/** A mod's are only ever images, which can run and fetch nothing. */
export function setModded(all: Record<string, string>): void {
  const entries = Object.entries(all);
  modded = new Map(entries.map(([art, svg]) => [art, { url: asUrl(svg), markup: null }]));
}

export const drawing = (art: string): Drawing | null => modded.get(art) ?? builtIn.get(art) ?? null;

export const drawingNames = (): string[] => [...builtIn.keys()].sort();

addDrawings(FIRST_DRAWINGS);
