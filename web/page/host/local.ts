// What the first screen needs before the database and the module can answer. None of it is progress.

import type { Daily, Home, Settings } from "./api";

const USUAL_SETTINGS: Settings = { isMuted: false, volume: 0.5, isFast: false, taught: [] };

export const now = (): number => Math.max(0, Math.floor(Date.now() / 1000));

function recall(key: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(localStorage.getItem(`grimling ${key}`) ?? "{}"));
  } catch {
    return {};
  }
}

function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`grimling ${key}`, JSON.stringify(value));
  } catch {
    // It then lasts as long as the tab.
  }
}

export function recallSettings(): Settings {
  const kindOf = (value: unknown) => Object.prototype.toString.call(value);
  const stored = recall("settings");
  const settings = Object.entries(USUAL_SETTINGS).map(([name, usual]) => [
    name,
    kindOf(stored[name]) === kindOf(usual) ? stored[name] : usual,
  ]);
  return Object.fromEntries(settings);
}

export const rememberSettings = (settings: Settings): void => remember("settings", settings);

const today = (): string => new Date(now() * 1000).toISOString().slice(0, 10);

export const isToday = ({ day }: Daily): boolean => day === today();

/** As this build last saw it, but with blank dailies if their day is not today. */
export function recallHome(): Home {
  const stored = recall("home");
  const home = stored.edition === HOME_EDITION ? (stored.home as Home) : null;
  if (home?.dailies.every(isToday)) return home;
  const dailies = FIRST_HOME.dailies.map((daily) => ({ ...daily, day: today() }));
  return { ...(home ?? { ...FIRST_HOME, challenges: [], isNew: true }), dailies };
}

export const rememberHome = (home: Home): void => remember("home", { edition: HOME_EDITION, home });

/** Each tab has its own, which outlasts a reload. */
export function recallGuest(): string | null {
  try {
    return sessionStorage.getItem("grimling guest");
  } catch {
    return null;
  }
}

export function rememberGuest(slug: string | null): void {
  try {
    if (slug === null) sessionStorage.removeItem("grimling guest");
    else sessionStorage.setItem("grimling guest", slug);
  } catch {
    // A reload then goes back to the player's own games.
  }
}
