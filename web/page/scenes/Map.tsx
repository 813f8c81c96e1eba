// A map is a list of floors, which is laid out as a slope to be climbed from the bottom.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Badges, useOption } from "../parts/choosing";
import { Art, Picture } from "../parts/Picture";
import type * as stage from "../stage";
import "./map.css";

const STOPS: Record<stage.StopKind, string> = {
  fight: "Fight",
  hard: "Hard fight",
  pack: "Pack",
  rare: "Rare",
  event: "Event",
  rest: "Rest",
  find: "Find",
  pedlar: "Pedlar",
  warden: "Warden",
  unknown: "Fog",
};

/** The room under the first floor and over the last, in floors. */
const [FOOT, HEAD] = [1.3, 1.4];

/** In hundredths of the map's width and height. */
type Spot = { x: number; y: number };

/** Those on one side. The other has the same, a little higher. */
const PINES: Spot[] = [
  { x: 4, y: 96 },
  { x: 14, y: 98.5 },
  { x: 3, y: 85 },
  { x: 5, y: 74 },
  { x: 7, y: 61 },
  { x: -10, y: 90 },
].flatMap(({ x, y }) => [
  { x, y },
  { x: 100 - x, y: y - 1.5 },
]);

function heightOf(map: stage.Map): number {
  return map.floors.length - 1 + FOOT + HEAD;
}

/** Floor -1 is where the way begins. The lanes draw together as they rise. */
function spotOf(map: stage.Map, floor: number, lane: number): Spot {
  const lanes = map.floors[floor]?.stops.length ?? 1;
  const apart =
    Math.min(30, 68 / Math.max(1, lanes - 1)) * (1 - (0.36 * floor) / map.floors.length);
  const wander = lanes > 1 ? 2 * Math.sin(floor * 2.4 + lane * 1.9) : 0;
  const rise = floor < 0 ? 0.35 : floor + FOOT;
  return { x: 50 + (lane - (lanes - 1) / 2) * apart + wander, y: 100 * (1 - rise / heightOf(map)) };
}

function placed({ x, y }: Spot): Record<string, string> {
  return { left: `${x}%`, top: `${y}%` };
}

function Ways({ map }: { map: stage.Map }): JSX.Element {
  // Where every stop leads to every next one, the lines say little.
  const isAllJoined = map.floors.every(({ stops }, floor) =>
    stops.every(({ next }) => next.length >= (map.floors[floor + 1]?.stops.length ?? 0)),
  );
  const way = (floor: number, lane: number, next: number, isInReach: boolean): JSX.Element => {
    const [from, to] = [spotOf(map, floor, lane), spotOf(map, floor + 1, next)];
    const isFromPath = floor < 0 || map.taken[floor] === lane;
    const isOpen = isFromPath && floor === map.taken.length - 1;
    const isAhead = floor >= map.taken.length && isInReach;
    const isWalked = isFromPath && map.taken[floor + 1] === next;
    const state = isWalked ? "walked" : isOpen ? "open" : isAhead ? "ahead" : "lost";
    const middle = (from.y + to.y) / 2;
    const bend = `C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${to.y}`;
    return (
      <path key={`${floor} ${lane} ${next}`} class={state} d={`M${from.x} ${from.y}${bend}`} />
    );
  };
  return (
    <svg
      class={`map-ways ${isAllJoined ? "all-joined" : ""}`}
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {map.floors[0]?.stops.map((_, lane) => way(-1, 0, lane, true))}
      {map.floors.map(({ stops }, floor) =>
        stops.map((stop, lane) =>
          stop.next.map((next) => way(floor, lane, next, stop.is_in_reach)),
        ),
      )}
    </svg>
  );
}

function Ground({ isMountain }: { isMountain: boolean }): JSX.Element {
  return (
    <svg class="map-ground" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {isMountain ? (
        <>
          <path
            class="rock"
            d="M-40 101L-22 78l7-3 9-17 6-3 7-18 7-4 7-14 8-3 10-11 6 1 5-4 8 4 4-1 9 11 8 4 6 13 7 5 7 16 7 5 8 16 8 4 18 22z"
          />
          <path
            class="shade"
            d="M50 2l8 4 4-1 9 11 8 4 6 13 7 5 7 16 7 5 8 16 8 4 18 22H72l4-15-9-11 4-16-9-12 2-15-8-12z"
          />
          <path
            class="snow"
            d="M21 19l8-3 10-11 6 1 5-4 8 4 4-1 9 11 8 4 2 4-9-2-6 5-7-5-8 6-7-6-8 5-6-5-11 2z"
          />
          <path class="turf" d="M-40 101l10-13 22 3 20-4 24 4 26-3 24 3 22-3 22 1 10 12z" />
        </>
      ) : (
        <path
          class="trail"
          d="M4 102C-2 86 16 76 11 60S22 40 19 28 30 10 38 5q12-5 24 0c12 6 20 14 19 25s11 18 8 32 12 24 8 40z"
        />
      )}
    </svg>
  );
}

function Stop({
  map,
  floor,
  lane,
}: {
  map: stage.Map;
  floor: number;
  lane: number;
}): JSX.Element | null {
  const stop = map.floors[floor]?.stops[lane];
  const option = useOption(stop?.option ?? null);
  if (!stop) return null;
  const isTaken = map.taken[floor] === lane;
  const isLost = !isTaken && (floor < map.taken.length || !stop.is_in_reach);
  const summit = stop.kind === "warden" ? map.summit : null;
  const onward = stop.next.map((next) => next + 1).join(" or ");
  const about = [
    summit?.title ?? STOPS[stop.kind],
    stop.level !== null && `level ${stop.level}`,
    stop.elements.join(" and "),
    stop.pays && `reward: ${stop.pays.name}`,
    isTaken ? "taken" : isLost ? "out of reach" : onward && `leads to ${onward}`,
  ];
  const face = (
    <>
      {summit?.picture ? <Picture picture={summit.picture} /> : <Art name={`stops/${stop.kind}`} />}
      <span class="stop-elements">
        {stop.elements.map((element, at) => (
          <Art key={at} name={`elements/${element}`} />
        ))}
      </span>
      {stop.pays && !summit && (
        <span class="stop-pays">
          <Art name={stop.pays.art} />
        </span>
      )}
      {(option || summit) && (
        <span class="stop-name" aria-hidden="true">
          {summit?.title ?? STOPS[stop.kind]} {stop.level}
        </span>
      )}
      <span class="unseen">{about.filter(Boolean).join(", ")}</span>
      <Badges option={option} />
    </>
  );
  const marks = `stop ${summit ? "summit alive" : ""} ${isTaken ? "taken" : isLost ? "lost" : ""}`;
  return (
    <li style={placed(spotOf(map, floor, lane))}>
      {option ? (
        <button class={marks} {...option.props}>
          {face}
        </button>
      ) : (
        <span class={marks} title={STOPS[stop.kind]}>
          {face}
        </span>
      )}
    </li>
  );
}

export function Slope({ scene }: { scene: stage.Scene & stage.Map }): JSX.Element {
  const { floors, taken, party, backdrop } = scene;
  const isMountain = backdrop.setting === "mountain";
  const marker = useRef<HTMLDivElement>(null);
  const leader = party.find((one) => one.health?.value !== 0);
  useLayoutEffect(() => {
    // The window on the map changes as the dock does, and as a phone is turned.
    const observer = new ResizeObserver(() => marker.current?.scrollIntoView({ block: "end" }));
    const frame = marker.current?.closest(".scene");
    if (frame) observer.observe(frame);
    return () => observer.disconnect();
  }, [taken.length]);
  return (
    <div class="map" data-theme={backdrop.theme} style={{ "--floors": heightOf(scene) }}>
      <Ground isMountain={isMountain} />
      {isMountain && PINES.map((spot, at) => <span key={at} class="pine" style={placed(spot)} />)}
      <Ways map={scene} />
      <ol aria-label="The map, from the start">
        {floors.map(({ stops, level }, floor) => (
          <li key={floor}>
            <span class="unseen">
              Floor {floor + 1}
              {level !== null && `, at level ${level}`}
              {floor === taken.length && ", next"}
            </span>
            <ol>
              {stops.map((_, lane) => (
                <Stop key={lane} map={scene} floor={floor} lane={lane} />
              ))}
            </ol>
          </li>
        ))}
      </ol>
      <div
        class="map-marker alive"
        ref={marker}
        style={placed(spotOf(scene, taken.length - 1, taken.at(-1) ?? 0))}
      >
        {leader && <Picture picture={leader.picture} />}
      </div>
    </div>
  );
}
