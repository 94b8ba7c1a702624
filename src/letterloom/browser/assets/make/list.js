// A class's list, read by the rule that Python publishes: see words/data/class-lists.toml.

import { Problem } from "../shared/checks.js";
import { message } from "../shared/messages.js";

/**
 * @typedef {Record<"find" | "when", string> &
 *   { put?: string, mostly?: boolean, note?: string, refuse?: string }} Step
 * @typedef {{ characters_an_entry: number, header: string, columns: string[] } &
 *   Record<"tidying" | "reading", Step[]>} ListRule
 * @typedef {Record<string, string[]>} Noted By kind of note, the text that it is about.
 */

const MOST_WORDS = 60;

/** @param {string} source */
const pattern = (source) => new RegExp(source, "gm");

/**
 * The `entries` as they are written, and what was assumed.
 * @param {string} text @param {ListRule} rule
 */
export function readList(text, rule) {
  const tooLong = new Problem(message("list-too-long", { most: MOST_WORDS }));
  if (text.length > MOST_WORDS * rule.characters_an_entry) throw tooLong;
  /** @type {Noted} */
  const noted = {};
  const tidy = rewritten(`${text.normalize("NFKC")}\n`, rule.tidying, noted);
  const lines = rewritten(chosenColumns(tidy, rule, noted), rule.reading, noted);
  const entries = lines.split("\n").filter(Boolean);
  if (entries.length > MOST_WORDS) throw tooLong;
  if (!entries.length) throw new Problem(message("list-empty"));
  return { entries, noted };
}

/** @param {string} text @param {Step[]} steps @param {Noted} noted */
function rewritten(text, steps, noted) {
  for (const { find, when, put = "", mostly, note, refuse } of steps) {
    if (!pattern(when).test(text)) continue;
    const found = (text.match(pattern(find)) ?? []).map((part) => part.trim());
    const lines = text.split("\n").length - 1;
    if (!found.length || (mostly && 2 * found.length <= Math.max(2, lines))) continue;
    if (refuse) throw new Problem(message("list-unclear", { refuse, line: found[0].slice(0, 80) }));
    if (note) (noted[note] ??= []).push(...found.join("\n").split("\n"));
    text = text.replace(pattern(find), put);
  }
  return text;
}

/**
 * Of a table with a header, the cells that hold entries, one a line below their heading.
 * @param {string} text @param {ListRule} rule @param {Noted} noted
 */
function chosenColumns(text, rule, noted) {
  const [, titles, header] = pattern(rule.header).exec(text) ?? [];
  if (!header) return text;
  const gap = [..."\t;|,"].find((one) => header.includes(one));
  const cell = pattern(`[${gap}] ?("(?:[^"]|"")*"|[^${gap}]*)`);
  const lines = text.slice(titles.length).split("\n");
  const [first, ...rows] = lines.map((line) => [...(gap + line).matchAll(cell)].map((m) => m[1]));
  const top = first.map((heading) => heading.replace(/^[ ":]+|[ ":]+$/g, ""));
  const chosen = rule.columns
    .map((kind) => [...top.keys()].filter((n) => pattern(kind).test(top[n])))
    .find(({ length }) => length);
  if (!chosen) return text;
  noted.heading = titles.split("\n").slice(0, -1);
  const others = top.filter((heading, n) => heading && !chosen.includes(n));
  if (others.length) noted.column = others;
  const cells = chosen.flatMap((n) => rows.flatMap((row) => row[n] ?? []));
  return [`${top[chosen[0]]}:`, ...cells, ""].join("\n");
}
