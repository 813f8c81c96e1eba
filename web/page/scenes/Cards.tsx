import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Card } from "../parts/Card";
import { IconButton } from "../parts/Icon";
import { Prose } from "../parts/Name";
import { Picture } from "../parts/Picture";
import { Sheet } from "../parts/Sheet";
import type * as stage from "../stage";
import "./cards.css";

interface BannerProps {
  title: string;
  caption: string;
  host?: stage.Picture | null;
}

function Banner({ title, caption, host }: BannerProps): JSX.Element | null {
  if (!title) return null;
  return (
    <div class="banner alive">
      {host && <Picture picture={host} />}
      <div>
        <h2>{title}</h2>
        <p class="opening">
          <Prose>{caption}</Prose>
        </p>
      </div>
    </div>
  );
}

/** Tiles, any of which opens large, with the way to its neighbours. */
function Album({ title, cards }: { title: string; cards: stage.Card[] }): JSX.Element {
  const [open, setOpen] = useState<number | null>(null);
  const pages = cards.filter((card) => card.picture && !card.picture.is_unmet);
  const page = open === null ? undefined : pages[open];
  const turn = (by: number) => (): void =>
    setOpen(((open ?? 0) + by + pages.length) % pages.length);
  const turning = (
    <div class="turning" data-harmless>
      <IconButton icon="back" label="Previous" onClick={turn(-1)} />
      {(open ?? 0) + 1} of {pages.length}
      <IconButton icon="forward" label="Next" onClick={turn(1)} />
    </div>
  );
  return (
    <div class="cards album">
      {cards.map((card, at) => {
        const [place, shown] = [pages.indexOf(card), { ...card, option: null }];
        if (place < 0)
          return <Card key={at} card={shown} shape={card.picture ? "tile" : "offer"} />;
        return <Card key={at} card={shown} shape="tile" onOpen={() => setOpen(place)} />;
      })}
      {page && (
        <Sheet title={title} onClose={() => setOpen(null)} actions={turning}>
          <div class="album-page" aria-live="polite">
            <Card card={{ ...page, option: null }} shape="portrayal" />
          </div>
        </Sheet>
      )}
    </div>
  );
}

export function Cards({ scene }: { scene: stage.Cards }): JSX.Element {
  const { cards, is_collection, is_album, title } = scene;
  const isAlone = cards.length === 1 && !is_collection && cards[0]?.option === null;
  const layout = isAlone ? "alone" : is_collection || cards.length > 4 ? "listed" : "compared";
  return (
    <div class={`spread ${is_collection ? "from-top" : ""}`}>
      {(is_collection || scene.host) && <Banner {...scene} />}
      {is_album ? (
        <Album title={title} cards={cards} />
      ) : (
        <div class={`cards ${layout}`}>
          {cards.map((card, at) => (
            <Card key={at} card={card} shape={isAlone ? "portrayal" : "offer"} />
          ))}
        </div>
      )}
    </div>
  );
}
