// Takes what the screens ask for, one thing at a time.

import type { Advice, Badge, Step } from "../stage";
import type { Host, Outcome, Place } from "./api";
import { drawing, drawingNames } from "./drawings";
import { Engine } from "./engine";
import { Files, refused } from "./files";
import { Guests } from "./guests";
import { keepHistory } from "./history";
import { now, recallSettings, rememberSettings } from "./local";
import { keepForOffline } from "./offline";
import { Play } from "./play";
import { share } from "./share";
import { causeOf, notify, state, subscribe, update, withdraw } from "./state";

const engine = new Engine();
const play = new Play(engine, onMarked);
const files = new Files(engine, play);
const guests = new Guests(engine, play);
const guards: (() => void)[] = [];

let onLoaded: () => void;
const loaded = new Promise<void>((resolve) => {
  onLoaded = resolve;
});
let turn: Promise<unknown> = loaded;
let waiting = 0;
let turns = 0;
let openings = 0;

/** For whatever drives the page, such as its tests. */
function showActivity(): void {
  const isIdle = waiting === 0 && state.loading.kind === "ready";
  Object.assign(document.documentElement.dataset, { host: isIdle ? "idle" : "busy", turn: turns });
}

async function load(isRetry: boolean): Promise<void> {
  update({ loading: { kind: "loading", share: 0 } });
  try {
    await engine.load(isRetry);
  } catch (error) {
    return update({
      loading: { kind: "failed", cause: `Grimling could not start: ${causeOf(error)}.` },
    });
  }
  update({ loading: { kind: "ready" } });
  onLoaded();
  showActivity();
  // After any game that has been waiting to open.
  void turn.then(keepForOffline);
}

/** After a fault it gives nothing, and the tab is back at home with its last save. */
function inTurn<T>(work: () => Promise<T>): Promise<T | undefined> {
  waiting += 1;
  showActivity();
  const done = turn.then(work).catch(async (error) => {
    console.error(error);
    notify("fault", `Grimling met a fault, and went back to your last save (${causeOf(error)}).`);
    await play.goHome().catch(() => {});
    return undefined;
  });
  turn = done.then(() => {
    waiting -= 1;
    update({});
    showActivity();
  });
  return done;
}

/** Of several that wait for the module, only the last is opened. */
async function opening(work: () => Promise<void>): Promise<void> {
  const own = ++openings;
  update({ isOpening: true });
  await inTurn(async () => {
    await play.catchUp();
    if (own === openings) await work();
  });
  if (own === openings) update({ isOpening: false });
}

function open(place: Place): Promise<void> {
  return opening(async () => {
    const cause = await (place.kind === "link"
      ? guests.openLink(place)
      : play.open(place, place.kind === "position" ? play.trail : []));
    if (cause !== null) notify("cannot_open", cause);
  });
}

async function take(step: Step): Promise<void> {
  if (state.isBusy || state.isOpening) return;
  turns += 1;
  update({ isBusy: true });
  await inTurn(() => play.take(step));
  update({ isBusy: false });
}

/** The id of the option that goes one screen out. */
function wayBack(): string | undefined {
  const input = state.sitting?.showing.prompt.input;
  if (input?.kind !== "menu") return undefined;
  return input.choices.find(({ role, unavailable }) => role === "back" && !unavailable)?.id;
}

function onMarked(badge: Badge, sitting: number): void {
  void inTurn(async () => {
    if (state.sitting?.id !== sitting) return;
    if (badge.notes.length > 0) await play.take({ kind: "marks", notes: badge.notes });
    update({ badge });
  });
}

async function back(): Promise<void> {
  const line = wayBack();
  if (line) await play.take({ kind: "answer", line, now: now() });
  else if (state.sitting) await play.leave();
}

async function withFiles(work: () => Promise<Outcome>): Promise<Outcome> {
  const outcome = inTurn(async () => {
    await play.catchUp();
    return work().catch((error) =>
      refused("That failed, and nothing has changed.", [causeOf(error)]),
    );
  });
  return (await outcome) ?? refused("That failed.");
}

function followHistory(): () => void {
  return keepHistory({
    entry() {
      if (waiting > 0) return null;
      const { trail } = play;
      const depth = trail.length + (wayBack() ? 1 : 0) + guards.length;
      return { trail, depth };
    },
    back(steps) {
      const closing = guards.slice(Math.max(0, guards.length - steps)).reverse();
      for (const close of closing) close();
      for (let step = closing.length; step < steps; step++) void inTurn(back);
    },
    arrive({ trail }) {
      const [place] = trail;
      if (place?.kind === "link") void open(place);
      else if (place && !state.sitting) void opening(() => play.follow(trail));
    },
  });
}

function followOtherTabs(): void {
  const catchUp = () => {
    if (document.hidden || state.loading.kind !== "ready") return;
    void inTurn(async () => {
      await play.catchUp();
      if (engine.isOutOfDate) await engine.refresh();
    });
  };
  addEventListener("focus", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  setInterval(() => engine.isOutOfDate && catchUp(), 5000);
  addEventListener("storage", () => update({ settings: recallSettings() }));
  addEventListener("beforeunload", (event) => engine.store.hasUnwritten && event.preventDefault());
}

export function startHost(): Host {
  void load(false);
  const noteHistory = followHistory();
  subscribe(noteHistory);
  followOtherTabs();

  return {
    get state() {
      return state;
    },
    subscribe,
    retryLoading: () => void (state.loading.kind === "failed" && load(true)),

    open,
    practise: (again) =>
      again.kind === "position" ? open(again) : opening(() => play.rehearse(again)),
    leave: () => inTurn(() => play.leave()),
    answer: (line) => take({ kind: "answer", line, now: now() }),
    help: () => take({ kind: "help" }),
    async consult(topic, goesOn) {
      if (!(await inTurn(() => play.take({ kind: "consult", topic })))) return null;
      const advise = async (): Promise<Advice | null> => {
        const advice = await play.advise(topic);
        if (advice?.kind !== "progress") return advice;
        return goesOn(advice.done) ? advise() : null;
      };
      return advise().catch((error) => {
        notify("fault", `The coach met a fault, but your game is as it was (${causeOf(error)}).`);
        return null;
      });
    },
    share,

    guardBack(close) {
      const guard = () => close();
      guards.push(guard);
      noteHistory();
      return () => {
        if (guards.includes(guard)) guards.splice(guards.indexOf(guard), 1);
        noteHistory();
      };
    },
    dismiss: (notice) => withdraw(notice.kind),
    changeSettings(changes) {
      update({ settings: { ...state.settings, ...changes } });
      rememberSettings(state.settings);
    },

    drawing,
    allDrawings: () => loaded.then(drawingNames),

    exportSave: () => withFiles(() => files.exportSave()),
    importSave: (file) => withFiles(() => files.read(file, (it) => files.importSave(it))),
    restoreSetAside: (id) => withFiles(() => files.restoreSetAside(id)),
    exportSetAside: (id) => withFiles(() => files.exportSetAside(id)),
    deleteSetAside: (id) => withFiles(() => files.deleteSetAside(id)),
    addMod: (file) => withFiles(() => files.read(file, (it) => files.addMod(it))),
    removeMod: (name) => withFiles(() => files.removeMod(name)),
    playFile: (file) =>
      withFiles(() =>
        files.read(file, async (it) => (await guests.offer(it)) ?? files.playFile(it)),
      ),
    answerOffer: (isAccepted) => withFiles(() => guests.answerOffer(isAccepted)),
    visitGuest: (slug) => withFiles(() => guests.visit(slug)),
    playGuestsPuzzles: () => withFiles(() => files.playFile(engine.store.held.mods[0])),
    deleteGuest: (slug) => withFiles(() => guests.delete(slug)),
    checkRecording: (file) => withFiles(() => files.read(file, (it) => files.checkRecording(it))),
  };
}
