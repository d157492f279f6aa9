// The service worker: keeps one whole release, so that the site works offline.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// The build fills in these two.
const release = "$RELEASE";
const files = "$FILES".split(" ");

const family = `patience-1993 ${worker.registration.scope} `;
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => {
  const page = ["index.html", "manifest.json"].map((file) => new Request(file, { cache: "no-cache" }));
  const all = [...page, ...files.map((file) => `${release}/${file}`)];
  event.waitUntil(caches.open(family + release).then((cache) => cache.addAll(all)));
});

// This comes only once every tab of the last release is closed, so none of them loses its files.
worker.addEventListener("activate", (event) => {
  async function takeOver() {
    for (const name of await caches.keys()) {
      if (name.startsWith(family) && name !== family + release) await caches.delete(name);
    }
    await worker.clients.claim();
  }
  event.waitUntil(takeOver());
});

/** The page comes from the network if it can, so that a new release shows at once. @param {Request} request */
async function respond(request) {
  const cacheName = family + release;
  if (request.mode !== "navigate") return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  if (response instanceof Response && response.status < 500) return response;
  const kept = await caches.match("index.html", { cacheName, ignoreVary: true });
  // A copy, since a browser refuses a page that was redirected on its way into the cache.
  return kept ? new Response(kept.body, kept) : fresh;
}

worker.addEventListener("fetch", (event) => {
  const path = event.request.url.replace(/[?#].*/, "").replace(worker.registration.scope, "");
  if (/^(index\.html|manifest\.json|release-\w+\/.*)?$/.test(path)) event.respondWith(respond(event.request));
});
