// One sitting's two workers: the game, and the coach that follows it.

/** @import { Input, Opening, Output, Place } from "./protocol.js" */
/** @import { Store } from "./store.js" */
import { Remote } from "./remote.js";

const now = () => Math.max(0, Math.floor(Date.now() / 1000));

/** @param {string} cause */
const cannotSave = (cause) =>
  `Cannot save: ${cause}. Any earlier save is kept. You can play on, and each answer will try again. To keep your game, choose Files and then Export.`;

export class Sitting {
  #game = new Remote();
  #coach = new Remote();
  /** What the coach has yet to be told. @type {unknown[]} */
  #steps = [];
  #isCoachBusy = false;
  #store;
  #onAdvice;
  #onFault;

  /**
   * @param {Store} store
   * @param {Place} place
   * @param {Uint8Array} file
   * @param {(advised: unknown) => void} onAdvice
   * @param {(fault: unknown) => void} onFault Of the coach, or of opening.
   */
  constructor(store, place, file, onAdvice, onFault) {
    this.#store = store;
    this.#onAdvice = onAdvice;
    this.#onFault = onFault;
    const { save, mods } = store.held;
    /** @type {Opening} */
    const opening = {
      save,
      place,
      seed: String(crypto.getRandomValues(new BigUint64Array(1))[0]),
      now: now(),
    };
    const page = location.origin + location.pathname.replace(/index\.html$/, "");
    // If either fails, so does the next call to its worker.
    this.#game.call("openGame", opening, mods, file, page).catch(() => {});
    this.#coach.call("openCoach", opening, mods, file).catch(() => {});
  }

  /**
   * What comes of an input, once it has been saved.
   * @param {Input} input
   * @returns {Promise<Output>}
   */
  async send(input) {
    const output = await this.#game.call("send", input, now());
    if ("save" in output) return this.reportSaving(await this.#store.write(output));
    this.#steps.push(...output.steps);
    this.#briefCoach().catch(this.#onFault);
    return output;
  }

  /** @param {string | null} trouble */
  reportSaving(trouble) {
    return this.send({ saved: trouble && cannotSave(trouble) });
  }

  /** Steps gather while the coach thinks, so that it never begins on a question that is out of date. */
  async #briefCoach() {
    if (this.#isCoachBusy) return;
    this.#isCoachBusy = true;
    while (this.#steps.length > 0) {
      const advised = await this.#coach.call("follow", this.#steps.splice(0));
      if (advised) this.#onAdvice(advised);
    }
    this.#isCoachBusy = false;
  }

  end() {
    this.#game.end();
    this.#coach.end();
  }
}
