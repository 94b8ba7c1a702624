// Opens a published site at once, and keeps it working with no network.
//
// It holds one whole copy of an edition, and the days that have been fetched. The page and its
// assets come from that copy. A new edition is a new worker, which the page asks for once it is up.
// The host is asked first only on a reload, and for a file that the page wants fresh.

/* global EDITION -- { name, assets, files }, which publishing writes above this */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PATIENCE = 4000; // milliseconds, before a copy stands in for a host that is slow
const ROOT = worker.registration.scope;
const COPIES = `letterloom ${ROOT} edition `;
const COPY = COPIES + EDITION.name;
const DAYS = `letterloom ${ROOT} days`;
const PAGE = "index.html";

let slowUntil = 0; // a host that has just kept one file waiting is not waited for with the next

/** @param {string} path */
const isDated = (path) => path === "site.json" || /^days\/[^/]+$/.test(path);
/** @param {string} path */
const isNamedByContent = (path) => /^(assets|logo|style|theme)-[\da-f]{10}[/.]/.test(path);

/**
 * Some hosts answer for a missing file with the home page.
 * @param {Response} response @param {string} path
 */
const isTheFile = (response, path) =>
  response.ok && (path === PAGE || !/html/.test(response.headers.get("Content-Type") ?? ""));

/** @param {string} path */
const fetchAnew = (path) => fetch(ROOT + path, { cache: "no-cache" });

/**
 * Store a copy, as a browser refuses to navigate to a stored answer that came by a redirect.
 * @param {string} cacheName @param {string} path @param {Response} response
 */
const keep = async (cacheName, path, response) =>
  (await caches.open(cacheName)).put(ROOT + path, new Response(response.body, response));

async function copyEdition() {
  /** @param {string} path */
  const copy = async (path) => {
    const response = await fetchAnew(path);
    const isOurs = path !== PAGE || (await response.clone().text()).includes(EDITION.assets);
    if (isOurs && isTheFile(response, path)) return keep(COPY, path, response);
    throw new Error("The site is half uploaded. The next visit tries again.");
  };
  await Promise.all([PAGE, ...EDITION.files].map(copy));
  await worker.skipWaiting();
}

/** Delete old editions, but for the one before this, whose pages may still be open. */
async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(COPIES) && name !== COPY);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * For files that need not match the rest of the copy. One that finds no room can still be used.
 * @param {string} path
 */
async function fetchAndKeep(path) {
  const response = await fetchAnew(path);
  if (isTheFile(response, path)) await keep(DAYS, path, response.clone()).catch(() => {});
  return response;
}

/** @param {Promise<Response>} fetching @param {string} path @param {string} cacheName */
async function hostFirst(fetching, path, cacheName) {
  const patience = Date.now() < slowUntil ? 0 : PATIENCE;
  /** @type {Promise<"slow">} */
  const slow = new Promise((resolve) => setTimeout(resolve, patience, "slow"));
  const response = await Promise.race([fetching.catch(() => null), slow]);
  if (response && response !== "slow") {
    // A page that has moved or gone is the host's to say.
    if (path === PAGE ? response.status < 500 : isTheFile(response, path)) return response;
  }
  const kept = await caches.match(ROOT + path, { cacheName }).catch(() => null);
  if (kept && response === "slow" && patience) slowUntil = Date.now() + PATIENCE;
  return kept ?? fetching;
}

/**
 * The stored copy if there is one, or else what `otherwise` gives.
 * @param {string} path @param {string | undefined} cacheName
 * @param {() => Promise<Response>} otherwise
 */
const storedFirst = async (path, cacheName, otherwise) =>
  (await caches.match(ROOT + path, { cacheName }).catch(() => null)) ?? otherwise();

/**
 * Null for what is not the site's, such as another site in a folder below.
 * @param {Request} request
 */
function respond(request) {
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(ROOT)) return null;
  const path = address.slice(ROOT.length) || PAGE;
  const isInCopy = path === PAGE || EDITION.files.includes(path);
  if (isNamedByContent(path))
    return storedFirst(path, isInCopy ? COPY : undefined, () => fetch(request));
  if (!isDated(path) && !isInCopy) return null;
  const cacheName = isDated(path) ? DAYS : COPY;
  const fetching = () =>
    isDated(path) ? fetchAndKeep(path) : fetch(request, { cache: "no-cache" });
  const fromHost = () => hostFirst(fetching(), path, cacheName);
  return mayBeStored(request, path) ? storedFirst(path, cacheName, fromHost) : fromHost();
}

/**
 * A page of another release may need the lists and the days in another form.
 * @param {Request} request @param {string} path
 */
function mayBeStored(request, path) {
  if (path === PAGE) return !["no-cache", "reload"].includes(request.cache);
  return request.headers.get("Letterloom-Stored") === EDITION.assets;
}

/** A site that has moved or gone is the host's to say, so this worker steps aside. */
async function isStillHere() {
  const response = await fetch(`${ROOT}site.json`, { cache: "no-cache", redirect: "manual" });
  const isHere = isTheFile(response, "site.json") || response.status >= 429;
  if (!isHere) await worker.registration.unregister();
  return isHere;
}

/**
 * Fetch the wanted days, and after a change to any day, all those that are held.
 * @param {string[]} files
 */
async function keepDays(files) {
  if (!(await isStillHere())) return;
  const { revision } = await (await fetchAndKeep("site.json")).json();
  const days = await caches.open(DAYS);
  const isCurrent = (await (await days.match("revision"))?.text()) === String(revision);
  const held = isCurrent ? [] : (await days.keys()).map(({ url }) => url.slice(ROOT.length));
  const paths = new Set([...files, ...held].filter(isDated));
  await Promise.all([...paths].map((path) => fetchAndKeep(path)));
  await days.put("revision", new Response(String(revision)));
}

worker.addEventListener("install", (event) => event.waitUntil(copyEdition()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => {
  const response = respond(event.request);
  if (response) event.respondWith(response);
});

// A page names the days to keep, as it knows the player's date, and is told when they are in.
worker.addEventListener("message", (event) => {
  const keeping = keepDays(event.data).catch(() => {});
  event.waitUntil(keeping.then(() => event.source?.postMessage("kept")));
});
