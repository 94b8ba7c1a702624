"""The search for a board: redraw one group at a time, and keep the change if it costs no more.

Every wish is a term of the cost. browser/assets/maker/square/search.js is the same search, and
gives the same board for the same dice.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import inf
from typing import NamedTuple

from letterloom._base.deadline import OutOfTimeError, TimeLimit
from letterloom._base.random import Random
from letterloom.square._making.supply import POLICY, Clue, Clues, Supply, Way
from letterloom.square._making.variety import Variety
from letterloom.square._model.board import Spelling
from letterloom.square._model.edits import EDITS

COSTS: dict[str, int] = POLICY["costs"]
_DRAWING, _SEARCH = POLICY["drawing"], POLICY["search"]
_LOOSE = frozenset(edit for edit, kind in EDITS.items() if kind.is_loose)


@dataclass(frozen=True, kw_only=True)
class Aim:
    """The words that must be hidden, and those that must be on the board in either role.

    A trap is a clue that also fits another group's hidden word. A clue that has been shown
    `most_shown` times is not used again. The clues' new letters must include those of the `secret`,
    or as many as they can if the board `may_fall_short`.
    """

    around: Sequence[str] = ()
    require: Sequence[str] = ()
    secret: str = ""
    traps: Sequence[int] = (0, 0)
    may_count: bool = False  # whether counting letters may give a group away
    may_run: bool = False
    may_fall_short: bool = False
    most_shown: float = inf
    is_brief: bool = False  # whether to give up after one walk


class Drawn(NamedTuple):
    """A group. Of the places that its clues have `shown`, all but one clue has the `exposed`."""

    hidden: str
    words: tuple[str, ...]  # its clues
    ways: tuple[Way, ...]
    letters: tuple[str, ...]  # their new ones
    cost: int
    has_run: bool
    shown: int
    exposed: int
    fitting: frozenset[str]  # all the words that its hidden word could take


class Search:
    def __init__(self, supply: Supply, aim: Aim, variety: Variety, dice: Random) -> None:
        self._supply, self.aim, self._variety, self._dice = supply, aim, variety, dice
        self.rules, self._size, self._edits = supply.rules, supply.rules.size, supply.rules.edits
        self._wanted = {*aim.around, *aim.require}
        self._homes: dict[str, list[str]] = {}
        givable = (letter for letter in aim.secret if letter in supply.givers)
        self.secret = sorted(givable, key=lambda letter: len(supply.givers[letter]))
        self._cost_of, self._demerit = cache(self._word_cost), cache(self._hiding_cost)
        self._clues_of = cache(self._with_required) if aim.require else supply.clues_of

    def boards(self, may_deal: Callable[[Spelling], bool], limit: TimeLimit) -> Iterator[Spelling]:
        """The cheapest board with no fault and no flaw, of each stretch of a walk that has one.

        A walk ends with the cheapest that is left, which may have a flaw: a giveaway or a run.
        """
        size, dice, around = self._size, self._dice, self.aim.around
        self._homes = {word: self._homes_of(word) for word in (*self.aim.require, *around)}
        hideable = [*self._supply.hideable] if all(self._homes.values()) else []
        is_last_chance = self.aim.may_fall_short and self.secret
        walks = 1 if self.aim.is_brief else _SEARCH["walks_to_spell" if is_last_chance else "walks"]
        for _ in range(walks if hideable else 0):
            if limit.expired():
                raise OutOfTimeError
            groups: list[Drawn] = []
            for place in range(size):
                hidden = around[place] if around[place:] else self._hidden(groups, hideable)
                groups.append(self.drawn(hidden, groups))
            cost, least, best, is_flawed = inf, inf, list[Drawn](), True
            for step in range(_SEARCH["most_steps"]):
                if not is_flawed and step >= _SEARCH["first_steps"] and not step % _SEARCH["steps"]:
                    yield _spelling(best)
                    cost, least, best, is_flawed = inf, inf, [], True  # the next change is kept
                place = dice.below(size)
                others = groups[:place] + groups[place + 1 :]
                keeps = place < len(around) or dice.below(10) < _SEARCH["keep"]
                hidden = groups[place].hidden if keeps else self._hidden(others, hideable)
                tried = [*others[:place], self.drawn(hidden, others), *others[place:]]
                faults, flaws, rest = self._costs(tried)
                if (total := faults + flaws + rest) <= cost + dice.below(_SEARCH["heat"]):
                    groups, cost = tried, total
                    if not faults and total < least and may_deal(_spelling(tried)):
                        best, least, is_flawed = tried, total, flaws > 0
            if best:
                yield _spelling(best)

    def cost_of(self, board: Spelling) -> int | None:
        """Of a board that was found another way; None if it has a fault."""
        groups = []
        for hidden, words in board:
            clues = filter(None, (self._supply.clue(hidden, word, True) for word in words))
            groups.append(self._group(hidden, [*clues]))
        faults, flaws, rest = self._costs(groups)
        return None if faults else flaws + rest

    def _costs(self, groups: list[Drawn]) -> tuple[int, int, int]:
        """Of its faults, which rule a board out; of its giveaways and runs; and of all else."""
        size, places, (fewest, most) = self._size, self._supply.places, self.aim.traps
        words, ways = set[str](), set[Way]()
        faults = flaws = rest = shared = traps = lured = crowded = 0
        for place, group in enumerate(groups):
            words.update(group.words, [group.hidden])
            ways.update(group.ways)
            flaws += COSTS["run"] * group.has_run
            rest += group.cost
            crowded += len(set(group.ways)) < size
            for other in groups[:place]:
                shared += (places(group.hidden) & places(other.hidden)).bit_count()
                if not group.fitting.isdisjoint(other.words):  # the two might trade clues
                    rest += COSTS["trade"] * (not other.fitting.isdisjoint(group.words))
        for group in groups:
            others = len(group.fitting & words) - len(group.words)
            traps, lured = traps + others, lured + (others > 0)
        faults += size + size * size - len(words) + len(self._wanted - words)
        faults += len(set(self._edits) - ways) + (0 if self.rules.shared_letters else shared)
        faults += self.rules.any_index and not (self._edits or crowded)  # the rule must show
        lacking = len(self._lacking(groups))
        faults += 0 if self.aim.may_fall_short else lacking
        flaws += COSTS["missing_letter"] * lacking if self.aim.may_fall_short else 0
        flaws += 0 if self.aim.may_count else COSTS["giveaway"] * _giveaways(groups).bit_count()
        rest += COSTS["shared_letter"] * shared + COSTS["missing_trap"] * max(0, fewest - lured)
        # A second trap for one hidden word multiplies the decoys, and makes a slog.
        rest += COSTS["spare_trap"] * (traps - min(lured, most))
        return COSTS["fault"] * faults, flaws, rest

    def _lacking(self, groups: list[Drawn]) -> list[str]:
        """The secret's letters that these groups do not give, scarcest first."""
        lacking = self.secret[:]
        for letter in (one for group in groups for one in group.letters) if lacking else ():
            if letter in lacking:
                lacking.remove(letter)
        return lacking

    def _homes_of(self, word: str) -> list[str]:
        """The hidden words whose group can have a wanted word, which may be the word itself."""
        own = [one for one in (*self.aim.around, *self.aim.require) if len(one) == self._size]
        hosts = [one for one in own if one == word or self._supply.clue(one, word, True)]
        hosts = [word] if word in self.aim.around else hosts + self._supply.hosts_of(word, True)
        groups = (self.drawn(one, []) for one in hosts)
        whole = (group for group in groups if len(group.words) == self._size)
        return [group.hidden for group in whole if self.aim.may_run or not group.has_run]

    def _hidden(self, others: list[Drawn], hideable: list[str]) -> str:
        """A word that takes a missing word or letter, or a clue of another group; or else any."""
        dice, options = self._dice, hideable
        present = {word for group in others for word in (group.hidden, *group.words)}
        lacking = self._lacking(others)
        if missing := [word for word in self.aim.require if word not in present]:
            options = self._homes[dice.choice(missing)]
        elif lacking and dice.below(10) < _SEARCH["spell"]:  # not always, as it may be hopeless
            options = [*self._supply.givers[dice.choice(lacking)]]
        elif others and dice.below(10) < _SEARCH["bridge"] and (clues := dice.choice(others).words):
            options = self._supply.hosts_of(dice.choice(clues), False)
        count = _DRAWING["rivals"] + _DRAWING["rivals_a_letter"] * min(len(lacking), self._size)
        of_lacking = [self._supply.givers[letter] for letter in set(lacking)]

        def cost(word: str) -> int:
            given = sum(word in givers for givers in of_lacking)
            merit: int = _DRAWING["letter"] * min(given, self._size)
            return self._demerit(word) + COSTS["fault"] * (word in present) - merit

        return min([dice.choice(options or hideable) for _ in range(count)], key=cost)

    def drawn(self, hidden: str, others: list[Drawn]) -> Drawn:
        """Required words, the rule's edits, the secret's letters, then the cheapest with no run."""
        size, below, luck, help = self._size, self._dice.below, _DRAWING["luck"], _DRAWING["help"]
        taken = {word for group in others for word in (group.hidden, *group.words)}
        uncovered = 0 if self.aim.may_count else _giveaways(others)
        plain, loose, _ = self._clues_of(hidden)
        if loose:
            plain = plain + [self._dice.choice(loose) for _ in range(_DRAWING["loose_clues"])]
        ranked = sorted(
            (clue for clue in plain if clue.word not in taken),
            key=lambda clue: (
                self._cost_of(clue.word) - below(luck) - help * bool(uncovered & clue.places)
            ),
        )
        firsts = [clue for clue in ranked if clue.word in self._wanted]
        for edit in self._edits:
            firsts += [clue for clue in ranked if clue.way is edit][:1]
        for letter in self._lacking(others):
            firsts += [clue for clue in ranked if clue.letter == letter and clue not in firsts][:1]
        chosen, ways = list[Clue](), list[Way]()
        for most in (max(1, size - 2), size) if self.rules.any_index else (1,):
            for clue in firsts + ranked:
                if len(chosen) == size:
                    break
                room = 1 if clue.way in _LOOSE else most
                if ways.count(clue.way) < room and clue not in chosen:
                    chosen.append(clue)
                    ways.append(clue.way)
        return self._group(hidden, chosen)

    def _group(self, hidden: str, clues: list[Clue]) -> Drawn:
        words, ways, all_places, letters = zip(*clues, strict=True) if clues else [()] * 4
        shown, in_all, exposed = 0, -1, 0
        for places in all_places:
            shown, exposed = shown | places, exposed & places | in_all & ~places
            in_all &= places
        cost = 2 * self._cost_of(hidden) + sum(map(self._cost_of, words))
        cost += self._supply.missing_edit * len(set(self._edits).difference(ways))
        cost += COSTS["same_index"] * (len(ways) - len(set(ways)))
        cost += COSTS["fault"] * self._variety.is_resting(hidden)
        has_run = max(map(ways.count, range(self._size))) >= self._size - 1
        fitting = self._clues_of(hidden).words
        return Drawn(hidden, words, ways, letters, cost, has_run, shown, exposed & shown, fitting)

    def _with_required(self, hidden: str) -> Clues:
        plain, loose, words = self._supply.clues_of(hidden)
        found = (self._supply.clue(hidden, word, True) for word in self.aim.require)
        required = [clue for clue in found if clue and clue not in plain]
        return Clues(plain + required, loose, words.union(clue.word for clue in required))

    def _word_cost(self, word: str) -> int:
        is_worn_out = self._variety.times_shown[word] >= self.aim.most_shown
        cost = self._supply.flaws.get(word, 0) + self._variety.wear(word)
        return 0 if word in self._wanted else cost + COSTS["worn_out"] * is_worn_out

    def _hiding_cost(self, word: str) -> int:
        against = self._supply.hideable.get(word, COSTS["worn_out"]) + self._variety.wear(word)
        return against + COSTS["fault"] * self._variety.is_resting(word)


def _spelling(groups: list[Drawn]) -> Spelling:
    return tuple((group.hidden, group.words) for group in groups)


def _giveaways(groups: list[Drawn]) -> int:
    """The places that are exposed in one group, and shown in no other."""
    once = twice = exposed = 0
    for group in groups:
        twice |= once & group.shown
        once, exposed = once | group.shown, exposed | group.exposed
    return exposed & ~twice
