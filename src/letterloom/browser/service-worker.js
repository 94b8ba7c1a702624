// Keeps a published site working with no network.
//
// The host is always asked first, so a site that is published again takes effect at once. For
// when it does not answer there is one whole copy of an edition, which is never patched, and the
// days that have been fetched. Only files under `assets`, which never change, skip the host.

/* global EDITION -- { name, assets, files }, which publishing writes above this */

const PATIENCE = 4000; // milliseconds, before a copy stands in for a host that is slow
const ROOT = self.registration.scope;
const COPIES = `letterloom ${ROOT} edition `;
const COPY = COPIES + EDITION.name;
const DAYS = `letterloom ${ROOT} days`;

const isDated = (path) => path === "site.json" || /^days\/[^/]+$/.test(path);

async function copyEdition() {
  const page = await fetch(ROOT, { cache: "no-cache" });
  const isOurs = page.ok && (await page.clone().text()).includes(EDITION.assets);
  if (!isOurs) throw new Error("The site is half uploaded. The next visit tries again.");
  const copy = await caches.open(COPY);
  await copy.addAll(EDITION.files.map((path) => new Request(path, { cache: "no-cache" })));
  await copy.put(ROOT, page);
  await self.skipWaiting();
}

/** The copy before this one stays, for pages of that edition that are still open. */
async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(COPIES) && name !== COPY);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function fetchDated(path) {
  const response = await fetch(path, { cache: "no-cache" });
  // A browser that has no room for it can still play it.
  const keep = async (copy) => (await caches.open(DAYS)).put(path, copy);
  if (response.ok) await keep(response.clone()).catch(() => {});
  return response;
}

async function hostFirst(fetching, path, cacheName) {
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fetching.catch(() => null), slow]);
  if (response && response.status < 500) return response;
  return (await caches.match(ROOT + path, { cacheName }).catch(() => null)) ?? fetching;
}

/** Null for what is not the site's, such as another site in a folder below. */
function respond(request) {
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(ROOT)) return null;
  const path = address.slice(ROOT.length).replace(/^index\.html$/, "");
  if (/^assets-\w+\//.test(path))
    return caches.match(address).then((kept) => kept ?? fetch(request));
  if (isDated(path)) return hostFirst(fetchDated(path), path, DAYS);
  if (path && !EDITION.files.includes(path)) return null;
  return hostFirst(fetch(request, { cache: "no-cache" }), path, COPY);
}

addEventListener("install", (event) => event.waitUntil(copyEdition()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));

addEventListener("fetch", (event) => {
  const response = respond(event.request);
  if (response) event.respondWith(response);
});

// A page names the days to keep, as it knows the player's date, and is told when they are in.
addEventListener("message", (event) => {
  const fetching = Promise.allSettled(event.data.filter(isDated).map(fetchDated));
  event.waitUntil(fetching.then(() => event.source.postMessage("kept")));
});
