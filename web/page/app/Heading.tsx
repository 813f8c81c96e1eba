import type { ComponentChildren, JSX } from "preact";
import { host } from "../host";
import { IconButton } from "../parts/Icon";
import { Stats } from "../parts/Stats";
import { MuteButton } from "../sound/MuteButton";
import type * as stage from "../stage";

interface HeadingProps {
  heading: stage.Heading;
  onMenu: () => void;
  /** A mark, if there is one. */
  children: ComponentChildren;
}

export function Heading(props: HeadingProps): JSX.Element {
  const { game, stats } = props.heading;
  const counts = stats.filter((stat) => stat.kind === "count");
  // Laid out from the last, so that it is the first that find no room.
  const rest = stats.filter((stat) => stat.kind !== "count").reverse();
  return (
    <header class="heading">
      <IconButton icon="home" label="Home" onClick={() => host.leave()} />
      <div class="heading-where">
        <h1>{game || "Grimling"}</h1>
        <Stats stats={rest} />
        <div class="heading-mark" aria-live="polite">
          {props.children}
        </div>
      </div>
      <Stats stats={counts} />
      <MuteButton />
      <IconButton icon="menu" label="Menu" onClick={props.onMenu} />
    </header>
  );
}
