// Keeps one whole build, and answers from it. Every file that the page's code is in has its hash in
// its name, so a page can only ever load those of its own build.

export {};

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;
const PREFIX = `grimling ${scope} `;
const OWN = PREFIX + BUILD.id;

async function download(name: string, integrity: string): Promise<Response> {
  const afresh = () => fetch(name, { integrity, cache: "reload" });
  const response = await (integrity ? fetch(name, { integrity }).catch(afresh) : afresh());
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const body = await response.blob();
  // Some hosts add to a page, so it has no hash, and is known by the script that it names.
  if (name === "index.html" && !(await body.text()).includes(BUILD.script)) {
    throw new Error("index.html is of another build");
  }
  // Made anew, since a page may not be answered with a response that was redirected.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(body, { headers });
}

/** Caches belong to the origin, so a neighbour may have emptied this one. It is all or nothing. */
async function fill(): Promise<void> {
  const lacking = Object.entries(BUILD.files).map(async ([name, integrity]) => {
    const isKept = await caches.match(name, { cacheName: OWN });
    return isKept ? [] : [{ name, response: await download(name, integrity) }];
  });
  const fetched = (await Promise.all(lacking)).flat();
  const cache = await caches.open(OWN);
  await Promise.all(fetched.map(({ name, response }) => cache.put(name, response)));
}

/** The build before this one is kept too, for a page that is still loading it. */
async function activate(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== OWN);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname === scope ? `${scope}index.html` : origin + pathname;
  const kept = caches.match(url, { cacheName: OWN }).then((own) => {
    // Only a file that is named for its hash is the same in every build.
    return own ?? (request.mode === "navigate" ? undefined : caches.match(url));
  });
  return (await kept.catch(() => undefined)) ?? fetch(request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(fill().then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  const reply = (isWhole: boolean) => () => event.ports[0]?.postMessage(isWhole);
  if (event.data === "fill") event.waitUntil(fill().then(reply(true), reply(false)));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(answer(request));
});
