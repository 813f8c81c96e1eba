// Mods that have been sent. Each is told of before it is played, and has saves of its own.

import type { Outcome, Place } from "./api";
import type { Engine } from "./engine";
import { done, refused } from "./files";
import type { Play } from "./play";
import { state, update } from "./state";
import { deleteGuest, type NamedFile } from "./store";

export class Guests {
  #offered: NamedFile | undefined;
  /** A link that is waiting for its mod. */
  #waiting: { slug: string; place: Place } | undefined;

  constructor(
    readonly engine: Engine,
    readonly play: Play,
  ) {}

  /** Null if the file is not meant as a mod. */
  async offer(file: NamedFile): Promise<Outcome | null> {
    const read = await this.engine.aside((it) => it.call("readMod", file));
    if (read === null) return null;
    if ("Err" in read) {
      return refused(`${file.name} is not a mod that works here.`, read.Err.split("\n"));
    }
    this.#offered = { name: read.Ok.name, bytes: file.bytes };
    update({ offer: read.Ok });
    return done("");
  }

  async answerOffer(isAccepted: boolean): Promise<Outcome> {
    const [slug, file] = [state.offer?.slug, this.#offered];
    update({ offer: null });
    if (!isAccepted || !slug) return done("");
    await this.visit(slug, file);
    const place = this.#waiting?.slug === slug ? this.#waiting.place : null;
    this.#waiting = undefined;
    const cause = place && (await this.play.open(place, []));
    return cause ? refused(cause) : done("");
  }

  async visit(slug: string | null, file?: NamedFile): Promise<Outcome> {
    await this.play.goHome();
    await this.engine.visit(slug, file);
    return done("");
  }

  /** Under the mod that it names, if that is kept here. Gives the cause if it cannot be opened. */
  async openLink(place: Place & { kind: "link" }): Promise<string | null> {
    const cause = await this.play.open(place, []);
    const slug = cause && (await this.engine.remote.call("modNamedIn", place.text));
    if (!slug) return cause;
    const isKept = slug !== state.guest?.slug && state.guests.some((it) => it.slug === slug);
    if (isKept) return this.visit(slug).then(() => this.openLink(place));
    this.#waiting = { slug, place };
    return `${cause} Drop that on this page, or pick it under Mods.`;
  }

  async delete(slug: string): Promise<Outcome> {
    if (state.guest?.slug === slug) await this.visit(null);
    await deleteGuest(slug);
    await this.engine.refresh();
    return done("Deleted.");
  }
}
