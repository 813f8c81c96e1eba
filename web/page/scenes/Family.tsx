import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Badges, ChoosingContext, useOption } from "../parts/choosing";
import { Elements, Entries } from "../parts/Entry";
import { Name } from "../parts/Name";
import { Picture } from "../parts/Picture";
import type * as stage from "../stage";
import "./family.css";

const ROLES = ["Mother", "Father"];

function Plate({ card, role }: { card: stage.Card; role?: string | undefined }): JSX.Element {
  return (
    <span class="kin-plate" data-theme={card.theme}>
      {role && <small>{role}</small>}
      <b>
        <Name>{card.title}</Name>{" "}
        <span class="kin-elements">{card.picture && <Elements picture={card.picture} />}</span>
      </b>
      <span>{card.sort}</span>
    </span>
  );
}

function Parent({ kin: { card, parents }, place }: { kin: stage.Kin; place: number }): JSX.Element {
  const option = useOption(card.option);
  const figure = (
    <>
      {card.picture && <Picture picture={card.picture} />}
      <Plate card={card} role={ROLES[place]} />
      <Badges option={option} />
    </>
  );
  return (
    <div class={`parent ${place === 0 ? "mother" : "father"}`}>
      {parents.length > 0 && (
        <ul class="grandparents" aria-label={`${ROLES[place]}'s parents`}>
          {parents.map(({ card: { picture, title } }, at) => (
            <li key={at}>
              {picture && <Picture picture={picture} />}
              <Name>{title}</Name>
            </li>
          ))}
        </ul>
      )}
      {option ? (
        <button class="kin" {...option.props}>
          {figure}
        </button>
      ) : (
        <div class="kin">{figure}</div>
      )}
      <Entries entries={card.entries} />
    </div>
  );
}

/** Parents on either hand of their child. Of several children, it shows the selected one. */
export function Family({ scene }: { scene: stage.Family }): JSX.Element | null {
  const { selected } = useContext(ChoosingContext);
  const kin = scene.children.find(({ card }) => card.option === selected) ?? scene.children[0];
  if (!kin) return null;
  const { card, parents } = kin;
  return (
    <div class="spread family alive">
      <h2 class="unseen">{scene.title}</h2>
      <div class="lineage">
        {parents.map((parent, place) => (
          <Parent key={place} kin={parent} place={place} />
        ))}
        <div class="kin child">
          {card.picture && <Picture picture={card.picture} />}
          <Plate card={card} />
        </div>
      </div>
      <div class="family-notes" data-theme={card.theme}>
        <Entries entries={card.entries} />
        {scene.caption && <p class="tone-note opening">{scene.caption}</p>}
      </div>
    </div>
  );
}
