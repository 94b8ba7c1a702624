"""The words that a square may be made from, and which of them are clues of which."""

import json
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from letterloom.square._model.edits import EDITS, Edit, changed, edit_of
from letterloom.square._model.rules import Rules
from letterloom.square._solving.steering import Vocabulary

# The weights and the order of rules, which a site publishes for the browser's maker.
POLICY: dict[str, Any] = json.loads(Path(__file__).with_name("policy.json").read_bytes())
Way = int | Edit  # how a clue is made: the index of its one change, or else its edit


class Clue(NamedTuple):
    """`places` has a bit for each of its letters at its index. Only a change has a new `letter`."""

    word: str
    way: Way
    places: int
    letter: str = ""


class Clues(NamedTuple):
    """Those of one hidden word. Loose ones are many, and a group may have only one."""

    plain: list[Clue]
    loose: list[Clue]
    words: frozenset[str]


class Supply:
    """`flaws` counts what is against each word on any board: being inflected, or rare."""

    def __init__(self, vocabulary: Vocabulary, inflected: frozenset[str]) -> None:
        self.rules: Rules = vocabulary.rules
        self._inflected, self._edits = inflected, (Edit.CHANGED, *self.rules.edits)
        weights = POLICY["flaws"]
        self.flaws: dict[str, int] = {
            word: weights["inflected"] * (word in inflected)
            + sum(more for bar, more in weights["above"] if level > bar)
            for word, level in vocabulary.levels.items()
        }
        # Shared among the rule's edits, or a group that lacks several would outweigh the traps.
        self.missing_edit: int = POLICY["costs"]["missing_edit"] // max(1, len(self.rules.edits))
        self._usable, self._hidden = sorted(vocabulary.clues), sorted(vocabulary.hidden)
        self._bits: dict[tuple[int, str], int] = {}
        self.clues_of, self.hosts_of = cache(self._clues_of), cache(self._hosts_of)
        self.clue, self.places = cache(self._clue), cache(self._places)
        self._table = cache(self._by_key)

    @cached_property
    def hideable(self) -> dict[str, int]:
        """The words that have clues enough for a group, with what is against them and those."""
        found, plain = {}, [edit for edit in self._edits if not EDITS[edit].is_loose]
        needed = self.rules.size - len(self._edits) + len(plain)
        for word in self._hidden:
            by_edit = [self._words_by(edit, word) for edit in plain]
            if len(flaws := sorted(self.flaws[one] for some in by_edit for one in some)) >= needed:
                missing = self.missing_edit * by_edit[1:].count([])
                found[word] = 2 * self.flaws[word] + sum(flaws[:needed]) + missing
        return found

    @cached_property
    def givers(self) -> dict[str, dict[str, None]]:
        """By letter, the hideable words with a clue whose new letter it is, in order."""
        table = self._table(Edit.CHANGED, True)
        found = defaultdict[str, dict[str, None]](dict)
        for hidden in self.hideable:
            for index, key in enumerate(EDITS[Edit.CHANGED].hidden_keys(hidden)):
                for word in table.get(key, ()):
                    if word != hidden:
                        found[word[index]][hidden] = None
        return dict(found)

    def _clue(self, hidden: str, word: str, is_wanted: bool = False) -> Clue | None:
        """BALES is no disguise for BALE, so it is no clue of it unless it `is_wanted` itself."""
        shorter, longer = (hidden, word) if len(hidden) < len(word) else (word, hidden)
        is_an_ending = longer[:-1] == shorter and (longer in self._inflected or longer[-1] == "s")
        if is_an_ending and not (is_wanted and word == longer):
            return None
        if (edit := edit_of(hidden, word)) is None or edit not in self._edits:
            return None
        if edit is not Edit.CHANGED:
            return Clue(word, edit, self.places(word))
        [index] = changed(hidden, word)
        return Clue(word, index, self.places(word), word[index])

    def _places(self, word: str) -> int:
        return sum(self._bits.setdefault(place, 1 << len(self._bits)) for place in enumerate(word))

    def _clues_of(self, hidden: str) -> Clues:
        plain, loose = list[Clue](), list[Clue]()
        for edit in self._edits:
            (loose if EDITS[edit].is_loose else plain).extend(self._clues_by(edit, hidden))
        return Clues(plain, loose, frozenset(clue.word for clue in (*plain, *loose)))

    def _clues_by(self, edit: Edit, hidden: str) -> list[Clue]:
        near = self._near(edit, True, EDITS[edit].hidden_keys(hidden))
        found = filter(None, (self._clue(hidden, word) for word in near))
        # The keys of the other edits match more than they should.
        return [clue for clue in found if edit is Edit.CHANGED or clue.way is edit]

    def _words_by(self, edit: Edit, hidden: str) -> list[str]:
        if edit is Edit.CHANGED:  # most are, and these need no checking
            near = self._near(edit, True, EDITS[edit].hidden_keys(hidden))
            return [word for word in near if word != hidden]
        return [clue.word for clue in self._clues_by(edit, hidden)]

    def _hosts_of(self, word: str, is_wanted: bool) -> list[str]:
        """The words that it could be a clue of. Only one that is wanted may be a loose clue."""
        edits = (edit for edit in self._edits if is_wanted or not EDITS[edit].is_loose)
        near = (
            one for edit in edits for one in self._near(edit, False, EDITS[edit].clue_keys(word))
        )
        hosts = (one for one in sorted(set(near)) if self._clue(one, word, is_wanted))
        return [one for one in hosts if is_wanted or one in self.hideable]

    def _by_key(self, edit: Edit, of_clues: bool) -> dict[str, list[str]]:
        kind, table = EDITS[edit], defaultdict(list)
        clues = (word for word in self._usable if len(word) == self.rules.size + kind.growth)
        for word in clues if of_clues else self._hidden:
            for key in kind.clue_keys(word) if of_clues else kind.hidden_keys(word):
                table[key].append(word)
        return table

    def _near(self, edit: Edit, of_clues: bool, keys: Iterable[str]) -> list[str]:
        table = self._table(edit, of_clues)
        return sorted({word for key in keys for word in table.get(key, ())})
