// The shapes of window that table.css lays out differently.

import { useLayoutEffect, useState } from "preact/hooks";

/** The dock stands beside the scene. */
export const WIDE = matchMedia("(min-aspect-ratio: 5/4) and (min-width: 560px)");
/** It has the height to say everything in full, too. */
export const ROOMY = matchMedia("(min-aspect-ratio: 5/4) and (min-height: 560px)");

export function useRoomy(): boolean {
  const [isRoomy, setRoomy] = useState(ROOMY.matches);
  useLayoutEffect(() => {
    const follow = (): void => setRoomy(ROOMY.matches);
    ROOMY.addEventListener("change", follow);
    return () => ROOMY.removeEventListener("change", follow);
  }, []);
  return isRoomy;
}
