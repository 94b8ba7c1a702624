// Answers the cases on standard input with the browser's squares, for test_square_twin.py.

import { readFileSync } from "node:fs";
import { dealSquare, squareAround } from "../../src/letterloom/browser/assets/maker/square/around.js";
import { checkSquares } from "../../src/letterloom/browser/assets/maker/square/check.js";
import { makeSquare } from "../../src/letterloom/browser/assets/maker/square/maker.js";
import { Random } from "../../src/letterloom/browser/assets/maker/random.js";
import { Grouper } from "../../src/letterloom/browser/assets/maker/square/groups.js";
import { Reasoner } from "../../src/letterloom/browser/assets/maker/square/reasoning.js";
import * as model from "../../src/letterloom/browser/assets/maker/square/rules.js";
import { Words } from "../../src/letterloom/browser/assets/maker/square/words.js";
import { Stock } from "../../src/letterloom/browser/assets/maker/stock.js";
import { Problem } from "../../src/letterloom/browser/assets/shared/checks.js";
import { useCatalogue } from "../../src/letterloom/browser/assets/shared/messages.js";

const given = JSON.parse(readFileSync(0, "utf8"));
useCatalogue(given.catalogue);
const [stock, listed] = [new Stock(given.stock), new Set(given.listed)];
const words = new Words(stock, (word) => listed.has(word));

const TASKS = {
  judge({ groups, rules }) {
    const grouper = new Grouper(model.cluesOf(groups), rules, words);
    const spelt = (masks) => masks.map((mask) => model.keyOf(grouper.members(mask))).sort();
    const reasoner = model.keepsClueRule(groups, rules) && new Reasoner(groups, rules, words);
    const isFair = reasoner && reasoner.isFair;
    return {
      ordered: groups.map(({ hidden, clues }) => model.inOrder(hidden, [...clues].reverse())),
      keeps: Boolean(reasoner),
      shared: model.sharedIndexes(groups),
      strictest: model.strictestRules(groups) ?? null,
      groupings: grouper.groupings(1000).map(spelt).map(String).sort(),
      fair: isFair,
      givesAway: model.givesAway(groups),
      ...(isFair && { ...reasoner.grade(), hints: reasoner.hints() }),
      ...(isFair && { possible: spelt(grouper.groups) }),
    };
  },
  deal({ count, ...order }) {
    const avoid = [];
    return [...Array(count).keys()].map((seed) => {
      const document = dealSquare(stock, { ...order, seed, avoid });
      avoid.push(model.keyOf(document.groups.map(({ hidden }) => hidden)));
      return document;
    });
  },
  make: ({ seed, ...wish }) => makeSquare(words, wish, new Random(seed)) ?? null,
  around: (order) => squareAround(words, { seed: 1, ...order }),
  check: (order) => checkSquares(words, order),
};

function answer(order) {
  try {
    return TASKS[given.task](order);
  } catch (error) {
    if (error instanceof Problem) return error.message;
    throw error;
  }
}

process.stdout.write(JSON.stringify(given.orders.map(answer)));
