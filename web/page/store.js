// What this browser keeps. Each write is one transaction, which gives up if another tab has written.

/** @import { IDBPDatabase } from "idb" */
/** @import { NamedFile } from "./protocol.js" */
import { openDB } from "idb";
import { causeOf } from "./dom.js";

/** @typedef {{ text: string, why: string, when: number }} Kept A save that is set aside. */
/** @typedef {{ save: string | null, kept: Kept[], mods: NamedFile[] }} Held */

/** Another tab has written since this one read. */
export class Overtaken extends Error {}

export class Store {
  /** What this tab plays by, whether or not it could be written. @type {Held} */
  held = { save: null, kept: [], mods: [] };
  /** Why nothing may be written, if so. @type {string | null} */
  bar = null;
  /** @type {Set<keyof Held>} */
  #unwritten = new Set();
  /** @type {number | undefined} */
  #revision;
  /** @type {IDBPDatabase | undefined} */
  #database;

  get hasUnwritten() {
    return this.#unwritten.size > 0;
  }

  /**
   * Reads what is stored, or throws. Progress that this tab could not write is set aside.
   */
  async load() {
    const keys = ["revision", "save", "kept", "mods"];
    const [revision, save = null, kept = [], mods = []] = await this.#using((database) => {
      const { store } = database.transaction("held");
      return Promise.all(keys.map((key) => store.get(key)));
    });
    /** @type {(one: Kept) => boolean} */
    const isOnlyHere = (one) => !kept.some((/** @type {Kept} */ other) => other.text === one.text);
    const own = this.#unwritten.has("save")
      ? this.keptWithSave("Not saved by a tab")
      : this.held.kept;
    const rescued = this.hasUnwritten ? own.filter(isOnlyHere) : [];
    const text = save === null || typeof save === "string" ? save : JSON.stringify(save);
    this.held = { save: text, kept: [...kept, ...rescued], mods };
    this.#unwritten = new Set(rescued.length > 0 ? ["kept"] : []);
    this.#revision = revision;
    this.bar = null;
  }

  /**
   * The saves that are set aside, and the one in play among them.
   * @param {string} why
   * @returns {Kept[]}
   */
  keptWithSave(why) {
    const { save, kept } = this.held;
    const isKept = save === null || kept.some(({ text }) => text === save);
    return isKept ? kept : [...kept, { text: save, why, when: Date.now() }];
  }

  async isOvertaken() {
    const stored = this.#using((database) => database.get("held", "revision"));
    return ((await stored.catch(() => undefined)) ?? this.#revision) !== this.#revision;
  }

  /**
   * Makes the changes, and writes them with any that could not be written before. Gives the cause if
   * they are not written. Throws `Overtaken`, and then changes nothing.
   * @param {Partial<Held>} changes
   * @returns {Promise<string | null>}
   */
  async write(changes) {
    const held = { ...this.held, ...changes };
    const keys = /** @type {(keyof Held)[]} */ (Object.keys(held));
    const due = keys.filter((key) => held[key] !== this.held[key] || this.#unwritten.has(key));
    let trouble = this.bar;
    try {
      if (trouble === null) await this.#using((database) => this.#commit(database, held, due));
    } catch (error) {
      if (error instanceof Overtaken) throw error;
      trouble = describe(error);
    }
    this.held = held;
    this.#unwritten = new Set(trouble === null ? [] : due);
    return trouble;
  }

  /** @type {(database: IDBPDatabase, held: Held, keys: (keyof Held)[]) => Promise<void>} */
  async #commit(database, held, keys) {
    const transaction = database.transaction("held", "readwrite");
    const { store, done } = transaction;
    // It is awaited below, unless something else fails first.
    done.catch(() => {});
    const stored = await store.get("revision");
    if (stored !== this.#revision) {
      if (stored !== undefined) throw new Overtaken();
      // The site's data has been cleared, and this tab has the only copy.
      keys = /** @type {(keyof Held)[]} */ (Object.keys(held));
    }
    if (keys.length === 0) return;
    // Not a count, which would start again if the site's data were cleared.
    const revision = Math.random();
    try {
      // A request that fails aborts the transaction, and `done` has the cause.
      for (const key of keys) store.put(held[key], key).catch(() => {});
      store.put(revision, "revision").catch(() => {});
    } catch (error) {
      transaction.abort();
      throw error;
    }
    await done;
    this.#revision = revision;
  }

  /**
   * @template T
   * @param {(database: IDBPDatabase) => Promise<T>} work
   */
  async #using(work) {
    try {
      this.#database ??= await openDB("grimling", 1, {
        upgrade: (database) => void database.createObjectStore("held"),
      });
      return await work(this.#database);
    } catch (error) {
      // A browser may close the connection at any time, so the next try makes a new one.
      this.#database?.close();
      this.#database = undefined;
      throw error;
    }
  }
}

/** @param {unknown} error */
export function describe(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return isFull
    ? "this browser's storage is full"
    : `this browser refuses its storage (${causeOf(error)})`;
}
