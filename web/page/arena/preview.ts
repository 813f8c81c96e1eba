// A side of the arena as it stands, beside what a forecast makes of it.

import type { Arena, Chip, Choice, Fighter, Forecast, Side, Standing, Team, Term } from "../stage";

export interface Corner {
  side: Side;
  team: Team;
  /** The one in front, or the one that the forecast brings in. */
  fighter: Fighter;
  slot: number;
  after: Standing | null;
  /** The ids of the passives and relics that act. */
  acting: string[];
}

export function teamOf(arena: Arena, side: Side): Team {
  return arena.teams[side === "player" ? 0 : 1];
}

/** The passives and relics of one side that an option sets off. */
export function setOff({ sets_off, provokes }: Forecast, side: Side): Term[] {
  return side === "foe" ? provokes : sets_off.slice(0, sets_off.length - provokes.length);
}

export function cornerOf(arena: Arena, side: Side, forecast: Forecast | null): Corner | null {
  const team = teamOf(arena, side);
  let after = forecast?.[side] ?? null;
  // A foe that falls matters more than the one that follows it.
  if (side === "foe" && forecast?.fells)
    after = { slot: team.front, health: 0, mp: null, conditions: [] };
  const slot = after?.slot ?? team.front;
  const fighter = team.fighters[slot];
  const acting = forecast ? setOff(forecast, side).map((term) => term.id) : [];
  return fighter ? { side, team, fighter, slot, after, acting } : null;
}

export function isCondition({ kind }: Chip): boolean {
  return kind === "boon" || kind === "affliction";
}

/** The conditions that the forecast adds to a fighter. */
export function gained({ fighter, after }: Corner, glossary: Chip[]): Chip[] {
  return (after?.conditions ?? []).flatMap(([term, count]) => {
    const known = glossary.find((chip) => chip.id === term.id);
    const isHeld = fighter.chips.some((chip) => chip.id === term.id);
    return known && !isHeld ? [{ ...known, count }] : [];
  });
}

/** Every term that a forecast may name. */
export function glossaryOf(arena: Arena): Chip[] {
  const held = arena.teams.flatMap((team) => [
    ...team.relics,
    ...team.fighters.flatMap((it) => it.chips),
  ]);
  return [...arena.glossary, ...held];
}

/** The terms that an option's forecast names. */
export function termsOf({ figures: { forecast } }: Choice, glossary: Chip[]): Chip[] {
  if (!forecast) return [];
  const conditions = [...forecast.player.conditions, ...forecast.foe.conditions];
  const ids = [...forecast.sets_off, ...conditions.map(([term]) => term)].map(({ id }) => id);
  return [...new Set(ids)].flatMap((id) => glossary.find((chip) => chip.id === id) ?? []);
}
