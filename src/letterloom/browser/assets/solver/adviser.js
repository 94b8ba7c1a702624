// What we tell a player about a box. This mirrors suggestions.py and review.py in box/_play.

import { Solver } from "./solver.js";

const MOST_COUNTED = 10_000;

export class Adviser {
  #words;
  #printable;
  #unblocked;

  /** It never suggests the words in `ban`, and counts those in `allow`. */
  constructor(lexicon, puzzle, { ban = [], allow = [] }) {
    Object.assign(this, { lexicon, puzzle });
    this.#words = lexicon.wordsFor(puzzle, allow);
    const asked = new Set([...puzzle.solution, ...puzzle.extraWords, ...allow]);
    const without = (words) => [...ban, ...words.filter((word) => !asked.has(word))];
    this.#printable = this.#lazySolver(without([...lexicon.blocked, ...lexicon.unsuitable]));
    this.#unblocked = this.#lazySolver(without(lexicon.blocked));
  }

  /** Those of the words that do not count. */
  unlisted({ played }) {
    return played.filter((word) => !this.#words.has(word));
  }

  /** The best `finishes`, and if there are none, the letters that are `unreachable`. */
  solve({ played, best, top }) {
    const solver = this.#solverAfter(played);
    const finishes = solver.finishes(played, best, top);
    return { finishes, unreachable: finishes.length ? [] : solver.unreachable(played) };
  }

  /** The best `finish` if there is one, and the least to `undo` for a solution of fewer `words`. */
  hint({ played, best }) {
    const [finish] = this.solve({ played, best }).finishes;
    const ahead = this.#fewestWords(played);
    for (let kept = played.length - 1; kept >= 0 && finish?.length !== 0; kept--) {
      const words = this.#fewestWords(played.slice(0, kept));
      if (words < ahead) return { finish, shortcut: { undo: played.slice(kept), words } };
    }
    return { finish };
  }

  /** The `standing` of a solution, the best in `familiar` words, and what each of its `turns` did. */
  review({ played }) {
    const isSolved = new Set(played.join("")).size === this.puzzle.box.letters.length;
    const inReach = (count) =>
      Math.min(this.#fewestWords(played.slice(0, count)), isSolved ? played.length : Infinity);
    const turns = played.map((word, count) => {
      const fewest = inReach(count + 1);
      const kept = fewest <= inReach(count);
      const better = kept ? [] : this.solve({ played: played.slice(0, count) }).finishes[0];
      return { word, fewest: fewest === Infinity ? null : fewest, kept, better };
    });
    return { standing: isSolved ? this.#standing(played) : null, familiar: this.#known(), turns };
  }

  /** Its `rank` by letters among the `count` of as many words. With no rank, there are more. */
  #standing(chain) {
    const words = new Map([...chain.map((word) => [word, 0]), ...this.#words]);
    const lengths = new Solver(this.puzzle.box, words).lengths(chain.length, MOST_COUNTED + 1);
    if (lengths.length > MOST_COUNTED) return { count: MOST_COUNTED, rank: null };
    const own = [...chain.join("")].length - chain.length + 1;
    return { count: lengths.length, rank: 1 + lengths.filter((length) => length < own).length };
  }

  /** The shortest solution in everyday words, or in words no rarer than the puzzle's answer. */
  #known() {
    const own = this.puzzle.solution.map((word) => this.#words.get(word) ?? 0);
    const level = Math.max(this.lexicon.familiar, ...own);
    return this.#solverAfter([], level).finishes([], "words")[0] ?? null;
  }

  #fewestWords(played) {
    return this.#solverAfter(played).fewestWords(played);
  }

  /** A box that comes without an answer, and has none that is fit to print, gets what there is. */
  #solverAfter(played, maxLevel) {
    const solver = this.#printable(maxLevel);
    const isEnough = this.puzzle.solution.length || solver.fewestWords(played) < Infinity;
    return isEnough || maxLevel ? solver : this.#unblocked();
  }

  #lazySolver(leftOut) {
    const solvers = new Map();
    return (maxLevel = Infinity) => {
      if (!solvers.has(maxLevel)) {
        const words = new Map(this.#words);
        for (const word of leftOut) words.delete(word);
        words.forEach((level, word) => level > maxLevel && words.delete(word));
        solvers.set(maxLevel, new Solver(this.puzzle.box, words));
      }
      return solvers.get(maxLevel);
    };
  }
}
