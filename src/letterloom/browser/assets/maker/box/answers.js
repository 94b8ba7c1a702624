// Choosing the words that complete an answer, as an editor would.

/** @import { Random } from "../random.js" */
/** @import { Entry, Stock } from "../stock.js" */
/** @typedef {{ word: string, letters: string[] }} Partner */

const SHORTEST = 4;
const ENOUGH_WORDS = 300; // fewer are not worth a try of their own
const SAMPLE = 40; // for a word that is not the last to be chosen
const MOST_SPARE_LETTERS = 3; // typed twice in a word; more make an answer drag

/** @type {((entry: Entry, word: string) => boolean)[]} Best first. */
const KINDS = [
  ({ marks }) => marks.has("vivid"),
  ({ marks }, { length }) => !marks.has("inflected") && length >= SHORTEST,
  (_, { length }) => length > 2,
];

/**
 * The words to choose from: vivid ones, then base forms, then any that are familiar. The first
 * nearly always do, so each kind is gathered only when it is reached.
 * @param {Stock} stock @param {boolean} isForChildren @param {boolean} isForName
 */
export function* partnersIn(stock, isForChildren, isForName = false) {
  for (const [kind, isOfKind] of KINDS.entries()) {
    /** @param {Entry} entry @param {string} word */
    const isWanted = (entry, word) =>
      entry.level <= stock.familiar &&
      isOfKind(entry, word) &&
      !entry.marks.has("unchosen") &&
      (!isForChildren || entry.marks.has("children")) &&
      !(isForName && entry.marks.has("unkind")) &&
      !/(.)\1/u.test(word);
    const name = `partners ${[kind, isForChildren, isForName]}`;
    const partners = stock.prepared(name, () => new Partners(stock.select(isWanted)));
    if (partners.words.length >= ENOUGH_WORDS || kind === KINDS.length - 1) yield partners;
  }
}

export class Partners {
  /** @type {Map<string, Partner[]>} By "a-", "-z" and "a-z". */
  #byEnds = new Map();

  /** @type {Map<string, number>} How many words have each letter. */
  #uses = new Map();

  /** @param {string[]} words */
  constructor(words) {
    this.words = words;
    for (const word of words) {
      const partner = { word, letters: [...new Set(word)] };
      if (word.length - partner.letters.length > MOST_SPARE_LETTERS) continue;
      for (const letter of partner.letters)
        this.#uses.set(letter, (this.#uses.get(letter) ?? 0) + 1);
      const [first, last] = endsOf(word);
      for (const key of ["-", `${first}-`, `-${last}`, `${first}-${last}`]) {
        if (!this.#byEnds.get(key)?.push(partner)) this.#byEnds.set(key, [partner]);
      }
    }
  }

  /**
   * Rare letters make a box hard.
   * @param {string[]} chain
   */
  rarity(chain) {
    return [...new Set(chain.join(""))].reduce(
      (sum, one) => sum - Math.log(this.#uses.get(one) ?? 1),
      0,
    );
  }

  /**
   * One try at a chain of the `own` words, in that order, and so many `extra` ones, that has just
   * so many different `letters`.
   * @param {string[]} own @param {number} extra @param {number} letters @param {Random} random
   * @param {Set<string>} avoid
   */
  complete(own, extra, letters, random, avoid) {
    const chain = own.flatMap((word, n) =>
      n && endsOf(own[n - 1])[1] !== endsOf(word)[0] ? ["", word] : [word],
    );
    if (chain.length > own.length + extra) return null;
    while (chain.length < own.length + extra) chain.splice(random.below(chain.length + 1), 0, "");
    for (let gap; (gap = chain.indexOf("")) >= 0;) {
      const had = new Set(chain.join(""));
      /** @param {Partner} partner */
      const left = (partner) =>
        partner.letters.reduce(
          (room, letter) => room - Number(!had.has(letter)),
          letters - had.size,
        );
      const ends = `${endsOf(chain[gap - 1] ?? "")[1]}-${endsOf(chain[gap + 1] ?? "")[0]}`;
      const linking = this.#byEnds.get(ends) ?? [];
      const isLast = chain.lastIndexOf("") === gap;
      const sample = () =>
        Array.from({ length: linking.length && SAMPLE }, () => random.choice(linking));
      const fitting = (isLast ? linking : sample()).filter(
        (one) =>
          (isLast ? !left(one) : left(one) > 0) &&
          !avoid.has(one.word) &&
          !chain.includes(one.word),
      );
      if (!fitting.length) return null;
      if (!isLast) fitting.sort((a, b) => left(a) - left(b)).splice(SAMPLE / 4);
      chain[gap] = random.choice(fitting).word;
    }
    return new Set(chain.join("")).size === letters ? chain : null;
  }
}

/** @template T @param {Iterable<T>} items @param {number} count */
export function firstOf(items, count) {
  /** @type {T[]} */
  const some = [];
  for (const item of items) if (some.push(item) === count) break;
  return some;
}

/** @param {string} word */
function endsOf(word) {
  const letters = [...word];
  return [letters[0] ?? "", letters.at(-1) ?? ""];
}
