"""Proving an optimum: raise a budget until a solution fits, so each "no" is a lower bound."""

from collections.abc import Iterator
from itertools import islice

from letterloom._base import limits
from letterloom._base.deadline import OutOfEffortError, OutOfTimeError, TimeLimit
from letterloom.box._kernel.search import NO_LIMIT, Search
from letterloom.box._model.solution import Answer, Chain
from letterloom.box._solving.position import Position
from letterloom.box._solving.prover import Prover

ORDERS = ("familiar", "words", "letters")
_RUNNER_UP_EFFORT = 1_000_000  # for each that is asked for: a few thousandths of a second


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
