// One sitting: its heading, the scene on show, and whatever is laid over them.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Arena } from "../arena/Arena";
import { host, type Sitting, useHost } from "../host";
import { type Playback, usePlayback } from "../motion/playback";
import { unsettle, useCalm } from "../parts/calm";
import { Confirm } from "../parts/Sheet";
import type * as stage from "../stage";
import { Aside, Log, Menu, type MenuItem, Studying } from "./Asides";
import { Asking } from "./Asking";
import { Badge, useBadge } from "./Badge";
import { useCoach } from "./coach";
import { SettingsSheet } from "./Desk";
import { Heading } from "./Heading";
import { useReading } from "./reading";
import { Result, ShareButton, ShareSheet } from "./Share";
import { Table } from "./Table";
import "./game.css";

/** How many answers the log goes back. */
const LOG_LENGTH = 200;

type Warning = { title: string; text: string; yes: string; act: () => void };

/** While beats play, a tap or a key goes on, and chooses nothing. */
function Curtain({ playback: { isWaiting, goOn } }: { playback: Playback }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (isWaiting) button.current?.focus();
    const onKey = (event: KeyboardEvent): void => {
      const isElsewhere = event.target instanceof Element && event.target.closest("dialog, header");
      if (isElsewhere || !["Enter", " ", "Escape"].includes(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) goOn();
    };
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, [isWaiting, goOn]);
  return (
    <button type="button" class="curtain" ref={button} data-go-on onClick={goOn}>
      <span class={isWaiting ? "button primary" : "unseen"}>{isWaiting ? "Go on" : "Skip"}</span>
    </button>
  );
}

/** What is offered once a turn that was played again has come to its end. */
function Rehearsed({ again }: { again: stage.Again }): JSX.Element {
  return (
    <div class="bar">
      <button type="button" class="button" onClick={() => host.practise(again)}>
        Try it again
      </button>
      <button type="button" class="button primary" onClick={() => host.leave()}>
        Back to the game
      </button>
    </div>
  );
}

/** Help and refusals come as performances too, and must not wipe what the last answer told. */
function useTelling(performance: stage.Performance): stage.Performance {
  const telling = useRef(performance);
  if (performance.showing) telling.current = performance;
  return telling.current;
}

function useLog(telling: stage.Performance): stage.Words[][] {
  const log = useRef<stage.Words[][]>([]);
  return useMemo(() => {
    const words = telling.beats.flatMap((beat) => beat.words ?? []);
    log.current = [...(telling.is_fresh ? [] : log.current), words].slice(-LOG_LENGTH);
    return log.current.filter((told) => told.length > 0);
  }, [telling]);
}

export function Game({ sitting }: { sitting: Sitting }): JSX.Element {
  const { place, performance, showing, share, coaching_cost } = sitting;
  const { isBusy, badge: latestBadge } = useHost();
  const badge = useBadge(latestBadge, showing);
  const telling = useTelling(performance);
  const playback = useReading(usePlayback(telling), showing);
  const log = useLog(telling);
  const invitation = useRef(telling).current === telling ? sitting.invitation : null;
  const [asides, setAsides] = useState<stage.Aside[]>([]);
  const [sheet, setSheet] = useState<"menu" | "log" | "share" | "settings" | null>(null);
  const [warning, setWarning] = useState<Warning | null>(null);
  const tell = (aside: stage.Aside): void => setAsides([aside]);
  const coach = useCoach(showing.prompt, tell);
  const isCalm = useCalm();

  const { prompt } = showing;
  const isPlaying = playback.beat !== null;
  const scene = playback.beat?.scene ?? showing.scene;
  const isMenu = prompt.input.kind === "menu";

  // The heading does not give away the end of a fight that is still being told.
  const heading = useRef(showing.heading);
  if (!isPlaying || scene.kind !== "arena") heading.current = showing.heading;

  const marked = isPlaying ? undefined : badge;
  const top = useMemo(
    () => (
      <Heading heading={heading.current} onMenu={() => setSheet("menu")}>
        {marked && (
          <Badge badge={marked} onOpen={() => tell({ kind: "page", page: marked.page })} />
        )}
      </Heading>
    ),
    [heading.current, marked],
  );

  // A refused name is said beside its box.
  const refusal = isMenu ? undefined : performance.asides.find((it) => it.kind === "remark");
  useLayoutEffect(() => {
    const sent: stage.Aside[] = [];
    // An arena says it in its own commentary.
    if (invitation && performance === telling && showing.scene.kind !== "arena") {
      sent.push({
        kind: "remark",
        words: { tone: "note", text: invitation, is_passing: false, joins: false },
      });
    }
    setAsides([...performance.asides.filter((it) => it !== refusal), ...sent]);
  }, [performance]);

  const start = useRef<HTMLHeadingElement>(null);
  // A late mark brings the showing up to date under the same prompt, which is no new screen.
  useLayoutEffect(unsettle, [scene.kind, scene.kind === "arena" || prompt]);
  useEffect(() => {
    const isLost = document.activeElement === document.body;
    const isNew = isMenu && scene.kind !== "arena" && !document.querySelector("dialog");
    if (!isPlaying && (isLost || isNew)) start.current?.focus({ preventScroll: true });
  }, [prompt, isPlaying]);

  const answer = (line: string): void => {
    const choices = prompt.input.kind === "menu" ? prompt.input.choices : [];
    const choice = choices.find(({ id }) => id === line);
    const act = (): void => void host.answer(line);
    if (choice?.warning)
      setWarning({ title: "Are you sure?", text: choice.warning, yes: choice.label, act });
    else act();
  };
  const consult = (topic: "hint" | "review"): void => {
    const act = (): void => void coach.consult(topic);
    if (coaching_cost)
      setWarning({ title: "Ask the coach?", text: coaching_cost, yes: "Ask", act });
    else act();
  };
  const onCoach = (): void => consult(showing.scene.is_over ? "review" : "hint");
  const onDetails = (): void => tell({ kind: "status" });
  const close = (): void => setSheet(null);

  const items: (MenuItem | false)[] = [
    ["help", "How to play", () => host.help()],
    showing.details.length > 0 && ["info", "How things stand", onDetails],
    log.length > 0 && ["log", "The story so far", () => setSheet("log")],
    !isPlaying && isMenu && !scene.is_over && ["coach", "Ask the coach", () => consult("hint")],
    ["chart", showing.scene.is_over ? "Review" : "Review the last fight", () => consult("review")],
    share !== null && ["share", "Send to a friend", () => setSheet("share")],
    ["settings", "Settings", () => setSheet("settings")],
  ];
  const asking = !isMenu && (
    <Asking key={showing} prompt={prompt} refusal={refusal?.words.text} onAnswer={answer} />
  );
  const result = share?.is_result ? share : null;
  const boxed = result && !isPlaying && (
    <Result preview={result.preview}>
      <ShareButton text={result.text} class="primary" />
    </Result>
  );
  const onShow = { playback, showing, odds: coach.odds, isThinking: coach.isThinking };
  const acts = { onAnswer: answer, onCoach, onDetails };
  const [aside] = asides;
  return (
    <div
      class="game"
      data-scene={scene.kind}
      data-prompt={prompt.id}
      data-ready={(isCalm && !isPlaying && !isBusy) || undefined}
    >
      {top}
      <main>
        <h2 class="unseen" tabIndex={-1} ref={start}>
          {prompt.text}
        </h2>
        {scene.kind === "arena" ? (
          <Arena scene={scene} result={boxed} invitation={invitation} {...onShow} {...acts}>
            {place.kind === "rehearsal" ? <Rehearsed again={place.again} /> : asking}
          </Arena>
        ) : (
          <Table scene={scene} result={result} asking={asking} {...onShow} {...acts} />
        )}
        {isPlaying && <Curtain playback={playback} />}
        <div class="unseen" role="log">
          {log.slice(-1).map((words) => (
            <p key={words}>{words.map(({ text }) => text).join(" ")}</p>
          ))}
        </div>
        {aside && (
          <Aside
            aside={aside}
            details={showing.details}
            onClose={() => setAsides(asides.slice(1))}
          />
        )}
      </main>
      {coach.done !== null && <Studying done={coach.done} onClose={coach.stop} />}
      {sheet === "menu" && <Menu items={items.filter((item) => item !== false)} onClose={close} />}
      {sheet === "log" && <Log log={log} onClose={close} />}
      {sheet === "share" && share && <ShareSheet text={share.text} onClose={close} />}
      {sheet === "settings" && <SettingsSheet onClose={close} />}
      {warning && (
        <Confirm
          title={warning.title}
          yes={warning.yes}
          onYes={warning.act}
          onClose={() => setWarning(null)}
        >
          {warning.text}
        </Confirm>
      )}
    </div>
  );
}
