// All that the screens know of the game, the browser's storage and its history.

import type * as stage from "../stage";
import type { Advice, Performance, Picture, Place, Report, Showing, Topic } from "../stage";

export type { Daily, Listed, Place } from "../stage";

/** Something to carry on with. */
export type Unfinished = { title: string; standing: string; picture: Picture | null; place: Place };

export type Home = stage.Home & {
  challenges: Unfinished[] /** Nothing has been played here. */;
  isNew: boolean;
};

/** What is being played. */
export type Sitting = {
  /** Changes when another place is opened. */
  id: number;
  place: Place;
  /** The latest. Each is a new object, and is to be played once. */
  performance: Performance;
  /** The latest that any performance has had. */
  showing: Showing;
} & Pick<Report, "invitation" | "share" | "coaching_cost">;

export type Loading =
  | { kind: "loading" /** From 0 to 1. */; share: number }
  | { kind: "ready" }
  | { kind: "failed"; cause: string };

/** One sentence, on show until it is dismissed or no longer true. */
export type Notice = {
  kind: "unsaved" | "other_tab" | "blocked" | "update" | "cannot_open" | "damaged" | "fault";
  text: string;
};

/** A save that an import or a fault has put aside. */
export type SetAside = {
  id: number;
  /** What it holds, a game to a line. */
  holds: string[];
  why: string;
  /** Milliseconds since 1970. */
  when: number;
};

/** A mod that has been sent, which is played apart from the player's own games. */
export type Guest = { slug: string; name: string };

export type Settings = {
  isMuted: boolean;
  /** From 0 to 1. */
  volume: number;
  isFast: boolean;
  /** The ids of the lessons that have been given. */
  taught: string[];
};

export type State = {
  loading: Loading;
  /** It is there from the start, as it was last seen. */
  home: Home;
  /** None at home. */
  sitting: Sitting | null;
  /** The latest fight to have been marked. Each is a new object. */
  badge: stage.Badge | null;
  /** Something is being opened, which may have to wait for `loading`. */
  isOpening: boolean;
  /** An answer is on its way. Any other is ignored until it has come. */
  isBusy: boolean;
  notices: Notice[];
  settings: Settings;
  hasSave: boolean;
  setAside: SetAside[];
  /** The names of those in force. */
  mods: string[];
  /** The one that this tab is playing, all that are kept, and one that has yet to be accepted. */
  guest: stage.ModFile | null;
  guests: Guest[];
  offer: stage.ModFile | null;
  offline: "unknown" | "ready" | "unavailable";
};

/** What came of handling a file. `details` are for whoever asks, such as a mod's author. */
export type Outcome = { isDone: boolean; text: string; details: string[] };

/** Only a built-in drawing has markup. A mod's is to be shown as an image and no other way. */
export type Drawing = { url: string; markup: string | null };

/** No promise here rejects: trouble comes as a notice or an outcome. */
export type Host = {
  readonly state: State;
  /** Gives the way to stop listening. */
  subscribe(listener: () => void): () => void;
  retryLoading(): void;

  open(place: Place): Promise<void>;
  /** Plays a moment of the open game's review again, in a copy of it. */
  practise(again: stage.Again): Promise<void>;
  /** Goes home. Nothing is lost. */
  leave(): Promise<void>;
  /** An option's id, a number or a name. A refusal is a performance with a remark and no showing. */
  answer(line: string): Promise<void>;
  /** Its performance has the page among its asides. */
  help(): Promise<void>;
  /** Null if the game has moved on meanwhile, or a long review is not to go on from so much done. */
  consult(topic: Topic, goesOn: (done: number) => boolean): Promise<Advice | null>;
  /** To be called within the tap. On "failed", show the text to be copied by hand. */
  share(text: string): Promise<"shared" | "copied" | "cancelled" | "failed">;

  /** Has Back call `close`, the latest first, until the function that this gives is called. */
  guardBack(close: () => void): () => void;
  dismiss(notice: Notice): void;
  changeSettings(changes: Partial<Settings>): void;

  /** By `Picture.art`. Those of the home screen are there at once, and all before a sitting. */
  drawing(art: string): Drawing | null;
  /** The name of every built-in drawing, once they have come. */
  allDrawings(): Promise<string[]>;

  exportSave(): Promise<Outcome>;
  importSave(file: File): Promise<Outcome>;
  restoreSetAside(id: number): Promise<Outcome>;
  exportSetAside(id: number): Promise<Outcome>;
  deleteSetAside(id: number): Promise<Outcome>;
  addMod(file: File): Promise<Outcome>;
  removeMod(name: string): Promise<Outcome>;
  /** Opens a file of a position or of puzzles, or makes a mod the `offer`. */
  playFile(file: File): Promise<Outcome>;
  answerOffer(isAccepted: boolean): Promise<Outcome>;
  /** With null, goes back to the player's own games. */
  visitGuest(slug: string | null): Promise<Outcome>;
  playGuestsPuzzles(): Promise<Outcome>;
  deleteGuest(slug: string): Promise<Outcome>;
  checkRecording(file: File): Promise<Outcome>;
};
