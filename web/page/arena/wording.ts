// An option's figures, in the few words that fit a button and the line above it.

import type { Choice, Figures, Forecast, Intent } from "../stage";
import { setOff } from "./preview";

export interface Phrase {
  text: string;
  tone?: "mp" | "good" | "bad" | "bright";
}

export function range([low, high]: readonly [number, number]): string {
  return low === high ? String(low) : `${low}–${high}`;
}

/** What is not certain is never rounded to a certainty. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, whole)) : whole}%`;
}

function isAttack({ kind, damage }: Figures): boolean {
  return kind !== null || damage !== null;
}

/** The one big number. */
export function headline(figures: Figures): string | null {
  if (figures.damage) return range(figures.damage);
  return figures.chance === null || isAttack(figures) ? null : percent(figures.chance);
}

function costs(figures: Figures): Phrase[] {
  const { mp, chance, keeper_health } = figures;
  return some(
    mp > 0 && { text: `${mp} MP`, tone: "mp" },
    chance !== null && isAttack(figures) && { text: `hits ${percent(chance)}` },
    keeper_health > 0 && { text: `costs you ${keeper_health} health`, tone: "bad" },
  );
}

function some(...phrases: (Phrase | false | null | undefined)[]): Phrase[] {
  return phrases.filter((phrase) => !!phrase);
}

function own({ phrases }: Figures): Phrase[] {
  return phrases.map((text) => ({ text }));
}

function passives(forecast: Forecast | null): Phrase[] {
  if (!forecast) return [];
  return [
    ...setOff(forecast, "player").map(({ name }): Phrase => ({ text: name, tone: "bright" })),
    ...setOff(forecast, "foe").map(({ name }): Phrase => ({ text: `foe's ${name}`, tone: "bad" })),
  ];
}

export function risk(forecast: Forecast | null): string | null {
  if (!forecast || forecast.fall_chance === 0) return null;
  return forecast.fall_chance === 1 ? "you fall" : `${percent(forecast.fall_chance)} to fall`;
}

/** For its button, the most telling first, since the end may be cut off. */
export function inShort({ figures, detail, unavailable }: Choice, intent: Intent | null): Phrase[] {
  if (unavailable) return [{ text: unavailable }];
  const [taken, shown] = [figures.forecast?.reply?.damage, intent?.damage?.[1]];
  const softens = !figures.damage && taken !== undefined && shown !== undefined && taken < shown;
  const setOffs = passives(figures.forecast);
  const phrases = [
    ...costs(figures),
    ...some(softens && { text: `take ${taken}, not ${shown}`, tone: "good" }),
    ...setOffs.filter(({ tone }) => tone === "bad"),
    ...own(figures),
    ...setOffs.filter(({ tone }) => tone !== "bad"),
  ];
  return phrases.length > 0 || figures.forecast ? phrases : some(detail !== "" && { text: detail });
}

/** All that the bars and the big number do not say. */
export function inFull({ figures, detail, unavailable }: Choice): Phrase[] {
  const { forecast, element_percent } = figures;
  if (unavailable) return [{ text: unavailable }];
  if (!forecast) return some(detail !== "" && { text: detail });
  const { reply, losses, fells } = forecast;
  const falling = risk(forecast);
  const taken =
    reply &&
    (reply.least === 0 && reply.damage > 0
      ? `up to ${reply.damage}`
      : range([reply.least, reply.damage]));
  return [
    ...some(
      fells && { text: reply ? "the foe falls, after its reply" : "fells the foe", tone: "good" },
      falling !== null && { text: falling, tone: "bad" },
    ),
    ...costs(figures).filter(({ tone }) => tone !== "mp"),
    ...some(
      element_percent > 0 && { text: `+${element_percent}% by element`, tone: "good" },
      element_percent < 0 && { text: `−${-element_percent}% by element`, tone: "bad" },
    ),
    ...own(figures),
    ...some(
      reply?.changed
        ? { text: `the foe turns to ${reply.name} for ${taken}`, tone: "bad" }
        : reply && reply.damage > 0 && { text: `you take ${taken}` },
    ),
    ...losses.map(
      ({ cause, health }): Phrase => ({ text: `you lose ${health} to ${cause}`, tone: "bad" }),
    ),
    ...passives(forecast),
  ];
}

/** What a screen reader says after the words on its button. */
export function spoken({ detail, unavailable }: Choice, advice: string): string {
  return [unavailable ?? detail, advice].filter(Boolean).join(". ");
}
