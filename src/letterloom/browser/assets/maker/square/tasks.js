// The maker's tasks for squares. A setter's own words are looked up in the full list.

import { loadFullList } from "../../shared/site.js";
import { dealSquare, squareAround } from "./around.js";
import { checkSquares } from "./check.js";
import { Words } from "./words.js";

/**
 * @template Order, Answer
 * @param {(words: Words, order: Order) => Answer} task
 * @returns {(stock: import("../stock.js").Stock, order: Order) => Promise<Answer>}
 */
const withFullList = (task) => async (stock, order) =>
  task(new Words(stock, await loadFullList()), order);

export const SQUARE_TASKS = {
  dealSquare,
  squareAround: withFullList(squareAround),
  checkSquares: withFullList(checkSquares),
};
