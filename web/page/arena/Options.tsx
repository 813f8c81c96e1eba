// A menu in a fight: the moves as large buttons, and under them a row of all else.

import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { Gauge } from "../parts/Gauge";
import { Icon, type IconName } from "../parts/Icon";
import { Name } from "../parts/Name";
import { Art, Picture } from "../parts/Picture";
import type { Arena, Choice, Odds } from "../stage";
import { Bench } from "./Bench";
import { type Choosing, hasStakes } from "./choosing";
import type { Layout } from "./layout";
import { Phrases } from "./Phrases";
import { teamOf } from "./preview";
import { headline, inShort, risk, spoken } from "./wording";
import "./options.css";

type Role = NonNullable<Choice["role"]>;

const ICONS: Partial<Record<Role, IconName>> = {
  back: "back",
  help: "help",
  leave: "menu",
  finish: "forward",
};
const DRAWINGS: Partial<Record<Role, string>> = {
  bag: "items/pie",
  catch: "items/snare",
  flee: "relics/red_shoes",
};

interface OptionsProps {
  arena: Arena;
  layout: Layout;
  choosing: Choosing;
  odds: Odds | null;
}

type OptionProps = Omit<OptionsProps, "layout"> & { choice: Choice };

function Option(props: OptionProps & { class: string; children: ComponentChildren }): JSX.Element {
  const { choice, choosing, odds } = props;
  const description = useId();
  const isSelected = choosing.selected === choice;
  const [figure, isBest] = [odds?.figures[choice.id], odds?.best === choice.id];
  const outcome = odds?.outcomes.find(({ option }) => option === choice.id)?.words;
  const advice = [figure && `${odds?.legend}: ${figure}`, outcome, isBest && "the coach's pick"]
    .filter(Boolean)
    .join(", ");
  return (
    <button
      type="button"
      class={`button ${props.class}`}
      data-option={choice.id}
      data-confirm={isSelected && !choice.unavailable ? "" : undefined}
      aria-describedby={description}
      aria-pressed={hasStakes(choice) ? isSelected : undefined}
      aria-disabled={choice.unavailable !== null}
      {...choosing.handlersFor(choice)}
    >
      {props.children}
      <span id={description} hidden>
        {spoken(choice, advice)}
      </span>
      {(figure || isBest) && (
        <span class={`fight-odds ${isBest ? "best" : ""}`}>
          {isBest && <Icon name="tick" />}
          {figure ?? "best"}
        </span>
      )}
    </button>
  );
}

function Main(props: OptionProps): JSX.Element {
  const { choice, arena } = props;
  const { figures, unavailable } = choice;
  const member = teamOf(arena, "player").fighters.find(({ option }) => option === choice.id);
  const number = unavailable ? null : headline(figures);
  const falling = risk(figures.forecast);
  const phrases = inShort(choice, arena.intent);
  return (
    <Option
      {...props}
      class={`fight-option ${!hasStakes(choice) && !member && !choice.art ? "plain" : ""}`}
    >
      {member && <Picture picture={member.picture} />}
      <span class="fight-option-text">
        <span class="fight-option-top">
          {choice.art && !member && <Art name={choice.art} class={figures.kind ? "element" : ""} />}
          <b>
            <Name>{choice.label}</Name>
          </b>
          {number && (
            <strong
              class={
                figures.element_percent > 0 ? "strong" : figures.element_percent < 0 ? "weak" : ""
              }
            >
              {number}
            </strong>
          )}
        </span>
        {member?.health && !unavailable ? (
          <Gauge gauge={member.health} after={figures.forecast?.player.health} />
        ) : (
          phrases.length > 0 && (
            <small>
              <Phrases phrases={phrases} />
            </small>
          )
        )}
      </span>
      <span class="fight-stakes">
        {falling && <span class="falls">{falling}</span>}
        {figures.forecast?.fells && figures.damage && (
          <span>{figures.forecast.reply ? "Late KO" : "KO"}</span>
        )}
      </span>
    </Option>
  );
}

function Aside(props: OptionProps): JSX.Element {
  const { choice, arena } = props;
  const role = choice.role ?? "move";
  const [art, icon] = [choice.art ?? DRAWINGS[role], ICONS[role]];
  const team = teamOf(arena, "player");
  const number = choice.unavailable ? null : headline(choice.figures);
  return (
    <Option {...props} class={`fight-aside ${role}`}>
      <span class="fight-aside-mark">
        {role === "switch" && <Bench team={team} />}
        {art ? <Art name={art} /> : icon && <Icon name={icon} />}
        {number && <b class="fight-aside-number">{number}</b>}
      </span>
      <span class="fight-aside-label">{choice.label}</span>
    </Option>
  );
}

export function Options({ layout: { main, asides }, ...rest }: OptionsProps): JSX.Element {
  return (
    <>
      <div class="fight-options">
        {main.map((choice) => (
          <Main key={choice.id} choice={choice} {...rest} />
        ))}
      </div>
      {asides.length > 0 && (
        <div class="fight-asides">
          {asides.map((choice) => (
            <Aside key={choice.id} choice={choice} {...rest} />
          ))}
        </div>
      )}
    </>
  );
}
