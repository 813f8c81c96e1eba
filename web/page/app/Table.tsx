// Every screen of a game but a fight: the scene, and a dock with the party, the words and the question.
//
//   upright:  scene      wide:  scene | dock
//             dock

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Playback } from "../motion/playback";
import { Card, inBrief } from "../parts/Card";
import { ChoosingContext } from "../parts/choosing";
import { Entries } from "../parts/Entry";
import { Backdrop } from "../parts/Picture";
import { cardsOf, hasPeek, Scene } from "../scenes/Scene";
import type * as stage from "../stage";
import { Told } from "./Asides";
import { Options } from "./Options";
import { Party } from "./Party";
import { useSelection } from "./selection";
import "./table.css";

/** As in table.css. */
const roomy = matchMedia("(min-aspect-ratio: 5/4) and (min-height: 560px)");

function useRoomy(): boolean {
  const [isRoomy, setRoomy] = useState(roomy.matches);
  useLayoutEffect(() => {
    const follow = (): void => setRoomy(roomy.matches);
    roomy.addEventListener("change", follow);
    return () => roomy.removeEventListener("change", follow);
  }, []);
  return isRoomy;
}

interface TableProps {
  scene: stage.Scene;
  showing: stage.Showing;
  playback: Playback;
  odds: stage.Odds | null;
  isThinking: boolean;
  result: ComponentChildren;
  /** What asks for a name or a number, in place of a menu. */
  asking: ComponentChildren;
  onAnswer: (id: string) => void;
  onCoach: () => void;
  onDetails: () => void;
}

export function Table(props: TableProps): JSX.Element {
  const { scene, showing, playback, odds, result, asking, onAnswer, onDetails } = props;
  const { beat, toRead } = playback;
  const choosing = useSelection(showing, odds, onAnswer);
  const isRoomy = useRoomy();
  const fitted = (entries: stage.Entry[]): stage.Entry[] => (isRoomy ? entries : inBrief(entries));

  const isPeeking = hasPeek(scene);
  const peeked = cardsOf(scene).find((card) => isPeeking && card.option === choosing.selected);
  // A big moment on the way is not the scene that the question is about.
  const isOnTheWay = beat !== null && (beat.waits || scene.kind !== showing.scene.kind);

  // Another screen starts from its top, and the same one stays where it was.
  const screen = [scene.kind, showing.prompt.id, showing.prompt.text].join();
  const words = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => words.current?.scrollTo(0, 0), [showing, peeked]);

  return (
    <ChoosingContext.Provider value={choosing}>
      <div class={`table-top ${isPeeking ? "peeking" : ""}`}>
        <div class="stage">
          <Backdrop backdrop={scene.backdrop} />
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <div class="scene" key={screen} tabIndex={0}>
            <Scene scene={scene} cue={beat?.cue ?? null} result={result} />
          </div>
        </div>
        <div class="dock">
          <Party party={scene.party} isRoomy={isRoomy} onDetails={onDetails} />
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <div class="dock-words" ref={words} tabIndex={0}>
            {peeked && <Card card={{ ...peeked, entries: fitted(peeked.entries) }} shape="peek" />}
            <Told words={toRead} />
            <Entries
              entries={toRead.length > 0 || !isPeeking ? fitted(scene.notes) : scene.notes}
            />
          </div>
          {isOnTheWay ? (
            <div class="bar" />
          ) : (
            <div class="dock-question" inert={beat !== null}>
              {asking || <Options {...props} />}
            </div>
          )}
        </div>
      </div>
    </ChoosingContext.Provider>
  );
}
