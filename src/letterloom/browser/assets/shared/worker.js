// Tasks that run away from the page's thread: both ends of the line.

import { MissingCode, Problem } from "./checks.js";
import { assetAddress, filePlace, useFilePlace } from "./files.js";
import { catalogueInUse, message, useCatalogue } from "./messages.js";

/**
 * A function that asks the worker with this script for a task. The first question starts it.
 * @param {string} script
 * @returns {(task: string, order: unknown) => Promise<Unchecked>}
 */
export function workerAt(script) {
  /** @type {Worker | null} */
  let worker = null;
  return (task, order) => {
    worker ??= start(script);
    const { port1, port2 } = new MessageChannel();
    const waiting = new AbortController();
    const answer = new Promise((resolve, reject) => {
      /** @param {Event} event A script that was fetched and then failed gives an ErrorEvent. */
      const onerror = (event) => {
        worker = null;
        if (event instanceof ErrorEvent) reject(new Problem(message("problem-solver-failed")));
        else reject(new MissingCode(message("problem-solver-starting")));
      };
      worker?.addEventListener("error", onerror, { signal: waiting.signal });
      port1.onmessage = ({ data }) =>
        data.problem ? reject(new Problem(data.problem)) : resolve(data.answer);
    });
    worker.postMessage({ task, order }, [port2]);
    return answer.finally(() => {
      waiting.abort();
      port1.close();
    });
  };
}

/**
 * A worker is one script that imports nothing, so it is told what the page knows.
 * @param {string} script
 */
function start(script) {
  const worker = new Worker(assetAddress(script));
  worker.postMessage({ catalogue: catalogueInUse(), place: filePlace() });
  return worker;
}

/**
 * Inside a worker: answer each question with `perform`, whose Problems reach the page.
 * @param {(task: Unchecked, order: Unchecked) => Promise<unknown>} perform
 */
export function serve(perform) {
  addEventListener("message", async ({ data, ports: [port] }) => {
    if (!port) {
      useCatalogue(data.catalogue);
      return useFilePlace(data.place);
    }
    try {
      port.postMessage({ answer: await perform(data.task, data.order) });
    } catch (error) {
      if (!(error instanceof Problem)) console.error(error);
      port.postMessage({
        problem: error instanceof Problem ? error.message : message("problem-solver-failed"),
      });
    }
  });
}
