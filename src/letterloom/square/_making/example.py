"""One group that shows a rule, made from a word list."""

from collections.abc import Container

from letterloom._base.deadline import check_deadlines
from letterloom.square._model.board import Group
from letterloom.square._model.edits import Edit, changed, edit_of, without
from letterloom.square._model.puzzle import of_clue_length
from letterloom.square._model.rules import Rules
from letterloom.words import WordList
from letterloom.words._marks import clumsy_in, fit_level, inflected_in, unchosen_in


def example_group(rules: Rules, words: WordList, avoid: Container[str]) -> Group | None:
    """A group of familiar words, none of them in `avoid`, that does all that the rule allows."""
    unfit, inflected = (unchosen_in(words), clumsy_in(words)), inflected_in(words)
    levels, most = of_clue_length(words, rules), fit_level(words)
    usable = [w for w, level in levels.items() if level <= most and w not in avoid]
    usable = [word for word in usable if not any(word in marked for marked in unfit)]
    usable.sort(key=lambda word: (word in inflected, levels[word], word))
    ranks = {word: rank for rank, word in enumerate(usable)}
    near: dict[str, list[str]] = {}
    for word in usable:
        for key in _keys(word, rules):
            near.setdefault(key, []).append(word)
    best, worst_rank = None, len(usable)
    for hidden in (word for word in usable if len(word) == rules.size):
        check_deadlines()
        if ranks[hidden] >= worst_rank:
            break
        others = {other for key in _keys(hidden, rules) for other in near[key]}
        others = {other for other in others if ranks[other] < worst_rank}
        clues = _clues(hidden, sorted(others, key=ranks.__getitem__), rules)
        if clues and (rank := max(map(ranks.__getitem__, (hidden, *clues)))) < worst_rank:
            best, worst_rank = Group(hidden, clues), rank
    return best


def _keys(word: str, rules: Rules) -> set[str]:
    """Any word that may be its clue shares one of these with it."""
    keys = {word, *(without(word, index) for index in range(len(word)))}
    if rules.two_changes or rules.transpose:
        keys |= {without(key, index) for key in keys for index in range(len(key))}
    return keys


def _clues(hidden: str, others: list[str], rules: Rules) -> list[str]:
    """The first word for each edit of the rule, and then plain changes; or too few, and none."""
    by_edit: dict[Edit | None, list[str]] = {}
    for other in others:
        by_edit.setdefault(edit_of(hidden, other), []).append(other)
    edits = rules.edits[: rules.size]
    if not all(edit in by_edit for edit in edits):
        return []
    plain = by_edit.get(Edit.CHANGED, [])
    by_index = {changed(hidden, clue): clue for clue in reversed(plain)}
    spread = [clue for clue in plain if clue in by_index.values()]
    if rules.any_index and not edits:  # it shows when two clues change the same index
        twins = [clue for clue in plain if clue not in spread][:1]
        first = [*twins, *(by_index[changed(hidden, twin)] for twin in twins)]
        spread = list(dict.fromkeys([*first, *spread])) if twins else []
    clues = [*(by_edit[edit][0] for edit in edits), *spread][: rules.size]
    return clues if len(clues) == rules.size else []
