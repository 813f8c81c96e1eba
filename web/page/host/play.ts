// The game in play: opening it, answering it, and saving each answer before it is shown.

import type { Advice, Again, Badge, Beginning, Report, Showing, Step, Topic } from "../stage";
import type { Place } from "./api";
import { furthest, noting } from "./challenges";
import { Coach } from "./coach";
import { setModded } from "./drawings";
import { type Engine, PAGE } from "./engine";
import { now } from "./local";
import { rehearsed } from "./rehearsal";
import { notify, state, update, withdraw } from "./state";
import { Overtaken } from "./store";

const NO_FILE = new Uint8Array();

const freshSeed = (): string => String(crypto.getRandomValues(new BigUint64Array(1))[0]);

export class Play {
  /** The way back to the game in play, after those to the games that it was opened from. */
  trail: Place[] = [];
  /** One advises and one marks fights, so that neither waits for the other. */
  #coaches: Coach[] = [];
  #sittings = 0;

  constructor(
    readonly engine: Engine,
    readonly onMarked: (badge: Badge, sitting: number) => void,
  ) {}

  /** Gives the cause if it cannot be opened, and then changes nothing. */
  async open(asked: Place, under: Place[], file: Uint8Array = NO_FILE): Promise<string | null> {
    const { engine } = this;
    const place = furthest(asked, engine.store.held.challenges);
    const beginning: Beginning = {
      place,
      under: under[0] ?? null,
      save: engine.store.held.save,
      seed: freshSeed(),
      now: now(),
      page: PAGE,
    };
    const opened = await engine.remote.call("open", beginning, file);
    if ("Err" in opened) return opened.Err;
    await this.#save(opened.Ok);
    for (const coach of this.#coaches) coach.end();
    withdraw("cannot_open");
    const { mods } = engine.store.held;
    this.#coaches = [0, 1].map(() => new Coach(() => engine.newRemote(mods), beginning, file));
    this.#sittings += 1;
    this.trail = [...under, place];
    this.#show(opened.Ok, place.kind === "unsaved" ? place.origin : place);
    return null;
  }

  async rehearse(again: Again): Promise<void> {
    const under = this.trail.filter(({ kind }) => kind !== "rehearsal");
    const of = under.at(-1);
    if (!of) return;
    const place: Place = { kind: "rehearsal", of, again, seed: freshSeed(), steps: [] };
    const cause = await this.open(place, under);
    if (cause !== null) notify("cannot_open", cause);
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
    return this.follow(this.trail.slice(0, -1));
  }

  async goHome(): Promise<void> {
    for (const coach of this.#coaches.splice(0)) coach.end();
    this.trail = [];
    setModded({});
    update({ sitting: null });
    if (this.engine.isOutOfDate) await this.engine.refresh();
  }

  /** Takes in what another tab has saved. False if that has changed the game in play. */
  async catchUp(): Promise<boolean> {
    const here = this.trail.at(-1);
    if (!(await this.engine.catchUp()) || !here || here.kind === "rehearsal") return true;
    const { save, challenges } = this.engine.store.held;
    const step: Step = { kind: "adopt", save };
    if (furthest(here, challenges) === here && (await this.engine.remote.call("take", step))) {
      for (const coach of this.#coaches) coach.follow(step);
      return true;
    }
    await this.follow(this.trail);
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
      await this.#keepChallenge(report, state.sitting.showing);
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
      // Another tab wrote while this step was being taken, so it is taken again on top of that.
      const { prompt } = state.sitting.showing;
      await this.engine.catchUp();
      await this.follow(this.trail);
      return (
        JSON.stringify(state.sitting?.showing.prompt) === JSON.stringify(prompt) && this.take(step)
      );
    }
    if (step.kind !== "help") for (const coach of this.#coaches) coach.follow(step);
    if (report.performance.has_left) await this.leave();
    else this.#show(report, state.sitting.place, !["consult", "marks"].includes(step.kind));
    return true;
  }

  advise(topic: Topic): Promise<Advice | null> {
    return this.#coaches[0]?.advise(topic) ?? Promise.resolve(null);
  }

  async #save({ save, home }: Report): Promise<void> {
    if (save !== null) await this.engine.write({ save });
    if (home !== null) this.engine.showHome(home);
  }

  async #keepChallenge(report: Report, before: Showing): Promise<void> {
    const { held } = this.engine.store;
    const challenges = noting(report, before, held.challenges);
    if (challenges === held.challenges) return;
    await this.engine.write({ challenges });
    this.engine.showHome(state.home);
  }

  #show(whole: Report, place: Place, isNews = true): void {
    const report = rehearsed(whole, state.sitting?.showing);
    const { invitation, share, coaching_cost, bookmark, drawings } = report;
    const [latest, before] = [report.performance.showing, state.sitting?.showing];
    const isUpdate = report.performance.is_update && latest && before;
    const showing = isUpdate ? { ...latest, prompt: before.prompt } : (latest ?? before);
    if (!showing) throw new Error("a game opened with nothing to show");
    if (drawings) setModded(drawings);
    this.trail = [...this.trail.slice(0, -1), bookmark];
    const fresh = { ...report.performance, is_unsaved: this.engine.isUnsaved };
    const performance = isNews ? fresh : (state.sitting?.performance ?? fresh);
    const id = this.#sittings;
    if (report.performance.is_mark_due) {
      // A mark that fails is only missed, and is made up after the next fight.
      const marking = this.#coaches[1]?.mark().catch(console.error);
      void marking?.then((badge) => badge && this.onMarked(badge, id));
    }
    update({
      sitting: { id, place, performance, showing, invitation, share, coaching_cost },
    });
  }
}
