"""The one maker of boxes: first an answer, then its layout. The browser's is maker/box/maker.js."""

from collections.abc import Container, Set
from dataclasses import dataclass, replace
from itertools import chain, islice

from letterloom._base import limits
from letterloom._base.errors import InputError, NotFoundError, another, higher, use
from letterloom._base.random import Random
from letterloom.box._making.answers import Answers, BoxWish, Draft
from letterloom.box._making.arranging import (
    BoxTarget,
    arrangements,
    familiar_word_count,
    quick_layout,
    with_familiar_words,
    with_no_sides,
)
from letterloom.box._making.partners import POLICY, partners_in
from letterloom.box._model.box import Box
from letterloom.box._play.rating import rate
from letterloom.box._puzzle import Puzzle
from letterloom.box._solving.familiar import count_up_to, good_answer
from letterloom.box._solving.listing import solutions
from letterloom.box._solving.position import NEVER, ParsedFilters, Position
from letterloom.words import WordList, normalize
from letterloom.words._letters import letters_of
from letterloom.words._list import derived, index_of, prepared
from letterloom.words._marks import familiar_level, fit_level

_ANSWERS_RATED = 3000  # on the classic box; fewer as boxes grow and rating gets dearer
_LAYOUTS_RATED = 2  # for one answer
_RUNNERS_UP = 10


@dataclass(frozen=True, kw_only=True)
class Used:
    """An answer has no `banned` word, and `stale` ones only as a last resort.

    `letters` has those of each box that is not to come again.
    """

    banned: Set[str] = frozenset()
    stale: Set[str] = frozenset()
    letters: Container[frozenset[str]] = ()


@dataclass(frozen=True, kw_only=True)
class Made:
    box: Box
    answer: tuple[str, ...] = ()
    shortcuts: int | None = None


def make_to_order(
    wish: BoxWish, aim: BoxTarget, used: Used, random: Random, patience: int | None = None
) -> Puzzle:
    """The first puzzle that meets the aim, among so many answers as there is `patience` for."""
    check_alphabet(wish)
    if not any(partners.words for partners in wish.partners()):
        level = wish.level or familiar_level(wish.words)
        raise NotFoundError(f"the list has no words up to level {level}", higher("max_level"))
    patience = patience or max(20, _ANSWERS_RATED // max(1, wish.shape.spots // 7) ** 5)
    stale, has_boxes = used.stale - {*wish.theme}, False
    for avoid in [used.banned | stale, used.banned][: 1 + bool(stale)]:
        spelled = set(letters_of(" ".join(avoid)).split())
        answers = Answers(wish, aim.difficulty == "hard", spelled, random.dice())
        for draft in islice(chain.from_iterable(answers.rounds()), patience):
            if frozenset(draft.letters) not in used.letters:
                for box in islice(arrangements(draft, wish, aim, random), _LAYOUTS_RATED):
                    has_boxes = True
                    if puzzle := _finished(box, draft.answer, wish, aim):
                        return puzzle
    raise NotFoundError(
        f"no {'more ' if used.letters else ''}such puzzles were found",
        another("seed" if has_boxes else "shape"),
        *aim.remedies(),
        higher("max_level"),
        *["lengthen the theme"] * bool(wish.theme),
    )


def make_best(wish: BoxWish, random: Random) -> Made | None:
    """Of some of the best answers, the one whose best layout has the fewest shortcuts."""
    finalists = find_finalists(wish, random, POLICY["finalists"])
    finalists.sort(key=lambda draft: familiar_word_count(with_no_sides(draft), wish))
    judged: list[Made] = []
    for draft in finalists[: POLICY["finalists_laid_out"]]:
        box = next(arrangements(draft, wish, BoxTarget(), random))
        judged.append(_with_shortcuts(box, draft.answer, wish))
        if not judged[-1].shortcuts:  # there are none, or too many to tell the finalists apart
            break
    return min(judged, key=lambda one: (one.shortcuts is None, one.shortcuts), default=None)


def find_finalists(wish: BoxWish, random: Random, most: int) -> list[Draft]:
    """Answers that fit, from the best round that has any."""
    rounds = Answers(wish, False, frozenset(), random.dice()).rounds()
    fitting = ((draft for draft in drafts if quick_layout(draft, wish)) for drafts in rounds)
    return next(filter(None, ([*islice(drafts, most)] for drafts in fitting)), [])


def solved(box: Box, wish: BoxWish) -> Made:
    """A given box, with the best answer that has the setter's words and no word twice, if any."""
    if len(box.letters) + len(wish.include) > limits.SPOTS:
        return Made(box=box)
    filters = ParsedFilters(words=prepared(wish.words, _all_partners), include=wish.include)
    for top in (1, _RUNNERS_UP):
        found = good_answer(Position(box, filters), top=top).solutions
        if answer := next((one.words for one in found if len({*one.words}) == len(one.words)), ()):
            return _with_shortcuts(box, answer, wish)
        if not found:
            break
    return Made(box=box)


def _all_partners(words: WordList) -> WordList:
    *_, partners = partners_in(words, fit_level(words), "beside_own_words")
    spelled = (normalize(word, language=words.language) for word in partners.words)
    return derived(words, {word: words.level(word) for word in spelled})


def check_alphabet(wish: BoxWish) -> None:
    letters = {*index_of(wish.words).alphabet, *letters_of("".join(wish.include))}
    if len(letters) < wish.shape.spots and not wish.repeats:
        cause = f"the word list has too few letters for {wish.shape.spots} spots"
        raise InputError(cause, use(repeats=True), "use a smaller shape")


def _with_shortcuts(box: Box, answer: tuple[str, ...], wish: BoxWish) -> Made:
    search = with_familiar_words(box, answer, wish).search(NEVER)
    is_counted, count = search.words().keys() >= set(answer), count_up_to(search, len(answer))
    return Made(box=box, answer=answer, shortcuts=count and count - is_counted)


def _finished(box: Box, answer: tuple[str, ...], wish: BoxWish, aim: BoxTarget) -> Puzzle | None:
    """The puzzle with its par and grade, if it meets the aim and no single word solves it."""
    words = wish.words
    # No word covers more than 24 spots, and they are slow to trace with repeats.
    if len(box.letters) <= 24 and any(solutions(box, 1, words=words, allow_blocked=True)):
        return None
    if aim.unique:
        level = familiar_level(words) if wish.level is None else wish.level
        filters = ParsedFilters(words=words, allow=answer, max_level=level, allow_blocked=True)
        if count_up_to(Position(box, filters).search(NEVER), len(answer)) != 1:
            return None
    extra = tuple(word for word in answer if word not in words)
    puzzle = Puzzle(box=box, solution=answer, extra_words=extra)
    rating = rate(puzzle, words=words)
    par = max(rating.par or 0, len(answer) + 1)
    return replace(puzzle, par=par, difficulty=rating.difficulty) if aim.is_met_by(rating) else None
