// What a setter wants to know about the squares that they typed, in plain words.

import { Problem } from "../../shared/checks.js";
import { message } from "../../shared/messages.js";
import { capitals, foldedTo, normalize } from "../../shared/text.js";
import { Random } from "../random.js";
import { Grouper } from "./groups.js";
import { least, repeated, sum } from "./lists.js";
import { CLUE_RULES, SIZES, changed, clueFaults, cluesOf, inFull, inOrder } from "./rules.js";
import { sharedIndexes, strictestRules, unbalancedIndexes, wordsOf } from "./rules.js";
import { playDocument } from "./document.js";
import { readTyped } from "./typed.js";

/**
 * @import { Words } from "./words.js"
 * @typedef {Omit<SquareRules, "size">} ClueRule
 *
 * @typedef {object} Report
 * @property {string[]} faults What must be mended. With none, there is a `document`.
 * @property {string[]} notes
 * @property {SquareDocument} [document]
 */

const MOST_CHARACTERS = 20_000;

/**
 * A report on each board. Without a `rule`, a board has the strictest that it keeps.
 * @param {Words} words @param {{ text: string, rule?: ClueRule }} order @returns {Report[]}
 */
export function checkSquares(words, { text, rule }) {
  if (text.length > MOST_CHARACTERS)
    throw new Problem(message("check-too-long", { most: MOST_CHARACTERS }));
  const typed = readTyped(foldedTo(words.alphabet, normalize(text)));
  const boards = typed.clues ? [solved(words, typed.clues, rule)] : typed.boards;
  return boards.map((groups) => report(words, groups, rule));
}

/**
 * The likeliest board that bare clues make, under the strictest rule that gives one.
 * @param {Words} words @param {string[]} clues @param {ClueRule} [rule]
 */
function solved(words, clues, rule) {
  const [size, twice] = [Math.sqrt(clues.length), repeated(clues)];
  if (!SIZES.includes(size))
    throw new Problem(message("check-clue-count", { count: clues.length }));
  if (twice.length) throw new Problem(message("check-repeated", { words: twice.map(capitals) }));
  const isUneven = clues.some((clue) => [...clue].length !== size);
  for (const one of rule ? [rule] : CLUE_RULES.filter((one) => !one.add_drop !== isUneven)) {
    const grouper = new Grouper(clues, inFull({ ...one, size }), words);
    const [grouping] = grouper.groupings(1);
    if (grouping) return grouping.map((mask) => groupOf(words, grouper, mask));
  }
  throw new Problem(message("check-ungrouped"));
}

/**
 * A group with the likeliest of the hidden words that fit it.
 * @param {Words} words @param {Grouper} grouper @param {bigint} mask
 */
function groupOf(words, grouper, mask) {
  const clues = grouper.members(mask);
  const hidden = least(grouper.fitting.get(mask) ?? [], (word) => [
    !words.has(word),
    words.is(word, "withheld"),
    grouper.clues.includes(word),
    sum(clues.map((clue) => changed(word, clue).length)),
    words.level(word),
    word,
  ]);
  return inOrder(hidden, clues);
}

/** @param {Words} words @param {Group[]} typed @param {ClueRule} [rule] @returns {Report} */
function report(words, typed, rule) {
  const groups = typed.map(({ hidden, clues }) => inOrder(hidden, clues));
  const size = [...groups[0].hidden].length;
  const loosest = inFull({ ...(rule ?? CLUE_RULES.at(-1)), size });
  const faults = [
    ...shapeFaults(groups, size),
    ...groups.flatMap((one) => ruleFaults(one, loosest)),
  ];
  const notes = wordNotes(words, wordsOf(groups));
  const strictest = !faults.length && strictestRules(groups);
  if (!strictest) return { faults, notes };
  const { shared_letters, unbalanced } = strictest;
  const rules = rule ? inFull({ ...rule, size, shared_letters, unbalanced }) : strictest;
  const rival = rivalGroup(words, groups, rules);
  notes.push(...ruleNotes(groups, rules));
  if (rival) return { faults: [rival], notes };
  notes.push(decoyNote(words, groups, rules));
  return { faults, notes, document: playDocument(words, { groups, rules }, new Random(0)) };
}

/** @param {Group} group */
const shown = ({ hidden, clues }) => ({ hidden: capitals(hidden), clues: clues.map(capitals) });

/** @param {Group[]} groups @param {number} size */
function* shapeFaults(groups, size) {
  const first = capitals(groups[0].hidden);
  if (!SIZES.includes(size)) {
    yield message("check-size", { hidden: first, size });
    return;
  }
  for (const { hidden, clues } of groups.map(shown)) {
    const [{ length }, count] = [[...hidden], clues.length];
    if (length !== size) yield message("check-hidden-length", { hidden, length, first, size });
    else if (count !== size) yield message("check-group-size", { hidden, count, size });
  }
  if (groups.length !== size) yield message("check-group-count", { count: groups.length, size });
  const twice = repeated(wordsOf(groups));
  if (twice.length) yield message("check-repeated", { words: twice.map(capitals) });
}

/** @param {Group} group @param {SquareRules} rules */
function ruleFaults(group, rules) {
  const [hidden, { strays, rivals }] = [capitals(group.hidden), clueFaults(group, rules)];
  const faults = strays
    .filter((clue) => clue !== group.hidden)
    .map((clue) => {
      const [from, to] = [[...group.hidden], [...clue]];
      const [facts, count] = [{ clue: capitals(clue), hidden }, changed(group.hidden, clue).length];
      if (from.length === to.length) return message("check-too-different", { ...facts, count });
      return message(rules.add_drop ? "check-not-added-or-dropped" : "check-not-as-long", facts);
    });
  const id = rules.any_index ? "check-doubles" : "check-same-position";
  return rivals.length ? [...faults, message(id, { clues: rivals.map(capitals), hidden })] : faults;
}

/** @param {Words} words @param {string[]} all */
function wordNotes(words, all) {
  /** @param {(word: string) => boolean} test */
  const those = (test) => [...new Set(all)].filter(test).map(capitals);
  const unlisted = those((word) => !words.has(word));
  const rare = those((word) => words.has(word) && !words.isKnown(word));
  const unfit = those((word) => words.is(word, "withheld"));
  return [
    ...(unlisted.length ? [message("check-unlisted", { words: unlisted })] : []),
    ...(rare.length ? [message("check-rare", { words: rare })] : []),
    ...(unfit.length ? [message("check-unsuitable", { words: unfit })] : []),
  ];
}

/**
 * Why the board has the rule that it has, and how it falls short of a perfect one.
 * @param {Group[]} groups @param {SquareRules} rules
 */
function* ruleNotes(groups, rules) {
  const { size } = rules;
  const strict = groups.map((group) => ({ ...group, ...clueFaults(group, { size }) }));
  const strays = strict.flatMap((group) => group.strays).map(capitals);
  const crowded = strict.find((group) => group.rivals.length);
  if (strays.length) yield message("check-needs-looser", { clues: strays });
  else if (crowded) {
    const { hidden, clues } = shown({ ...crowded, clues: crowded.rivals });
    yield message("check-needs-any-position", { hidden, clues });
  }
  if (rules.add_drop) return;
  /** @param {number[]} indexes */
  const at = (indexes) => ({ count: indexes.length, positions: indexes.map((n) => `${n + 1}`) });
  const [shared, unbalanced] = [at(sharedIndexes(groups)), at(unbalancedIndexes(groups))];
  if (shared.count)
    yield message("check-shared", { count: shared.count, positions: shared.positions });
  if (unbalanced.count)
    yield message("check-unbalanced", { count: unbalanced.count, positions: unbalanced.positions });
  if (!rules.any_index && !shared.count && !unbalanced.count) yield message("check-perfect");
}

/**
 * A group of a second grouping, if there is one. Players do not know the list, so any string counts.
 * @param {Words} words @param {Group[]} groups @param {SquareRules} rules
 */
function rivalGroup(words, groups, rules) {
  const { alphabet } = words;
  /** @param {string} word */
  const has = (word) => words.has(word) || groups.some(({ hidden }) => hidden === word);
  for (const list of [{ alphabet, has }, undefined]) {
    const grouper = new Grouper(cluesOf(groups), rules, list);
    const own = groups.map(({ clues }) => grouper.mask(clues));
    const rival = grouper
      .groupings(2)
      .flat()
      .find((mask) => !own.includes(mask));
    if (!rival) continue;
    const { hidden, clues } = shown(groupOf(words, grouper, rival));
    return message(list ? "check-not-unique" : "check-not-fair", { hidden, clues });
  }
  return null;
}

/** @param {Words} words @param {Group[]} groups @param {SquareRules} rules Which are fair. */
function decoyNote(words, groups, rules) {
  const grouper = new Grouper(cluesOf(groups), rules, words);
  const own = groups.map(({ clues }) => grouper.mask(clues));
  const decoys = grouper.groups.filter((mask) => !own.includes(mask));
  if (!decoys.length) return message("check-no-decoys");
  const example = least(
    decoys.map((mask) => groupOf(words, grouper, mask)),
    ({ hidden }) => [words.is(hidden, "withheld"), words.level(hidden)],
  );
  const { hidden, clues } = shown(example);
  return message("check-decoys", { count: decoys.length, hidden, clues });
}
