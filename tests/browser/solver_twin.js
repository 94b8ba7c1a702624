// Answers the cases on standard input with the browser's solver, for test_solver_twin.py.

import { readFileSync } from "node:fs";
import { ladderOf } from "../../src/letterloom/browser/assets/games/box/hints.js";
import { readBox } from "../../src/letterloom/browser/assets/games/box/puzzle.js";
import { reasonText, standingText, turnParts } from "../../src/letterloom/browser/assets/games/box/review.js";
import { bitsOf, ladder, stepAfter } from "../../src/letterloom/browser/assets/games/square/hints.js";
import { readSquare } from "../../src/letterloom/browser/assets/games/square/puzzle.js";
import { useCatalogue } from "../../src/letterloom/browser/assets/shared/messages.js";
import { Adviser } from "../../src/letterloom/browser/assets/solver/adviser.js";
import { Lexicon } from "../../src/letterloom/browser/assets/solver/lexicon.js";

const { catalogue, list, cases } = JSON.parse(readFileSync(0, "utf8"));
useCatalogue(catalogue);
const lexicon = new Lexicon(list);

const TASKS = {
  solve: (adviser, question) => adviser.solve(question).finishes,
  claims: (adviser, question) => adviser.solve(question),
  reason(adviser, question) {
    const { reason } = adviser.solve(question);
    return reason && reasonText(reason, question.played);
  },
  hint: (adviser, question) =>
    ladderOf(adviser.hint(question), question.played.length > 0),
  squareHints(_, { document, solved }) {
    const puzzle = readSquare(document);
    return ladder(puzzle, bitsOf(solved), stepAfter(puzzle, bitsOf(solved)).group);
  },
  review(adviser, question) {
    const review = adviser.review(question);
    const standing = review.standing?.rank && standingText(review.standing, review.turns.length);
    const turns = review.turns.map((turn, n) => turnParts(turn, n + 1, turn.word.toUpperCase()).join(""));
    return { ...review, texts: [standing, ...turns, reasonText(review.reason)].filter(Boolean) };
  },
};

const answer = ([task, document, question]) =>
  TASKS[task](new Adviser(lexicon, readBox(document), question), question);
process.stdout.write(JSON.stringify(cases.map(answer)));
