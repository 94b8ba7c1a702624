"""Generating puzzles from a seed: an answer first, and then a box around it."""

from collections import deque
from collections.abc import Iterable, Iterator, Set
from dataclasses import replace
from functools import partial
from itertools import chain, islice

from letterloom._base.deadline import check_deadlines
from letterloom._base.errors import InputError, NotFoundError, another, higher, use, without
from letterloom._base.random import Random, Seeded, or_new
from letterloom._base.supply import is_for_practice
from letterloom._base.text import listed, quoted
from letterloom.box._making.arranging import Answers, BoxTarget, Pair, arrangements
from letterloom.box._making.drafting import draft, lay_out
from letterloom.box._model.box import MIN_LENGTH, Box, check_min_length
from letterloom.box._model.shape import Shape
from letterloom.box._play.rating import DIFFICULTIES, SCORES, rate, usual_length
from letterloom.box._puzzle import Puzzle
from letterloom.box._solving.familiar import Vocabulary, count_up_to, good_answer, has_double
from letterloom.box._solving.layouts import layouts_fit
from letterloom.box._solving.listing import solutions
from letterloom.box._solving.position import NEVER, ParsedFilters, Position
from letterloom.words import WordList, capitals, is_blocked
from letterloom.words._in_order import Skipped, as_entries, for_each
from letterloom.words._letters import letters_of
from letterloom.words._list import or_builtin, prepared
from letterloom.words._marks import familiar_level, fit_to_choose

_REMEMBERED = 365  # puzzles
_CLASSIC = Shape.parse("4x3")
_PAIRS, _HASTY_PAIRS = 4000, 300  # tries at two words that fill the box
_LAYOUTS_RATED = 2  # for one pair
_DRAFTS = 3000  # on the classic box; fewer as boxes grow and drafts get dearer
_PATIENCE = 120  # drafts before a shape other than the classic may take one more word


def generate(
    *,
    shape: Shape | str = "4x3",
    seed: int | str | None = None,
    count: int = 1,
    difficulty: str | None = None,
    unique: bool = False,
    theme: Iterable[str] = (),
    repeats: bool = False,
    min_length: int = MIN_LENGTH,
    max_level: int | None = None,
    words: WordList | None = None,
    skipped: Skipped | None = None,
) -> Seeded[Puzzle]:
    """Different puzzles, each with a par, a short familiar solution, and none of one word.

    No answer word comes twice in 365 puzzles, while the list has others.
    `unique` asks that no other familiar solution is as short. With a `theme`, the solution has one
    of its words, and two where they chain; `skipped` is called with an error for each that cannot
    go on the box. Raises NotFoundError when no more can be found.

    Without a `seed` they are new each time, and the iterator's `seed` gives them again.
    """
    seed = or_new(seed)
    check_min_length(min_length)
    aim, shape, words = aim_of(difficulty, unique), Shape.parse(shape), or_builtin(words)
    entries = sorted(set(as_entries(theme, words.language)))
    check = partial(as_theme, shape=shape, repeats=repeats, min_length=min_length)
    usable = tuple(for_each(entries, check, skipped or (lambda _: None)))
    if entries and not usable:
        raise NotFoundError(
            f"no word of the theme can go on {shape}", "add some without double letters"
        )
    generator = BoxGenerator(
        words, shape=shape, repeats=repeats, min_length=min_length, level=max_level, theme=usable
    )

    def puzzles() -> Iterator[Puzzle]:
        made: set[str] = set()
        recent: deque[tuple[str, ...]] = deque(maxlen=_REMEMBERED)
        for number in range(count):
            stale = {word for answer in recent for word in answer}
            puzzle = generator.puzzle(Random("box", seed, number), aim, stale=stale, made=made)
            made.add("".join(sorted(puzzle.box.letters)))
            recent.append(puzzle.solution)
            yield puzzle

    return Seeded(puzzles(), seed)


def aim_of(difficulty: str | None, unique: bool) -> BoxTarget:
    if difficulty not in (None, *DIFFICULTIES):
        raise InputError(f"a difficulty is {listed(DIFFICULTIES, 'or')}, not {quoted(difficulty)}")
    scores = SCORES.get(difficulty or "", BoxTarget.scores)
    return BoxTarget(difficulty=difficulty, scores=scores, unique=unique)


def as_theme(
    word: str, shape: Shape = _CLASSIC, repeats: bool = False, min_length: int = MIN_LENGTH
) -> str:
    shown, letters = capitals(word), letters_of(word)
    if is_blocked(word):
        raise NotFoundError(f"{shown} is a blocked word")
    if len(word) < min_length:
        raise NotFoundError(f"{shown} has fewer than {min_length} letters")
    if has_double(letters) and not repeats:
        raise NotFoundError(f"{shown} has a double letter", use(repeats=True))
    if len(set(letters)) >= shape.spots:
        raise NotFoundError(f"{shown} leaves no spot for another word", another("shape"))
    if not lay_out([letters], shape, repeats, Random(word)):
        raise NotFoundError(f"{shown} cannot be traced on {shape}", another("shape"))
    return word


class BoxGenerator:
    """Up to 12 different letters get a pair of chosen words and the best of all their layouts.

    Other boxes, and lists too small for that, get drafts whose answer the solver finds.
    One that `is_hasty` tries fewer pairs and no drafts, for a caller that has a fallback.
    """

    def __init__(
        self,
        words: WordList,
        *,
        shape: Shape = _CLASSIC,
        repeats: bool = False,
        min_length: int = MIN_LENGTH,
        level: int | None = None,
        theme: tuple[str, ...] = (),
        is_daily: bool = False,
        is_hasty: bool = False,
    ) -> None:
        self._is_daily, self._is_hasty = is_daily, is_hasty
        self._shape, self._repeats, self._min_length = shape, repeats, min_length
        self._words, self._level = words, familiar_level(words) if level is None else level
        self._vocabulary = prepared(words, Vocabulary, self._level)
        self._theme = theme
        if not self._vocabulary.words:
            cause = f"the list has no words up to level {self._level}"
            raise NotFoundError(cause, higher("max_level"))

    def puzzle(
        self,
        random: Random,
        aim: BoxTarget,
        *,
        banned: Set[str] = frozenset(),
        stale: Set[str] = frozenset(),
        made: Set[str] = frozenset(),
    ) -> Puzzle:
        """Its answer has no `banned` word, and `stale` ones only as a last resort.

        `made` has the sorted letters of boxes that it must differ from.
        """
        fresh_only = (stale - set(self._theme)) | banned
        for avoid in [fresh_only] if fresh_only == banned else [fresh_only, banned]:
            for box, answer in chain(self._paired(aim, avoid, random), self._drafted(aim, random)):
                if "".join(sorted(box.letters)) in made or not avoid.isdisjoint(answer):
                    continue
                own = tuple(word for word in answer if word in self._theme)
                if puzzle := finished(box, answer, own, aim, self._words, self._level):
                    return puzzle
        raise NotFoundError(
            f"no {'more ' if made else ''}such puzzles were found",
            another("seed"),
            higher("max_level"),
            *["lengthen the theme"] * bool(self._theme),
            *[without("unique")] * aim.unique,
            *[another("difficulty")] * bool(aim.difficulty),
        )

    def _suits(self, word: str) -> bool:
        fits = len(word) >= self._min_length and len(set(word)) < self._shape.spots
        return fits and (self._repeats or not has_double(word)) and not is_blocked(word)

    def _may_have(self, letters: str) -> bool:
        return not (self._is_daily and is_for_practice(set(letters)))

    def _paired(
        self, aim: BoxTarget, avoid: Set[str], random: Random
    ) -> Iterator[tuple[Box, tuple[str, ...]]]:
        spots = self._shape.spots
        if self._repeats or spots > _CLASSIC.spots or not layouts_fit(self._shape):
            return
        answers = prepared(self._words, Answers, self._level)
        if not (openings := self._theme or answers.words):
            return
        most = _HASTY_PAIRS if self._is_hasty else _PAIRS
        tries = islice(answers.pairs(spots, openings, avoid, random), most)
        pairs: Iterator[Pair] = filter(None, tries)
        if aim.difficulty == "hard":
            pairs = (max(few, key=self._rarity) for few in _in_threes(pairs))
        for pair in chain(self._theme_pairs(random), pairs):
            check_deadlines()
            if min(map(len, pair)) >= self._min_length and self._may_have(
                letters_of("".join(pair))
            ):
                boxes = arrangements(pair, self._shape, self._min_length, self._words, aim, random)
                yield from ((box, pair) for box in islice(boxes, _LAYOUTS_RATED))

    def _theme_pairs(self, random: Random) -> Iterator[tuple[str, str]]:
        theme = random.shuffled(self._theme)[:400]
        pairs = ((a, b) for a in theme for b in theme if a != b and letters_of(a[-1]) == b[0])
        whole = (pair for pair in pairs if len(set(letters_of("".join(pair)))) == self._shape.spots)
        return islice(whole, 15)

    def _drafted(self, aim: BoxTarget, random: Random) -> Iterator[tuple[Box, tuple[str, ...]]]:
        if self._is_hasty:
            return
        shape, printable = self._shape, fit_to_choose(self._words)
        cost = max(1, (shape.spots // 7) ** 3) * (3 if self._repeats else 1)
        openings = chain(self._theme_pairs(random), iter(lambda: self._opening(aim, random), None))
        is_classic = shape == _CLASSIC and self._min_length <= MIN_LENGTH
        for attempt, opening in enumerate(islice(openings, max(20, _DRAFTS // cost))):
            spellings = [letters_of(word) for word in opening]
            letters = draft(spellings, None, shape, self._repeats, self._vocabulary, random)
            if letters is None or not self._may_have(letters):
                continue
            box = Box(letters=letters, shape=shape, min_length=self._min_length)
            filters = ParsedFilters(
                words=printable,
                include=opening if self._theme else (),
                max_level=self._level,
                allow_blocked=False,
            )
            leeway = 0 if is_classic else attempt * cost // _PATIENCE
            best = good_answer(Position(box, filters), usual_length(shape.spots) + leeway).best
            if best and len(best.words) > 1:
                yield box, best.words

    def _opening(self, aim: BoxTarget, random: Random) -> tuple[str, ...]:
        if self._theme:
            return (random.choice(self._theme),)
        least = min(5, self._shape.spots // 2)
        picks = (random.choice(self._vocabulary.words) for _ in range(20))
        good = [word for word in picks if self._suits(word) and least <= len(set(word)) <= 8]
        if aim.difficulty in ("easy", "hard"):
            good.sort(key=self._rarity, reverse=aim.difficulty == "hard")
        return (good[0] if good else random.choice(self._vocabulary.words),)

    def _rarity(self, words: Iterable[str]) -> int:
        """Of the letters. Rare ones make a box hard."""
        bag = self._vocabulary.letter_bag
        return sum(60 // bag.count(letter) for letter in set("".join(words)) if letter in bag)


def finished(
    box: Box,
    answer: tuple[str, ...],
    own: tuple[str, ...],
    aim: BoxTarget,
    words: WordList,
    level: int,
) -> Puzzle | None:
    """The puzzle with its par, if it meets the aim. The user gave the answer's `own` words."""
    if _has_one_word_solution(box, words):
        return None
    if aim.unique:
        filters = ParsedFilters(words=words, allow=own, max_level=level).counting_blocked()
        if count_up_to(Position(box, filters).search(NEVER), len(answer)) != 1:
            return None
    extra = tuple(word for word in own if word not in words)
    puzzle = Puzzle(box=replace(box, language=words.language), solution=answer, extra_words=extra)
    rating = rate(puzzle, words=words)
    par = max(rating.par or 0, len(answer) + 1)
    return replace(puzzle, par=par) if aim.is_met_by(rating) else None


def _has_one_word_solution(box: Box, words: WordList) -> bool:
    if len(box.letters) > 24:  # more than any word covers, and slow to trace with repeats
        return False
    return any(solutions(box, 1, words=words, allow_blocked=True))


def _in_threes(pairs: Iterator[Pair]) -> Iterator[list[Pair]]:
    return iter(lambda: list(islice(pairs, 3)), [])
