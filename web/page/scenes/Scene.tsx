import type { ComponentChildren, JSX } from "preact";
import type * as stage from "../stage";
import { Camp } from "./Camp";
import { Cards } from "./Cards";
import { Family } from "./Family";
import { House } from "./House";
import { Slope } from "./Map";
import { Moment } from "./Moment";

/** The cards that may stand for options. */
export function cardsOf(scene: stage.Scene): stage.Card[] {
  switch (scene.kind) {
    case "cards":
    case "map":
      return scene.cards;
    case "house":
      return scene.rooms.map((room) => room.card);
    case "family":
      return scene.children.map((kin) => kin.card);
    case "camp":
      return scene.figures;
    default:
      return [];
  }
}

/** The options whose buttons are in the scene itself. */
export function optionsIn(scene: stage.Scene): (string | null)[] {
  if (scene.kind === "family") {
    return scene.children.flatMap((kin) => kin.parents.map((parent) => parent.card.option));
  }
  return cardsOf(scene).map((card) => card.option);
}

/** Its cards only open something, so there is nothing to weigh. */
export function isBrowsed(scene: stage.Scene): boolean {
  return scene.kind === "cards" && scene.is_collection;
}

/** Its things are too small to say all of themselves, so the selected one's card is shown apart. */
export function hasPeek(scene: stage.Scene): boolean {
  const isOfSmallThings = ["map", "house", "camp"].includes(scene.kind);
  return isOfSmallThings && cardsOf(scene).some((card) => card.option !== null);
}

interface SceneProps {
  scene: stage.Scene;
  cue: stage.Cue | null;
  result: ComponentChildren;
}

export function Scene({ scene, cue, result }: SceneProps): JSX.Element | null {
  switch (scene.kind) {
    case "cards":
      return <Cards scene={scene} />;
    case "map":
      return <Slope scene={scene} />;
    case "house":
      return <House scene={scene} />;
    case "family":
      return <Family scene={scene} />;
    case "camp":
      return <Camp scene={scene} />;
    case "moment":
      return (
        <Moment scene={scene} cue={cue}>
          {result}
        </Moment>
      );
    // The page has a home of its own, and an arena fills the screen.
    case "title":
    case "arena":
      return null;
  }
}
