// Answers the cases on standard input with the browser's box maker, for test_box_maker.py.

import { readFileSync } from "node:fs";
import { wishesForAClass } from "../../src/letterloom/browser/assets/maker/box/make.js";
import { BoxMaker } from "../../src/letterloom/browser/assets/maker/box/maker.js";
import { fits, layouts } from "../../src/letterloom/browser/assets/maker/box/placing.js";
import { gradeOf, shortcutsOf } from "../../src/letterloom/browser/assets/maker/box/puzzle.js";
import { Shape } from "../../src/letterloom/browser/assets/maker/box/shape.js";
import { Stock } from "../../src/letterloom/browser/assets/maker/stock.js";
import { TASKS } from "../../src/letterloom/browser/assets/maker/tasks.js";
import { useFilePlace } from "../../src/letterloom/browser/assets/shared/files.js";
import { useCatalogue } from "../../src/letterloom/browser/assets/shared/messages.js";

const { catalogue, files, cases } = JSON.parse(readFileSync(0, "utf8"));
useCatalogue(catalogue);
useFilePlace({ root: "", assets: "", isStored: false });
globalThis.fetch = async () => new Response(files.lexicon);
const stock = new Stock(JSON.parse(files.stock));

const PARTS = {
  fits: (stock, { words, shape, repeats }) =>
    fits(words, Shape.named(stock, shape), repeats, { left: Infinity }),
  layouts: (stock, { words, shape }) =>
    [...layouts(words, Shape.named(stock, shape), 0, { left: Infinity })].length,
  answers(stock, { shape, seed, avoid = [], count, ...wish }) {
    const whole = { ...wish, shape: Shape.named(stock, shape), avoid: new Set(avoid) };
    const found = [];
    for (const drafts of new BoxMaker(stock, whole, seed).rounds()) {
      for (const { answer, path } of drafts) if (found.push([answer, path]) === count) return found;
    }
    return found;
  },
  wishes: (stock, { shape, children }) =>
    [...wishesForAClass(stock, { shape: Shape.named(stock, shape), children })].map((one) => [
      one.shape.sides.map(({ length }) => length),
      one.ownMustLead,
      one.partnersFor,
      one.longestPartner,
    ]),
  judge(stock, { letters, shape, length }) {
    const maker = new BoxMaker(stock, { shape: Shape.named(stock, shape) });
    const shortcuts = shortcutsOf(maker, [...letters], Array(length).fill(""));
    return { ...gradeOf(maker, [...letters]), solutions: shortcuts?.count };
  },
};

const answers = [];
for (const [task, order] of cases) {
  answers.push(await { ...TASKS, ...PARTS }[task](stock, order));
}
process.stdout.write(JSON.stringify(answers));
