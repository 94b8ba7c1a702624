const EDITION = {"name": "480d6036ec", "assets": "assets-b7aa530489", "files": ["assets-b7aa530489/bench/address.js", "assets-b7aa530489/bench/advice.js", "assets-b7aa530489/bench/bench.css", "assets-b7aa530489/bench/bench.js", "assets-b7aa530489/bench/box-source.js", "assets-b7aa530489/bench/forms.js", "assets-b7aa530489/bench/letter-pad.js", "assets-b7aa530489/bench/memory.js", "assets-b7aa530489/bench/polygon.js", "assets-b7aa530489/bench/reading.js", "assets-b7aa530489/bench/remedies.js", "assets-b7aa530489/bench/solve-box.js", "assets-b7aa530489/games/box/answer.js", "assets-b7aa530489/games/box/board.js", "assets-b7aa530489/games/box/box.css", "assets-b7aa530489/games/box/consult.js", "assets-b7aa530489/games/box/cover.svg", "assets-b7aa530489/games/box/ending.js", "assets-b7aa530489/games/box/entry.js", "assets-b7aa530489/games/box/gestures.js", "assets-b7aa530489/games/box/help.js", "assets-b7aa530489/games/box/hints.js", "assets-b7aa530489/games/box/page.js", "assets-b7aa530489/games/box/puzzle.js", "assets-b7aa530489/games/box/referee.js", "assets-b7aa530489/games/box/review.js", "assets-b7aa530489/games/box/rules.js", "assets-b7aa530489/games/box/yesterday.js", "assets-b7aa530489/games/catalogue.js", "assets-b7aa530489/games/ending.js", "assets-b7aa530489/games/square/band.js", "assets-b7aa530489/games/square/cover.svg", "assets-b7aa530489/games/square/ending.js", "assets-b7aa530489/games/square/help.js", "assets-b7aa530489/games/square/page.js", "assets-b7aa530489/games/square/puzzle.js", "assets-b7aa530489/games/square/referee.js", "assets-b7aa530489/games/square/square.css", "assets-b7aa530489/games/square/variants.js", "assets-b7aa530489/games/square/weave.js", "assets-b7aa530489/games/table.css", "assets-b7aa530489/games/table.js", "assets-b7aa530489/icon.svg", "assets-b7aa530489/icons/192.png", "assets-b7aa530489/icons/512.png", "assets-b7aa530489/main.js", "assets-b7aa530489/pages/archive.js", "assets-b7aa530489/pages/home.js", "assets-b7aa530489/pages/marks.js", "assets-b7aa530489/pages/notices.js", "assets-b7aa530489/pages/pages.css", "assets-b7aa530489/pages/solve.js", "assets-b7aa530489/pages/stats.js", "assets-b7aa530489/saved/game.js", "assets-b7aa530489/saved/offline.js", "assets-b7aa530489/saved/records.js", "assets-b7aa530489/saved/statistics.js", "assets-b7aa530489/saved/storage.js", "assets-b7aa530489/saved/transfer.js", "assets-b7aa530489/shared/base.css", "assets-b7aa530489/shared/checks.js", "assets-b7aa530489/shared/clicks.js", "assets-b7aa530489/shared/dates.js", "assets-b7aa530489/shared/dialog.js", "assets-b7aa530489/shared/dom.js", "assets-b7aa530489/shared/inflate.js", "assets-b7aa530489/shared/links.js", "assets-b7aa530489/shared/sharing.js", "assets-b7aa530489/shared/site.js", "assets-b7aa530489/shared/text.js", "assets-b7aa530489/solver/adviser.js", "assets-b7aa530489/solver/lexicon.js", "assets-b7aa530489/solver/search.js", "assets-b7aa530489/solver/solver.js", "assets-b7aa530489/solver/worker.js", "levels.json.gz", "logo-4b6da347f3.svg", "manifest.json", "notices.txt", "words.txt.gz"]};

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
