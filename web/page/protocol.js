// The messages of the Rust side, which `../src/input.rs`, `output.rs` and `opening.rs` explain.

/** @typedef {[number, number]} Cell */
/** @typedef {{ size: Cell, animates: boolean }} Window */
/** @typedef {{ name: string, bytes: Uint8Array }} NamedFile */
/** @typedef {"title" | { link: string } | { saved: string } | { file: string }} Place */
/** @typedef {{ save: string | null, seed: string, now: number, place: Place }} Opening */
/** @typedef {{ isSound: boolean, text: string }} Verdict */
/** @typedef {{ text: string, games: string[], warnings: string[] } | { cause: string, isNewer: boolean }} ReadSave */

/**
 * @typedef {"idle" | "share" | { show: Window | null } | { key: string } | { paste: string }
 *   | { name: string } | { click: Cell } | { hover: Cell } | { wheel: [Cell, number] }
 *   | { tick: number } | { line: string } | { advised: unknown } | { saved: string | null }
 *   | { warning: string }} Input
 */

/**
 * @typedef {object} Drawn
 * @property {string} escapes
 * @property {[[number, number, number, number], number | null][]} targets
 * @property {boolean} isAnimating
 * @property {boolean} wantsOdds
 * @property {boolean} showsPrompt
 * @property {string | null} typedName
 */

/**
 * @typedef {object} Asked
 * @property {string} id
 * @property {string} text
 * @property {"menu" | "number" | "name"} input
 * @property {string} allowed
 * @property {{ id: string, text: string, isAvailable: boolean }[]} options
 * @property {string[]} panel
 */

/**
 * @typedef {object} Output
 * @property {{ kind: string, tone: string, text: string }[]} told
 * @property {Asked | null} asked
 * @property {Drawn | null} screen
 * @property {unknown[]} steps
 * @property {string | null} copy
 * @property {string[] | null} left
 * @property {boolean} isSavedAnew
 * @property {boolean} isUnsaved
 * @property {boolean} isAtTitle
 * @property {string | null} savedGame
 * @property {boolean} hasResult
 * @property {boolean} isThinking
 */

export {};
