// Line mode: the game as paragraphs, buttons and a field.

/** @import { Host } from "./host.js" */
/** @import { Asked, Output } from "./protocol.js" */
import { find, make } from "./dom.js";

/** The log forgets older paragraphs. */
const MOST_PARAGRAPHS = 400;

const log = find("log", HTMLElement);
const question = find("question", HTMLElement);
const options = find("options", HTMLOListElement);
const field = find("answer", HTMLInputElement);
const words = find("words", HTMLElement);

export class Lines {
  element = find("lines", HTMLElement);

  /** @param {Host} host */
  constructor(host) {
    /** @type {(line: string, said: string) => void} */
    const answer = (line, said) => {
      log.append(make("p", `You: ${said}`, "said"));
      void host.answer(line);
    };
    find("answering", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      answer(field.value, field.value);
      field.value = "";
    });
    for (const group of [options, words]) {
      group.addEventListener("click", ({ target }) => {
        // While an answer is under way, the buttons are still those of its prompt.
        if (target instanceof HTMLButtonElement && !host.isAnswering)
          answer(target.value, target.dataset.said ?? target.value);
      });
    }
  }

  /** @type {(output: Output, isFirst: boolean) => void} */
  show({ told, asked, isUnsaved, isThinking, screen }, isFirst) {
    if (isFirst) log.replaceChildren();
    const paragraphs = told.flatMap(({ tone, text }) =>
      text.split("\n").map((line) => make("p", line, tone)),
    );
    log.append(...paragraphs);
    while (log.childElementCount > Math.max(MOST_PARAGRAPHS, paragraphs.length))
      log.firstElementChild?.remove();
    if (asked) ask(asked);
    find("unsaved", HTMLElement).hidden = !isUnsaved;
    find("thinking", HTMLElement).textContent = isThinking ? "The coach is thinking…" : "";
    if (!screen && (asked || told.length > 0)) {
      this.element.scrollIntoView({ block: "end" });
      // Where it does not all fit, the news comes before the menu.
      (paragraphs[0] ?? question).scrollIntoView({ block: "nearest" });
    }
  }

  focus() {
    question.focus();
  }
}

/** Buttons are kept from one prompt to the next, so that focus stays, and the news is not interrupted. @param {Asked} asked */
function ask(asked) {
  const hadFocus = options.contains(document.activeElement);
  find("panel", HTMLElement).replaceChildren(...asked.panel.map((line) => make("p", line)));
  question.textContent = asked.text;
  find("allowed", HTMLElement).textContent = asked.allowed;
  field.inputMode = asked.input === "number" ? "numeric" : "text";
  words.hidden = asked.input === "name";
  while (options.childElementCount > asked.options.length) options.lastElementChild?.remove();
  asked.options.forEach(({ id, text, isAvailable }, place) => {
    const item = options.children[place] ?? options.appendChild(make("li"));
    const button = item.querySelector("button") ?? item.appendChild(make("button"));
    button.value = String(place + 1);
    button.textContent = `${place + 1}. ${text}`;
    button.setAttribute("aria-disabled", String(!isAvailable));
    Object.assign(button.dataset, { id, said: text.split(":")[0] });
  });
  if (hadFocus && !options.contains(document.activeElement))
    (asked.input === "menu" ? question : field).focus();
}
