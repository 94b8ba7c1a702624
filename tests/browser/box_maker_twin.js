// Answers the cases on standard input with the browser's box maker, for test_box_maker.py.

import { readFileSync } from "node:fs";
import { Designer } from "../../src/letterloom/browser/assets/maker/box/designer.js";
import { fewestCopies, layouts } from "../../src/letterloom/browser/assets/maker/box/placing.js";
import { gradeOf, shortcutsOf } from "../../src/letterloom/browser/assets/maker/box/puzzle.js";
import { Shape } from "../../src/letterloom/browser/assets/maker/box/shape.js";
import { Stock } from "../../src/letterloom/browser/assets/maker/stock.js";
import { TASKS } from "../../src/letterloom/browser/assets/maker/tasks.js";
import { useCatalogue } from "../../src/letterloom/browser/assets/shared/messages.js";

const { catalogue, files, cases } = JSON.parse(readFileSync(0, "utf8"));
useCatalogue(catalogue);
globalThis.fetch = async () => new Response(files.lexicon);
const stock = new Stock(JSON.parse(files.stock));

const PARTS = {
  fits: (stock, { words, shape, repeats }) =>
    fewestCopies(words, Shape.named(stock, shape), repeats, { left: Infinity }) !== null,
  layouts: (stock, { words, shape }) =>
    [...layouts(words, Shape.named(stock, shape), 0, { left: Infinity })].length,
  judge(stock, { letters, shape, length }) {
    const designer = new Designer(stock, { own: [], shape: Shape.named(stock, shape), copies: 0 });
    const shortcuts = shortcutsOf(designer, [...letters], Array(length).fill(""));
    return { ...gradeOf(designer, [...letters]), solutions: shortcuts?.count };
  },
};

const answers = [];
for (const [task, order] of cases) {
  answers.push(await { ...TASKS, ...PARTS }[task](stock, order));
}
process.stdout.write(JSON.stringify(answers));
