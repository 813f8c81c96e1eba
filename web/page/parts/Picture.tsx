import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { host } from "../host";
import type * as stage from "../stage";
import "./picture.css";

/** An icon fills its box, where a creature has room around it. */
const ICON_BOX = 'viewBox="0 0 48 48"';

/** A built-in drawing, as part of the page, so that its groups can be styled. */
function Inline({ markup }: { markup: string }): JSX.Element {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const drawing = new DOMParser().parseFromString(markup, "image/svg+xml");
    holder.current?.replaceChildren(drawing.documentElement);
  }, [markup]);
  return <span class="drawing" ref={holder} />;
}

function Portrait({ text }: { text: string }): JSX.Element {
  const rows = (text || "?").split("\n");
  const columns = Math.max(...rows.map((row) => row.length));
  const size = Math.min(120 / columns, 62 / rows.length);
  return (
    <span class="portrait">
      <span style={{ fontSize: `${size}cqw` }}>{rows.join("\n")}</span>
    </span>
  );
}

interface PictureProps {
  picture: stage.Picture;
  /** Without one it is decoration, beside words that name it. */
  label?: string;
  class?: string;
}

/** A creature or a thing, as a square as wide as it is given. */
export function Picture({ picture, label, class: more = "" }: PictureProps): JSX.Element {
  const { is_rare, is_unmet } = picture;
  const drawing = host.drawing(picture.art);
  const isIcon = drawing?.markup?.includes(ICON_BOX);
  const marks = [is_rare && "rare", is_unmet && "unmet", isIcon && "icon", more];
  const naming = label ? ({ role: "img", "aria-label": label } as const) : { "aria-hidden": true };
  return (
    <span
      class={`picture ${marks.filter(Boolean).join(" ")}`}
      data-theme={picture.theme}
      data-accent={picture.accent ?? undefined}
      {...naming}
    >
      {drawing?.markup ? (
        <Inline markup={drawing.markup} />
      ) : drawing ? (
        <img src={drawing.url} alt="" draggable={false} />
      ) : (
        <Portrait text={is_unmet ? "" : picture.portrait} />
      )}
    </span>
  );
}

/** The picture of a drawing that the page itself has picked. */
export function pictureOf(art: string): stage.Picture {
  return {
    art,
    portrait: "",
    theme: "plain",
    accent: null,
    is_rare: false,
    is_unmet: false,
    voice: null,
  };
}

/** A small drawing by its name, such as `marks/coin`. */
export function Art(props: { name: string; class?: string; label?: string }): JSX.Element | null {
  const address = host.drawing(props.name)?.url;
  if (!address) return null;
  const { class: more = "", label = "" } = props;
  return <img class={`art ${more}`} src={address} alt={label} draggable={false} />;
}

/** Fills the nearest positioned box, behind what is in it. */
export function Backdrop({ backdrop }: { backdrop: stage.Backdrop }): JSX.Element {
  // A mod's room or lair has none of its own.
  const art = host.drawing(backdrop.art) ? backdrop.art : `backdrops/${backdrop.setting}`;
  return (
    <div class="backdrop" data-theme={backdrop.theme}>
      <Art name={art} />
    </div>
  );
}
