// Where the site's files are. Every address is relative to the page, so it works under any path.
// A single page has no addresses: it carries its files.

import { parseOrNull } from "./checks.js";

/**
 * @typedef {object} FilePlace
 * @property {string} root
 * @property {string} assets The folder of this release's scripts and pictures.
 * @property {boolean} isStored Whether a service worker stands between the page and the host.
 * @property {Record<string, string>} [files] Those that are carried, a .gz one in base 64.
 */

/** @type {FilePlace | undefined} */
let given;
/** @type {Record<string, string> | undefined} */
let inThePage;

/** The files that this page carries, by their paths. */
export const carried = () =>
  (inThePage ??= Object.fromEntries(
    Array.from(document.querySelectorAll("script[data-file]"), (element) => [
      element.getAttribute("data-file"),
      parseOrNull(element.textContent),
    ]),
  ));

/** Such a page has no site around it, and no address that anyone else could open. */
export const isSinglePage = () => "catalogue" in carried();

/** In a worker, which has no page to look at. @param {FilePlace} place */
export function useFilePlace(place) {
  given = place;
}

/** @returns {FilePlace} */
export function filePlace() {
  if (given) return given;
  if (isSinglePage()) return { root: "", assets: "", isStored: false, files: carried() };
  return {
    root: new URL(".", document.baseURI).href,
    assets: document.head.dataset.assets ?? "",
    // A sandboxed frame has no origin, and may not ask.
    isStored: origin !== "null" && Boolean(navigator.serviceWorker?.controller),
  };
}

/** Of the pictures and scripts, a single page carries only its workers. @param {string} name */
export function assetAddress(name) {
  const { root, assets, files } = filePlace();
  if (files) return URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" }));
  return `${root}${assets}/${name}`;
}

/**
 * A file's bytes, or null. Any file may have been published anew, so the host is asked, unless a
 * stored copy will do and is from this page's release: see service-worker.js.
 * @param {string} path @param {boolean} mayBeStored
 */
export async function readFile(path, mayBeStored) {
  const { root, assets, isStored, files } = filePlace();
  if (files) return files[path] ? bytesOf(path, files[path]) : null;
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

/** @param {string} path @param {string} text */
function bytesOf(path, text) {
  if (!path.endsWith(".gz")) return new TextEncoder().encode(text);
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, place) => binary.charCodeAt(place));
}
