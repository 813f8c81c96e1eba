// Every screen of a game but a fight: the scene, and a dock with the party, the words and the question.
//
//   upright:  scene      wide:  scene | dock
//             dock

import type { ComponentChildren, JSX } from "preact";
import type { Sitting } from "../host";
import type { Playback } from "../motion/playback";
import { Card, inBrief } from "../parts/Card";
import { ChoosingContext } from "../parts/choosing";
import { Entries } from "../parts/Entry";
import { Backdrop } from "../parts/Picture";
import { Scroller } from "../parts/Scroller";
import { cardsOf, hasPeek, optionsIn, Scene } from "../scenes/Scene";
import type * as stage from "../stage";
import { Told } from "./Asides";
import { useRoomy } from "./layout";
import { Options } from "./Options";
import { Party } from "./Party";
import { Result, ShareButton } from "./Share";
import { useSelection } from "./selection";
import "./table.css";

interface TableProps {
  scene: stage.Scene;
  showing: stage.Showing;
  playback: Playback;
  odds: stage.Odds | null;
  isThinking: boolean;
  result: Sitting["share"];
  /** What asks for a name or a number, in place of a menu. */
  asking: ComponentChildren;
  onAnswer: (id: string) => void;
  onCoach: () => void;
  onDetails: () => void;
}

export function Table(props: TableProps): JSX.Element {
  const { scene, showing, playback, odds, result, asking, onAnswer, onDetails } = props;
  const { beat, toRead } = playback;
  const choosing = useSelection(showing, odds, onAnswer, toRead.length > 0);
  const isRoomy = useRoomy();

  // A moment on the way is not what the question is about.
  const isOnTheWay = beat !== null && (beat.waits || scene.kind !== showing.scene.kind);
  const isPeeking =
    hasPeek(scene) &&
    choosing.choices.some(({ id }) => optionsIn(scene).includes(id)) &&
    !isOnTheWay;
  const peeked = cardsOf(scene).find((card) => isPeeking && card.option === choosing.selected);
  // On a small screen, what is being compared comes before the notes.
  const hasNotesInScene = !isRoomy && ["cards", "family"].includes(scene.kind);
  const notes = <Entries entries={scene.notes} />;
  // Another screen starts from its top, and the same one stays where it was.
  const screen = [scene.kind, showing.prompt.id, scene.kind === "cards" && scene.cards[0]?.title];

  const marks = [isPeeking && "peeking", isOnTheWay && "on-the-way"];

  return (
    <ChoosingContext.Provider value={choosing}>
      <div class={`table-top ${marks.filter(Boolean).join(" ")}`}>
        <div class="stage">
          <Backdrop backdrop={scene.backdrop} />
          <Scroller class="scene" key={screen.join()}>
            <Scene
              scene={scene}
              cue={beat?.cue ?? null}
              result={result && scene.is_over && <Result preview={result.preview} />}
            />
            {hasNotesInScene && notes}
          </Scroller>
        </div>
        <div class="dock">
          <Party party={scene.party} isRoomy={isRoomy} onDetails={onDetails} />
          <div class="dock-talk">
            <Scroller class="dock-words" key={peeked?.option ?? toRead[0]?.text}>
              {peeked && (
                <Card
                  card={isRoomy ? peeked : { ...peeked, entries: inBrief(peeked.entries) }}
                  shape="peek"
                />
              )}
              <Told words={toRead} />
              {odds?.proviso && <p class="tone-note">{odds.proviso}</p>}
              {isPeeking && !peeked && toRead.length + scene.notes.length === 0 && (
                <p class="tone-note">
                  Pick any of them for a closer look. Nothing is settled until you confirm.
                </p>
              )}
              {!hasNotesInScene && !isOnTheWay && notes}
            </Scroller>
            {isOnTheWay ? (
              <div class="bar" />
            ) : (
              <div class="dock-question" inert={beat !== null}>
                {asking || (
                  <Options {...props}>
                    {result && <ShareButton text={result.text} class="primary" />}
                  </Options>
                )}
              </div>
            )}
          </div>
        </div>
      </div>
    </ChoosingContext.Provider>
  );
}
