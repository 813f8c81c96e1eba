// How a thing on screen becomes the button of its option.

import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type * as stage from "../stage";
import { Icon } from "./Icon";
import { Art } from "./Picture";

export interface Choosing {
  choices: stage.Choice[];
  selected: string | null;
  odds: stage.Odds | null;
  /** Whether a first tap only selects it. */
  isWeighed(choice: stage.Choice): boolean;
  tap(choice: stage.Choice): void;
  /** A mouse is over it, or the keyboard has come to it. */
  point(choice: stage.Choice): void;
}

export const ChoosingContext = createContext<Choosing>({
  choices: [],
  selected: null,
  odds: null,
  isWeighed: () => false,
  tap: () => {},
  point: () => {},
});

export interface Option {
  choice: stage.Choice;
  isSelected: boolean;
  /** For its button. */
  props: JSX.IntrinsicElements["button"];
}

/** Nothing, unless the open prompt has such an option. */
export function useOption(id: string | null): Option | undefined {
  const { choices, selected, isWeighed, tap, point } = useContext(ChoosingContext);
  const choice = choices.find((it) => it.id === id);
  if (!choice) return undefined;
  const isSelected = selected === id;
  const props = {
    type: "button" as const,
    "data-option": choice.id,
    "aria-disabled": choice.unavailable !== null,
    "aria-pressed": isWeighed(choice) ? isSelected : undefined,
    onClick: () => tap(choice),
    onPointerMove: (event: PointerEvent) => event.pointerType === "mouse" && point(choice),
    onKeyUp: (event: KeyboardEvent) => event.key === "Tab" && point(choice),
  };
  return { choice, isSelected, props };
}

/** What stands on an option's corner: that it is selected, and what the coach makes of it. */
export function Badges({ option }: { option: Option | undefined }): JSX.Element | null {
  const { odds } = useContext(ChoosingContext);
  if (!option) return null;
  const { choice, isSelected } = option;
  const [isBest, figure] = [odds?.best === choice.id, odds?.figures[choice.id]];
  return (
    <span class="badges">
      {(isBest || figure) && (
        <span class={`badge ${isBest ? "best" : ""}`}>
          {isBest && <Art name="marks/coach" label="The coach's pick" />}
          {figure}
        </span>
      )}
      {isSelected && (
        <span class="badge selected">
          <Icon name={choice.is_lasting ? "tick" : "play"} />
        </span>
      )}
    </span>
  );
}
