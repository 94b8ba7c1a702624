// What the maker's worker can be asked for. Each task takes the site's stock and an order.

import { parseOrNull } from "../shared/checks.js";
import { loadPacked, untilLoaded } from "../shared/site.js";
import { Stock } from "./stock.js";

export const TASKS = {
  /** @param {Stock} stock */
  about: ({ language }) => ({ language }),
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
