// Has the browser keep the game, and says when a newer build has come.

import { notify, update } from "./state";

/** Has the service worker fetch whatever it lacks, and says whether it then has everything. */
function fill(worker: ServiceWorker): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("fill", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data === true);
  });
}

export async function keepForOffline(): Promise<void> {
  try {
    // Off HTTPS and localhost there is none, and where storage is forbidden this throws.
    const workers = navigator.serviceWorker;
    const look = async () => {
      const { active } = await workers.ready;
      update({ offline: active && (await fill(active)) ? "ready" : "unavailable" });
    };
    let isKept = workers.controller !== null;
    workers.addEventListener("controllerchange", () => {
      if (isKept) notify("update", "A new version of Grimling is ready. Reload to play it.");
      isKept = true;
      void look();
    });
    const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
    const lookAgain = () => {
      if (document.hidden) return;
      // Offline this fails, and what is kept will do.
      registration.update().catch(() => {});
      void look();
    };
    document.addEventListener("visibilitychange", lookAgain);
    addEventListener("online", lookAgain);
    lookAgain();
  } catch {
    update({ offline: "unavailable" });
  }
}
