"""What one box is worth to a setter: a solution with the given words, and its shortcuts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from letterloom._base import limits
from letterloom._base.deadline import OutOfEffortError
from letterloom.box._kernel.search import NO_LIMIT, Search
from letterloom.box._model.box import Box
from letterloom.box._model.chains import follow
from letterloom.box._model.shape import polygon
from letterloom.box._solving.familiar import EFFORT, good_answer
from letterloom.box._solving.position import NEVER, ParsedFilters, Position
from letterloom.words import WordList
from letterloom.words._letters import letters_of
from letterloom.words._marks import familiar_level, fit_to_choose

_RUNNERS_UP = 10
_FOURTH_WORD = 8  # multiplies the work of a count that is anywhere near too dear, at the least
_EFFORT_PER_WORD = 200  # the Python around a search, in the kernel's units
_SOLVING_EFFORT = EFFORT // 200


@dataclass(frozen=True, kw_only=True)
class Candidate:
    box: Box
    solution: tuple[str, ...] = ()
    rarest: int = 0
    shortcuts: int | None = None

    def merit(self) -> tuple[bool, int, int]:
        """Of the solution; lower is better."""
        return not self.solution, self.rarest, len(self.solution)


class Judge:
    """`effort` adds up its work, for a caller that must stop at the same point on every machine."""

    def __init__(self, own: tuple[str, ...], repeats: bool, words: WordList) -> None:
        self._own, self._words, self.level = own, words, familiar_level(words)
        self._letters, self._finishers = set(letters_of("".join(own))), _with_own_letter(own)
        self._orders = list(_orders(own, own if repeats else self._finishers))
        self._thought_of: tuple[set[str], WordList] | None = None
        self.effort = 0

    def solved(self, box: Box, level: int, most_words: int = NO_LIMIT) -> Candidate:
        """With the best solution that has every given word and no word twice, if one is found."""
        for order in self._orders:
            progress = follow(box, order)
            if not (progress.fault or progress.unused):
                return Candidate(box=box, solution=order)
        too_many = len(box.letters) + len(self._own) > limits.SPOTS
        ends_too_soon = not (box.has_repeats or self._finishers) and self._letters >= {*box.letters}
        if too_many or ends_too_soon:
            return Candidate(box=box)
        words = fit_to_choose(self._words)
        position = Position(
            box, ParsedFilters(words=words, include=self._own, max_level=level, allow_blocked=False)
        )
        answer = good_answer(position, most_words)
        self.effort += _EFFORT_PER_WORD * len(position.words)
        self.effort += _SOLVING_EFFORT * 2 ** len(self._own) if answer.proven else EFFORT
        if answer.best and _has_a_word_twice(answer.best.words):
            answer = good_answer(position, top=_RUNNERS_UP)
        chains = (one.words for one in answer.solutions if not _has_a_word_twice(one.words))
        solution = next(chains, ())
        added = [word for word in solution if word not in self._own]
        rarest = max([self.level, *map(self._words.level, added)])
        return Candidate(box=box, solution=solution, rarest=rarest)

    def counted(self, candidate: Candidate) -> Candidate:
        """With its shortcuts, unless they are too many."""
        search = self.search(candidate.box)
        count = self.count(search, len(candidate.solution))
        is_counted = search.words().keys() >= set(candidate.solution)
        return replace(candidate, shortcuts=None if count is None else count - is_counted)

    def count(self, search: Search, most_words: int) -> int | None:
        """The solutions of up to so many words, unless counting them takes too much effort."""
        total, start = 0, search.work
        search.allow(EFFORT)
        try:
            for length in range(1, most_words + 1):
                before = search.work
                total += search.count(length, False, [])[0]
                # No longer count takes less work, so the end may be known to be out of reach.
                each = (search.work - before) * (_FOURTH_WORD if length == 3 else 1)
                if search.work - start + (most_words - length) * each > EFFORT:
                    return None
        except (OutOfEffortError, MemoryError):
            return None
        finally:
            self.effort += search.work
        return total

    def search(self, box: Box) -> Search:
        """Over the words that a player may think of."""
        filters = ParsedFilters(words=self.thought_of(box), allow_blocked=True)
        return Position(box, filters).search(NEVER)

    def thought_of(self, box: Box) -> WordList:
        """The familiar words, and the setter's own, that some layout of these letters can play."""
        if box.has_repeats or not self._thought_of or self._thought_of[0] != set(box.letters):
            filters = ParsedFilters(
                words=self._words, allow=self._own, max_level=self.level, allow_blocked=True
            )
            found = Position(box if box.has_repeats else _with_no_sides(box), filters).words
            if box.has_repeats:
                return found
            self._thought_of = set(box.letters), found
        return self._thought_of[1]

    def richness(self, box: Box) -> int:
        """About how many familiar words its letters make. Few words make few shortcuts."""
        filters = ParsedFilters(words=self._words, max_level=self.level, allow_blocked=True)
        return Position(_with_no_sides(box), filters).search(NEVER).move_count


def _with_no_sides(box: Box) -> Box:
    return replace(box, shape=polygon((1,) * len(box.letters)))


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
