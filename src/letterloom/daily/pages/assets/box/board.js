// The box on screen: its frame and threads in SVG, with a button on each spot.

import { html, svg } from "../dom.js";
import { capitals, listed } from "../text.js";
import { shareSide } from "./rules.js";

const SIZE = 1000; // the drawing's units
const DYES = 5;

export const threadClass = (word) => `thread-${word % DYES}`;

export class Board {
  /** With `isPlayable` the spots are buttons; without, the board is a picture. */
  constructor({ box, drawing }, { isPlayable = false } = {}) {
    Object.assign(this, { box, drawing });
    this.hasSharedSpots = box.sides.flat().length > box.letters.length;
    this.outlines = drawing.outlines.map((points) =>
      svg("polygon", { class: points.length > 2 ? "outline" : "beam", points }),
    );
    this.threads = svg("g");
    this.needle = svg("polyline", { class: "needle" });
    this.spots = box.letters.map((_, spot) => this.#spot(spot, isPlayable ? "button" : "span"));
    const faces = drawing.faces.map((points) => svg("polygon", { class: "face", points }));
    const frame = drawing.frame.map((points) => svg("polyline", { class: "frame", points }));
    const picture = { viewBox: `0 0 ${SIZE} ${SIZE}`, "aria-hidden": "true" };
    const sides = box.sides.map((side) => side.map((s) => capitals(box.letters[s])).join(" "));
    this.element = html(
      "div",
      {
        class: "board",
        role: isPlayable ? "group" : "img",
        "aria-label": `The box. Its sides are ${sides.join("; ")}.`,
        style: { "--spot": (2 * drawing.radius) / SIZE },
      },
      svg("svg", picture, faces, frame, this.outlines, this.threads, this.needle),
      this.spots,
    );
  }

  /** Draw a `route` of spots. It spells the `chain`, and then perhaps a word being typed. */
  show(route, chain, { isOver = false } = {}) {
    const current = isOver ? undefined : route.at(-1);
    const owners = chain.flatMap((word, number) => Array([...word].length - 1).fill(number));
    this.#drawThreads(route, owners);
    const played = route.slice(0, chain.length ? owners.length + 1 : 0);
    for (const [spot, element] of this.spots.entries()) {
      const states = {
        used: played.includes(spot),
        traced: route.includes(spot) && !played.includes(spot),
        current: spot === current,
        blocked: spot !== current && shareSide(this.box, current, spot),
      };
      for (const state of Object.entries(states)) element.classList.toggle(...state);
      if (element.tagName === "BUTTON") element.ariaLabel = this.#describe(spot, states);
    }
    for (const [side, outline] of this.outlines.entries()) {
      outline.classList.toggle("lit", this.box.sides[side]?.includes(current) === true);
    }
    this.current = current;
    this.pullNeedle(null);
  }

  /** The place of a pointer event in the drawing. */
  pointOf({ clientX, clientY }) {
    const { left, top, width } = this.element.getBoundingClientRect();
    return [((clientX - left) * SIZE) / width, ((clientY - top) * SIZE) / width];
  }

  /** The spot under a point, or -1. */
  spotAt([x, y]) {
    return this.drawing.spots.findIndex(
      ([u, v]) => Math.hypot(u - x, v - y) <= this.drawing.radius,
    );
  }

  /** Stretch a line from the current spot to a finger, or take it away. */
  pullNeedle(point) {
    const from = this.drawing.spots[this.current];
    this.needle.setAttribute("points", from && point ? [from, point] : "");
  }

  /** Lines that are already there stay, so that only a new one is seen being drawn. */
  #drawThreads(route, owners) {
    const lines = route.slice(1).map((spot, step) => {
      const points = String([this.drawing.spots[route[step]], this.drawing.spots[spot]]);
      const kind = step < owners.length ? threadClass(owners[step]) : "loose";
      const old = this.threads.children[step];
      if (old?.getAttribute("points") === points && old.classList.contains(kind)) return old;
      const line = svg("polyline", { class: `thread ${kind}`, points });
      if (old) old.replaceWith(line);
      else this.threads.append(line);
      return line;
    });
    for (const extra of [...this.threads.children].slice(lines.length)) extra.remove();
  }

  #spot(spot, tag) {
    const [x, y] = this.drawing.spots[spot];
    const style = { left: `${(100 * x) / SIZE}%`, top: `${(100 * y) / SIZE}%` };
    const attributes = { class: "spot", style, "data-sides": this.drawing.tags[spot] };
    return html(tag, attributes, capitals(this.box.letters[spot]));
  }

  #describe(spot, { used, traced, current, blocked }) {
    const names = this.box.sides.flatMap((side, number) =>
      side.includes(spot) ? [String(number + 1)] : [],
    );
    return [
      capitals(this.box.letters[spot]),
      `${names.length > 1 ? "sides" : "side"} ${listed(names)}`,
      used || traced ? "used" : "unused",
      current && "last letter",
      blocked && "shares a side with the last letter",
    ]
      .filter(Boolean)
      .join(", ");
  }
}
