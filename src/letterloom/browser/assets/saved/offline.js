// Keeping the site, and the player's games, on this device.

import { addDays, today } from "../shared/dates.js";

const DAYS_AHEAD = 7;

/** Have the pages and the days from yesterday on stored. Only a published site has a manifest. */
export async function keepOffline(site, games) {
  if (!navigator.serviceWorker || !document.querySelector("link[rel=manifest]")) return;
  const days = Array.from({ length: DAYS_AHEAD + 2 }, (_, n) => addDays(today(), n - 1));
  const files = days
    .filter((day) => site.first <= day && day <= site.last)
    .flatMap((day) => games.map(({ name }) => `days/${day}-${name}.json`));
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    // `ready` could be the worker of another site, in a folder above this one.
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    worker.postMessage(["site.json", ...files]);
    await registration.update();
  } catch {
    // offline already, or a private window: the site works as it is
  }
}

/** Firefox puts this to the player, so it waits until there is a result to lose. */
export function askToPersist() {
  navigator.storage?.persist?.().catch(() => {});
}
