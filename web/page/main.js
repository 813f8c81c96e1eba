// Puts the page together.

/** @import { Output } from "./protocol.js" */
import { Cabinet } from "./cabinet.js";
import { causeOf, find } from "./dom.js";
import { Host } from "./host.js";
import { Keys } from "./keys.js";
import { Lines } from "./lines.js";
import { keepForOffline } from "./offline.js";
import { watchOpener } from "./opener.js";
import { watchPointer } from "./pointer.js";
import { loadModule } from "./remote.js";
import { Screen, loadFont } from "./screen.js";

const MODE_KEY = "grimling-mode";

const loading = find("loading", HTMLElement);
const modeButton = find("mode", HTMLButtonElement);
const shareButton = find("share", HTMLButtonElement);

let isLineMode = new URLSearchParams(location.search).has("lines") || recallMode() === "lines";

const host = new Host({ window: arrange, show, fail });
const screen = new Screen((input) => host.send(input));
const lines = new Lines(host);
const keys = new Keys(screen, host);
const cabinet = new Cabinet(host);
watchPointer(screen, host);
watchOpener(host);

/** Where storage is forbidden, the game says so, and the mode is only forgotten. */
function recallMode() {
  try {
    return localStorage.getItem(MODE_KEY);
  } catch {
    return null;
  }
}

function rememberMode() {
  try {
    localStorage.setItem(MODE_KEY, isLineMode ? "lines" : "screen");
  } catch {
    // As above.
  }
}

/** Shows the mode that is wanted, and gives the full screen's window if that is it. */
function arrange() {
  loading.hidden = true;
  screen.element.hidden = isLineMode;
  lines.element.hidden = !isLineMode;
  modeButton.textContent = isLineMode ? "Full screen" : "Line mode";
  return isLineMode ? null : screen.fit();
}

/** @type {(output: Output, isFirst: boolean) => Promise<void>} */
async function show(output, isFirst) {
  // Always, so that the log is there for a player who changes to line mode.
  lines.show(output, isFirst);
  if (output.screen) await screen.show(output.screen);
  keys.showField(output.screen?.typedName ?? null);
  shareButton.textContent = output.hasResult ? "Share result" : "Share";
  shareButton.classList.toggle("ready", output.hasResult);
}

/** @param {string} cause */
function fail(cause) {
  const isFile = location.protocol === "file:";
  const remedy = isFile
    ? "It has to come from a web server, not from a file."
    : "Reload the page to try again.";
  loading.textContent = `Grimling cannot start: ${cause}. ${remedy}`;
  loading.hidden = false;
  screen.element.hidden = lines.element.hidden = true;
  screen.drawn = null;
  document.body.dataset.state = "failed";
}

function focusGame() {
  if (isLineMode) lines.focus();
  else keys.focus();
}

modeButton.addEventListener("click", async () => {
  isLineMode = !isLineMode;
  rememberMode();
  await host.send({ show: arrange() });
  focusGame();
});
shareButton.addEventListener("click", () => {
  void host.send("share");
  if (!isLineMode) focusGame();
});
find("files", HTMLElement).addEventListener("click", () => cabinet.open());
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("close", () => isLineMode || focusGame());
}

Promise.all([loadModule(), loadFont()]).then(
  () => host.start().then(keepForOffline),
  (error) => fail(causeOf(error)),
);
