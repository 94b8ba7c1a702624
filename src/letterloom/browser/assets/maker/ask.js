// Asking the maker's worker. The first question starts it, and makes it fetch the site's stock.

import { workerAt } from "../shared/worker.js";

/** @typedef {typeof import("./tasks.js").TASKS} Tasks */

/**
 * @type {<Task extends keyof Tasks>(
 *   task: Task, order?: Parameters<Tasks[Task]>[1],
 * ) => Promise<Awaited<ReturnType<Tasks[Task]>>>}
 */
export const askMaker = workerAt("maker/worker.js");
