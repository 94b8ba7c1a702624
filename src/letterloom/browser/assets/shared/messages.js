// Formatting the messages of _base/messages/en. Python compiles those files into catalogue.js,
// which each entry script hands to `useCatalogue`.

/**
 * @typedef {string | number | string[] | Node} Value
 * @type {Catalogue}
 */
const catalogue = {};

/** @param {...Catalogue} parts */
export function useCatalogue(...parts) {
  Object.assign(catalogue, ...parts);
}

export const catalogueInUse = () => catalogue;

/** The locale of plurals, numbers, dates and lists. */
export const locale = () => String(catalogue.locale);

/**
 * A message as text. A list among the `values` is written like "A, B and C".
 * @param {string} id @param {Record<string, Exclude<Value, Node>>} values
 */
export const message = (id, values = {}) => messageParts(id, values).join("");

/**
 * A message as the children of an element, for `values` that are themselves elements.
 * @param {string} id @param {Record<string, Value>} values @returns {(string | Node)[]}
 */
export function messageParts(id, values) {
  if (!Object.hasOwn(catalogue, id)) throw new Error(`there is no message ${id}`);
  return resolve(catalogue[id], values);
}

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(locale()).format(items);

/** @param {Pattern} pattern @param {Record<string, Value>} values @returns {(string | Node)[]} */
function resolve(pattern, values) {
  if (typeof pattern === "string") return [pattern];
  if (Array.isArray(pattern)) return pattern.flatMap((part) => resolve(part, values));
  if ("include" in pattern) return messageParts(pattern.include, values);
  if ("value" in pattern) return [formatted(values[pattern.value])];
  const { cases } = pattern;
  const found = cases.find(([key]) => matches(pattern, values[pattern.select], key));
  return resolve((found ?? cases[pattern.default])[1], values);
}

/**
 * As in fluent.runtime, a number matches itself and the name of its plural form, on either side.
 * @param {Choice} choice @param {Value} value @param {string} key
 */
function matches({ type, locale: own }, value, key) {
  /** @param {number} number */
  const formOf = (number) => new Intl.PluralRules(locale()).select(number);
  const isNumber = typeof value === "number";
  const ordinal = type && isNumber && new Intl.PluralRules(own ?? locale(), { type }).select(value);
  const [given, wanted] = [type ? ordinal : value, isNaN(Number(key)) ? key : Number(key)];
  if (typeof given === typeof wanted) return given === wanted;
  if (typeof given === "number") return formOf(given) === wanted;
  return typeof wanted === "number" && formOf(wanted) === given;
}

/** @param {Value} value */
function formatted(value) {
  if (typeof value === "number") return value.toLocaleString(locale());
  return Array.isArray(value) ? listed(value) : value;
}
