import { useRef, useState } from "preact/hooks";
import { host } from "../host";
import type * as stage from "../stage";

export interface Coach {
  /** For the open prompt. */
  odds: stage.Odds | null;
  isThinking: boolean;
  /** The share of a long review that is done. */
  done: number | null;
  consult(topic: stage.Topic): Promise<void>;
  stop(): void;
}

type Asked = { at: stage.Prompt; odds?: stage.Odds; done?: number };

/** Advice is about one prompt, and goes with it. */
export function useCoach(prompt: stage.Prompt, tell: (aside: stage.Aside) => void): Coach {
  const [asked, setAsked] = useState<Asked | null>(null);
  const awaited = useRef<Asked | null>(null);
  if (awaited.current?.at !== prompt) awaited.current = null;
  const consult = async (topic: stage.Topic): Promise<void> => {
    const own: Asked = { at: prompt };
    awaited.current = own;
    setAsked(own);
    const advice = await host.consult(topic, (done) => {
      if (awaited.current === own) setAsked({ ...own, done });
      return awaited.current === own;
    });
    if (awaited.current !== own) return;
    setAsked(advice?.kind === "odds" ? { ...own, odds: advice.odds } : null);
    if (advice?.kind === "review") tell({ kind: "page", page: advice.page });
    if (advice?.kind === "remark") tell(advice);
  };
  const stop = (): void => {
    awaited.current = null;
    setAsked(null);
  };
  const here = asked?.at === prompt ? asked : null;
  const isThinking = here !== null && !here.odds;
  return { odds: here?.odds ?? null, isThinking, done: here?.done ?? null, consult, stop };
}
