// A menu outside a fight: the options that nothing in the scene stands for, and the way to confirm.

import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Badges, ChoosingContext, useOption } from "../parts/choosing";
import { Icon } from "../parts/Icon";
import { Prose } from "../parts/Name";
import { Picture, pictureOf } from "../parts/Picture";
import { Scroller } from "../parts/Scroller";
import { cardsOf, hasPeek, optionsIn } from "../scenes/Scene";
import type * as stage from "../stage";
import "./options.css";

/** A detail longer than this, in letters, needs the whole width. */
const SHORT = 48;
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

interface OptionsProps {
  showing: stage.Showing;
  isThinking: boolean;
  onAnswer: (id: string) => void;
  onCoach: () => void;
}

export function Options({ showing, isThinking, onAnswer, onCoach }: OptionsProps): JSX.Element {
  const { choices, selected, odds, isWeighed } = useContext(ChoosingContext);
  const { scene, prompt } = showing;
  const [inScene, cards] = [optionsIn(scene), cardsOf(scene)];
  const isAlbum = scene.kind === "cards" && scene.is_album;
  const plain = choices.filter(({ id }) => !inScene.includes(id));
  // Beside a scene that has its own options, the rest take one line between them.
  const isCompact = plain.length < choices.length && plain.length <= 3 && scene.kind !== "family";
  const isInBar = ({ role }: stage.Choice): boolean =>
    isCompact || role === "back" || role === "leave";
  const listed = plain.filter((choice) => !isInBar(choice));
  const detailOf = ({ id, detail, unavailable }: stage.Choice): string =>
    unavailable ?? (cards.some((card) => card.option === id) ? "" : detail);
  const isLong = listed.some((choice) => detailOf(choice).length > SHORT) && listed.length <= 5;

  const chosen = choices.find(({ id }) => id === selected);
  const hasWeighed = choices.some(isWeighed);
  const card = cards.find(({ option }) => option === selected && inScene.includes(option));
  const verb =
    ["map", "house"].includes(scene.kind) && inScene.includes(selected ?? cards[0]?.option ?? null)
      ? "Go"
      : card?.price
        ? "Buy"
        : "Choose";
  return (
    <>
      {!isAlbum && (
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
        {plain.filter(isInBar).map((choice) => (
          <Plain
            key={choice.id}
            choice={choice}
            detail={choice.detail.length <= TINY ? choice.detail : ""}
          />
        ))}
        {scene.is_over && (
          <button type="button" class="button quiet" aria-busy={isThinking} onClick={onCoach}>
            <Icon name="chart" /> Review
          </button>
        )}
        {hasWeighed && (
          <button
            type="button"
            class="button primary"
            data-confirm
            disabled={!chosen || chosen.unavailable !== null}
            onClick={() => chosen && onAnswer(chosen.id)}
          >
            <span>
              {chosen || hasPeek(scene) ? verb : "Pick one"}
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
