// What the page itself says, and the clipboard.

import { find } from "./dom.js";

const TOAST_MILLISECONDS = 5000;

const toast = find("toast", HTMLElement);
const dialog = find("message", HTMLDialogElement);
const text = find("message-text", HTMLElement);
const lines = find("message-lines", HTMLTextAreaElement);
const copyButton = find("message-copy", HTMLButtonElement);
/** @type {number | undefined} */
let fading;

/** @param {string} words */
export function mention(words) {
  toast.textContent = words;
  clearTimeout(fading);
  fading = window.setTimeout(() => toast.replaceChildren(), TOAST_MILLISECONDS);
}

/** @type {(title: string, words: string, toCopy?: string) => void} */
export function announce(title, words, toCopy = "") {
  find("message-title", HTMLElement).textContent = title;
  text.textContent = words;
  lines.value = toCopy;
  lines.hidden = copyButton.hidden = toCopy === "";
  if (!dialog.open) dialog.showModal();
  (toCopy ? copyButton : find("message-close", HTMLElement)).focus();
}

/**
 * A page that is not served over HTTPS has no `navigator.clipboard` at all.
 * @param {string} words
 */
async function tryToCopy(words) {
  try {
    await navigator.clipboard.writeText(words);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} words */
export async function share(words) {
  if (await tryToCopy(words)) mention("Copied, with the link. Paste it to a friend.");
  else announce("Share", "Copy this, and paste it to a friend.", words);
}

copyButton.addEventListener("click", async () => {
  lines.select();
  const isCopied = document.execCommand("copy") || (await tryToCopy(lines.value));
  text.textContent = isCopied
    ? "Copied."
    : "This browser will not copy it for you. It is selected, so copy it yourself.";
});
