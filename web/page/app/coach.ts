import { useRef, useState } from "preact/hooks";
import { host } from "../host";
import type * as stage from "../stage";

export interface Coach {
  /** For the open prompt. */
  odds: stage.Odds | null;
  isThinking: boolean;
  consult(topic: "hint" | "review"): Promise<void>;
}

/** Advice is about one showing, and goes with it. */
export function useCoach(showing: stage.Showing, tell: (aside: stage.Aside) => void): Coach {
  const [asked, setAsked] = useState<{ at: stage.Showing; odds?: stage.Odds } | null>(null);
  const latest = useRef(showing);
  latest.current = showing;
  const consult = async (topic: "hint" | "review"): Promise<void> => {
    setAsked({ at: showing });
    const advice = await host.consult(topic);
    if (latest.current !== showing) return;
    setAsked(advice?.kind === "odds" ? { at: showing, odds: advice.odds } : null);
    if (advice?.kind === "review") tell({ kind: "page", page: advice.page });
    if (advice?.kind === "remark") tell(advice);
  };
  const here = asked?.at === showing ? asked : null;
  return { odds: here?.odds ?? null, isThinking: here !== null && !here.odds, consult };
}
