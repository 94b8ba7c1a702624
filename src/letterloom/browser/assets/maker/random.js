// Seeded choices, so that a reload makes the same puzzle again. They are those of Python's `Dice`.

const [MODULUS, MULTIPLIER] = [2 ** 31 - 1, 48_271];

export class Random {
  #state = 1;

  /** @param {number} seed */
  constructor(seed) {
    this.#state = 1 + ((seed >>> 0) % (MODULUS - 1));
    for (let turn = 0; turn < 3; turn++) this.below(1);
  }

  /**
   * A whole number from 0 to `bound` - 1.
   * @param {number} bound
   */
  below(bound) {
    this.#state = (this.#state * MULTIPLIER) % MODULUS;
    return this.#state % bound;
  }

  /** @template T @param {readonly T[]} items */
  choice(items) {
    return items[this.below(items.length)];
  }

  /** @template T @param {Iterable<T>} items */
  shuffled(items) {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }
}
