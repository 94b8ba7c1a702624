// A picture of the classic box to type on. It is another view of the field that has its sides.

import { Board } from "../games/box/board.js";
import { html } from "../shared/dom.js";
import { capitals } from "../shared/text.js";
import { polygonBox } from "./polygon.js";
import { BLANK, sidesIn } from "./reading.js";

const SIDES = ["Top", "Right", "Bottom", "Left"];

export class LetterPad {
  /** `write` gets the sides as text whenever a letter changes. */
  constructor(write) {
    const { sides, drawing } = polygonBox(SIDES.map(() => [..."   "])).play;
    const board = new Board({ box: { letters: Array(12).fill(""), sides }, drawing });
    this.write = write;
    this.cells = board.spots.map((spot, place) => {
      const cell = this.#cell(place);
      spot.append(cell);
      return cell;
    });
    this.element = board.element;
    this.element.classList.add("pad");
    this.element.setAttribute("role", "group");
    this.element.setAttribute("aria-label", "The box, clockwise from the top");
  }

  /** It steps aside for a box of another shape. */
  show(text) {
    const sides = sidesIn(text);
    this.element.hidden = sides.length > 4 || sides.some((side) => side.length > 3);
    for (const [place, cell] of this.cells.entries()) {
      const letter = sides[Math.floor(place / 3)]?.[place % 3] ?? BLANK;
      cell.value = letter === BLANK ? "" : capitals(letter);
    }
  }

  #cell(place) {
    const take = () => this.#take(place);
    return html("input", {
      "aria-label": `${SIDES[Math.floor(place / 3)]} side, letter ${(place % 3) + 1}`,
      autocomplete: "off",
      autocorrect: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      onfocus: ({ target }) => target.select(),
      onclick: ({ target }) => target.select(),
      oninput: (event) => {
        event.stopPropagation();
        // An accent that is still being composed is not yet a letter.
        if (!event.isComposing || /\p{L}/u.test(event.target.value)) take();
      },
      onkeydown: ({ key, target }) => {
        if (key === "Backspace" && !target.value) this.cells[place - 1]?.focus();
      },
    });
  }

  /** Several letters, as from a paste, run on into the next spots. Twelve fill the box. */
  #take(place) {
    const typed = sidesIn(this.cells[place].value).flat();
    const start = typed.length >= 12 ? 0 : place;
    const letters = this.cells.map(({ value }) => value || BLANK);
    letters.splice(start, typed.length || 1, ...(typed.length ? typed.map(capitals) : [BLANK]));
    const sides = SIDES.map((_, side) => letters.slice(3 * side, 3 * side + 3).join(""));
    this.write(letters.every((letter) => letter === BLANK) ? "" : sides.join("-"));
    if (typed.length) this.cells[Math.min(start + typed.length, 11)].focus();
  }
}
