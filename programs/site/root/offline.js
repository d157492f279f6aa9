// The service worker: serves one whole release from its cache. A new one takes over only once it is whole too.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// The build fills in these two. Each file comes with its hash.
const release = "$RELEASE";
const files = "$FILES".split(" ").map((file) => file.split(","));

const family = `patience-1993 ${worker.registration.scope} `;
const cacheName = family + release;

/** Some hosts add to a page, so it is checked by its release and its end, and not by a hash. */
async function fetchPage() {
  const response = await fetch("./", { cache: "no-cache" });
  const text = await response.text();
  if (!text.includes(release) || !text.includes("</html>")) throw new Error("The page is not of this release");
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function install() {
  const [page, cache] = await Promise.all([fetchPage(), caches.open(cacheName)]);
  // What an earlier try has brought is kept. A copy in the browser's own cache may be one that was cut short.
  for (const [path, integrity] of files) {
    if (await cache.match(path, { ignoreVary: true })) continue;
    await cache.add(new Request(path, { integrity })).catch(() => cache.add(new Request(path, { integrity, cache: "reload" })));
  }
  await cache.put("index.html", page);
  await worker.skipWaiting();
}

/** A tab that is still open may yet need a file of its own release. A newer cache is still being filled. */
async function dropOlderReleases() {
  if ((await worker.clients.matchAll({ includeUncontrolled: true })).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(family));
  for (const name of names.slice(0, Math.max(0, names.indexOf(cacheName)))) await caches.delete(name);
}

/** @param {Request} request @param {string} path */
async function respond(request, path) {
  const isOfRelease = path.startsWith("release-");
  const kept = await caches.match(path || "index.html", { ignoreVary: true, ...(isOfRelease ? {} : { cacheName }) });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.replace(/[?#].*/, "").replace(worker.registration.scope, "");
  if (!/^(index\.html|manifest\.json|release-\w+\/.*)?$/.test(path)) return;
  event.respondWith(respond(event.request, path));
  if (event.request.mode === "navigate") event.waitUntil(dropOlderReleases());
});
