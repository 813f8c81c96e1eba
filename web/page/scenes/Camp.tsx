import type { JSX } from "preact";
import { Badges, useOption } from "../parts/choosing";
import { Elements, Entries } from "../parts/Entry";
import { Name } from "../parts/Name";
import { Picture, pictureOf } from "../parts/Picture";
import { Stats } from "../parts/Stats";
import { cry } from "../sound/player";
import type * as stage from "../stage";
import "./camp.css";

function Figure({ card }: { card: stage.Card }): JSX.Element {
  const option = useOption(card.option);
  const { picture, title, sort } = card;
  const figure = (
    <>
      <Picture picture={picture ?? { ...pictureOf("props/egg"), is_unmet: true }} />
      {title && (
        <span class="camper-plate">
          <b>
            <Name>{title}</Name>
          </b>
          <span>
            {picture && <Elements picture={picture} />} {sort}
          </span>
          <Badges option={option} />
        </span>
      )}
    </>
  );
  return (
    <li onPointerUp={() => picture && cry(picture)}>
      {option ? (
        <button class="camper" {...option.props}>
          {figure}
        </button>
      ) : (
        <div class="camper">{figure}</div>
      )}
    </li>
  );
}

export function Camp({ scene }: { scene: stage.Scene & stage.Camp }): JSX.Element {
  const { figures, prop, story, stats, backdrop } = scene;
  // A yard's drawing has its own buildings.
  const isPropShown = prop && backdrop.setting !== "yard";
  return (
    <div class={`camp alive ${figures.length > 3 ? "crowded" : ""}`}>
      <Stats stats={stats} />
      {figures.length > 0 && (
        <ul class="campers">
          {figures.map((card, at) => (
            <Figure key={at} card={card} />
          ))}
        </ul>
      )}
      {isPropShown && <Picture picture={prop} class="camp-prop" />}
      {story && (
        <article class="tale">
          <h2>{story.title}</h2>
          <Entries entries={story.entries} />
        </article>
      )}
    </div>
  );
}
