"""A box from given words: first its letters and a solution, then the layout."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise, repeat
from operator import add

from letterloom._base import limits
from letterloom._base.deadline import OutOfEffortError
from letterloom._base.documents import Document, as_document
from letterloom._base.errors import InputError, use
from letterloom._base.limits import check_title
from letterloom._base.random import Random
from letterloom.box._formats.export import draw
from letterloom.box._making.arranging import polite
from letterloom.box._making.colouring import Budget, Colouring, Layout, place
from letterloom.box._making.drafting import draft
from letterloom.box._making.obstacles import NoBoxError, explain
from letterloom.box._model.box import MIN_LENGTH, Box, check_min_length
from letterloom.box._model.chains import follow
from letterloom.box._model.shape import Shape, polygon
from letterloom.box._play.rating import rate
from letterloom.box._puzzle import Puzzle
from letterloom.box._solving.familiar import EFFORT, Vocabulary, count_up_to, good_answer
from letterloom.box._solving.layouts import LONGEST_CHAIN, Layouts, layouts_fit, shuffled
from letterloom.box._solving.optimizer import Optimizer
from letterloom.box._solving.position import NEVER, ParsedFilters, Position
from letterloom.box._solving.solve import TIME_LIMIT
from letterloom.words import WordList
from letterloom.words._letters import capitals, letters_of, parse_words
from letterloom.words._list import or_builtin, prepared
from letterloom.words._marks import familiar_level, fit_level, fit_to_print

_DRAFTS = 80
# Where all layouts can be compared, drafts need only bring letters, and these are enough.
_DRAFTS_OF_LETTERS, _FINALISTS = 10, 3
_RUNNERS_UP = 10
_MOST_SPOTS = 26  # only shapes of very uneven sides have layouts that fit beyond this
_TOTAL_EFFORT = 5 * EFFORT
_EFFORT_PER_WORD = 200  # the Python around a search, in the kernel's units
_SOLVING_EFFORT = EFFORT // 200
_FINALISTS_EFFORT = EFFORT // 6
_ALWAYS_COUNTED = 3  # words
_GROWTH = 50  # of the work of a count, at the least, with each further word


@dataclass(frozen=True, kw_only=True)
class Design:
    """A puzzle made from given words, and what had to be added to them.

    The puzzle's solution uses every given word, and is empty if none was found that can.
    `shortcuts` counts the other solutions of as many words or fewer, in familiar words and the
    given ones, unless they are too many.
    """

    puzzle: Puzzle
    added_letters: str
    added_words: tuple[str, ...]
    shortcuts: int | None

    def to_dict(self) -> Document:
        """The puzzle's file, with what was added."""
        added = as_document(self, "added_words", "shortcuts") | {
            "added_letters": [*self.added_letters]
        }
        return self.puzzle.to_dict() | as_document(self.puzzle, "solution") | added

    def _repr_svg_(self) -> str:
        return draw(replace(self.puzzle, title=""), self.puzzle.solution).to_svg()


def fits(
    given: Iterable[str],
    *,
    shape: Shape | str = "4x3",
    repeats: bool = False,
    time_limit: float | None = TIME_LIMIT,
) -> bool:
    """Whether some box of the shape lets all these words be traced. The answer is exact."""
    budget = Budget(seconds=time_limit)
    return place(_spellings(_parse(given)), Shape.parse(shape), repeats, budget) is not None


def count_layouts(
    given: Iterable[str], *, shape: Shape | str = "4x3", time_limit: float | None = TIME_LIMIT
) -> int:
    """The ways to share the words' letters among the sides, in no order of sides or within them.

    On the lower faces of a cube, where order matters, every placing counts.
    """
    budget = Budget(seconds=time_limit)
    return Colouring(_spellings(_parse(given)), Shape.parse(shape), budget).count()


def make(
    given: Iterable[str],
    *,
    shape: Shape | str = "4x3",
    repeats: bool = False,
    min_length: int = MIN_LENGTH,
    seed: int | str = 0,
    title: str = "",
    words: WordList | None = None,
    time_limit: float | None = TIME_LIMIT,
) -> Design:
    """A box on which the given words, listed or not, can be played. Raises NoBoxError if none.

    The time limit is for deciding that. Which letters are added depends on the seed alone, and of
    all their layouts the box is one with the fewest shortcuts.
    """
    check_min_length(min_length)
    check_title(title)
    shape, words = Shape.parse(shape), or_builtin(words)
    own = _parse(given, words.language)
    if short := next((word for word in own if len(word) < min_length), ""):
        remedies = [f"drop {capitals(short)}", *[use(min_length=len(short))] * (len(short) > 1)]
        raise NoBoxError(f"{capitals(short)} has fewer than {min_length} letters", remedies)
    layout = place(_spellings(own), shape, repeats, Budget(seconds=time_limit))
    if layout is None:
        raise explain(_spellings(own), shape, repeats)
    designer = BoxDesigner(own, layout, shape, repeats, min_length, words)
    best = designer.best(Random("make", seed))
    extra = tuple(word for word in own if word not in words)
    par = rate(Puzzle(box=best.box, extra_words=extra), words=words).par
    par = max(par or 0, len(best.solution) + 1) if best.solution else par
    added = best.box.letters
    for letter in dict.fromkeys(letters_of("".join(own))):
        added = added.replace(letter, "", 1)
    return Design(
        puzzle=Puzzle(
            box=best.box, solution=best.solution, par=par, title=title, extra_words=extra
        ),
        added_letters="".join(sorted(added)),
        added_words=tuple(word for word in best.solution if word not in own),
        shortcuts=best.shortcuts,
    )


def _parse(given: Iterable[str], language: str | None = None) -> tuple[str, ...]:
    own = tuple(dict.fromkeys(parse_words(given, language)))
    if not own:
        raise InputError("there are no words to make a box from", "give at least one")
    return own


def _spellings(words: Iterable[str]) -> list[str]:
    return [letters_of(word) for word in words]


@dataclass(frozen=True, kw_only=True)
class Candidate:
    box: Box
    solution: tuple[str, ...] = ()
    rarest: int = 0
    shortcuts: int | None = None

    def merit(self) -> tuple[bool, int, int]:
        """Of the solution; lower is better."""
        return not self.solution, self.rarest, len(self.solution)


class BoxDesigner:
    def __init__(
        self,
        own: tuple[str, ...],
        layout: Layout,
        shape: Shape,
        repeats: bool,
        min_length: int,
        words: WordList,
    ) -> None:
        self._own, self._layout, self._shape = own, layout, shape
        self._repeats, self._min_length, self._words = repeats, min_length, fit_to_print(words)
        self._level = familiar_level(words)
        # A player may think of any familiar word, and will think of the setter's own.
        self._thought_of = ParsedFilters(
            words=words, allow=own, max_level=self._level, allow_blocked=True
        )
        self._letters, self._finishers = set(letters_of("".join(own))), _with_own_letter(own)
        self._orders = list(_orders(own, own if repeats else self._finishers))
        self._has_all_layouts = not repeats and shape.spots <= _MOST_SPOTS and layouts_fit(shape)
        self._effort = 0

    def best(self, random: Random) -> Candidate:
        chosen = self._chosen(random)
        return replace(chosen, box=polite(chosen.box, self._words, random))

    def _chosen(self, random: Random) -> Candidate:
        """Of the drafts with the best solutions, the one whose letters allow fewest shortcuts."""
        drafts = sorted(self._candidates(random), key=Candidate.merit)
        if not drafts[0].solution:
            return drafts[0]
        equals = [one for one in drafts if one.merit() == drafts[0].merit()]
        self._effort, most_effort = 0, _TOTAL_EFFORT
        if self._has_all_layouts:
            equals.sort(key=self._words_of_its_letters)  # few words make few shortcuts
            equals, most_effort = equals[:_FINALISTS], _FINALISTS_EFFORT
        judged = (self._judged(one, random) for one in equals if self._effort < most_effort)
        return min(judged, key=lambda one: (one.shortcuts is None, one.shortcuts))

    def _candidates(self, random: Random) -> Iterator[Candidate]:
        """A bounded sample of drafts; only if none has a familiar solution, with rarer ones."""
        vocabulary = prepared(self._words, Vocabulary, self._level)
        spellings = list(map(letters_of, self._own))
        tried: dict[object, Candidate] = {}
        is_solved = False
        for number in range(_DRAFTS):
            is_enough = is_solved and self._has_all_layouts and number >= _DRAFTS_OF_LETTERS
            if is_enough or self._effort >= _TOTAL_EFFORT:
                break
            letters = draft(spellings, self._layout, self._shape, self._repeats, vocabulary, random)
            box = Box(
                letters=letters or "",
                shape=self._shape,
                min_length=self._min_length,
                language=self._words.language,
            )
            key = frozenset(map(frozenset, box.sides))
            if key not in tried:
                tried[key] = self._solve(box, self._level)
                is_solved = is_solved or bool(tried[key].solution)
                yield tried[key]
        self._effort = 0
        if self._level < fit_level(self._words) and not is_solved:
            for candidate in tried.values():
                if self._effort < _TOTAL_EFFORT:
                    yield self._solve(candidate.box, fit_level(self._words))

    def _solve(self, box: Box, level: int) -> Candidate:
        for order in self._orders:
            progress = follow(box, order)
            if not (progress.fault or progress.unused):
                return Candidate(box=box, solution=order)
        too_many = len(box.letters) + len(self._own) > limits.SPOTS
        ends_too_soon = not (box.has_repeats or self._finishers) and self._letters >= {*box.letters}
        if too_many or ends_too_soon:
            return Candidate(box=box)
        position = Position(
            box,
            ParsedFilters(
                words=self._words, include=self._own, max_level=level, allow_blocked=False
            ),
        )
        answer = good_answer(position)
        self._effort += _EFFORT_PER_WORD * len(position.words)
        self._effort += _SOLVING_EFFORT * 2 ** len(self._own) if answer.proven else EFFORT
        if answer.best and _has_a_word_twice(answer.best.words):
            answer = Optimizer(position, "familiar", NEVER, most_effort=EFFORT).answer(_RUNNERS_UP)
        chains = (one.words for one in answer.solutions if not _has_a_word_twice(one.words))
        solution = next(chains, ())
        added = [word for word in solution if word not in self._own]
        rarest = max([self._level, *map(self._words.level, added)])
        return Candidate(box=box, solution=solution, rarest=rarest)

    def _words_of_its_letters(self, candidate: Candidate) -> int:
        return self._on_any_layout(candidate.box).search(NEVER).move_count

    def _on_any_layout(self, box: Box) -> Position:
        return Position(replace(box, shape=polygon((1,) * self._shape.spots)), self._thought_of)

    def _laid_out_best(self, candidate: Candidate, random: Random) -> Candidate:
        """The same letters and solution, on the layout that has the fewest other solutions.

        Where those as long are too many to count on every layout, the shorter ones decide.
        """
        box, solution = candidate.box, candidate.solution
        totals: list[int] = []
        with suppress(OutOfEffortError):
            layouts = Layouts(
                box.letters,
                box.shape,
                solution,
                words=self._on_any_layout(box).words,
                allow_blocked=True,
                min_length=box.min_length,
                effort=_TOTAL_EFFORT,
            )
            for length in range(1, min(len(solution), LONGEST_CHAIN) + 1):
                before = layouts.work
                totals = list(map(add, totals or repeat(0), layouts.solutions(length)))
                self._effort += layouts.work - before
                if length >= _ALWAYS_COUNTED and (layouts.work - before) * _GROWTH > EFFORT:
                    break
        if not totals:
            return candidate
        fewest = min(totals)
        chosen = random.choice([layout for layout, total in enumerate(totals) if total == fewest])
        return replace(candidate, box=shuffled(layouts[chosen], random))

    def _judged(self, candidate: Candidate, random: Random) -> Candidate:
        if self._has_all_layouts:
            candidate = self._laid_out_best(candidate, random)
        search = Position(candidate.box, self._thought_of).search(NEVER)
        count = count_up_to(search, len(candidate.solution))
        self._effort += search.work
        is_counted = search.words().keys() >= set(candidate.solution)
        return replace(candidate, shortcuts=None if count is None else count - is_counted)


def _has_a_word_twice(words: Sequence[str]) -> bool:
    return len(set(words)) < len(words)


def _with_own_letter(words: Sequence[str]) -> list[str]:
    """The words that have a letter which no other has. Only they can end a solution of them all."""
    uses = Counter(letter for word in words for letter in set(letters_of(word)))
    return [word for word in words if 1 in map(uses.get, letters_of(word))]


def _orders(words: Sequence[str], finishers: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """For each finisher that can, a chain of all the words that ends with it: an Euler trail."""
    for last in reversed(finishers[-limits.SPOTS :]):
        ending_on: dict[str, list[str]] = {}
        for word in words:
            if word != last:
                ending_on.setdefault(letters_of(word[-1]), []).append(word)
        stack, chain = [last], []
        while stack:
            before = ending_on.get(stack[-1][0])
            if before:
                stack.append(before.pop())
            else:
                chain.append(stack.pop())
        links = pairwise(chain)
        if len(chain) == len(words) and all(letters_of(a[-1]) == b[0] for a, b in links):
            yield tuple(chain)
