// The Open box, which stands in for the command line.

/** @import { Host } from "./host.js" */
import { find } from "./dom.js";

/** @param {Host} host */
export function watchOpener(host) {
  const dialog = find("opener", HTMLDialogElement);
  const field = find("pasted", HTMLInputElement);

  /** @type {(event: Event, sent: string) => void} */
  function follow(event, sent) {
    event.preventDefault();
    void host.follow(sent);
    field.value = "";
    dialog.close();
  }

  find("open", HTMLElement).addEventListener("click", () => dialog.showModal());
  find("pasting", HTMLElement).addEventListener("submit", (event) => follow(event, field.value));
  for (const link of dialog.querySelectorAll("a")) {
    link.addEventListener("click", (event) => follow(event, link.hash));
  }
}
