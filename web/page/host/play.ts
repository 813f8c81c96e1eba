// The game in play: opening it, answering it, and saving each answer before it is shown.

import type { Advice, Beginning, Report, Step, Topic } from "../stage";
import type { Place, Unfinished } from "./api";
import { Coach } from "./coach";
import { setModded } from "./drawings";
import { type Engine, PAGE } from "./engine";
import { now } from "./local";
import { notify, state, update, withdraw } from "./state";
import { Overtaken } from "./store";

/** Where a tab is, as its history keeps it. */
export type Whereabouts = {
  /** The way back to the game in play, after those to the games that it was opened from. */
  trail: Place[];
  /** The last game to be left that no save holds. */
  left: Unfinished | null;
};

const NO_FILE = new Uint8Array();

export class Play {
  whereabouts: Whereabouts = { trail: [], left: null };
  #coach: Coach | undefined;
  #unfinished: Unfinished | null = null;
  #sittings = 0;

  constructor(readonly engine: Engine) {}

  /** Gives the cause if it cannot be opened, and then changes nothing. */
  async open(place: Place, under: Place[], file: Uint8Array = NO_FILE): Promise<string | null> {
    const { engine } = this;
    const beginning: Beginning = {
      place,
      save: engine.store.held.save,
      seed: String(crypto.getRandomValues(new BigUint64Array(1))[0]),
      now: now(),
      page: PAGE,
    };
    const opened = await engine.remote.call("open", beginning, file);
    if ("Err" in opened) return opened.Err;
    await this.#save(opened.Ok);
    this.#close();
    withdraw("cannot_open");
    const { mods } = engine.store.held;
    this.#coach = new Coach(() => engine.newRemote(mods), beginning, file);
    this.#sittings += 1;
    if (JSON.stringify(place) === JSON.stringify(this.whereabouts.left?.place)) {
      this.whereabouts.left = null;
    }
    this.whereabouts.trail = [...under, place];
    this.#show(opened.Ok, place.kind === "unsaved" ? place.origin : place);
    return null;
  }

  /** Goes to the end of a trail, or as near to it as can be opened. */
  async follow(trail: Place[]): Promise<void> {
    for (let length = trail.length; length > 0; length--) {
      const cause = await this.open(trail[length - 1], trail.slice(0, length - 1));
      if (cause === null) return;
      notify("cannot_open", cause);
    }
    await this.goHome();
  }

  leave(): Promise<void> {
    return this.follow(this.whereabouts.trail.slice(0, -1));
  }

  async goHome(): Promise<void> {
    this.#close();
    this.whereabouts.trail = [];
    setModded({});
    update({ sitting: null });
    if (this.engine.isOutOfDate) await this.engine.refresh();
  }

  #close(): void {
    this.#coach?.end();
    this.#coach = undefined;
    // A moment of a review can be opened again from the review.
    if (this.whereabouts.trail.length === 1)
      this.whereabouts.left = this.#unfinished ?? this.whereabouts.left;
    this.#unfinished = null;
  }

  /** Takes in what another tab has saved. False if that has changed the game in play. */
  async catchUp(): Promise<boolean> {
    if (!(await this.engine.catchUp()) || !state.sitting) return true;
    const step: Step = { kind: "adopt", save: this.engine.store.held.save };
    if (await this.engine.remote.call("take", step)) {
      this.#coach?.follow(step);
      return true;
    }
    await this.follow(this.whereabouts.trail);
    notify("other_tab", "This game went on in another tab, and this tab has caught up with it.");
    return false;
  }

  /** False if the game has changed under it, so that it was not taken. */
  async take(step: Step): Promise<boolean> {
    if (!(await this.catchUp()) || !state.sitting) return false;
    const report = await this.engine.remote.call("take", step);
    if (!report) return false;
    try {
      await this.#save(report);
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
      // Another tab wrote while this step was being taken, so it is taken again on top of that.
      const { prompt } = state.sitting.showing;
      await this.engine.catchUp();
      await this.follow(this.whereabouts.trail);
      return (
        JSON.stringify(state.sitting?.showing.prompt) === JSON.stringify(prompt) && this.take(step)
      );
    }
    if (step.kind !== "help") this.#coach?.follow(step);
    if (report.performance.has_left) {
      this.#unfinished = null;
      await this.leave();
    } else {
      this.#show(report, state.sitting.place, step.kind !== "consult");
    }
    return true;
  }

  advise(topic: Topic): Promise<Advice | null> {
    return this.#coach?.advise(topic) ?? Promise.resolve(null);
  }

  async #save({ save, home }: Report): Promise<void> {
    if (save !== null) await this.engine.write({ save });
    if (home !== null) this.engine.showHome(home);
  }

  #show(report: Report, place: Place, isNews = true): void {
    const { invitation, share, coaching_cost, way_back, bookmark, drawings } = report;
    const showing = report.performance.showing ?? state.sitting?.showing;
    if (!showing) throw new Error("a game opened with nothing to show");
    if (drawings) setModded(drawings);
    this.whereabouts.trail = [...this.whereabouts.trail.slice(0, -1), bookmark];
    this.#unfinished = report.unfinished;
    const fresh = { ...report.performance, is_unsaved: this.engine.isUnsaved };
    const performance = isNews ? fresh : (state.sitting?.performance ?? fresh);
    const id = this.#sittings;
    update({
      sitting: { id, place, performance, showing, invitation, share, coaching_cost, way_back },
    });
  }
}
