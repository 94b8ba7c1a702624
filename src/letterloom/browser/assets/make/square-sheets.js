// Squares on paper. They say what daily/_games/square/booklet.py says.

import { differences, editOf } from "../games/square/edits.js";
import { exampleFor } from "../games/square/example.js";
import { variantOf } from "../games/square/variants.js";
import { html } from "../shared/dom.js";
import { message } from "../shared/messages.js";
import { capitals, joined } from "../shared/text.js";
import { blank, outline, points } from "./sheet-parts.js";

/** @param {SquareDocument} document What a solver needs of its rules. */
const kindOf = ({ rules, groups }) => `${groups.length} ${variantOf(rules).id}`;

/** @param {SquareDocument[]} squares */
const isMixed = (squares) => new Set(squares.map(kindOf)).size > 1;

/**
 * An example of a square's rule. A long set may leave none unless its clues can recur.
 * @param {SquareDocument} document @param {SquareDocument[]} squares
 */
function exampleAmong({ rules, groups: { length: size } }, squares) {
  const all = squares.flatMap(({ groups }) => groups);
  const hidden = all.map((group) => ({ ...group, clues: [] }));
  const [best, next] = [all, hidden].map((groups) =>
    exampleFor({ size, rules, groups, alternatives: [] }),
  );
  return best ?? next;
}

/** @param {SquareDocument[]} squares The first gives the example. */
export function squareRules(squares) {
  const rule = isMixed(squares)
    ? message("booklet-square-mixed")
    : variantOf(squares[0].rules).rule;
  const example = exampleAmong(squares[0], squares);
  return [
    html("h3", {}, message("booklet-squares")),
    points(joined("\n", message("booklet-square-rules"), rule)),
    example && explained(example),
    squares.some(({ secret }) => secret) && [
      html("h3", {}, message("booklet-secrets")),
      points(message("sheet-secret-rules")),
    ],
  ];
}

/** @param {Group} example Each clue on a tile, above what was done to the hidden word. */
function explained({ hidden, clues }) {
  /** @param {string} clue */
  const told = (clue) => {
    const changes = differences(hidden, clue);
    return message("booklet-edit", {
      edit: editOf(hidden, clue) ?? "",
      old: changes.map(({ index }) => capitals([...hidden][index] ?? "")),
      new: changes.map(({ letter }) => capitals(letter)),
    });
  };
  return [
    html("p", {}, message("booklet-square-example", { hidden: capitals(hidden) })),
    html(
      "div",
      { class: "grid", style: { "--size": clues.length } },
      clues.map((clue) => html("span", {}, capitals(clue))),
      clues.map((clue) => html("small", {}, told(clue))),
    ),
  ];
}

/** @param {SquareDocument} document @param {string} help @param {SquareDocument[]} squares */
export function squareParts(document, help, squares) {
  const { layout, groups, rules, secret } = document;
  const hidden = groups.map((group) => group.hidden).sort();
  const example = kindOf(document) !== kindOf(squares[0]) && exampleAmong(document, squares);
  const task = joined(
    " ",
    message("booklet-square-groups", { size: groups.length }),
    isMixed(squares) && variantOf(rules).rule,
    example &&
      message("booklet-square-short-example", {
        hidden: capitals(example.hidden),
        clues: example.clues.map(capitals),
      }),
  );
  // With a secret, every clue has a number, so that having one tells nothing.
  const tiles = layout.map((word, place) =>
    html("span", {}, secret && html("small", {}, String(place + 1)), capitals(word)),
  );
  return [
    html("p", {}, task),
    html("div", { class: "grid", style: { "--size": groups.length } }, tiles),
    html(
      "div",
      { class: "groups" },
      html("small", {}, message("sheet-hidden-word")),
      html("small", {}, message("booklet-square-group")),
      hidden.map((word) => [blank(help === "letters" ? outline(word) : ""), blank()]),
    ),
    help === "bank" &&
      html("p", { class: "bank" }, message("booklet-square-bank", { words: hidden.map(capitals) })),
    secret && [html("p", {}, message("sheet-secret")), secretCells(secret, layout)],
  ];
}

/**
 * A cell for each letter, above its clue's number. A letter that no clue gives is filled in.
 * @param {NonNullable<SquareDocument["secret"]>} secret @param {string[]} layout
 */
function secretCells({ word, clues }, layout) {
  const left = [...clues];
  /** @param {string} letter */
  function cell(letter) {
    const clue = left.shift();
    const number = clue && html("small", {}, String(layout.indexOf(clue) + 1));
    return html("span", {}, html("b", {}, clue ? "" : capitals(letter)), number);
  }
  const words = word.split(" ").map((part) => html("span", {}, [...part].map(cell)));
  return html("p", { class: "secret-cells" }, words);
}

/** @param {SquareDocument} document */
export const squareKey = ({ groups, secret }) => [
  ...groups.map(({ hidden, clues }) => capitals(`${hidden}: ${clues.join(", ")}`)),
  ...(secret ? [message("square-secret-is", { secret: capitals(secret.word) })] : []),
];
