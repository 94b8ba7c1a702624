// The words that may complete an answer, as in letterloom/box/_making/partners.py.

/** @import { Entry, Mark, Stock } from "../stock.js" */
/** @typedef {{ marks: Mark[], without: Mark[], at_least?: number, at_most?: number }} Kind */

export const GAP = "";
const MOST_RECENT = 64;

export class Partners {
  /** @type {Map<string, { word: string, letters: string[] }[]>} By "-", "a-", "-z" and "a-z". */
  #byEnds = new Map();

  /** @type {Map<string, number>} How often each letter comes. */
  #uses = new Map();

  /** @type {Map<string, string[]>} Tries at one answer meet the same gaps again and again. */
  #recent = new Map();

  /** @param {Stock} stock @param {string[]} words */
  constructor({ boxPolicy }, words) {
    this.words = [...words].sort();
    for (const word of this.words) {
      const [all, letters] = [[...word], [...new Set(word)]];
      for (const letter of all) this.#uses.set(letter, (this.#uses.get(letter) ?? 0) + 1);
      if (all.length - letters.length > boxPolicy.most_letters_typed_twice) continue;
      const partner = { word, letters };
      for (const key of ["-", `${all[0]}-`, `-${all.at(-1)}`, `${all[0]}-${all.at(-1)}`]) {
        if (!this.#byEnds.get(key)?.push(partner)) this.#byEnds.set(key, [partner]);
      }
    }
    this.mostUses = Math.max(...this.#uses.values());
  }

  /**
   * Rare letters make a box hard, and are the hardest to find a word for.
   * @param {string[]} letters
   */
  rarity(letters) {
    const uses = letters.map((letter) => this.#uses.get(letter) ?? Infinity);
    return uses.reduce((sum, n) => sum + Math.floor(Math.sqrt((100 * this.mostUses) / n)), 0);
  }

  /**
   * The words for a chain's first gap, if it is to have just so many different letters.
   * @param {string[]} chain @param {number} different
   */
  fitting(chain, different) {
    const [gap, had] = [chain.indexOf(GAP), new Set(chain.join(""))];
    const [before, after] = [[...(chain[gap - 1] ?? "")], [...(chain[gap + 1] ?? "")]];
    const room = different - had.size;
    const [least, most] =
      chain.lastIndexOf(GAP) === gap ? [room, room] : [0, room - Number(chain.at(-1) === GAP)];
    const ends = `${before.at(-1) ?? ""}-${after[0] ?? ""}`;
    const key = `${ends} ${least} ${most} ${[...had].sort()}`;
    if (this.#recent.size > MOST_RECENT) this.#recent.clear();
    const found =
      this.#recent.get(key) ??
      (this.#byEnds.get(ends) ?? [])
        .filter(({ letters }) => {
          const gain = letters.reduce((count, letter) => count + Number(!had.has(letter)), 0);
          return least <= gain && gain <= most;
        })
        .map(({ word }) => word);
    this.#recent.set(key, found);
    return found;
  }
}

/**
 * Each kind of partner, best first. The first nearly always does, so the others wait.
 * @param {Stock} stock @param {boolean} isForChildren @param {string} use
 */
export function* partnersIn(stock, isForChildren, use) {
  /** @type {Kind[]} */
  const kinds = stock.boxPolicy.partners[use];
  for (const { marks, without, at_least = 0, at_most = Infinity } of kinds) {
    const wanted = marks.filter((mark) => mark !== "pleasant" || stock.hasPleasantWords);
    if (isForChildren) wanted.push("children");
    /** @param {Entry} entry @param {string} word */
    const isWanted = ({ level, marks: own }, word) =>
      level <= stock.familiar &&
      wanted.every((mark) => own.has(mark)) &&
      !own.has("unchosen") &&
      !without.some((mark) => own.has(mark)) &&
      !/(.)\1/u.test(word);
    const name = `partners ${wanted}-${without}`;
    const partners = stock.prepared(name, () => new Partners(stock, stock.select(isWanted)));
    if (at_least <= partners.words.length && partners.words.length <= at_most) yield partners;
  }
}
