import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type * as stage from "../stage";
import { Badges, useOption } from "./choosing";
import { Elements, Entries } from "./Entry";
import { Icon } from "./Icon";
import { Prose } from "./Name";
import { Picture } from "./Picture";
import { Count } from "./Stats";
import "./card.css";

/** `offer` is to compare or to list, `tile` has no entries, and `portrayal` stands alone. */
type Shape = "offer" | "tile" | "portrayal" | "peek";

interface CardProps {
  card: stage.Card;
  shape: Shape;
  /** What a tap does, in place of its option. */
  onOpen?: () => void;
}

/** A thing to look at. If it has an option, the whole of it is that option's button. */
export function Card({ card, shape, onOpen }: CardProps): JSX.Element {
  const option = useOption(shape === "peek" || onOpen ? null : card.option);
  const button = onOpen ? { type: "button" as const, onClick: onOpen } : option?.props;
  const { picture, title, sort, price, flavour } = card;
  const obstacle = option?.choice.unavailable;
  const about = useId();
  const marks = [button && "choosable", option?.isSelected && "selected", obstacle && "barred"];
  return (
    <article class={`card ${shape} ${marks.filter(Boolean).join(" ")}`} data-theme={card.theme}>
      {picture && (
        <div class={`card-picture ${option?.isSelected || shape === "portrayal" ? "alive" : ""}`}>
          <Picture picture={picture} />
          <span class="card-elements">
            <Elements picture={picture} />
          </span>
        </div>
      )}
      <div class="card-text">
        <div class="card-top">
          <h3 class="opening">
            {button ? (
              <button {...button} aria-describedby={about}>
                <Prose>{title}</Prose>
              </button>
            ) : (
              <Prose>{title}</Prose>
            )}
          </h3>
          {sort && <span class="card-sort opening">{sort}</span>}
          {price !== null && <Count unit="coins" value={price} />}
        </div>
        <div class="card-body" id={about}>
          {shape !== "tile" && <Entries entries={card.entries} />}
          {shape !== "tile" && flavour && <p class="card-flavour tone-story">{flavour}</p>}
          {obstacle && (
            <p class="card-obstacle">
              <Icon name="lock" /> <span class="opening">{obstacle}</span>
            </p>
          )}
        </div>
      </div>
      <Badges option={option} />
    </article>
  );
}

/** The same entries in less room: terms go by their names, and a tap explains them. */
export function inBrief(entries: stage.Entry[]): stage.Entry[] {
  const chips = entries.flatMap((entry) => (entry.kind === "term" ? [entry.chip] : []));
  if (chips.length === 0) return entries;
  return [...entries.filter((entry) => entry.kind !== "term"), { kind: "chips", chips }];
}
