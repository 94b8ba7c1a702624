// Small helpers for lists.

/** @param {number} count */
export const upTo = (count) => [...Array(count).keys()];

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {string[]} words */
export const repeated = (words) => [...new Set(words.filter((w, at) => words.indexOf(w) < at))];

/**
 * The least of some items by a key, whose parts are compared in turn.
 * @template T
 * @param {T[]} items @param {(item: T) => (number | bigint | string | boolean)[]} key
 */
export const least = (items, key) => sortedBy(items, key)[0];

/**
 * @template T
 * @param {T[]} items @param {(item: T) => (number | bigint | string | boolean)[]} key
 */
export function sortedBy(items, key) {
  const keyed = items.map((item) => ({ item, parts: key(item) }));
  keyed.sort(({ parts: one }, { parts: other }) => {
    const at = one.findIndex((part, place) => part !== other[place]);
    return at < 0 ? 0 : one[at] < other[at] ? -1 : 1;
  });
  return keyed.map(({ item }) => item);
}
