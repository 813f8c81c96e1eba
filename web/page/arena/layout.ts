// Which options are large and which small, and how much room they are given.

import { useRef } from "preact/hooks";
import type { Arena, Choice } from "../stage";
import { teamOf } from "./preview";

export interface Layout {
  main: Choice[];
  asides: Choice[];
  /** For arena.css. They only grow during a fight, so that the field keeps its size. */
  style: Record<string, number>;
  classes: string[];
}

/** More than these scroll. */
const MOST_MOVES = 8;
const MOST_LISTED = 6;
/** In a menu as short as this, everything is large. */
const FEW = 4;

export function useLayout(choices: Choice[], arena: Arena): Layout {
  const most = useRef({ main: 2, hasAsides: false }).current;
  const hasMoves = choices.some(({ role }) => role === "move");
  const isMain = ({ role }: Choice): boolean => {
    if (choices.length <= FEW) return role !== "back";
    return hasMoves ? role === "move" : role !== "back" && role !== "help" && role !== "leave";
  };
  const main = choices.filter(isMain);
  // A move keeps its place. In a list, what can be chosen comes first.
  if (!hasMoves) main.sort((one, other) => Number(!!one.unavailable) - Number(!!other.unavailable));
  most.main = Math.max(most.main, Math.min(main.length, hasMoves ? MOST_MOVES : MOST_LISTED));

  const isAlone = teamOf(arena, "player").fighters.length === 1;
  const asides = choices.filter((it) => !isMain(it) && !(it.role === "switch" && isAlone));
  most.hasAsides ||= asides.some(({ unavailable }) => !unavailable);

  const rows = Math.ceil(most.main / 2);
  return {
    main,
    asides: most.hasAsides ? asides : [],
    style: {
      "--narrow-rows": rows,
      "--wide-rows": most.main <= FEW ? 1 : Math.ceil(most.main / 3),
      "--has-asides": Number(most.hasAsides),
    },
    classes: rows === 1 ? ["roomy", "terse"] : rows === 2 && !most.hasAsides ? ["roomy"] : [],
  };
}
