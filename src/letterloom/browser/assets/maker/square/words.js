// What the square's searches ask of a site's words.

/** @import { Mark, Stock } from "../stock.js" */

export const UNKNOWN = 100;
const OWN_WORD = 1; // a word that someone named is familiar to them

export class Words {
  /**
   * @param {Stock} stock
   * @param {(word: string) => boolean} [isListed] The full list, where a setter's words may be rare.
   */
  constructor(stock, isListed) {
    this.stock = stock;
    this.has = (/** @type {string} */ word) => this.isKnown(word) || Boolean(isListed?.(word));
    this.alphabet = stock.alphabet;
  }

  /** @param {string} word */
  isKnown(word) {
    return this.stock.entries.has(word);
  }

  /** @param {string} word */
  level(word) {
    return this.stock.entries.get(word)?.level ?? (this.has(word) ? UNKNOWN : OWN_WORD);
  }

  /** @param {string} word @param {Mark} mark */
  is(word, mark) {
    return Boolean(this.stock.entries.get(word)?.marks.has(mark));
  }
}
