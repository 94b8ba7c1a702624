"""Proving an optimum: raise a budget until a solution fits, so that each "no" is a bound."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from operator import itemgetter
from typing import TypeVar

from letterloom._base import limits
from letterloom._base.deadline import OutOfEffortError, OutOfTimeError, TimeLimit
from letterloom.box._kernel.search import NO_LIMIT, Page, Search
from letterloom.box._model.chains import Answer, Chain
from letterloom.box._solving.position import Position

Result = TypeVar("Result")

# After so much effort, spend about as much on a table over so many spots and a beam so wide.
_TIERS = ((1_000_000, 9, 4), (8_000_000, 12, 24), (50_000_000, 15, 150), (600_000_000, 18, 900))
_SMALL_BOX_TIER = (0, 5, 0)  # with few moves, prices for steps pay for themselves at once
_TABLE_GROWTH = 8  # from one tier to the next. With many moves, tables cost more than is listed
_EFFORT_PER_MOVE = 12
_SHORT_WORD_STEPS = 4  # a budget of such short words is hardly a limit on words
_FEW_MOVES = 4_000
_VERY_FEW_MOVES = 1_000  # then a second set of prices costs more than the search
_PAGE = 4096
_STEPS = itemgetter(0)
ORDERS = ("familiar", "words", "letters")
_RUNNER_UP_EFFORT = 1_000_000  # for each that is asked for: a few thousandths of a second


def few_short_chains(
    search: Search, length: int, fewest: int, most: int, plain: bool
) -> list[Chain] | None:
    """Solutions of one or two words need no bound. If they fit on a page, one walk finds all."""
    page = search.page(length, fewest, most, plain, None, _PAGE)
    return sorted(page.chains(), key=_STEPS) if len(page) < _PAGE else None


class Prover:
    """`offer` hears of every solution found on the way. Past `most_effort`, the prover gives up
    with OutOfEffortError, at the same point on every machine."""

    def __init__(
        self,
        search: Search,
        *,
        offer: Callable[[Chain], None] | None = None,
        most_effort: int | None = None,
    ) -> None:
        self.search = search
        self.most_effort = most_effort
        self._offer = offer
        self._aim: tuple[int, bool] | None = None
        self._effort_of_moves = _EFFORT_PER_MOVE * search.move_count
        self._is_small = search.move_count <= _FEW_MOVES
        self._is_tiny = search.move_count <= _VERY_FEW_MOVES
        self._tiers: tuple[tuple[int, int, int], ...] = _TIERS
        self._tier = self._next_table_work = 0
        self._tiers_reached: dict[tuple[int, bool], int] = {}

    def find(self, words: int, steps: int) -> Chain | None:
        """Some solution of at most so many words and steps."""
        chain = self._persist(partial(self.search.find, words, steps), words, steps)
        if chain and self._offer:
            self._offer(chain)
        return chain

    def in_order(
        self, length: int, fewest: int, most: int, *, first: int = _PAGE, plain: bool = False
    ) -> Iterator[Chain]:
        """The solutions of a length and a range of steps: fewest steps first, then alphabetically.

        Pages start at `first` solutions and grow. If `plain`, redundant ones are left out.
        """
        if length <= 2:
            self.search.allow(self._effort_left())
            if (chains := few_short_chains(self.search, length, fewest, most, plain)) is not None:
                yield from chains
                return
        for _, page in self.pages(length, fewest, most, first=first, plain=plain):
            yield from page.chains()

    def pages(
        self,
        length: int,
        fewest: int,
        most: int,
        *,
        first: int = _PAGE,
        plain: bool = False,
        wanted: int | None = None,
    ) -> Iterator[tuple[int, Page]]:
        """The first `wanted` of `in_order`, a page at a time, each of one number of steps."""
        size, left = first, float("inf") if wanted is None else wanted
        for steps in range(fewest, min(most, length * self.search.most_steps) + 1):
            after = None
            while left:
                limit = int(min(size, left))
                ask = partial(self.search.page, length, steps, steps, plain, after, limit)
                if page := self._persist(ask, length, steps):
                    yield steps, page
                left -= len(page)
                if len(page) < limit:
                    break
                after, size = page.last(), min(2 * size, _PAGE)

    def is_solvable(self) -> bool:
        self.search.allow(_TIERS[0][0] + self._effort_of_moves)
        try:
            return self.search.is_solvable()
        except OutOfEffortError:
            self.search.allow(None)
        if self.guess(_TIERS[0][2]):
            return True
        self.search.allow(self.most_effort)
        return self.search.is_solvable()

    def prepare(self) -> None:
        """Strengthen the bound before a long job that cannot be asked again, such as a count."""
        if not self._is_small:
            self.search.sharpen(NO_LIMIT, False, _TIERS[1][1])

    def _persist(self, ask: Callable[[], Result], words: int, steps: int) -> Result:
        """The answer to a question with this budget, asked again after each stronger bound."""
        count_steps = steps < NO_LIMIT
        is_tight = steps <= _SHORT_WORD_STEPS * words and not self._is_tiny
        self.search.expect_scarce_steps(is_tight)
        aim = words if count_steps and not is_tight else NO_LIMIT, count_steps
        if aim != self._aim:
            self._aim, self._tier, self._next_table_work = aim, 0, 0
            self._tiers = (_SMALL_BOX_TIER, *_TIERS) if self._is_small and count_steps else _TIERS
        while True:
            self.search.allow(self._allowance())
            try:
                return ask()
            except OutOfEffortError:
                self.search.allow(None)
                is_spent = self.most_effort is not None and self.search.work >= self.most_effort
                if is_spent or not (self._tiers_reached or self._is_small):
                    self.guess(1, *aim)
                if is_spent:
                    raise
            # An aim that proved hard before gets the same strength again at once.
            self._tier = self._tiers_reached[aim] = max(self._tier, self._tiers_reached.get(aim, 0))
            _, pattern_size, width = self._tiers[self._tier]
            self._next_table_work = _TABLE_GROWTH * self.search.sharpen(*aim, pattern_size)
            self._tier += 1
            self.guess(width, *aim)

    def _effort_left(self) -> int | None:
        return None if self.most_effort is None else self.most_effort - self.search.work

    def _allowance(self) -> int | None:
        left = self._effort_left()
        if self._tier == len(self._tiers):
            return left
        patience = max(self._tiers[self._tier][0], self._next_table_work) + self._effort_of_moves
        return patience if left is None else min(left, patience)

    def guess(self, width: int, words: int = NO_LIMIT, count_steps: bool = False) -> bool:
        """Offer a good solution, if a beam of this width finds one."""
        chain = self.search.guess(width, words, count_steps) if width and self._offer else None
        if chain and self._offer:
            self._offer(chain)
        return chain is not None


class Optimizer:
    """One run of the solver. Words and steps here leave out what was played."""

    def __init__(
        self,
        position: Position,
        best: str,
        deadline: TimeLimit,
        most_words: int = NO_LIMIT,
        most_effort: int | None = None,
    ) -> None:
        self._position = position
        self._best = best
        self._deadline = deadline
        self._most_words = most_words
        self._most_effort = most_effort
        self._found: Chain | None = None
        self._min_words = 1
        visited = max((visited.bit_count() for _, visited in position.starts), default=1)
        self._min_steps = len(position.box.letters) - visited
        self._is_exhaustive = position.is_exhaustive
        self._is_optimal = False
        self._unreachable = ""
        self._spare_effort = 0
        self._most_steps = limits.WORD_LETTERS

    def answer(self, top: int) -> Answer:
        self._spare_effort = top * _RUNNER_UP_EFFORT
        position, plain_steps = self._position, self._min_steps
        ranked: list[Chain] = []
        try:
            ranked.extend(islice(self._ranked(), top))
            self._is_optimal = True
        except (OutOfTimeError, OutOfEffortError, MemoryError):
            pass
        if not self._is_exhaustive:
            self._min_words, self._min_steps = -(-plain_steps // self._most_steps), plain_steps
        elif self._best == "familiar" and not self._is_optimal:
            self._min_steps = plain_steps  # what was proven holds only for the familiar words
        chains = ranked or ([self._found] if self._found else [])
        return Answer(
            box=position.box,
            solutions=tuple(map(position.solution, chains)),
            proven=self._is_optimal and self._is_exhaustive,
            min_words=len(position.played) + self._min_words,
            min_letters=position.played_letters + self._min_steps,
            unreachable=self._unreachable,
        )

    def _ranked(self) -> Iterator[Chain]:
        prover = self._prover(self._position.search(self._deadline))
        self._most_steps = max(1, prover.search.most_steps)
        if self._most_words < 1 or not self._is_solvable(prover):
            return
        if self._best == "letters":
            if self._most_words == NO_LIMIT or self._prove_words(prover, NO_LIMIT):
                yield from self._by_letters(prover)
        elif self._prove_words(prover, NO_LIMIT):
            if self._best == "words":
                yield from self._shortest(prover)
            else:
                yield from self._by_familiarity(prover)

    def _prover(self, search: Search) -> Prover:
        self._is_exhaustive &= search.is_exhaustive
        return Prover(search, offer=self._offer, most_effort=self._most_effort)

    def _is_solvable(self, prover: Prover) -> bool:
        if prover.is_solvable():
            return True
        done = -1 if self._position.starts else 0
        for _, visited in self._position.starts:
            done &= visited
        uses = zip(self._position.box.letters, prover.search.uses(), strict=True)
        dead = (c for spot, (c, count) in enumerate(uses) if not count and not done >> spot & 1)
        self._unreachable = "".join(dict.fromkeys(dead))
        return False

    def _prove_words(self, prover: Prover, steps: int) -> bool:
        """Raise `_min_words` to the fewest that fit within the steps, unless that is too many."""
        while self._min_words <= self._most_words:
            if self._has(self._min_words, steps) or prover.find(self._min_words, steps):
                return True
            self._min_words += 1
        return False

    def _prove_steps(self, prover: Prover, words: int) -> None:
        while not (self._has(words, self._min_steps) or prover.find(words, self._min_steps)):
            self._min_steps += 1

    def _has(self, words: int, steps: int) -> bool:
        return bool(self._found and len(self._found[1]) <= words and self._found[0] <= steps)

    def _shortest(self, prover: Prover) -> Iterator[Chain]:
        if self._min_words > 2:  # two-word solutions are quicker to list than to bound
            self._prove_steps(prover, self._min_words)
            self._is_optimal = True
        chains = prover.in_order(self._min_words, self._min_steps, NO_LIMIT, first=1)
        return self._with_runners_up(prover, chains)

    def _by_letters(self, prover: Prover) -> Iterator[Chain]:
        self._prove_steps(prover, self._most_words)
        steps = self._min_steps
        self._prove_words(prover, NO_LIMIT)  # prices for too few words would make a useless bound
        self._prove_words(prover, steps)
        self._is_optimal = True
        lengths = range(self._min_words, min(steps, self._most_words) + 1)
        chains = (c for words in lengths for c in prover.in_order(words, steps, steps, first=1))
        return self._with_runners_up(prover, chains)

    def _with_runners_up(self, prover: Prover, chains: Iterator[Chain]) -> Iterator[Chain]:
        """Only the first solution is worth any amount of effort."""
        best = next(chains)
        self._min_steps, self._is_optimal = best[0], True
        yield best
        prover.most_effort = prover.search.work + self._spare_effort
        yield from chains

    def _by_familiarity(self, prover: Prover) -> Iterator[Chain]:
        words, plain_steps, shown = self._min_words, self._min_steps, 0
        for level in sorted(prover.search.levels()):
            narrow = self._prover(self._position.search(self._deadline, level))
            if shown:
                narrow.most_effort = self._spare_effort
                chains = narrow.in_order(words, plain_steps, NO_LIMIT, first=1)
            elif narrow.find(words, NO_LIMIT):
                chains = self._shortest(narrow)
            else:
                continue
            for chain in chains:
                if max(chain[2]) == level:  # the others came at a lower level
                    shown += 1
                    yield chain

    def _offer(self, chain: Chain) -> None:
        is_better = self._found is None or self._rank(chain) < self._rank(self._found)
        if is_better and len(chain[1]) <= self._most_words:
            self._found = chain

    def _rank(self, chain: Chain) -> tuple[int, int, int]:
        steps, words, levels = chain
        if self._best == "letters":
            return steps, len(words), 0
        return len(words), max(levels) if self._best == "familiar" else 0, steps
