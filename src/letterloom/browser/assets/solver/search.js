// Exact search over (last spot, spots visited), for boxes whose letters all differ.
//
// A move is a playable word: { word, first, last, visits, steps, level }, where `visits` is a bit
// mask of spots and `steps` the letters that it adds. A place is { spot, visited }.

/** Before the first word, when any spot may come next. */
export const OUTSET = { spot: -1, visited: 0 };

const ANY_STEPS = 0xfffe; // stands for Infinity in a table
const SPOTS_IN = new Uint8Array(1 << 16);
for (let mask = 1; mask < SPOTS_IN.length; mask++)
  SPOTS_IN[mask] = SPOTS_IN[mask >> 1] + (mask & 1);

export class Search {
  #spots;
  #all;
  #movesFrom; // by spot + 1, so that the outset has its own
  #strongFrom; // those of them that no other beats, which are enough to decide what fits
  #lastWord;
  #needs = new Map(); // for a number of words: by place, how many steps it is known to need

  /** `moves` are in alphabetical order. */
  constructor(spots, moves) {
    this.#spots = spots;
    this.#all = (1 << spots) - 1;
    this.#movesFrom = [moves, ...Array.from({ length: spots }, () => [])];
    for (const move of moves) this.#movesFrom[move.first + 1].push(move);
    const strong = this.#movesFrom.slice(1).map(unbeaten);
    this.#strongFrom = [strong.flat(), ...strong];
    this.#lastWord = this.#tabulateLastWords();
  }

  /** The fewest words that finish within `steps`, or Infinity. */
  fewestWords(place, steps = Infinity) {
    if (!this.#isSolvable(place)) return Infinity;
    let words = 0;
    while (!this.canFinish(place, words, steps)) words++;
    return words;
  }

  /** The fewest steps that finish, from a place where something does. */
  fewestSteps(place) {
    let steps = 0;
    while (!this.canFinish(place, Infinity, steps)) steps++;
    return steps;
  }

  canFinish({ spot, visited }, words, steps = Infinity) {
    return this.#fits(spot, visited, words, steps);
  }

  /** Every way to finish within so many words and steps, alphabetically, as lists of moves. */
  *finishes({ spot, visited }, words, steps = Infinity) {
    if (visited === this.#all) return yield [];
    for (const move of this.#movesFrom[spot + 1]) {
      if (!this.#fits(move.last, visited | move.visits, words - 1, steps - move.steps)) continue;
      const next = { spot: move.last, visited: visited | move.visits };
      for (const rest of this.finishes(next, words - 1, steps - move.steps)) yield [move, ...rest];
    }
  }

  #fits(spot, visited, words, steps) {
    // Each spot that is left takes a step, except the one that a chain starts on.
    if (SPOTS_IN[this.#all ^ visited] > steps + (visited ? 0 : 1)) return false;
    if (visited === this.#all) return true;
    if (words < 1) return false;
    const index = this.#index(spot, visited);
    const allowed = Math.min(steps, ANY_STEPS);
    if (words === 1) return this.#lastWord[index] <= allowed;
    const needs = this.#table(words);
    if (needs[index] > allowed) return false;
    for (const move of this.#strongFrom[spot + 1]) {
      if (this.#fits(move.last, visited | move.visits, words - 1, steps - move.steps)) return true;
    }
    needs[index] = allowed + 1;
    return false;
  }

  /** By place, the fewest steps of a word that finishes from there. */
  #tabulateLastWords() {
    const table = new Uint16Array(this.#index(this.#spots, 0)).fill(ANY_STEPS + 1);
    for (const [from, moves] of this.#strongFrom.entries()) {
      for (const { visits, steps } of moves) {
        // It finishes wherever the spots that it misses are visited, with any of its own.
        const least = this.#index(from - 1, this.#all ^ visits);
        for (let own = visits; ; own = (own - 1) & visits) {
          if (steps < table[least | own]) table[least | own] = steps;
          if (!own) break;
        }
      }
    }
    return table;
  }

  #isSolvable(place) {
    const reach = this.#movesFrom[0].reduce((mask, move) => mask | move.visits, place.visited);
    const seen = new Uint8Array(this.#index(this.#spots, 0));
    const leadsOut = (spot, visited) => {
      if (visited === this.#all) return true;
      if (seen[this.#index(spot, visited)]) return false;
      seen[this.#index(spot, visited)] = 1;
      return this.#strongFrom[spot + 1].some((move) => leadsOut(move.last, visited | move.visits));
    };
    return reach === this.#all && leadsOut(place.spot, place.visited);
  }

  #index(spot, visited) {
    return ((spot + 1) << this.#spots) | visited;
  }

  #table(words) {
    let table = this.#needs.get(words);
    if (!table) this.#needs.set(words, (table = new Uint16Array(this.#index(this.#spots, 0))));
    return table;
  }
}

/** A move beats another that ends on its spot if it visits as much in as few steps. */
function unbeaten(moves) {
  const endingOn = [];
  const breadth = ({ visits }) => SPOTS_IN[visits];
  return [...moves]
    .sort((a, b) => breadth(b) - breadth(a) || a.steps - b.steps)
    .filter((move) => {
      const rivals = (endingOn[move.last] ??= []);
      const beats = ({ visits, steps }) => steps <= move.steps && !(move.visits & ~visits);
      return !rivals.some(beats) && rivals.push(move);
    });
}
