// The keyboard on the full screen. Names go through a real field, which a phone's keyboard and an
// input method need; nothing else does, so a phone's keyboard stays away.

/** @import { Host } from "./host.js" */
/** @import { Screen } from "./screen.js" */
import { find } from "./dom.js";

const NAMED = /^(Enter|Escape|Backspace|Tab|F1|Arrow\w+|Home|End|PageUp|PageDown)$/;
/** Those that mean the same while a name is typed. */
const BESIDE_A_NAME = /^(Escape|F1|PageUp|PageDown)$/;

const form = find("naming", HTMLFormElement);
const field = find("name", HTMLInputElement);
const hasMouse = matchMedia("(pointer: fine)");

/** The game's name for a key, unless it is the browser's. @param {KeyboardEvent} event */
function nameOf(event) {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  // Some keyboards type letters with AltGr, which also sets Ctrl and Alt.
  if ((ctrlKey || metaKey || altKey) && !event.getModifierState("AltGraph")) return null;
  if (key === "Tab" && shiftKey) return "Shift+Tab";
  return NAMED.test(key) || [...key].length === 1 ? key : null;
}

export class Keys {
  #screen;
  /** Until the player has begun, Tab leads to the page's buttons, and the first is line mode. */
  #hasBegun = false;

  /**
   * @param {Screen} screen
   * @param {Host} host
   */
  constructor(screen, host) {
    this.#screen = screen;
    const { element } = screen;
    /** @param {Event} event */
    const isForGame = ({ target }) =>
      !element.hidden && (target === element || target === document.body);

    element.addEventListener("pointerdown", () => (this.#hasBegun = true));
    document.addEventListener("keydown", (event) => {
      const key = nameOf(event);
      if (event.key === "F2") return find("mode", HTMLElement).focus();
      if (key === "Escape" && event.target instanceof Element && event.target.closest("nav"))
        return this.focus();
      if (key === null || event.isComposing) return;
      const isTaken = event.target === field ? BESIDE_A_NAME.test(key) : isForGame(event);
      if (!isTaken || (event.key === "Tab" && !this.#hasBegun)) return;
      this.#hasBegun = true;
      event.preventDefault();
      if (key === "Escape") field.value = "";
      void host.send({ key });
    });
    document.addEventListener("paste", (event) => {
      if (isForGame(event))
        void host.send({ paste: event.clipboardData?.getData("text").slice(0, 1000) ?? "" });
    });

    field.addEventListener("input", () => host.send({ name: field.value }));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      field.value = "";
      void host.send({ key: "Enter" });
    });
    // A phone brings its keyboard up only in answer to a tap.
    element.addEventListener("click", (event) => {
      if (!form.hidden && (hasMouse.matches || !screen.hasTargetAt(event))) field.focus();
    });
  }

  /** @param {string | null} typedName */
  showField(typedName) {
    const wantsName = typedName !== null;
    if (wantsName !== form.hidden) return;
    const hadFocus = document.activeElement === field;
    form.hidden = !wantsName;
    field.value = typedName ?? "";
    if (wantsName && hasMouse.matches) field.focus();
    else if (hadFocus) this.#screen.element.focus();
  }

  /** Gives the keys back to the game. */
  focus() {
    (form.hidden || !hasMouse.matches ? this.#screen.element : field).focus();
  }
}
