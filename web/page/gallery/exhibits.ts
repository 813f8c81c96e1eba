// Made-up scenes, for showing animations with no game behind them.

import type { ArenaScene } from "../arena/Field";
import type { Cue, Fighter, Picture, Team, Theme, Verdict } from "../stage";

export const ELEMENTS = ["fire", "air", "earth", "water", "light", "dark"] as const;
const VERDICTS: Verdict[] = ["won", "caught", "lost", "ran", "fled", "routed"];

export function pictureOf(art: string, theme: Theme = "plain"): Picture {
  return {
    art,
    theme,
    portrait: "",
    accent: null,
    voice: null,
    is_rare: false,
    is_unmet: false,
  };
}

function team(name: string, picture: Picture, health: number, chips: Fighter["chips"]): Team {
  const gauge = { unit: "health", value: health, max: 200 } as const;
  const fighter = {
    name,
    picture,
    chips,
    health: gauge,
    mp: null,
    level: 5,
    sort: "",
    elements: [],
    notes: [],
    option: null,
  };
  return { fighters: [fighter], front: 0, relics: [] };
}

/** The arena as a cue leaves it. */
export function arenaAfter(cue: Cue | null, condition: string | null): ArenaScene {
  const verdict = cue?.kind === "verdict" ? cue.verdict : null;
  const isFelled = cue?.kind === "faint" || verdict === "won";
  const health = isFelled
    ? 0
    : 160 - (cue && "damage" in cue ? cue.damage : 0) + (cue?.kind === "heal" ? cue.amount : 0);
  const chips: Fighter["chips"] = condition
    ? [
        {
          kind: "affliction",
          id: condition,
          name: condition,
          count: null,
          origin: null,
          meaning: "",
        },
      ]
    : [];
  return {
    kind: "arena",
    backdrop: { art: "backdrops/moor", setting: "wilds", theme: "air" },
    teams: [
      team("Kettlehob", pictureOf("monsters/kettlehob", "fire"), verdict === "lost" ? 0 : 200, []),
      team("Hushoot", pictureOf("monsters/hushoot", "dark"), health, chips),
    ],
    verdict,
    has_slipped: cue?.kind === "slip",
    intent: null,
    turn: null,
    is_over: false,
    stats: [],
    glossary: [],
    notes: [],
    party: [],
  };
}

const side = "foe";
const health_before = 160;

/** Examples of each kind of cue, by name. */
export const CUES: { [Kind in Cue["kind"]]: [string, Extract<Cue, { kind: Kind }>][] } = {
  hit: (["plain", ...ELEMENTS] as const).map((element) => [
    `${element} hit`,
    { kind: "hit", side, element, damage: 64, health_before },
  ]),
  act: [["a move", { kind: "act", side: "player", name: "Baste" }]],
  miss: [["miss", { kind: "miss", side }]],
  hurt: [["hurt", { kind: "hurt", side, damage: 12, health_before, chip: null }]],
  heal: [["heal", { kind: "heal", side, amount: 30, health_before, chip: null }]],
  condition: [
    ["boon", { kind: "condition", side, is_good: true }],
    ["affliction", { kind: "condition", side, is_good: false }],
  ],
  step_up: [["step up", { kind: "step_up", side }]],
  faint: [["faint", { kind: "faint", side }]],
  snare: [["failed catch", { kind: "snare", art: "items/snare" }]],
  verdict: VERDICTS.map((verdict) => [verdict, { kind: "verdict", verdict }]),
  kept: [["right move", { kind: "kept" }]],
  slip: [["wrong move", { kind: "slip" }]],
  level_up: [["level", { kind: "level_up" }]],
  gain: [["gain", { kind: "gain" }]],
  triumph: [["triumph", { kind: "triumph" }]],
  hatch: [["hatch", { kind: "hatch", former: pictureOf("props/egg", "fire") }]],
  evolve: [["evolve", { kind: "evolve", former: pictureOf("monsters/gledkin", "fire") }]],
};
