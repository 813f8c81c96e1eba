// The module and the profile that it plays by, from loading them to keeping up with other tabs.

import type { Home } from "../stage";
import type { SetAside } from "./api";
import { Refused } from "./database";
import { download } from "./download";
import { isToday, now, recallGuest, rememberGuest, rememberHome } from "./local";
import { Remote } from "./remote";
import { causeOf, notify, state, update, withdraw } from "./state";
import { type Held, type NamedFile, Store, storedGuests } from "./store";

/** The address that links begin with. */
export const PAGE = location.origin + location.pathname.replace(/index\.html$/, "");

export const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

export class Engine {
  readonly #own = new Store();
  /** The player's own, or a guest's. */
  store = this.#own;
  #module: WebAssembly.Module | undefined;
  #remote: Remote | undefined;
  #hasFailedToRead = false;
  #hasAskedToPersist = false;
  /** Why the last write failed. */
  #trouble: string | null = null;
  /** What each set-aside save holds, by its time. */
  #holdings = new Map<number, string[]>();

  /** The worker that plays. After a fault it is a new one. */
  get remote(): Remote {
    if (!this.#remote || this.#remote.hasEnded) this.#remote = this.newRemote();
    return this.#remote;
  }

  get isUnsaved(): boolean {
    return this.#trouble !== null;
  }

  newRemote(mods: NamedFile[] = this.store.held.mods): Remote {
    if (!this.#module) throw new Error("the game has not loaded");
    return Remote.running(this.#module, mods);
  }

  /** In a worker of its own, where it can neither hold up the game nor break it. */
  aside<T>(work: (remote: Remote) => Promise<T>): Promise<T> {
    const remote = this.newRemote([]);
    return work(remote).finally(() => remote.end());
  }

  /** Throws the cause, in words for the player. */
  async load(isRetry: boolean): Promise<void> {
    const [module, read] = await Promise.allSettled([this.#download(isRetry), this.store.load()]);
    if (module.status === "rejected") throw module.reason;
    // Play goes on without storage only when a second try has shown that there is no other way.
    if (read.status === "rejected" && !(read.reason instanceof Refused || this.#hasFailedToRead)) {
      this.#hasFailedToRead = true;
      throw new Error(`${causeOf(read.reason)}. Your saved games are untouched`);
    }
    await this.#takeUp(true);
    if (read.status === "rejected") this.#noteTrouble(causeOf(read.reason));
    else if (recallGuest() !== null) await this.visit(recallGuest()).catch(() => this.visit(null));
  }

  /** Plays by a guest's store, in which `file` becomes the mod, or with null by the player's own. */
  async visit(slug: string | null, file?: NamedFile): Promise<void> {
    const store = slug === null ? this.#own : new Store(slug);
    if (slug !== null) {
      // With the file at hand it can be played unsaved, as the player's own games can.
      await store.load().catch((error) => (file ? null : Promise.reject(error)));
    }
    const trouble = file ? await store.write({ mods: [file] }) : store.bar;
    const [mod] = slug === null ? [] : store.held.mods;
    const read = mod ? await this.remote.call("readMod", mod) : null;
    const guest = read && "Ok" in read ? read.Ok : null;
    if (slug !== null && !guest) throw new Error("that mod is gone, or no longer fits the game");
    this.store = store;
    rememberGuest(slug);
    update({ guest });
    this.#noteTrouble(trouble ?? (store.hasUnwritten ? "this browser's storage failed" : null));
    await this.#takeUp(true);
  }

  async #download(isRetry: boolean): Promise<void> {
    if (this.#module) return;
    this.#remote?.end();
    this.#remote = new Remote();
    // What was damaged may be in the browser's cache.
    this.#module = await download(this.#remote, isRetry ? "reload" : "default");
    this.#remote.tell("start", this.#module);
  }

  /** Reads what another tab has written, and says whether one has. */
  async catchUp(): Promise<boolean> {
    if (!(await this.store.isOvertaken())) return false;
    await this.store.load();
    await this.#takeUp(false);
    return true;
  }

  /** Puts what has been read in force. A save that is damaged is set aside. */
  async #takeUp(isFreshPage: boolean): Promise<void> {
    const { store, remote } = this;
    await this.#enforceMods();
    const { save } = store.held;
    const found = save === null ? null : await remote.call("readSave", bytesOf(save));
    if (found?.kind === "damaged" && isFreshPage) {
      await this.write({ save: null, kept: store.keptWithSave("Damaged") });
      notify("damaged", "Your save was damaged, so it is set aside and you start afresh.");
    } else if (found && found.kind !== "sound") {
      // Another tab may be running a newer build.
      store.bar = "the save here is from a newer Grimling; reload the page while online to update";
      store.held = { ...store.held, save: null };
      this.#noteTrouble(store.bar);
    } else if (found && found.warnings.length > 0 && isFreshPage) {
      notify("damaged", found.warnings.join(" "));
    }
    await this.refresh();
  }

  /** Gives the cause if it is not stored. Throws `Overtaken`. */
  async write(changes: Partial<Held>): Promise<string | null> {
    const trouble = await this.store.write(changes);
    if (changes.mods) await this.#enforceMods();
    this.#noteTrouble(trouble);
    if (changes.save && trouble === null && !this.#hasAskedToPersist) {
      this.#hasAskedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
    return trouble;
  }

  async #enforceMods(): Promise<void> {
    if ("Ok" in (await this.remote.call("setMods", this.store.held.mods))) return;
    notify("damaged", "Your mods no longer fit the game, so it goes by its own rules.");
  }

  #noteTrouble(trouble: string | null): void {
    if (trouble === this.#trouble) return;
    this.#trouble = trouble;
    if (trouble === null) withdraw("unsaved");
    else
      notify(
        "unsaved",
        `Not saving: ${trouble}. You can play on, and export your save to keep it.`,
      );
  }

  /** Shows what is held: the home screen, the mods and the set-aside saves. */
  async refresh(): Promise<void> {
    const { save, kept, mods } = this.store.held;
    const setAside: SetAside[] = [];
    for (const { text, why, when } of kept) {
      const holds = this.#holdings.get(when) ?? (await this.#holdingsOf(text));
      this.#holdings.set(when, holds);
      setAside.unshift({ id: when, holds, why, when });
    }
    const guests = await storedGuests().catch(() => []);
    update({ setAside, guests, mods: mods.map(({ name }) => name) });
    this.showHome(await this.remote.call("home", save, now(), PAGE));
  }

  async #holdingsOf(text: string): Promise<string[]> {
    const found = await this.remote.call("readSave", bytesOf(text));
    return found.kind === "sound" ? found.holds : [];
  }

  showHome(ofProfile: Home): void {
    const { save, challenges } = this.store.held;
    const home = { ...ofProfile, challenges, isNew: save === null && challenges.length === 0 };
    if (!this.isUnsaved && this.store === this.#own) rememberHome(home);
    update({ home, hasSave: save !== null });
  }

  /** Whether the home screen's day has passed. */
  get isOutOfDate(): boolean {
    return !state.home.dailies.every(isToday);
  }
}
