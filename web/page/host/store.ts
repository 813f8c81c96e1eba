// What this browser keeps. Each write is one transaction, which gives up if another tab has written.

import type { IDBPDatabase } from "idb";
import type { Guest, Unfinished } from "./api";
import { withDatabase } from "./database";
import { causeOf } from "./state";

export type NamedFile = { name: string; bytes: Uint8Array };
/** A save that is set aside. */
export type Kept = { text: string; why: string; when: number };
export type Held = {
  save: string | null;
  kept: Kept[];
  mods: NamedFile[];
  challenges: Unfinished[];
};

const KEYS = ["save", "kept", "mods", "challenges"] as const;
const GUESTS = "guest/";

const keysFrom = (start: string): IDBKeyRange => IDBKeyRange.bound(start, `${start}\uffff`);

/** The mods that have been sent and played here. */
export function storedGuests(): Promise<Guest[]> {
  return withDatabase(async (database) => {
    const keys = (await database.getAllKeys("held", keysFrom(GUESTS))).map(String);
    const guests = keys
      .filter((key) => key.endsWith("/mods"))
      .map(async (key) => ({
        slug: key.split("/")[1],
        name: (await database.get("held", key))[0].name,
      }));
    return Promise.all(guests);
  });
}

export const deleteGuest = (slug: string): Promise<void> =>
  withDatabase((database) => database.delete("held", keysFrom(`${GUESTS}${slug}/`)));

/** Another tab has written since this one read. */
export class Overtaken extends Error {}

export class Store {
  /** What this tab plays by, whether or not it could be written. */
  held: Held = { save: null, kept: [], mods: [], challenges: [] };
  /** Why nothing may be written, if so. */
  bar: string | null = null;
  #unwritten = new Set<keyof Held>();
  #revision: number | undefined;

  /** A guest's keys have its slug before them, so that it shares nothing with the player's own. */
  constructor(readonly guest: string | null = null) {}

  #key(name: string): string {
    return this.guest === null ? name : `${GUESTS}${this.guest}/${name}`;
  }

  get hasUnwritten(): boolean {
    return this.#unwritten.size > 0;
  }

  /** Reads what is stored, or throws. Progress that this tab could not write is set aside. */
  async load(): Promise<void> {
    const [revision, save = null, kept = [], mods = [], challenges = []] = await withDatabase(
      (database) => {
        const { store, done } = database.transaction("held");
        // Each request fails with it.
        done.catch(() => {});
        return Promise.all(["revision", ...KEYS].map((key) => store.get(this.#key(key))));
      },
    );
    const isOnlyHere = (one: Kept) => !kept.some((other: Kept) => other.text === one.text);
    const own = this.#unwritten.has("save")
      ? this.keptWithSave("Played in a tab that could not save")
      : this.held.kept;
    const rescued = this.hasUnwritten ? own.filter(isOnlyHere) : [];
    const text = save === null || typeof save === "string" ? save : JSON.stringify(save);
    this.held = { save: text, kept: [...kept, ...rescued], mods, challenges };
    this.#unwritten = new Set(rescued.length > 0 ? ["kept"] : []);
    this.#revision = revision;
    this.bar = null;
  }

  /** The saves that are set aside, and the one in play among them. */
  keptWithSave(why: string): Kept[] {
    const { save, kept } = this.held;
    if (save === null || kept.some(({ text }) => text === save)) return kept;
    // The time is its id too.
    const when = Math.max(Date.now(), ...kept.map((other) => other.when + 1));
    return [...kept, { text: save, why, when }];
  }

  async isOvertaken(): Promise<boolean> {
    const stored = withDatabase((database) => database.get("held", this.#key("revision")));
    return ((await stored.catch(() => undefined)) ?? this.#revision) !== this.#revision;
  }

  /**
   * Makes the changes, and writes them with any that could not be written before. Gives the cause
   * if they are not written. Throws `Overtaken`, and then changes nothing.
   */
  async write(changes: Partial<Held>): Promise<string | null> {
    const held = { ...this.held, ...changes };
    const due = KEYS.filter((key) => held[key] !== this.held[key] || this.#unwritten.has(key));
    let trouble = this.bar;
    let isFirst = true;
    try {
      if (trouble === null) isFirst = await withDatabase((base) => this.#commit(base, held, due));
    } catch (error) {
      trouble = causeOf(error);
    }
    if (!isFirst) throw new Overtaken();
    this.held = held;
    this.#unwritten = new Set(trouble === null ? [] : due);
    return trouble;
  }

  /** False if another tab has come first. */
  async #commit(database: IDBPDatabase, held: Held, due: (keyof Held)[]): Promise<boolean> {
    const transaction = database.transaction("held", "readwrite", { durability: "strict" });
    const { store, done } = transaction;
    // It is awaited below, unless something else fails first.
    done.catch(() => {});
    const stored = await store.get(this.#key("revision"));
    if (stored !== this.#revision && stored !== undefined) return false;
    // If the site's data has been cleared, this tab has the only copy.
    const keys = stored === this.#revision ? due : KEYS;
    if (keys.length === 0) return true;
    // Not a count, which would start again if the site's data were cleared.
    const revision = Math.random();
    try {
      // A request that fails aborts the transaction, and `done` has the cause.
      for (const key of keys) store.put(held[key], this.#key(key)).catch(() => {});
      store.put(revision, this.#key("revision")).catch(() => {});
    } catch (error) {
      transaction.abort();
      throw error;
    }
    await done;
    this.#revision = revision;
    return true;
  }
}
