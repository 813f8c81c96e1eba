import type { JSX } from "preact";
import { Badges, useOption } from "../parts/choosing";
import { Entries } from "../parts/Entry";
import { Picture } from "../parts/Picture";
import type * as stage from "../stage";
import "./house.css";

function Door({ room: { card, is_shut } }: { room: stage.Room }): JSX.Element {
  const option = useOption(card.option);
  const state = is_shut ? "shut" : card.picture ? "ajar alive" : "";
  return (
    <li data-theme={card.theme}>
      <button type="button" class={`door ${state}`} {...option?.props}>
        <span class="door-name">{card.title}</span>
        <span class="door-frame">
          <span class="door-leaf" />
          {card.picture && <Picture picture={card.picture} />}
          <Badges option={option} />
        </span>
        <span class="door-sign">{card.sort}</span>
        <span class="unseen">{option?.choice.detail}</span>
      </button>
    </li>
  );
}

export function House({ scene }: { scene: stage.House }): JSX.Element {
  return (
    <div class="house">
      <svg class="house-roof" viewBox="0 0 400 56" aria-hidden="true">
        <path fill="#4b4560" d="M306 40V8h24v32zM302 3h32v8h-32z" />
        <path fill="#2d5560" d="M3 55l36-35h118l43-17 43 17h118l36 35z" />
        <path
          fill="none"
          stroke="#1d3a45"
          d="M42 32h52m16 0h38m106 0h44m18 0h40M28 44h30m18 0h80m92 0h28m20 0h74"
        />
        <path fill="#ffc247" d="M177 26l18 8c-2 13-22 10-18-8zM223 26l-18 8c2 13 22 10 18-8z" />
      </svg>
      <ul class="house-walls" aria-label="Rooms">
        {scene.rooms.map((room) => (
          <Door key={room.card.option} room={room} />
        ))}
      </ul>
      <div class="house-legend">
        <Entries entries={scene.legend} />
      </div>
    </div>
  );
}
