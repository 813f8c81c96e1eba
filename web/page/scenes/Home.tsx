import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ShareButton } from "../app/Share";
import { type Daily, type Home as HomeData, host, type Listed, type Place } from "../host";
import { Icon } from "../parts/Icon";
import { Prose } from "../parts/Name";
import { Art, Picture, pictureOf } from "../parts/Picture";
import type * as stage from "../stage";
import "./home.css";

const GREETERS = ["neeplet", "kettlehob", "hushoot", "gledkin"];
const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

function opening(place: Place): JSX.IntrinsicElements["button"] {
  const which = "game" in place ? place.game : "slot" in place ? place.slot : null;
  const name = which ? `${place.kind}:${which}` : place.kind;
  const props = { type: "button" as const, "data-place": name, onClick: () => host.open(place) };
  return props;
}

function Countdown({ to }: { to: number }): JSX.Element {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE_MS / 4);
    return () => clearInterval(timer);
  }, []);
  const minutes = Math.max(1, Math.ceil((to - now) / MINUTE_MS));
  const hours = Math.floor(minutes / 60);
  return <>New in {hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes} min`}</>;
}

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function inWords(day: string): string {
  const format = { weekday: "short", day: "numeric", month: "long", timeZone: "UTC" } as const;
  return new Date(day).toLocaleDateString("en-GB", format);
}

const PROGRESS = { not_begun: "new", under_way: "begun", ended: "done" } as const;

function DailyCard({ daily, picture }: { daily: Daily; picture: stage.Picture }): JSX.Element {
  const { game, state, streak, share_in_emoji: share } = daily;
  const progress = PROGRESS[state.kind];
  return (
    <li class={`daily ${progress}`}>
      <div class="daily-picture">
        <Picture picture={picture} />
        {streak > 0 && (
          <span class="daily-streak" title="Days in a row">
            <Art name="marks/streak" /> {streak}
            <span class="unseen"> in a row</span>
          </span>
        )}
      </div>
      <h3>
        <button class="cover" {...opening({ kind: "daily", game })}>
          Today's {game}
        </button>
      </h3>
      <p>
        {progress === "done" && <Icon name="tick" />}{" "}
        {"phrase" in state ? capitalised(state.phrase) : "The same for everyone"}
      </p>
      {progress === "done" && share ? (
        <ShareButton text={share} class="small" />
      ) : (
        <span class={`button small ${progress === "done" ? "" : "primary"}`} aria-hidden="true">
          {{ new: "Play", begun: "Continue", done: "Open" }[progress]}
        </span>
      )}
    </li>
  );
}

function GameCard({ listed, saved }: { listed: Listed; saved: boolean }): JSX.Element {
  const { game, title, blurb, picture, records } = listed;
  return (
    <li class="listed-game" data-theme={picture.theme}>
      <Picture picture={picture} />
      <div>
        <h3>
          <button class="cover" {...opening({ kind: "game", game })}>
            {title}
          </button>
        </h3>
        <p class="opening">{blurb}</p>
        {records && (
          <p class="listed-records opening" title={records}>
            {records}
          </p>
        )}
      </div>
      <button
        class="icon-button"
        aria-label={`${title}: ${saved ? "start again, or restore" : "set up"}`}
        title={saved ? "Start again, or restore" : "Set up"}
        {...opening({ kind: "set_up", game })}
      >
        <Icon name="settings" />
      </button>
    </li>
  );
}

interface HomeProps {
  home: HomeData;
  /** What stands in its corner, and at its foot. */
  corner: ComponentChildren;
  children: ComponentChildren;
  /** What stands for a mod that is being played, in place of all that ignores mods. */
  guest: JSX.Element | null;
}

export function Home({ home, corner, children, guest }: HomeProps): JSX.Element {
  const { dailies, continuable, challenges, games } = home;
  const [today] = guest ? [] : dailies;
  const isNew = home.isNew && !guest;
  const emblemOf = (id: string): stage.Picture =>
    games.find(({ game }) => game === id)?.picture ?? pictureOf("stops/fight");
  // Today's climb has its own card.
  const saved = continuable.filter(({ day }) => day !== today?.day);
  const unfinished = [
    ...challenges.map((one) => ({ ...one, picture: one.picture ?? emblemOf("puzzle") })),
    ...saved.map(({ title, phrase, game, slot }) => {
      const place: Place = { kind: "saved", slot };
      return { title, standing: phrase, picture: emblemOf(game), place };
    }),
  ];
  return (
    <main class={`home ${isNew ? "is-new" : ""}`}>
      <div class="hero">
        <Art name="backdrops/foot" class="hero-sky" />
        <div class="hero-corner">{corner}</div>
        <h1 tabIndex={-1}>
          <Art name="logo" label="Grimling" />
        </h1>
        <p>Monster games with honest odds</p>
        <div class="greeters alive">
          {GREETERS.map((name) => (
            <Picture key={name} picture={pictureOf(`monsters/${name}`)} />
          ))}
        </div>
        {isNew && (
          <button class="button primary first-fight" {...opening({ kind: "first_fight" })}>
            <Art name="stops/fight" /> Start your first fight
          </button>
        )}
      </div>
      <div class="shelves">
        {guest}
        {today && (
          <section class="today">
            <div class="shelf-top">
              <h2>Today, {inWords(today.day)}</h2>
              <p>
                <Countdown to={Date.parse(today.day) + DAY_MS} />
              </p>
            </div>
            <ul class="dailies">
              {dailies.map((daily) => (
                <DailyCard key={daily.game} daily={daily} picture={emblemOf(daily.game)} />
              ))}
            </ul>
          </section>
        )}
        {unfinished.length > 0 && (
          <section>
            <h2>Carry on</h2>
            <ul class="rows">
              {unfinished.map(({ title, standing, picture, place }, at) => (
                <li key={at} class="listed-game unfinished" data-theme={picture.theme}>
                  <Picture picture={picture} />
                  <div>
                    <h3>
                      <button class="cover" {...opening(place)}>
                        {title}
                      </button>
                    </h3>
                    <p class="opening">
                      <Prose>{standing}</Prose>
                    </p>
                  </div>
                  <Icon name="play" />
                </li>
              ))}
            </ul>
          </section>
        )}
        <section>
          <h2>Games</h2>
          <ul class="rows">
            {games.map((listed) => (
              <GameCard
                key={listed.game}
                listed={listed}
                saved={continuable.some(({ slot }) => slot === listed.game)}
              />
            ))}
          </ul>
        </section>
        {children}
      </div>
    </main>
  );
}
