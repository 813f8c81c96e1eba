// Small helpers. Nothing here or elsewhere makes HTML from a string, so every name stays text.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no #${id}`);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 */
export function make(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** @param {unknown} error */
export function causeOf(error) {
  return (error instanceof Error ? error.message || error.name : String(error)).replace(/\.$/, "");
}
