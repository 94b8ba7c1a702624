"""Drawing fair boards where letters need not balance, so that any groups can go together.

Groups taken at random have nothing to do with each other, and make a dull board. So each new hidden
word is chosen to fit a clue of an earlier one. That clue is a bridge: it makes decoys.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Container, Iterable, Iterator
from itertools import combinations, cycle, islice
from math import inf
from typing import Protocol

from letterloom._base.deadline import OutOfTimeError, TimeLimit
from letterloom._base.random import Random
from letterloom.square._model.board import Spelling
from letterloom.square._model.edits import Edit, changed, swapped, without
from letterloom.square._model.rules import Rules
from letterloom.square._solving.solve import table_of
from letterloom.square._solving.steering import Vocabulary

_MOST_IN_VAIN = 400  # draws in a row that give nothing new, before the pool counts as empty
_BRIDGED_DRAWS = 200  # of those, how many insist on a bridge
_CHOOSY_DRAWS = 20  # and how many on promising hidden words
_GLANCE = 4  # how many words are compared where there are many to choose from
_NOISE = 4
_SAME_EDIT = 4  # the cost of a second clue that is made the same way
_MISSING_EDIT = 10  # the cost of a hidden word that cannot show one of the rule's edits
_CONTESTED_CLUE = 20  # and of each clue that it needs but an earlier group may take


class Critic(Protocol):
    """What counts against a word."""

    cost: Callable[[str], int]
    hiding_cost: Callable[[str], int]
    may_hide: Callable[[str], bool]


def can_knit(rules: Rules) -> bool:
    return rules.any_index and rules.shared_letters and rules.unbalanced == rules.size


class Neighbours:
    """The `clues` of each word that may be hidden, and the `hosts` that each clue could hide."""

    def __init__(self, vocabulary: Vocabulary, inflected: Container[str]) -> None:
        self.rules = rules = vocabulary.rules
        self.around, self.require = vocabulary.steering.around, vocabulary.steering.require
        self._usable, self._inflected = vocabulary.clues, inflected
        self._doubles: dict[str, list[str]] = {}
        self._matching: dict[str, list[str]] = defaultdict(list)
        for word in filter(self._usable.__contains__, vocabulary.words):
            for pattern in self._patterns(word):
                self._matching[pattern].append(word)
        self.clues = {
            word: own
            for word in vocabulary.hidden
            if len(own := self._clues_of(word)) >= rules.size - rules.two_changes
        }
        self.hosts: dict[str, list[str]] = defaultdict(list)
        for word, own in self.clues.items():
            for clue in own:
                self.hosts[clue].append(word)
        self.promising = dict.fromkeys(filter(self._is_promising, self.clues))

    def _is_promising(self, word: str) -> bool:
        """Whether it has a group that is neither of rhymes nor mostly of plurals."""
        plain = [clue for clue in self.clues[word] if clue not in self._inflected]
        indexes = Counter(changed(word, clue) for clue in plain)
        varied = sum(min(times, 3) for times in indexes.values())
        return word not in self._inflected and varied >= self.rules.size - 1

    def _patterns(self, word: str) -> list[str]:
        """What it has in common with the hidden words that it could be a clue of."""
        if len(word) > self.rules.size:
            return [without(word, index) for index in range(len(word))]
        return _blanked(word, 1) + _blanked(word, 2) * self.rules.two_changes

    def _clues_of(self, word: str) -> dict[str, Edit]:
        found = dict.fromkeys(self._fitting(_blanked(word, 1)), Edit.CHANGED)
        if self.rules.transpose:
            found |= {clue: Edit.SWAPPED for clue in _swaps(word) if clue in self._usable}
        if self.rules.add_drop:
            shorter = [c for i in range(len(word)) if (c := without(word, i)) in self._usable]
            found |= {c: Edit.DROPPED for c in shorter if not self._is_only_an_ending(c, word)}
            longer = self._fitting([word])
            found |= {c: Edit.ADDED for c in longer if not self._is_only_an_ending(word, c)}
        found.pop(word, None)
        return found

    def doubles(self, word: str) -> list[str]:
        """They are too many to find for every word, and too loose a fit to make a bridge."""
        if word not in self._doubles:
            near = self._fitting(_blanked(word, 2)) if self.rules.two_changes else ()
            nearer = {*self._fitting(_blanked(word, 1)), *_swaps(word)}
            self._doubles[word] = [clue for clue in near if clue not in nearer]
        return self._doubles[word]

    def hiding_cost(self, word: str, cost: Callable[[str], int]) -> int:
        """What counts against a hidden word on any board, from the `cost` of each word."""
        own = self.clues[word]
        cheapest = sorted(map(cost, own))[: self.rules.size]
        missing = set(self.rules.edits).difference(own.values(), [Edit.DOUBLE])
        return 2 * cost(word) + sum(cheapest) // 2 + _MISSING_EDIT * len(missing)

    def _fitting(self, patterns: Iterable[str]) -> list[str]:
        return [word for pattern in patterns for word in self._matching.get(pattern, ())]

    def _is_only_an_ending(self, shorter: str, longer: str) -> bool:
        """BALES and BALED are no disguise for BALE."""
        is_form = longer[:-1] == shorter and (longer in self._inflected or longer[-1] == "s")
        return is_form and shorter not in self.require and longer not in self.require


def _swaps(word: str) -> list[str]:
    return [swapped(word, *pair) for pair in combinations(range(len(word)), 2)]


def _blanked(word: str, blanks: int) -> list[str]:
    if blanks == 1:
        return [f"{word[:index]}?{word[index + 1 :]}" for index in range(len(word))]
    pairs = combinations(range(len(word)), 2)
    return [f"{word[:i]}?{word[i + 1 : j]}?{word[j + 1 :]}" for i, j in pairs]


def knitted(
    near: Neighbours, critic: Critic, random: Random, deadline: TimeLimit
) -> Iterator[list[Spelling]]:
    """A fair board of a new hidden set at each turn, or none, until they stop coming."""
    met: set[frozenset[str]] = set()
    in_vain = 0
    for turn in cycle(range(near.rules.size - 1)):
        if deadline.expired():
            raise OutOfTimeError
        draft = _Draft(
            near, near.promising if in_vain < _CHOOSY_DRAWS else near.clues, critic, random
        )
        board = draft.board(bridges=1 + turn)
        hidden = frozenset(word for word, _ in board)
        is_new = board and hidden not in met and (draft.has_bridge() or in_vain >= _BRIDGED_DRAWS)
        if is_new and _is_fair(board, near.rules, deadline):
            met.add(hidden)
            in_vain = 0
            yield [board]
        elif (in_vain := in_vain + 1) > _MOST_IN_VAIN:
            return
        else:
            yield []


def _is_fair(board: Spelling, rules: Rules, deadline: TimeLimit) -> bool:
    clues = [clue for _, own in board for clue in own]
    return len(table_of(rules, clues, deadline).groupings(2)) == 1


class _Draft:
    """One attempt at a board."""

    def __init__(
        self, near: Neighbours, candidates: Collection[str], critic: Critic, random: Random
    ) -> None:
        self._near, self._candidates, self._critic, self._random = near, candidates, critic, random
        self._size, self._edits = near.rules.size, near.rules.edits
        self._groups: dict[str, list[str]] = {word: [] for word in near.around}

    def board(self, bridges: int) -> Spelling:
        """It is empty if the attempt fails."""
        is_placed = all(map(self._place, self._near.require))
        if not (is_placed and self._groups.keys() <= self._near.clues.keys()):
            return ()
        for left in range(self._size - len(self._groups), 0, -1):
            if left == 1:  # promising words are few, and one group of plurals does no harm
                self._candidates = self._near.clues
            if not (self._groups and left <= bridges and self._bridge()):
                self._hide(list(self._candidates))
        neediest_first = sorted(self._groups, key=lambda word: len(self._near.clues[word]))
        if len(self._groups) != self._size or not all(map(self._fill, neediest_first)):
            return ()
        return tuple((word, tuple(clues)) for word, clues in self._groups.items())

    def has_bridge(self) -> bool:
        return any(
            clue in self._near.clues[word]
            for word in self._groups
            for other, clues in self._groups.items()
            for clue in clues
            if other != word
        )

    def _used(self) -> set[str]:
        return set(self._groups).union(*self._groups.values())

    def _place(self, word: str) -> bool:
        """Put a required word on the board, as a clue or hidden."""
        if word in (used := self._used()):
            return True
        hosts = [*self._near.hosts.get(word, ()), *[word] * (word in self._near.clues)]
        hosts += [host for host in self._near.doubles(word) if host in self._near.clues]
        if self._near.around or len(self._groups) == self._size:
            hosts = [host for host in hosts if host in self._groups] or hosts
        if not (hosts := [host for host in hosts if host in self._groups or host not in used]):
            return False
        host = self._random.choice(hosts)
        self._groups.setdefault(host, []).extend([word] * (host != word))
        return True

    def _bridge(self) -> bool:
        """Add a hidden word that has a clue in common with an earlier one."""
        earlier, used = self._random.choice(list(self._groups)), self._used()
        too_alike = {earlier, *self._near.clues[earlier]}
        links = {
            host: clue
            for clue in sorted(self._near.clues[earlier], key=self._critic.cost, reverse=True)
            for host in self._near.hosts[clue]
            if clue not in used and host in self._candidates and host not in too_alike
        }
        if word := self._hide(list(links)):
            needier = min(earlier, word, key=lambda one: len(self._near.clues[one]))
            self._groups[needier].append(links[word])
        return bool(word)

    def _hide(self, options: list[str]) -> str | None:
        """Start a group with the best of a few words."""
        used = self._used()
        spoken_for = used.union(*map(self._near.clues.__getitem__, self._groups))
        offers = (word for _ in range(_GLANCE) for word in self._glance(options))
        glance = islice((w for w in offers if w not in used and self._critic.may_hide(w)), _GLANCE)
        word = min(glance, key=lambda word: self._demerit(word, spoken_for), default=None)
        if word:
            self._groups[word] = []
        return word

    def _glance(self, words: list[str]) -> list[str]:
        below, count = self._random.below, len(words)
        return [words[below(count)] for _ in range(_GLANCE)] if words else []

    def _demerit(self, word: str, spoken_for: set[str]) -> int:
        own = self._near.clues[word]
        contested = max(0, self._size - 1 - len(own.keys() - spoken_for))
        return self._critic.hiding_cost(word) + _CONTESTED_CLUE * contested

    def _fill(self, word: str) -> bool:
        """Give a group each edit of the rule that it can show, then the rest at varied indexes."""
        clues, used = self._groups[word], self._used()
        doubles = self._near.doubles(word)
        doubles = self._glance(doubles) + [clue for clue in clues if clue in doubles]
        edits = self._near.clues[word] | dict.fromkeys(doubles, Edit.DOUBLE)
        cost_of, below = self._critic.cost, self._random.below
        costs = {clue: cost_of(clue) + below(_NOISE) for clue in edits if clue not in used}
        if not edits.keys() >= set(clues):
            return False
        simple = [clue for clue in costs if edits[clue] is not Edit.DOUBLE]
        taken = [(edits[clue], changed(word, clue)) for clue in clues]
        for wanted in (*self._edits, *[None] * self._size):
            if len(clues) >= self._size or any(edit is wanted for edit, _ in taken):
                continue
            best, least = None, inf
            for clue in (c for c in costs if edits[c] is wanted) if wanted else simple:
                if costs[clue] < least and clue not in clues:  # else its way need not be known
                    way = edits[clue], changed(word, clue)
                    if (cost := costs[clue] + _SAME_EDIT * taken.count(way) ** 2) < least:
                        best, least = (clue, way), cost
            if best:
                clues.append(best[0])
                taken.append(best[1])
        return len(clues) == self._size and [*map(edits.get, clues)].count(Edit.DOUBLE) <= 1
