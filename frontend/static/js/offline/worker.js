/**
 * The service worker. It keeps one release in one language: the static files, and pages that were
 * made for nobody. It stores no other answer, so a cache never holds anything private.
 *
 * A classic script, which games/offline/views.py serves with `self.release` set in front of it.
 */

/**
 * @typedef {object} Release
 * @property {string} id It names the language too.
 * @property {string[]} files
 * @property {Record<string, string>} pages The address of "home", "table/penta", "rules/penta"…
 * @property {string} firstGame The one whose rules are at /rules.
 * @property {boolean} isDebug Static files may then change under their addresses.
 */

/** @typedef {{request: Request, preloadResponse?: Promise<Response | undefined>}} PageRequest */

// TypeScript cannot have a page's globals and a worker's in one project.
const worker = /** @type {any} */ (self);
/** @type {Release} */
const release = worker.release;

const CACHE_PREFIX = "patience-hall.";
const CACHE = CACHE_PREFIX + release.id;
/** In an old cache: the pages that were open when it was replaced. */
const USERS = "/open-pages";
const FETCHES_AT_ONCE = 3; // This leaves connections free for the game.
const FETCH_TIMEOUT_MS = 60_000;
const PATIENCE_MS = 2000;
const PROBE_TIMEOUT_MS = 2500;
const GATEWAY_ERRORS = [502, 503, 504];

let wasUnreachable = false;

/** All or nothing. Each address names its release, and another release answers it with a 404. */
async function fillCache() {
  await caches.delete(CACHE); // Caches are listed by age, and this one must come last.
  const cache = await caches.open(CACHE);
  const left = [...release.files, ...Object.values(release.pages)];
  async function fetchSome() {
    for (let address; (address = left.pop());) {
      const signal = AbortSignal.timeout(FETCH_TIMEOUT_MS);
      const response = await fetch(address, { signal, priority: "low", redirect: "error" });
      if (!response.ok) throw new Error(`${address} answered ${response.status}`);
      await cache.put(address, response);
    }
  }
  try {
    await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, fetchSome));
  } catch (error) {
    left.length = 0;
    await caches.delete(CACHE);
    throw error;
  }
}

/** An old cache goes once the pages that may still load its files have closed. */
async function dropOldCaches() {
  /** @type {{id: string}[]} */
  const clients = await worker.clients.matchAll({ includeUncontrolled: true });
  const open = clients.map(({ id }) => id);
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  // A later cache is that of a release that is being installed.
  for (const name of names.slice(0, Math.max(names.indexOf(CACHE), 0))) {
    const cache = await caches.open(name);
    /** @type {string[]} */
    const users = (await (await cache.match(USERS))?.json()) ?? open;
    if (users.some((id) => open.includes(id)))
      await cache.put(USERS, new Response(JSON.stringify(users)));
    else await caches.delete(name);
  }
}

/** A browser that is short of space may drop the cache and keep the worker. */
const tidy = async () => ((await caches.has(CACHE)) ? dropOldCaches() : fillCache());

/**
 * @param {RequestInfo} request
 * @param {string} [cacheName]
 */
const kept = (request, cacheName) =>
  caches.match(request, { cacheName, ignoreVary: true }).catch(() => undefined);

/** @param {Request} request */
async function staticFile(request) {
  if (release.isDebug) return fetch(request).catch(() => kept(request));
  return (await kept(request)) ?? fetch(request);
}

/**
 * The page that does offline what this address does online, if there is one.
 * @param {URL} address
 * @returns {string | undefined}
 */
function twinOf({ pathname, searchParams }) {
  const [, section, variant, ...rest] = pathname.replace(/\/$/, "").split("/");
  const { pages } = release;
  if (!section) return pages.home;
  if (section === "offline") return variant ? pages[`table/${variant}`] : pages.home;
  if (section === "play" && rest.length === 0) return pages[`table/${variant}`];
  if (section === "rules") return pages[`rules/${variant ?? release.firstGame}`];
  return section === "learn" ? pages[`rules/${searchParams.get("game")}`] : undefined;
}

/**
 * Rejects if the network is silent. A page may be slow, so a trivial request is what decides.
 * @param {Promise<Response>} answer
 * @returns {Promise<Response>}
 */
function unlessSilent(answer) {
  return new Promise((resolve, reject) => {
    let isSettled = false;
    const probe = () => {
      if (isSettled) return;
      const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS);
      const asked = fetch("/robots.txt", { method: "HEAD", cache: "no-store", signal });
      asked.then(() => setTimeout(probe, PATIENCE_MS), reject);
    };
    setTimeout(probe, wasUnreachable ? 0 : PATIENCE_MS);
    answer.then(resolve, reject).finally(() => (isSettled = true));
  });
}

/** @param {PageRequest} navigation */
async function page({ request, preloadResponse }) {
  const address = new URL(request.url);
  const twin = twinOf(address);
  const standIn = () => kept(twin ?? release.pages.home, CACHE);
  const answer = Promise.resolve(preloadResponse).then((early) => early ?? fetch(request));
  answer.catch(() => {}); // It may fail after a kept page has been shown.
  // These are the same for everyone, so there is nothing to wait for. But a reload may follow a
  // change of language.
  const isReload = ["no-cache", "reload"].includes(request.cache);
  if (twin && !isReload && address.pathname.startsWith("/offline"))
    return (await standIn()) ?? answer;
  const response = await unlessSilent(answer).catch(() => undefined);
  wasUnreachable = !response;
  // The site's own error page has a policy and a reason. It gives way only to a page that works.
  const isOwnError = !twin && response?.headers.has("Content-Security-Policy");
  if (response && (isOwnError || !GATEWAY_ERRORS.includes(response.status))) return response;
  return (await standIn()) ?? answer;
}

worker.addEventListener("install", (/** @type {any} */ event) => {
  event.waitUntil(fillCache().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (/** @type {any} */ event) => {
  // With preloading, a page's request does not wait for this worker to wake.
  const preloading = worker.registration.navigationPreload?.enable();
  event.waitUntil(Promise.all([preloading, worker.clients.claim(), dropOldCaches()]));
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  if (mode === "navigate") {
    const shown = page(event);
    event.respondWith(shown);
    event.waitUntil(shown.then(tidy).catch(() => {}));
  } else if (/^\/(static|catalogues)\//.test(new URL(url).pathname)) {
    event.respondWith(staticFile(event.request));
  }
});
