// Shows a puzzle inside another site's page, in place of the link to it:
//
//   <letterloom-puzzle><a href="https://example.org/games/#box">Today's box</a></letterloom-puzzle>
//
// It is no module, as a host of plain files would not let another site import one. The first copy
// on a page serves the puzzles of every site, so later releases must still understand what it sends.

(() => {
  const NAME = "letterloom-puzzle";
  // A wider game would choose its layout by the height, which it also sets.
  const FRAME = { display: "block", width: "100%", maxWidth: "520px", margin: "auto", border: "0" };

  class EmbeddedPuzzle extends HTMLElement {
    #root = this.attachShadow({ mode: "open" });
    #link = document.createElement("slot");
    #address = "";
    #colours = "";
    #staying = new AbortController();
    /** @type {MessagePort | undefined} */
    #port;

    connectedCallback() {
      const { signal } = (this.#staying = new AbortController());
      const update = () => this.#update();
      // The link may still be to come, and a page may switch to its dark colours at any time.
      const changes = new MutationObserver(update);
      changes.observe(this, { childList: true, subtree: true, attributes: true });
      for (const outer of ancestry(this).slice(0, -1)) changes.observe(outer, { attributes: true });
      signal.addEventListener("abort", () => changes.disconnect());
      matchMedia("(prefers-color-scheme: dark)").addEventListener("change", update, { signal });
      addEventListener("transitionend", update, { signal });
      update();
    }

    disconnectedCallback() {
      this.#staying.abort();
      this.#close();
    }

    #update() {
      const link = this.querySelector("a");
      if ((link?.href ?? "") !== this.#address) this.#open(link);
      if (!link || !this.#port) return;
      const colours = coloursAround(link, this);
      if (JSON.stringify(colours) !== this.#colours) this.#port.postMessage(colours);
      this.#colours = JSON.stringify(colours);
    }

    #close() {
      this.#port?.close();
      [this.#port, this.#address, this.#link.hidden] = [undefined, "", false];
      this.#root.replaceChildren(this.#link);
    }

    /**
     * Each address gets a new frame, as a frame that moved on would add to the page's history.
     * The link stays on show until the puzzle answers.
     * @param {HTMLAnchorElement | null} link
     */
    #open(link) {
      this.#close();
      if (!link || !/^https?:$/.test(link.protocol)) return;
      this.#address = link.href;
      const folder = link.pathname.replace(/\/(index(\.html?)?)?$/, "");
      const frame = document.createElement("iframe");
      frame.src = `${link.origin}${folder}/embed.html${link.hash}`;
      frame.title = link.text.trim();
      frame.allow = "clipboard-write; web-share";
      Object.assign(frame.style, FRAME, { height: "0", visibility: "hidden" });
      frame.addEventListener("load", () => {
        // Only the site's own page can get this port, and nothing but the port is listened to.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => this.#hear(data, frame);
        frame.contentWindow?.postMessage(NAME, new URL(frame.src).origin, [port2]);
        [this.#port, this.#colours] = [port1, ""];
        this.#update();
      });
      this.#root.append(frame);
    }

    /** @param {{ height?: number, solved?: object }} news @param {HTMLIFrameElement} frame */
    #hear({ height, solved }, frame) {
      if (height) {
        Object.assign(frame.style, { height: `${Number(height)}px`, visibility: "" });
        this.#link.hidden = true;
      }
      if (solved) {
        const options = { detail: solved, bubbles: true, composed: true };
        this.dispatchEvent(new CustomEvent("letterloom-solved", options));
      }
    }
  }

  /** From the root down to the element. @param {Element | null} element @returns {Element[]} */
  const ancestry = (element) => (element ? [...ancestry(element.parentElement), element] : []);

  /**
   * Each as red, green and blue. Painting them settles translucent layers and every CSS notation.
   * @param {Element} link @param {Element} place
   */
  function coloursAround(link, place) {
    const canvas = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    if (!canvas) return {};
    /** @param {string[]} layers */
    const painted = (...layers) => {
      for (canvas.fillStyle of layers) canvas.fillRect(0, 0, 1, 1);
      return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    };
    const ink = getComputedStyle(place).color;
    // Where a page paints nothing, its text tells whether the browser's own sheet is dark.
    const sheet = Math.min(...painted("#fff", ink)) > 160 ? "#121212" : "#fff";
    const paper = [sheet, ...ancestry(place).map((one) => getComputedStyle(one).backgroundColor)];
    return {
      paper: painted(...paper),
      ink: painted(...paper, ink),
      accent: painted(...paper, getComputedStyle(link).color),
    };
  }

  if (!customElements.get(NAME)) customElements.define(NAME, EmbeddedPuzzle);
})();
