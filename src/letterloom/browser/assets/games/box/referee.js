// The rules of play. Progress is plain data, and everything else is worked out from it.
//
// `draft` is the word being typed, with the letter carried over from the last word. It holds just
// what the player gave, legal or not. `picks` has the spots that were tapped, for `follow`.
// `wiped` is what Restart took away.

import { isCount, isFlag, isText, isWord, listOf, optional, shaped } from "../../shared/checks.js";
import { capitals } from "../../shared/text.js";
import { compare, follow, isSolved, lettersIn, play, trace } from "./rules.js";

const EMPTY = { chain: [], draft: "", picks: [] };
const NEW_GAME = { ...EMPTY, wiped: null, hints: 0, gaveUp: false, peeked: false };

const WRITING = {
  chain: listOf(isWord),
  draft: isText,
  picks: optional(listOf(optional(isCount))),
};
const isProgress = shaped({
  ...WRITING,
  wiped: optional(shaped(WRITING)),
  hints: isCount,
  gaveUp: isFlag,
  peeked: isFlag,
});

/** The letter that the next word must start with, if there is a word before it. */
const carried = (chain) => [...(chain.at(-1) ?? "")].at(-1) ?? "";

/** Where the draft starts among the letters traversed. */
const draftStart = (chain) => lettersIn(chain) - 1;

export const isBlank = ({ chain, draft }) => !chain.length && !draft;

/** One puzzle's moves. Each takes the progress and gives its changes, and perhaps a `remark`. */
export class BoxReferee {
  #traced = new Map();

  constructor({ box }) {
    this.box = box;
  }

  /** The saved progress if it fits this box, or else a new game. */
  resume(saved) {
    if (!isProgress(saved)) return NEW_GAME;
    const progress = { ...NEW_GAME, ...saved, picks: saved.picks ?? [] };
    return this.#follow(progress).fault ? NEW_GAME : progress;
  }

  resultOf(progress) {
    const { chain, hints, gaveUp } = progress;
    if (!gaveUp && !isSolved(this.box, this.#follow(progress))) return null;
    return { won: !gaveUp, score: chain.length, hints };
  }

  improves({ chain }, held) {
    return held.progress
      ? compare(chain, held.progress.chain) < 0
      : chain.length < held.result.score;
  }

  /** An empty board for a player who keeps the hints and the sight of the answer so far. */
  replayAfter({ hints, peeked }) {
    return { ...NEW_GAME, hints, peeked };
  }

  /** The chain and as much of the draft as is legal, traced, with the draft's `fault`. */
  tracing(progress) {
    const played = this.#follow(progress);
    const word = progress.draft.trim(); // a phone's keyboard puts a space after a word
    if (!word || isSolved(this.box, played)) return played;
    const traced = trace(this.box, played, word, progress.picks);
    if (!traced.fault?.letter) return traced;
    const legal = [...word].slice(0, traced.fault.letter).join("");
    return { ...trace(this.box, played, legal, progress.picks), fault: traced.fault };
  }

  /** Deleting the carried letter reopens the word before. */
  edit(progress, text) {
    const { chain, draft, picks } = progress;
    if (!text && chain.length) {
      return draft === carried(chain)
        ? { chain: chain.slice(0, -1), draft: chain.at(-1) }
        : this.edit(progress, carried(chain));
    }
    const letters = [...text];
    const changed = [...draft, null].findIndex((letter, place) => letter !== letters[place]);
    // The spot that joins two words belongs to the first.
    const kept = draftStart(chain) + Math.max(changed, chain.length ? 1 : 0);
    return this.#forgivingEcho(progress, { draft: text, picks: picks.slice(0, kept) });
  }

  choose(progress, spot) {
    const before = progress.draft.trim();
    const length = draftStart(progress.chain) + [...before].length;
    const picks = [...Array.from({ length }, (_, place) => progress.picks[place] ?? null), spot];
    return this.#forgivingEcho(progress, { draft: before + this.box.letters[spot], picks });
  }

  submit(progress, isKnown) {
    const word = progress.draft.trim();
    const { fault } = play(this.box, this.#follow(progress), word, isKnown, progress.picks);
    if (fault) return { refusal: fault.message };
    return { chain: [...progress.chain, word], draft: carried([word]) };
  }

  /** A few letters typed after one restart do not make a second forget the words. */
  restart({ chain, draft, picks, wiped }) {
    const isTrifle = !chain.length && wiped?.chain.length;
    return { ...EMPTY, wiped: isTrifle ? wiped : { chain, draft, picks } };
  }

  undoRestart({ wiped }) {
    return { ...wiped, wiped: null };
  }

  /** Many spell a word from its first letter, though that is already there. */
  #forgivingEcho(progress, changes) {
    const letter = carried(progress.chain);
    const isEcho = letter && progress.draft === letter && changes.draft.startsWith(letter + letter);
    if (!isEcho || this.tracing({ ...progress, ...changes }).fault?.letter !== 1) return changes;
    const remark = `The ${capitals(letter)} is already there.`;
    return { draft: changes.draft.slice(letter.length), remark };
  }

  /** With many repeated letters tracing is slow, and the chain is the same for most keys. */
  #follow({ chain, picks }) {
    const key = `${chain} ${picks.slice(0, chain.length && lettersIn(chain))}`;
    if (!this.#traced.has(key)) {
      if (this.#traced.size > 8) this.#traced.clear();
      this.#traced.set(key, follow(this.box, chain, undefined, picks));
    }
    return this.#traced.get(key);
  }
}
