// The full screen: a terminal that only shows, and the clock of its animations.

/** @import { Cell, Drawn, Input, Window } from "./protocol.js" */
import { Unicode11Addon } from "@xterm/addon-unicode11";
import { Terminal } from "@xterm/xterm";
import { find } from "./dom.js";
import { fontSize } from "./fit.js";

const FONT = "Grimling Mono";
/** So that a letter in the last cell scrolls nothing. */
const NO_WRAPPING = "\x1b[?7l";

const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Cells are measured once, so the font has to be there first. Without it any other will do. */
export function loadFont() {
  return Promise.allSettled(
    ["", "bold "].map((weight) => document.fonts.load(`${weight}16px "${FONT}"`)),
  );
}

export class Screen {
  element = find("screen", HTMLElement);
  /** @type {Drawn | null} */
  drawn = null;
  /** @type {Terminal | undefined} */
  #terminal;
  #send;
  #isTicking = false;
  /** The window that was last asked for, as text. */
  #fitted = "";

  /** @param {(input: Input) => Promise<void>} send */
  constructor(send) {
    this.#send = send;
    const refit = () => {
      const before = this.#fitted;
      const show = this.element.hidden || !before ? null : this.fit();
      if (show && this.#fitted !== before) void send({ show });
    };
    new ResizeObserver(refit).observe(this.element);
    wantsStillness.addEventListener("change", refit);
    matchMedia("(prefers-color-scheme: light)").addEventListener("change", () =>
      this.#takeColours(),
    );
  }

  /**
   * Sizes the terminal to the room that it has.
   * @returns {Window}
   */
  fit() {
    const terminal = (this.#terminal ??= this.#open());
    const { clientWidth: width, clientHeight: height } = this.element;
    terminal.options.fontSize = fontSize(width, height, devicePixelRatio);
    const grid = this.#grid();
    /** @type {(room: number, taken: number, cells: number) => number} */
    const count = (room, taken, cells) =>
      Math.min(Math.max(Math.floor((room + 1) / (taken / cells)) || 0, 2), 400);
    terminal.resize(
      count(width, grid.width, terminal.cols),
      count(height, grid.height, terminal.rows),
    );
    /** @type {Window} */
    const window = { size: [terminal.cols, terminal.rows], animates: !wantsStillness.matches };
    this.#fitted = JSON.stringify(window);
    this.#takeColours();
    return window;
  }

  /**
   * @param {{ clientX: number, clientY: number }} point
   * @returns {Cell}
   */
  cellAt({ clientX, clientY }) {
    const { left, top, width, height } = this.#grid();
    const { cols = 1, rows = 1 } = this.#terminal ?? {};
    return [
      Math.floor(((clientX - left) / width) * cols) || 0,
      Math.floor(((clientY - top) / height) * rows) || 0,
    ];
  }

  /** Whether a click there does something. @param {MouseEvent} point */
  hasTargetAt(point) {
    const [column, row] = this.cellAt(point);
    return (this.drawn?.targets ?? []).some(
      ([[x, y, width, height]]) =>
        x <= column && column < x + width && y <= row && row < y + height,
    );
  }

  get rowHeight() {
    return this.#grid().height / (this.#terminal?.rows ?? 1);
  }

  /** @param {Drawn} drawn */
  async show(drawn) {
    this.drawn = drawn;
    await new Promise((written) => this.#terminal?.write(drawn.escapes, () => written(null)));
    if (drawn.isAnimating) void this.#animate();
    if (drawn.wantsOdds) void this.#send("idle");
  }

  async #animate() {
    if (this.#isTicking) return;
    this.#isTicking = true;
    let shownAt = performance.now();
    while (this.drawn?.isAnimating && !this.element.hidden) {
      await new Promise(requestAnimationFrame);
      const tick = Math.min(Math.floor(performance.now() - shownAt), 60_000);
      shownAt += tick;
      await this.#send({ tick });
    }
    this.#isTicking = false;
  }

  #open() {
    const terminal = new Terminal({
      fontFamily: `"${FONT}", monospace`,
      scrollback: 0,
      disableStdin: true,
      cursorInactiveStyle: "block",
      minimumContrastRatio: 6,
      allowProposedApi: true,
    });
    terminal.loadAddon(new Unicode11Addon());
    terminal.unicode.activeVersion = "11";
    terminal.open(find("terminal", HTMLElement));
    // Leaving the first screen also makes the cursor show in a terminal that has never had focus.
    terminal.write(`\x1b[?1049h${NO_WRAPPING}\x1b[?25l`);
    return terminal;
  }

  #grid() {
    return (this.element.querySelector(".xterm-screen") ?? this.element).getBoundingClientRect();
  }

  #takeColours() {
    const style = getComputedStyle(document.documentElement);
    const [background, foreground, cursor] = ["--paper", "--ink", "--accent"].map((name) =>
      style.getPropertyValue(name).trim(),
    );
    if (this.#terminal) this.#terminal.options.theme = { background, foreground, cursor };
  }
}
