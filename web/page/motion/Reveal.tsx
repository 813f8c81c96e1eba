// The large picture of a moment, and the change of shape that may lead up to it.

import { createPortal, type JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Picture } from "../parts/Picture";
import type * as stage from "../stage";
import { evolve, hatch, unveil } from "./metamorphosis";
import { isMetamorphosis } from "./timeline";
import "./creatures.css";
import "./reveal.css";

interface RevealProps {
  picture: stage.Picture;
  cue: stage.Cue | null;
}

export function Reveal({ picture, cue }: RevealProps): JSX.Element {
  const [shape, overlay] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const change = isMetamorphosis(cue) ? cue : null;
  useLayoutEffect(() => {
    const landing = shape.current;
    if (!change || !overlay.current || !landing) return;
    (change.kind === "evolve" ? evolve : hatch)(overlay.current);
    return () => unveil(landing);
  }, [change]);
  return (
    <div class="reveal" data-theme={picture.theme}>
      <div class="reveal-rays" />
      <div class="alive" ref={shape}>
        <Picture picture={picture} />
      </div>
      {change &&
        createPortal(
          <div class="metamorphosis" data-theme={picture.theme} ref={overlay} aria-hidden="true">
            <div class="metamorphosis-box">
              <div class="reveal-rays" />
              <Picture picture={change.former} class="former" />
              <Picture picture={change.former} class="former-glow" />
              <Picture picture={picture} class="coming-glow" />
            </div>
            <p>{change.kind === "evolve" ? "Something stirs…" : "Something knocks…"}</p>
          </div>,
          document.body,
        )}
    </div>
  );
}
