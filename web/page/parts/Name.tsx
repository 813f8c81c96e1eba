import type { ComponentChildren, JSX } from "preact";

/** A name in any script, which upsets nothing around it. */
export function Name({ children }: { children: ComponentChildren }): JSX.Element {
  return <bdi>{children}</bdi>;
}

const LETTER = String.raw`\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}`;
const FROM_THE_RIGHT = new RegExp(
  `([${LETTER}](?:[${LETTER}\\p{M}\\p{Cf} ]*[${LETTER}\\p{M}])?)`,
  "u",
);

/** A sentence. Whatever in it reads from the right is kept from dragging its neighbours along. */
export function Prose({ children }: { children: string }): JSX.Element {
  const runs = children.split(FROM_THE_RIGHT);
  return <>{runs.map((run, at) => (at % 2 ? <bdi key={at}>{run}</bdi> : run))}</>;
}
