// The coach's worker. Workers share no memory, so it plays a twin of the game, step for step.

import type { Advice, Beginning, Step, Topic } from "../stage";
import type { Remote } from "./remote";

export class Coach {
  #steps: Step[] = [];
  #twin: { remote: Remote; taken: number; isThinking: boolean } | undefined;

  constructor(
    readonly newRemote: () => Remote,
    readonly beginning: Beginning,
    readonly file: Uint8Array,
  ) {}

  /** Whatever it is thinking about is then out of date. */
  follow(step: Step): void {
    this.#steps.push(step);
    if (this.#twin?.isThinking && step.kind !== "adopt") this.end();
  }

  /** Null if the game moves on first. */
  async advise(topic: Topic): Promise<Advice | null> {
    if (!this.#twin) {
      this.#twin = { remote: this.newRemote(), taken: 0, isThinking: false };
      this.#twin.remote.tell("open", this.beginning, this.file);
    }
    const twin = this.#twin;
    const steps = this.#steps.slice(twin.taken);
    twin.taken = this.#steps.length;
    twin.isThinking = true;
    try {
      return await twin.remote.call("advise", steps, topic);
    } catch (error) {
      if (twin !== this.#twin) return null;
      this.end();
      throw error;
    } finally {
      twin.isThinking = false;
    }
  }

  end(): void {
    this.#twin?.remote.end();
    this.#twin = undefined;
  }
}
