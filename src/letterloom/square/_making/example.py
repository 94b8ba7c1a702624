"""One group that shows a rule, made from a word list."""

from collections.abc import Iterable

from letterloom._base.random import Dice
from letterloom.square._making.maker import Maker
from letterloom.square._making.search import Aim, Search
from letterloom.square._making.variety import Variety
from letterloom.square._model.board import Group
from letterloom.square._model.puzzle import of_clue_length
from letterloom.square._model.rules import Rules
from letterloom.square._solving.steering import Steering
from letterloom.words import WordList
from letterloom.words._marks import fit_level, unchosen_in


def example_group(rules: Rules, words: WordList, avoid: Iterable[str]) -> Group | None:
    """The plainest group that does all that the rule allows, with no word of `avoid`."""
    unfit = unchosen_in(words).intersection(of_clue_length(words, rules))
    steering = Steering(ban=sorted(unfit.union(avoid)))
    supply = Maker(words).supply(rules, fit_level(words), steering, False)
    search = Search(supply, Aim(may_count=True), Variety(()), Dice(0))
    for hidden in sorted(supply.hideable, key=supply.hideable.__getitem__):
        group = search.drawn(hidden, [])
        shows_rule = set(group.ways) >= set(rules.edits[: rules.size])
        if rules.any_index and not rules.edits:
            shows_rule = 1 < len(set(group.ways)) < rules.size
        if shows_rule and len(group.words) == rules.size:
            return Group(hidden, group.words)
    return None
