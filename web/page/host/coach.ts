// The coach's worker. Workers share no memory, so it plays a twin of the game, step for step.

import type { Advice, Badge, Beginning, Step, Topic } from "../stage";
import type { Remote } from "./remote";

export class Coach {
  #steps: Step[] = [];
  #twin: { remote: Remote; taken: number; isAdvising: boolean } | undefined;

  constructor(
    readonly newRemote: () => Remote,
    readonly beginning: Beginning,
    readonly file: Uint8Array,
  ) {}

  /** Whatever advice it is working on is out of date after an answer. A mark never is. */
  follow(step: Step): void {
    this.#steps.push(step);
    if (this.#twin?.isAdvising && (step.kind === "answer" || step.kind === "consult")) this.end();
  }

  /** Null if the game moves on first. */
  advise(topic: Topic): Promise<Advice | null> {
    return this.#ask((remote, steps) => remote.call("advise", steps, topic), true);
  }

  mark(): Promise<Badge | null> {
    return this.#ask((remote, steps) => remote.call("mark", steps), false);
  }

  async #ask<T>(
    question: (remote: Remote, steps: Step[]) => Promise<T>,
    isAdvice: boolean,
  ): Promise<T | null> {
    if (!this.#twin) {
      this.#twin = { remote: this.newRemote(), taken: 0, isAdvising: false };
      this.#twin.remote.tell("open", this.beginning, this.file);
    }
    const twin = this.#twin;
    const steps = this.#steps.slice(twin.taken);
    twin.taken = this.#steps.length;
    twin.isAdvising = isAdvice;
    try {
      return await question(twin.remote, steps);
    } catch (error) {
      if (twin !== this.#twin) return null;
      this.end();
      throw error;
    } finally {
      twin.isAdvising = false;
    }
  }

  end(): void {
    this.#twin?.remote.end();
    this.#twin = undefined;
  }
}
