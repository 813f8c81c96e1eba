// The player's files: saves in and out, mods, positions and recordings.

import type { Outcome } from "./api";
import { bytesOf, type Engine } from "./engine";
import type { Play } from "./play";
import type { Held, Kept, NamedFile } from "./store";

/** The name that the terminal game's usual profile has. */
const SAVE_NAME = "default.json";

export const done = (text: string, details: string[] = []): Outcome => ({
  isDone: true,
  text,
  details,
});
export const refused = (text: string, details: string[] = []): Outcome => ({
  isDone: false,
  text,
  details,
});

function offer(text: string, name: string): Outcome {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return done(`Exported as ${name}.`);
}

export class Files {
  constructor(
    readonly engine: Engine,
    readonly play: Play,
  ) {}

  get #held(): Held {
    return this.engine.store.held;
  }

  async read(file: File, use: (file: NamedFile) => Promise<Outcome>): Promise<Outcome> {
    const { name, size } = file;
    if (size === 0) return refused(`${name} is empty.`);
    if (size > (await this.engine.remote.call("fileLimit"))) {
      return refused(`${name} is too large to be one of Grimling's files.`);
    }
    const buffer = await file.arrayBuffer().catch(() => null);
    return buffer
      ? use({ name, bytes: new Uint8Array(buffer) })
      : refused(`${name} cannot be read.`);
  }

  async #change(changes: Partial<Held>, outcome: Outcome): Promise<Outcome> {
    const trouble = await this.engine.write(changes);
    if (changes.save) await this.play.goHome();
    await this.engine.refresh();
    if (trouble === null) return outcome;
    return { ...outcome, text: `${outcome.text} It lasts until this tab closes, as ${trouble}.` };
  }

  async exportSave(): Promise<Outcome> {
    const { save } = this.#held;
    return save === null ? refused("Nothing is saved yet.") : offer(save, SAVE_NAME);
  }

  async importSave({ name, bytes }: NamedFile, from?: Kept): Promise<Outcome> {
    const found = await this.engine.aside((remote) => remote.call("readSave", bytes));
    if (found.kind === "newer") {
      return refused(`${name} is from a newer Grimling, so nothing has changed.`);
    }
    if (found.kind === "damaged") {
      return refused(`${name} is not a whole Grimling save, so nothing has changed.`, [
        found.cause,
      ]);
    }
    const { save } = this.#held;
    const replaces = save !== null && save !== found.text;
    const why = from ? "Replaced when you restored another" : `Replaced by ${name}`;
    const kept = replaces ? this.engine.store.keptWithSave(why) : this.#held.kept;
    const text = `${name} is now in play.${replaces ? " The one before is set aside." : ""}`;
    return this.#change(
      { save: found.text, kept: kept.filter((other) => other !== from) },
      done(text, [...found.holds, ...found.warnings]),
    );
  }

  async #withSetAside(id: number, use: (kept: Kept) => Promise<Outcome>): Promise<Outcome> {
    const kept = this.#held.kept.find(({ when }) => when === id);
    return kept ? use(kept) : refused("That save is no longer set aside.");
  }

  restoreSetAside(id: number): Promise<Outcome> {
    return this.#withSetAside(id, (kept) =>
      this.importSave({ name: "That save", bytes: bytesOf(kept.text) }, kept),
    );
  }

  exportSetAside(id: number): Promise<Outcome> {
    return this.#withSetAside(id, async ({ text }) => offer(text, "set-aside.json"));
  }

  deleteSetAside(id: number): Promise<Outcome> {
    return this.#withSetAside(id, (kept) =>
      this.#change({ kept: this.#held.kept.filter((other) => other !== kept) }, done("Deleted.")),
    );
  }

  /** One with the name of an earlier mod takes its place. */
  async addMod(file: NamedFile): Promise<Outcome> {
    const earlier = this.#held.mods;
    const mods = earlier.some(({ name }) => name === file.name)
      ? earlier.map((mod) => (mod.name === file.name ? file : mod))
      : [...earlier, file];
    const checked = await this.engine.aside((it) => it.call("setMods", mods));
    if ("Err" in checked) {
      const text = `${file.name} is not a mod that works here, so nothing has changed.`;
      return refused(text, checked.Err.split("\n"));
    }
    return this.#change({ mods }, done(`${file.name} is in force for new games.`, checked.Ok));
  }

  removeMod(name: string): Promise<Outcome> {
    const mods = this.#held.mods.filter((mod) => mod.name !== name);
    return this.#change({ mods }, done(`${name} is removed. Games begun under it keep its rules.`));
  }

  async playFile({ name, bytes }: NamedFile): Promise<Outcome> {
    const cause = await this.play.open({ kind: "file", name }, [], bytes);
    if (cause === null) return done("");
    return refused(
      `${name} holds no mod, fight or puzzles that can be played here.`,
      cause.split("\n"),
    );
  }

  async checkRecording({ name, bytes }: NamedFile): Promise<Outcome> {
    const checked = await this.engine.aside((it) => it.call("checkRecording", bytes));
    return "Ok" in checked
      ? done(`${name} plays out just as it was recorded.`, checked.Ok)
      : refused(
          `${name} is not a recording that plays out the same here.`,
          checked.Err.split("\n"),
        );
  }
}
