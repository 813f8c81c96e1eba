// The one state that the screens follow.

import type { Notice, State } from "./api";
import { recallHome, recallSettings } from "./local";

const listeners = new Set<() => void>();

export let state: State = {
  loading: { kind: "loading", share: 0 },
  home: recallHome(),
  sitting: null,
  badge: null,
  isOpening: false,
  isBusy: false,
  notices: [],
  settings: recallSettings(),
  hasSave: false,
  setAside: [],
  mods: [],
  guest: null,
  guests: [],
  offer: null,
  offline: "unknown",
};

export function update(changes: Partial<State>): void {
  state = { ...state, ...changes };
  for (const listener of [...listeners]) listener();
}

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Takes the place of any other notice of its kind. */
export function notify(kind: Notice["kind"], text: string): void {
  update({ notices: [...state.notices.filter((other) => other.kind !== kind), { kind, text }] });
}

export function withdraw(kind: Notice["kind"]): void {
  const notices = state.notices.filter((other) => other.kind !== kind);
  if (notices.length < state.notices.length) update({ notices });
}

export const causeOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
