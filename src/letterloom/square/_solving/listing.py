"""Listing every unique board."""

import json
from collections.abc import Callable

from letterloom._base.deadline import TimeLimit
from letterloom._base.errors import LimitError, higher
from letterloom.square._kernel.search import BoardLister
from letterloom.square._model.rules import Rules
from letterloom.square._solving.steering import Steering, Vocabulary, searchable
from letterloom.words import WordList
from letterloom.words._list import or_builtin


def find_all(
    write: Callable[[str], object],
    rules: Rules | None = None,
    *,
    words: WordList | None = None,
    steering: Steering | None = None,
    time_limit: float | None = None,
) -> None:
    """Give `write` every unique board as a line of JSON, some whole lines at a time.

    Memory stays flat, and whatever `write` raises ends the search. Blocked words are left out of
    the built-in list only. Raises LimitError when the time is up.
    """
    deadline, rules = TimeLimit(time_limit), searchable(rules)
    vocabulary = Vocabulary(rules, words, steering, blocking=or_builtin(words).is_builtin)
    lexicon = vocabulary.lexicon(least_flexible_first=True)
    if not BoardLister(rules, lexicon, deadline, json.dumps, write).write_all():
        raise LimitError("the list was cut short by the time limit", higher("time_limit"))
