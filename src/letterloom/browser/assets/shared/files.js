// Where the site's files are. Every address is relative to the page, so it works under any path.

/**
 * @typedef {object} FilePlace
 * @property {string} root
 * @property {string} assets The folder of this release's scripts and pictures.
 * @property {boolean} isStored Whether a service worker stands between the page and the host.
 */

/** @type {FilePlace | undefined} */
let given;

/** In a worker, which has no page to look at. @param {FilePlace} place */
export function useFilePlace(place) {
  given = place;
}

/** @returns {FilePlace} */
export const filePlace = () =>
  given ?? {
    root: new URL(".", document.baseURI).href,
    assets: document.documentElement.dataset.assets ?? "",
    // A sandboxed frame has no origin, and may not ask.
    isStored: origin !== "null" && Boolean(navigator.serviceWorker?.controller),
  };

/** @param {string} name */
export function assetAddress(name) {
  const { root, assets } = filePlace();
  return `${root}${assets}/${name}`;
}

/**
 * A file's bytes, or null. Any file may have been published anew, so the host is asked, unless a
 * stored copy will do and is from this page's release: see service-worker.js.
 * @param {string} path @param {boolean} mayBeStored
 */
export async function readFile(path, mayBeStored) {
  const { root, assets, isStored } = filePlace();
  const headers = mayBeStored && isStored ? { "Letterloom-Stored": assets } : undefined;
  try {
    const response = await fetch(root + path, { cache: "no-cache", headers });
    // Some hosts answer for a missing file with the home page.
    const isPage = /html/.test(response.headers.get("Content-Type") ?? "");
    return response.ok && !isPage ? new Uint8Array(await response.arrayBuffer()) : null;
  } catch {
    return null;
  }
}
