"""A square for each word of a class's list, as a clue or a hidden word."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from letterloom._base.errors import InputError, NotFoundError, another, without
from letterloom.square._making.generate import generate, variants
from letterloom.square._making.knitting import can_knit
from letterloom.square._model.edits import Edit, changed, edit_of
from letterloom.square._model.puzzle import parse_difficulty
from letterloom.square._model.rules import SIZES, Rules, or_perfect
from letterloom.square._puzzle import Puzzle
from letterloom.square._solving.steering import Steering
from letterloom.words import WordList, capitals
from letterloom.words._in_order import Skipped, class_list, for_each, unkind_in
from letterloom.words._list import or_builtin
from letterloom.words._marks import clumsy_in, fit_level, unsuitable_in

_LENGTHS = range(SIZES[0] - 1, SIZES[-1] + 2)  # with a letter dropped or added
_RESTING = 30  # hidden words


def generate_each(
    given: Iterable[str],
    rules: Rules | None = None,
    *,
    size: int | None = None,
    seed: int | str = 0,
    difficulty: str | None = None,
    words: WordList | None = None,
    steering: Steering | None = None,
    time_limit: float | None = None,
    skipped: Skipped | None = None,
) -> Iterator[Puzzle]:
    """A fair puzzle for each given word, listed or not, in order, which has it in either role.

    Where a word needs it, the `rules` are loosened, and then the `size` changes. A word that cannot
    be used raises an error that names it, unless there is a `skipped` to call with that error.
    """
    words, steering = or_builtin(words), steering or Steering()
    if steering.around or steering.require:
        other = "around" if steering.around else "require"
        raise InputError("each puzzle is made for one word of the list", without(other))
    entries = class_list(given, words.language)
    level = parse_difficulty(difficulty) if difficulty else None
    size = or_perfect(rules, size).size if rules or size else None
    asked = [or_perfect(rules, size)] if rules else []
    listed = words.levels(steering.level or fit_level(words))
    unfit = unsuitable_in(words) | clumsy_in(words)
    usable = {word for word in listed if len(word) in _LENGTHS and word not in unfit}
    made: set[frozenset[str]] = set()
    recent: deque[str] = deque(maxlen=_RESTING)

    def puzzle_with(word: str) -> Puzzle:
        if len(word) not in _LENGTHS:
            span = f"{_LENGTHS[0]} to {_LENGTHS[-1]}"
            raise NotFoundError(
                f"{capitals(word)} cannot be on a square, whose words have {span} letters"
            )
        resting = [other for other in recent if not edit_of(other, word)]
        ban = sorted({*resting, *unkind_in(words)} - {word})
        own = replace(steering, require=[word], ban=[*steering.ban, *ban])
        loosened = (one for one in _loosened(word, size) if _may_have_a_group(word, one, usable))
        for variant in chain(asked, loosened):
            if own.misfits(variant):
                continue
            with suppress(NotFoundError):
                puzzles = generate(
                    variant,
                    seed=f"{seed} {word}",
                    difficulty=level,
                    words=words,
                    steering=own,
                    avoid=made,
                    time_limit=time_limit,
                )
                puzzle = next(puzzles)
                made.add(frozenset(puzzle.board.hidden))
                recent.extend(puzzle.board.hidden)
                return puzzle
        cause = f"{capitals(word)} is too unlike other familiar words to be in a group"
        raise NotFoundError(cause, *[another("difficulty")] * bool(level))

    return for_each(entries, puzzle_with, skipped)


def _loosened(word: str, size: int | None) -> list[Rules]:
    """The variants to try, none with a balance, which few words allow and no pupil would notice.

    Large boards are hard, and two changes harder still, unless that keeps a `size` that was asked.
    """
    usual = size or min(len(word), Rules.size)
    ladder = [rules for other in SIZES for rules in variants(other) if can_knit(rules)]
    return sorted(ladder, key=lambda one: (one.two_changes and not size, abs(one.size - usual)))


def _may_have_a_group(word: str, rules: Rules, usable: set[str]) -> bool:
    """A quick look for a hidden word with enough varied clues, as a search in vain is slow."""
    if len(word) not in rules.clue_lengths:
        return False
    edits, letters = {Edit.CHANGED, *rules.edits}, set(word)
    # A clue of the word's hidden word is at most three changes away from it.
    near = [one for one in usable if len(one) in rules.clue_lengths and len(letters - {*one}) <= 3]
    hosts = [one for one in near if len(one) == rules.size and edit_of(one, word) in edits]
    for hidden in [word] * (len(word) == rules.size) + hosts:
        own = set(hidden)
        alike = (one for one in near if len(own.difference(one)) <= 1)
        clues = {one for one in alike if edit_of(hidden, one) in edits - {Edit.DOUBLE}}
        clues = (clues - {f"{hidden}s"} | {word}) - {hidden}  # a mere plural is never chosen
        has_room = rules.two_changes and edit_of(hidden, word) != Edit.DOUBLE
        is_varied = has_room or len({changed(hidden, clue) for clue in clues}) > 1
        if is_varied and len(clues) + has_room >= rules.size:
            return True
    return False
