import type { JSX } from "preact";
import type * as stage from "../stage";
import { Art, Picture } from "./Picture";
import "./versus.css";

function Stride({ stride }: { stride: stage.Stride | undefined }): JSX.Element {
  if (!stride) return <td />;
  const { stop, health, took, words } = stride;
  return (
    <td title={words}>
      <div class="stride" role="img" aria-label={words} data-low={health <= 25 || undefined}>
        <b>{health > 0 ? `${health}%` : "fell"}</b>
        <span>{took}</span>
        <Art name={`stops/${stop}`} />
        <i style={{ width: `${health}%` }} />
      </div>
    </td>
  );
}

function Head({ rival }: { rival: stage.Rival }): JSX.Element {
  return (
    <th scope="col" class={rival.is_ahead ? "ahead" : ""}>
      <div>
        {rival.team.map(([name, picture], at) => (
          <Picture key={at} picture={picture} label={name} />
        ))}
      </div>
      {rival.name}: {rival.result}
    </th>
  );
}

/** Two runs, mirrored about the numbers of their floors. */
export function Versus({ rivals: [left, right] }: { rivals: stage.Rival[] }): JSX.Element {
  const longer = left.strides.length > right.strides.length ? left : right;
  return (
    <table class="versus">
      <thead>
        <tr>
          <Head rival={left} />
          <td />
          <Head rival={right} />
        </tr>
      </thead>
      <tbody>
        {longer.strides.map((_, floor) => (
          <tr key={floor}>
            <Stride stride={left.strides[floor]} />
            <th scope="row">{floor + 1}</th>
            <Stride stride={right.strides[floor]} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
