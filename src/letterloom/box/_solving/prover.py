"""Asking the kernel questions, and strengthening its bound for as long as one stays hard."""

from collections.abc import Callable, Iterator
from functools import partial
from operator import itemgetter
from typing import TypeVar

from letterloom._base.deadline import OutOfEffortError
from letterloom.box._kernel.search import NO_LIMIT, Page, Search
from letterloom.box._model.solution import Chain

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
