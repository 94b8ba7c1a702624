// The squares in a setter's text: a group a line, CSV rows, bare clues in any layout, or JSON.

import { isText, parseOrNull } from "../../shared/checks.js";
import { upTo } from "./lists.js";
import { SIZES } from "./rules.js";

const COMMENT = /^\s*(#|\/\/|sep=)/;
const [HIDDEN, CLUE] = [/^\W*hidden(\W?word)?\W*$/, /^\W*(clue|word|index)[ _]?\d?\W*$/];
const WORD = /\p{L}[\p{L}\p{M}]*/gu;
const NAMES_ITS_GROUP = /^[^\p{L}]*[\p{L}\p{M}]+\s*[:：=→][^\p{L}]*\p{L}/u;

/**
 * Either `boards`, which may be unfinished, or bare `clues`.
 * @param {string} text @returns {{ boards: Group[][], clues?: undefined } | { clues: string[] }}
 */
export function readTyped(text) {
  const typed = (linesOfJson(text) ?? text).split(/[\r\n]+/).filter((line) => !COMMENT.test(line));
  const lines = underHeader(typed) ?? typed;
  const rows = lines.map(wordsOn).filter((row) => row.length);
  const [words, size] = [rows.flat(), [...(rows[0]?.[0] ?? "")].length];
  const isByLine = lines.some((line) => NAMES_ITS_GROUP.test(line)) || rows.some(isWholeGroup);
  if (size && words.length === size * (size + 1) && (rows.length !== size || !isByLine))
    return { boards: boardsOf(chunks(words, size + 1)) };
  if (!isByLine) return { clues: words };
  // A title is far from all the words under it, and a group that is being typed comes last.
  const first = lines.findIndex(
    (line) => NAMES_ITS_GROUP.test(line) || isWholeGroup(wordsOn(line)),
  );
  const kept = lines.map(wordsOn).filter((row, at) => row.length && (at >= first || isLikely(row)));
  return { boards: boardsOf(kept) };
}

/** @param {string} line @returns {string[]} */
const wordsOn = (line) => line.match(WORD) ?? [];

/**
 * The groups of a table with the columns `hidden`, `clue1` and so on, a line each.
 * @param {string[]} lines
 */
function underHeader(lines) {
  const table = lines.map((line) =>
    line.replace(/"[^"]*"/g, (cell) => wordsOn(cell).join(" ")).split(/[,;\t|]/),
  );
  const header = table.findIndex((cells) => cells.some((cell) => HIDDEN.test(cell)));
  /** @param {RegExp} title */
  const titled = (title) =>
    (table[header] ?? []).flatMap((cell, at) => (title.test(cell) ? [at] : []));
  if (titled(CLUE).length < SIZES[0]) return null;
  const columns = [...titled(HIDDEN), ...titled(CLUE)];
  return table
    .slice(header)
    .map((cells) => columns.map((at) => cells[at] ?? ""))
    .filter(([hidden]) => !HIDDEN.test(hidden))
    .map((cells) => cells.join(": "));
}

/** @param {string[]} row */
const isWholeGroup = (row) => row.length - 1 === [...(row[0] ?? "")].length && isLikely(row);

/**
 * Whether a line was meant as a hidden word and its clues, even if some have slips.
 * @param {string[]} row
 */
function isLikely([hidden, ...clues]) {
  /** @param {string} clue */
  const isNear = (clue) => [...hidden].filter((letter) => !clue.includes(letter)).length <= 1;
  return clues.filter(isNear).length >= Math.max(2, clues.length - 1);
}

/** @template T @param {T[]} items @param {number} length */
const chunks = (items, length) =>
  upTo(Math.ceil(items.length / length)).map((n) => items.slice(n * length, (n + 1) * length));

/**
 * One board, unless there are groups enough for more.
 * @param {string[][]} rows @returns {Group[][]}
 */
function boardsOf(rows) {
  const groups = rows.map(([hidden, ...clues]) => ({ hidden, clues }));
  const boards = [];
  while (groups.length) {
    const size = [...groups[0].hidden].length;
    const hasMore = SIZES.includes(size) && groups.length >= size + SIZES[0];
    boards.push(groups.splice(0, hasMore ? size : Infinity));
  }
  return boards;
}

/**
 * The groups of a puzzle file or of Connections JSON, a line each.
 * @param {string} text
 */
function linesOfJson(text) {
  const document = parseOrNull(text.trim());
  const groups = document?.categories ?? document?.groups;
  if (!Array.isArray(groups)) return null;
  /** @param {Unchecked} group */
  const wordsOf = (group) => [
    group?.title ?? group?.hidden,
    ...[group?.cards ?? group?.clues].flat().map((card) => card?.content ?? card),
  ];
  return groups.map((group) => wordsOf(group).filter(isText).join(": ")).join("\n");
}
