import { Fragment, type JSX } from "preact";
import { Prose } from "../parts/Name";
import type { Phrase } from "./wording";

export function Phrases({ phrases }: { phrases: Phrase[] }): JSX.Element {
  return (
    <>
      {phrases.map(({ text, tone = "plain" }, at) => (
        <Fragment key={at}>
          {at > 0 && " · "}
          <span class={`tone-${tone}`}>
            <Prose>{text}</Prose>
          </span>
        </Fragment>
      ))}
    </>
  );
}
