// The Files box: saves in and out, mods, positions and recordings.

/** @import { Host } from "./host.js" */
/** @import { NamedFile } from "./protocol.js" */
/** @import { Kept } from "./store.js" */
import { causeOf, find, make } from "./dom.js";
import { callAside } from "./remote.js";

/** The name that the terminal game's usual profile has. */
const SAVE_NAME = "default.json";

const dialog = find("cabinet", HTMLDialogElement);
const outcome = find("outcome", HTMLElement);

/** @type {(text: string, name: string) => void} */
function download(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(make("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file @returns {Promise<NamedFile>} */
async function read(file) {
  const limit = await callAside("fileLimit");
  if (file.size > limit)
    throw new Error(`${file.name} is too large: no file of Grimling's is over ${limit >> 20} MiB`);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/** @param {string | null} trouble */
const untilClosed = (trouble) =>
  trouble ? ` This lasts only until the tab is closed, because ${trouble}.` : "";

export class Cabinet {
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    find("export", HTMLElement).addEventListener("click", () =>
      this.#attempt(() => this.#export()),
    );
    this.#takesFile("import", (file) => this.#import(file));
    this.#takesFile("add-mod", (file) => this.#addMod(file));
    this.#takesFile("replay", async ({ name, bytes }) => {
      const { isSound, text } = await callAside("replay", bytes);
      if (!isSound) throw new Error(`${name}: ${text}`);
      return text;
    });
    this.#takesFile("play-file", async (file) => {
      await host.play(file);
      dialog.close();
      return "";
    });
  }

  open() {
    Object.assign(outcome, { className: "", textContent: "" });
    this.#list();
    dialog.showModal();
    // Asks the browser not to clear the save to make room. Some ask the player, so this is the place.
    navigator.storage?.persist?.().catch(() => {});
  }

  /** @type {(id: string, use: (file: NamedFile) => Promise<string>) => void} */
  #takesFile(id, use) {
    const picker = Object.assign(make("input"), { type: "file", hidden: true });
    const button = find(id, HTMLElement);
    button.after(picker);
    button.addEventListener("click", () => picker.click());
    picker.addEventListener("change", async () => {
      const file = picker.files?.[0];
      if (file) await this.#attempt(async () => use(await read(file)));
      // Or the same file, once mended, could not be picked again.
      picker.value = "";
    });
  }

  /** @param {() => Promise<string>} work Gives what to say of it. */
  async #attempt(work) {
    Object.assign(outcome, { className: "faint", textContent: "Working…" });
    const said = await work().then(
      (textContent) => ({ className: "good", textContent }),
      (error) => ({ className: "bad", textContent: causeOf(error) }),
    );
    this.#list();
    Object.assign(outcome, said).scrollIntoView({ block: "nearest" });
  }

  async #export() {
    const { save } = await this.#host.latest();
    if (save === null) throw new Error("Nothing is saved yet");
    download(save, SAVE_NAME);
    return `Exported as ${SAVE_NAME}. In a terminal, grimling profiles names the folder to put it in.`;
  }

  /** @type {(file: NamedFile, from?: Kept) => Promise<string>} */
  async #import({ name, bytes }, from) {
    const found = await callAside("readSave", bytes);
    if ("cause" in found)
      throw new Error(`${name} cannot be opened as a save, so nothing has changed: ${found.cause}`);
    let replaces = false;
    const trouble = await this.#host.change((store) => {
      replaces = store.held.save !== null && store.held.save !== found.text;
      const kept = replaces ? store.keptWithSave(`Replaced by ${name}`) : store.held.kept;
      return { save: found.text, kept: kept.filter(({ text }) => text !== from?.text) };
    });
    const earlier = replaces ? " The save that was here is set aside below." : "";
    return [
      `Now playing ${name}.${earlier}${untilClosed(trouble)}`,
      ...found.games,
      ...found.warnings,
    ].join("\n");
  }

  /** One with the name of an earlier mod takes its place. @param {NamedFile} file */
  async #addMod(file) {
    const { mods } = await this.#host.latest();
    const isNew = mods.every(({ name }) => name !== file.name);
    return this.#setMods(
      isNew ? [...mods, file] : mods.map((mod) => (mod.name === file.name ? file : mod)),
      `${file.name} is in force.`,
      true,
    );
  }

  /** @param {string} name */
  async #removeMod(name) {
    const rest = (await this.#host.latest()).mods.filter((mod) => mod.name !== name);
    return this.#setMods(rest, `${name} is removed.`, false);
  }

  /** @type {(mods: NamedFile[], done: string, mustBeSound: boolean) => Promise<string>} */
  async #setMods(mods, done, mustBeSound) {
    const { isSound, text } = await callAside("checkMods", mods);
    if (!isSound && mustBeSound) throw new Error(`Nothing has changed, because ${text}`);
    const trouble = await this.#host.change(() => ({ mods }));
    return `${done} A saved game keeps its own rules until you switch it.${untilClosed(trouble)}\n${text}`.trim();
  }

  #list() {
    const { kept, mods } = this.#host.store.held;
    find("kept", HTMLElement).replaceChildren(...kept.map((one) => this.#keptItem(one)));
    const items = mods.map(({ name }) => this.#item(name, { Remove: () => this.#removeMod(name) }));
    find("mods", HTMLElement).replaceChildren(...items);
  }

  /** @param {Kept} kept */
  #keptItem(kept) {
    const { text, why, when } = kept;
    return this.#item(`${why}, ${new Date(when).toLocaleString()}`, {
      Restore: () =>
        this.#import({ name: "an earlier save", bytes: new TextEncoder().encode(text) }, kept),
      Export: async () => (download(text, "set-aside.json"), "Exported as set-aside.json."),
      Delete: async () => {
        if (!confirm("Delete this save for good?")) return "";
        const trouble = await this.#host.change(({ held }) => ({
          kept: held.kept.filter((other) => other.text !== text),
        }));
        return `Deleted.${untilClosed(trouble)}`;
      },
    });
  }

  /** @type {(label: string, actions: Record<string, () => Promise<string>>) => HTMLElement} */
  #item(label, actions) {
    const item = make("li", "", "row");
    item.append(make("span", label));
    for (const [verb, act] of Object.entries(actions)) {
      const button = item.appendChild(make("button", verb));
      button.setAttribute("aria-label", `${verb}: ${label}`);
      button.addEventListener("click", () => this.#attempt(act));
    }
    return item;
  }
}
