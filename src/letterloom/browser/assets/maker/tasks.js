// What the maker's worker can be asked for. Each task takes the site's stock and an order.

import { parseOrNull } from "../shared/checks.js";
import { loadPacked, untilLoaded } from "../shared/site.js";
import { dealBox, makeBox, makeBoxes, openBox } from "./box/make.js";
import { SQUARE_TASKS } from "./square/tasks.js";
import { Stock } from "./stock.js";

export const TASKS = {
  /** @param {Stock} stock */
  about: (stock) => ({
    language: stock.language,
    isUnchecked: !stock.hasPleasantWords,
    listRule: stock.listRule,
    hasChildrensWords: stock.select(({ marks }) => marks.has("children")).length > 0,
  }),
  /** A banned word is left out of the stock. @param {Stock} stock @param {string[]} words */
  withholds: (stock, words) =>
    words.some((word) => stock.entries.get(word)?.marks.has("withheld") ?? true),
  dealBox,
  makeBox,
  makeBoxes,
  openBox,
  ...SQUARE_TASKS,
};

const loadStock = untilLoaded(
  async () => new Stock(parseOrNull(await loadPacked("stock.json.gz"))),
);

/** @param {keyof typeof TASKS} task @param {Unchecked} order */
export async function perform(task, order) {
  /** @type {(stock: Stock, order: Unchecked) => unknown} */
  const work = TASKS[task];
  return work(await loadStock(), order);
}
