// A menu outside a fight: the options that nothing in the scene stands for, and the way to confirm.

import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { Badges, ChoosingContext, useOption } from "../parts/choosing";
import { Icon } from "../parts/Icon";
import { Prose } from "../parts/Name";
import { Art, Picture, pictureOf } from "../parts/Picture";
import { Scroller } from "../parts/Scroller";
import { cardsOf, optionsIn } from "../scenes/Scene";
import type * as stage from "../stage";
import "./options.css";

/** A detail longer than this, in letters, needs the whole width. */
const SHORT = 56;
/** One as short as this fits in the bar. */
const TINY = 12;

function picturesOf({ id, art }: stage.Choice, scene: stage.Scene): stage.Picture[] {
  const member = scene.party.find((one) => one.option === id);
  if (member) return [member.picture];
  if (scene.kind === "family") {
    const pairs = scene.children.map((kin) =>
      kin.parents.flatMap(({ card }) => card.picture ?? []),
    );
    const isSameForAll = new Set(pairs.map((pair) => JSON.stringify(pair))).size === 1;
    const pair = pairs[scene.children.findIndex((kin) => kin.card.option === id)];
    if (pair && !isSameForAll) return pair;
  }
  return art ? [pictureOf(art)] : [];
}

interface PlainProps {
  choice: stage.Choice;
  detail?: string;
  pictures?: stage.Picture[];
}

function Plain({ choice, detail = "", pictures = [] }: PlainProps): JSX.Element {
  const option = useOption(choice.id);
  const isForemost = choice.is_usual && !choice.is_lasting;
  const look = choice.role === "back" ? "quiet" : isForemost ? "primary" : "";
  return (
    <button
      class={`button option ${look}`}
      title={detail ? undefined : (choice.unavailable ?? choice.detail)}
      {...option?.props}
    >
      {choice.role === "back" && <Icon name="back" />}
      {pictures.map((picture, at) => (
        <Picture key={at} picture={picture} />
      ))}
      <span class="option-text">
        <Prose>{choice.label}</Prose>
        {detail && (
          <small class="opening">
            <Prose>{detail}</Prose>
          </small>
        )}
      </span>
      <Badges option={option} />
    </button>
  );
}

/** What the button that confirms says. */
function verbFor({ kind }: stage.Scene, chosen?: stage.Choice, card?: stage.Card): string {
  if (!chosen) return "Pick one";
  if (!card) return chosen.is_lasting ? "Confirm" : "Choose";
  if (kind === "map" || kind === "house") return "Go";
  return card.price ? "Buy" : "Choose";
}

interface OptionsProps {
  showing: stage.Showing;
  isThinking: boolean;
  onAnswer: (id: string) => void;
  onCoach: () => void;
  /** More for the bar. */
  children: ComponentChildren;
}

export function Options(props: OptionsProps): JSX.Element {
  const { showing, isThinking, onAnswer, onCoach, children } = props;
  const { choices, selected, odds, isWeighed } = useContext(ChoosingContext);
  const { scene, prompt } = showing;
  const [inScene, cards] = [optionsIn(scene), cardsOf(scene)];
  const isAlbum = scene.kind === "cards" && scene.is_album;
  const plain = choices.filter(
    ({ id, unavailable }) => !inScene.includes(id) && !(isAlbum && unavailable),
  );
  // Beside a scene that has its own options, the rest take one line between them.
  const isCompact = plain.length < choices.length && plain.length <= 3 && scene.kind !== "family";
  const isInBar = ({ role }: stage.Choice): boolean =>
    isCompact || role === "back" || role === "leave";
  const listed = plain.filter((choice) => !isInBar(choice));
  // What changes a child comes before what settles it, and is never lost under a long list.
  if (scene.kind === "family")
    listed.sort((one, other) => Number(one.is_lasting) - Number(other.is_lasting));
  const detailOf = ({ id, detail, unavailable }: stage.Choice): string =>
    unavailable ?? (cards.some((card) => card.option === id) ? "" : detail);
  const longest = Math.max(0, ...listed.map((choice) => detailOf(choice).length));
  // Three in two columns would not look like equals.
  const isLong =
    longest > (listed.length === 3 ? SHORT / 2 : listed.length <= 5 ? SHORT : 2 * SHORT);

  const chosen = choices.find(({ id }) => id === selected);
  const hasWeighed = choices.some(isWeighed);
  const card = cards.find(({ option }) => option === selected && inScene.includes(option));
  const verb = verbFor(scene, chosen, card);
  return (
    <>
      {!(isAlbum && plain.length < choices.length) && (
        <p class="question" aria-hidden="true">
          <Prose>{prompt.text}</Prose>
          <small> {isThinking ? "The coach is thinking…" : odds?.legend}</small>
        </p>
      )}
      {listed.length > 0 && (
        <Scroller class={`options ${isLong ? "long" : ""}`}>
          {listed.map((choice) => (
            <Plain
              key={choice.id}
              choice={choice}
              detail={detailOf(choice)}
              pictures={picturesOf(choice, scene)}
            />
          ))}{" "}
        </Scroller>
      )}{" "}
      <div class="bar">
        {hasWeighed && !isAlbum && !scene.is_over && (
          <button
            type="button"
            class="button quiet coach"
            data-coach
            aria-busy={isThinking}
            onClick={onCoach}
          >
            <Art name="marks/coach" />
            Coach
          </button>
        )}
        {plain.filter(isInBar).map((choice) => (
          <Plain
            key={choice.id}
            choice={choice}
            detail={choice.detail.length <= TINY ? choice.detail : ""}
          />
        ))}
        {scene.is_over && (
          <button
            type="button"
            class="button quiet"
            data-coach
            aria-busy={isThinking}
            onClick={onCoach}
          >
            <Icon name="chart" /> Review
          </button>
        )}
        {children}
        {hasWeighed && (
          <button
            type="button"
            class="button primary"
            data-confirm
            disabled={!chosen || chosen.unavailable !== null}
            onClick={() => chosen && onAnswer(chosen.id)}
          >
            <span>
              {verb}
              {chosen && (
                <span class="chosen">
                  {" "}
                  <Prose>{card?.title ?? chosen.label}</Prose>
                </span>
              )}
            </span>
          </button>
        )}
      </div>
    </>
  );
}
