// The large picture of a moment, and the change of shape that may lead up to it.

import { createPortal, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Picture } from "../parts/Picture";
import type * as stage from "../stage";
import { herald } from "./flourish";
import { evolve, hatch, land, unveil } from "./metamorphosis";
import { isMetamorphosis, METAMORPHOSIS_MS } from "./timeline";
import "./creatures.css";
import "./reveal.css";

interface MetamorphosisProps {
  picture: stage.Picture;
  change: Extract<stage.Cue, { former: unknown }>;
}

const CAPTIONS = {
  evolve: ["Something stirs…", "It has evolved!"],
  hatch: ["Something knocks…", "It has hatched!"],
};

function Metamorphosis({ picture, change }: MetamorphosisProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const [isDone, setDone] = useState(false);
  useLayoutEffect(() => {
    if (!root.current) return;
    if (isDone) {
      unveil(root.current);
      herald(picture);
      return;
    }
    (change.kind === "evolve" ? evolve : hatch)(root.current);
    const timer = setTimeout(() => setDone(true), METAMORPHOSIS_MS[change.kind]);
    return () => clearTimeout(timer);
  }, [isDone]);
  return (
    <div class="metamorphosis" data-theme={picture.theme} ref={root} aria-hidden="true">
      <div class="metamorphosis-box">
        <div class="reveal-rays" />
        {isDone ? (
          <Picture picture={picture} class="newborn alive" />
        ) : (
          <>
            <Picture picture={change.former} class="former" />
            <Picture picture={change.former} class="former-glow" />
            <Picture picture={picture} class="coming-glow" />
          </>
        )}
      </div>
      <p>{CAPTIONS[change.kind][Number(isDone)]}</p>
    </div>
  );
}

interface RevealProps {
  picture: stage.Picture;
  cue: stage.Cue | null;
}

export function Reveal({ picture, cue }: RevealProps): JSX.Element {
  const shape = useRef<HTMLDivElement>(null);
  const change = isMetamorphosis(cue) ? cue : null;
  useLayoutEffect(() => {
    const element = shape.current;
    if (change && element) return () => land(element);
  }, [change]);
  return (
    <div class="reveal" data-theme={picture.theme}>
      <div class="reveal-rays" />
      <div class="alive" ref={shape}>
        <Picture picture={picture} />
      </div>
      {change &&
        createPortal(
          <Metamorphosis key={change} picture={picture} change={change} />,
          document.body,
        )}
    </div>
  );
}
