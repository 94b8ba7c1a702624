// The shapes that are made in the browser: N sides of M letters, and a cube's edges.

import { capitals } from "../../shared/text.js";
import { polygonBox } from "./polygon.js";

/** @import { Stock } from "../stock.js" */

export const MOST_SPOTS = 30; // a set of spots is the bits of a small integer
export const CUBE = "cube-edges";

export class Shape {
  /**
   * `follows` has, for each spot, those that may come next. `slots` gathers the spots that lie on
   * just the same sides.
   * @param {number[][]} sides @param {Drawing} [drawing] A cube's.
   */
  constructor(sides, drawing) {
    this.sides = sides;
    this.drawing = drawing;
    this.isCube = Boolean(drawing);
    this.isClassic = !drawing && sides.length === 4 && sides.every(({ length }) => length === 3);
    this.spots = new Set(sides.flat()).size;
    this.all = 2 ** this.spots - 1;
    const spots = [...Array(this.spots).keys()];
    const neighbours = spots.map((spot) => sides.filter((side) => side.includes(spot)).flat());
    this.follows = neighbours.map((those) => this.all & ~bitsOf(those));
    this.slots = drawing ? spots.map((spot) => [spot]) : sides;
  }

  /** @param {Stock} stock @param {string} name Such as "4x3", "2+3+4" or CUBE. */
  static named(stock, name) {
    if (name === CUBE) return new Shape(stock.cube.sides, stock.cube.drawing);
    const [sides, size] = name.split("x").map(Number);
    return Shape.polygon(size ? Array(sides).fill(size) : name.split("+").map(Number));
  }

  /** @param {number[]} sizes */
  static polygon(sizes) {
    let spot = 0;
    return new Shape(sizes.map((size) => Array.from({ length: size }, () => spot++)));
  }

  /**
   * The play document of a box with a letter for each spot.
   * @param {string[]} letters @returns {BoxDocument}
   */
  document(letters) {
    const repeats = new Set(letters).size < letters.length || undefined;
    const plain = polygonBox(this.sides.map((side) => side.map((spot) => letters[spot])));
    if (!this.drawing) return { ...plain, repeats };
    const board = [0, 4, 8].map((start) => capitals(letters.slice(start, start + 4).join("")));
    const play = { letters: letters.join(""), sides: this.sides, drawing: this.drawing };
    return { ...plain, board: board.join("-"), shape: CUBE, repeats, play };
  }
}

/** @param {number[]} numbers */
export const bitsOf = (numbers) => numbers.reduce((bits, number) => bits | (1 << number), 0);

/** @param {number} bits */
export function numbersIn(bits) {
  const numbers = [];
  for (; bits; bits &= bits - 1) numbers.push(31 - Math.clz32(bits & -bits));
  return numbers;
}
