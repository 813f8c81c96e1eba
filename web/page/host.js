// Takes inputs one at a time, and begins the sitting anew when its save, its rules or its link change.

/** @import { Input, NamedFile, Output, Place, Window } from "./protocol.js" */
/** @import { Held } from "./store.js" */
import { causeOf } from "./dom.js";
import { announce, mention, share } from "./messages.js";
import { callAside } from "./remote.js";
import { Sitting } from "./sitting.js";
import { Overtaken, Store, describe } from "./store.js";

/** After so long at one input, a click was aimed at a screen that is about to go. */
const SLOW_MILLISECONDS = 300;

/**
 * @typedef {object} View
 * @property {() => Window | null} window Nothing in line mode.
 * @property {(output: Output, isFirst: boolean) => Promise<void>} show
 * @property {(cause: string) => void} fail
 */

/** The link in the address, or else the game that this tab was in. @returns {Place} */
function addressed() {
  if (location.hash.length > 1) return { link: location.hash };
  return typeof history.state?.saved === "string" ? { saved: history.state.saved } : "title";
}

export class Host {
  store = new Store();
  #view;
  /** @type {Sitting | undefined} */
  #sitting;
  #turn = Promise.resolve();
  #waiting = 0;
  #lines = 0;
  #beganAt = 0;
  /** Whether a new sitting would come back to what is on show. */
  #canComeBack = true;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
  }

  /** Whether a line of line mode is still being dealt with. */
  get isAnswering() {
    return this.#lines > 0;
  }

  get isHeldUp() {
    return this.#waiting > 0 && performance.now() - this.#beganAt > SLOW_MILLISECONDS;
  }

  start() {
    window.addEventListener("hashchange", ({ newURL }) => {
      const { hash } = new URL(newURL);
      // An input that is ahead of it in the queue may yet take it out of the address.
      void this.#inTurn(() =>
        hash.length > 1 ? this.#visit(hash.slice(1)) : this.#open(addressed()),
      );
    });
    const catchUp = () => document.hidden || this.#inTurn(() => this.#catchUp());
    addEventListener("focus", catchUp);
    document.addEventListener("visibilitychange", catchUp);
    addEventListener("beforeunload", (event) => this.store.hasUnwritten && event.preventDefault());
    return this.#inTurn(async () => this.#open(addressed(), await this.#load(true)));
  }

  /** @param {Input} input */
  send(input) {
    const sitting = this.#sitting;
    return this.#inTurn(async () => {
      if (sitting && sitting === this.#sitting) await this.#present(await sitting.send(input));
    });
  }

  /** @param {string} line */
  async answer(line) {
    this.#lines += 1;
    await this.send({ line });
    this.#lines -= 1;
  }

  /** @param {string} sent A link, a code or a command. */
  follow(sent) {
    return this.#inTurn(async () => this.#visit(await callAside("linkIn", sent)));
  }

  /** @param {string} link */
  #visit(link) {
    history.replaceState(null, "", `#${link}`);
    return this.#open({ link });
  }

  /** What is held, by the latest that any tab has written. */
  async latest() {
    await this.change(() => ({}));
    return this.store.held;
  }

  /** @param {NamedFile} file */
  play({ name, bytes }) {
    return this.#inTurn(() => this.#open({ file: name }, [], bytes));
  }

  /**
   * Changes what is held, by the latest that any tab has written. Gives the cause if it is not stored.
   * @param {(store: Store) => Partial<Held>} change
   * @returns {Promise<string | null>}
   */
  async change(change) {
    /** @type {string | null} */
    let trouble = "it was interrupted";
    await this.#inTurn(async () => {
      const isOvertaken = await this.store.isOvertaken();
      const warnings = isOvertaken ? await this.#load() : [];
      const changes = change(this.store);
      trouble = await this.store.write(changes);
      if (isOvertaken || "save" in changes || "mods" in changes)
        await this.#open("title", warnings);
    });
    return trouble;
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    this.#waiting += 1;
    if (document.body.dataset.state === "ready") document.body.dataset.state = "busy";
    this.#turn = this.#turn.then(async () => {
      this.#beganAt = performance.now();
      try {
        await work().catch((error) => this.#recover(error));
        if (this.#waiting === 1 && this.#sitting) document.body.dataset.state = "ready";
      } catch (error) {
        this.#endSitting();
        this.#view.fail(causeOf(error));
      }
      this.#waiting -= 1;
    });
    return this.#turn;
  }

  /** @param {unknown} error */
  async #recover(error) {
    if (error instanceof Overtaken) {
      const warning =
        "Another tab has played on since this one last saved. This tab has now caught up with it, and your last answer here was not taken.";
      return this.#open(addressed(), [warning, ...(await this.#load())]);
    }
    console.error(error);
    await this.#open("title", [
      `Grimling has met a fault, and has gone back to your last save: ${causeOf(error)}.`,
    ]);
  }

  async #catchUp() {
    if (this.#sitting && this.#canComeBack && (await this.store.isOvertaken())) {
      await this.#open(addressed(), await this.#load());
      mention("This tab has caught up with another.");
    }
  }

  /** Reads the store, sets aside a save that is damaged, and gives what to warn of. */
  async #load(isFreshPage = false) {
    const { store } = this;
    // The sitting's first write says so.
    await store.load().catch((error) => console.warn(describe(error)));
    if (store.held.save === null) return [];
    const reading = callAside("readSave", new TextEncoder().encode(store.held.save));
    const found = await reading.catch((error) => ({ cause: causeOf(error), isNewer: null }));
    if ("text" in found) return [];
    // A worker that fails says nothing of the save, and another tab may be running a newer build.
    if (found.isNewer !== false || !isFreshPage) {
      store.bar = `the save here is left untouched, because ${found.cause}. Reload the page while online to update`;
      store.held = { ...store.held, save: null, kept: store.keptWithSave("Not opened here") };
      return [];
    }
    await store.write({ save: null, kept: store.keptWithSave("Damaged") });
    return [
      `Your save was damaged (${found.cause}). It is set aside under Files, and this profile starts afresh.`,
    ];
  }

  #endSitting() {
    const ended = this.#sitting;
    this.#sitting = undefined;
    ended?.end();
  }

  /**
   * @param {Place} place
   * @param {string[]} warnings
   * @param {Uint8Array} file
   */
  async #open(place, warnings = [], file = new Uint8Array()) {
    this.#endSitting();
    if (typeof place === "object" && "file" in place) remember(null);
    /** @type {Sitting} */
    const sitting = new Sitting(
      this.store,
      place,
      file,
      (advised) => sitting === this.#sitting && this.send({ advised }),
      (fault) => sitting === this.#sitting && this.#inTurn(() => Promise.reject(fault)),
    );
    this.#sitting = sitting;
    await this.#present(await sitting.send({ show: this.#view.window() }), true);
    for (const warning of warnings) await this.#present(await sitting.send({ warning }));
    // A write of nothing new finds out at once whether there is any storage.
    const trouble = await this.store.write({}).catch(() => null);
    if (trouble) await this.#present(await sitting.reportSaving(trouble));
  }

  /** @param {Output} output */
  async #present(output, isFirst = false) {
    // A link stays in the address until its game is saved, so that a reload opens it again.
    const keepsLink = location.hash !== "" && !output.isAtTitle && !output.isSavedAnew;
    if (!keepsLink) remember(output.savedGame);
    this.#canComeBack = output.isAtTitle || output.savedGame !== null;
    await this.#view.show(output, isFirst);
    if (output.copy !== null) void share(output.copy);
    if (output.left) {
      const unsaved =
        "Your latest answers are not stored. To keep them, choose Files and then Export.";
      await this.#open("title");
      announce(
        "You have left the game",
        output.isUnsaved ? unsaved : "It is safe to close this tab.",
        output.left.join("\n\n"),
      );
    }
  }
}

/**
 * Takes any link out of the address, and notes the saved game for a reload to come back to.
 * @param {string | null} saved
 */
function remember(saved) {
  if (location.hash !== "" || (history.state?.saved ?? null) !== saved) {
    history.replaceState({ saved }, "", location.pathname + location.search);
  }
}
