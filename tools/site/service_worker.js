// Keeps one version's files, all or none, and serves the page from them. It never touches the kept parties.
// tools/build_site.py puts BUILD, with the version and its files, before this.

/* global BUILD */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const FOLDER = `${scope}${BUILD.version}/`;
const CACHE_PREFIX = `cardgen ${scope} `; // another copy of cardgen may share the host
const CACHE = CACHE_PREFIX + BUILD.version;

async function keepFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll([`${scope}manifest.json`, ...BUILD.files.map((file) => FOLDER + file)]);
}

async function forgetOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page is this version's own copy, since the host's may already lead to another's files.
 * @param {Request} request
 */
async function keptOrFetched(request) {
  const [address] = request.url.split(/[?#]/);
  const isThePage = address === scope || address === `${scope}index.html`;
  const kept = await caches.match(isThePage ? `${FOLDER}page.html` : address, {
    cacheName: CACHE,
    ignoreVary: true,
  });
  if (!kept) return fetch(request);
  // Some hosts redirect a name that ends in .html, and a browser opens no page that was kept that way.
  return kept.redirected ? new Response(kept.body, { headers: kept.headers }) : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOtherVersions()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(keptOrFetched(event.request)));
