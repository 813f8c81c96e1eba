// Keeps one whole build, and answers from it. Every file that the page's code is in has its hash in
// its name, so a page can only ever load those of its own build.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `grimling ${scope} `;
const OWN = PREFIX + BUILD.id;

/** A file that is missing, or of another build, fails the whole install, and the earlier build stays. */
async function install() {
  const files = Object.entries(BUILD.files).map(async ([name, integrity]) => {
    const response = await fetch(name, { integrity, cache: "no-cache" });
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    // Afresh, since a page may not be answered with a response that was redirected.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    return { name, response: new Response(await response.blob(), { headers }) };
  });
  const fetched = await Promise.all(files);
  const cache = await caches.open(OWN);
  await Promise.all(fetched.map(({ name, response }) => cache.put(name, response)));
  await worker.skipWaiting();
}

/** The build before this one is kept too, for a page that is still loading it. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== OWN);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname === scope ? `${scope}index.html` : origin + pathname;
  const kept = caches.match(url, { cacheName: OWN }).then((own) => own ?? caches.match(url));
  return (await kept.catch(() => undefined)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(answer(request));
});
