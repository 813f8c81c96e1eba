// Has the browser keep the game, and says when a newer build has come.

import { find } from "./dom.js";
import { mention } from "./messages.js";

export async function keepForOffline() {
  const status = find("offline", HTMLElement);
  try {
    // Off HTTPS and localhost there is none, and where storage is forbidden this throws.
    const workers = navigator.serviceWorker;
    let isKept = workers.controller !== null;
    workers.addEventListener("controllerchange", () => {
      if (isKept) mention("A new version of Grimling is ready. Reload the page to play it.");
      isKept = true;
    });
    const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
    await workers.ready;
    status.textContent = "This page works offline.";
    // Offline this fails, and what is kept will do.
    registration.update().catch(() => {});
  } catch {
    status.textContent = "This page cannot be kept for offline play here.";
  }
}
