"""Why a search finds no board, and what would let more in."""

from collections import Counter
from itertools import permutations

from letterloom._base.errors import NotFoundError, Remedy, higher, use
from letterloom._base.text import counted
from letterloom.square._model.board import clashes
from letterloom.square._model.edits import changed
from letterloom.square._solving.steering import Vocabulary
from letterloom.words import capitals, named


def obstacle(vocabulary: Vocabulary) -> NotFoundError | None:
    """A cause that rules out every board around the words asked for, if one is plain to see."""
    rules, hidden = vocabulary.rules, vocabulary.steering.around
    for index in range(0 if rules.shared_letters else rules.size):
        if clashing := clashes(hidden, index):
            letter = clashing[0][index]
            sharers = named(word for word in clashing if word[index] == letter)
            return NotFoundError(
                f"{sharers} share {capitals(letter)} at index {index + 1}", use(shared_letters=True)
            )
    if not hidden or rules.edits:
        return None
    takes = {word: _takes(word, vocabulary) for word in hidden}
    among = " among the words that may be chosen" * vocabulary.is_narrowed
    if rules.any_index:
        return _too_few_clues(takes, vocabulary, among)
    for word, letters in takes.items():
        if set() in letters:
            return NotFoundError(
                f"{capitals(word)} has no clue at index {letters.index(set()) + 1}{among}",
                use(any_index=True),
                "use a larger word list",
            )
    if len(hidden) < rules.size:
        return None
    faults = [fault for index in range(rules.size) if (fault := _imbalance(takes, index))]
    if len(faults) > rules.unbalanced:
        return NotFoundError(
            "; ".join(faults) + (among and f",{among}"), use(unbalanced=len(faults))
        )
    return None


def ways_to_widen(vocabulary: Vocabulary, *, of_rules: bool = True) -> list[Remedy]:
    rules, steering = vocabulary.rules, vocabulary.steering
    looser = {
        use(any_index=True): not rules.any_index,
        use(two_changes=True): not rules.two_changes,
        use(shared_letters=True): rules.two_changes and not rules.shared_letters,
        use(unbalanced=rules.unbalanced + 1): rules.unbalanced < rules.size,
    }
    remedies = {
        higher("level"): vocabulary.is_cut_by_level,
        Remedy("use a larger word list"): not vocabulary.is_cut_by_level,
        **(looser if of_rules else {}),
        Remedy("require fewer words"): len((*steering.around, *steering.require)) > 1,
    }
    return [remedy for remedy, helps in remedies.items() if helps]


def _takes(word: str, vocabulary: Vocabulary) -> list[set[str]]:
    """At each index, the letters that turn the word into a clue."""
    letters: list[set[str]] = [set() for _ in word]
    for clue in vocabulary.clues.difference(vocabulary.steering.around):
        if len(indexes := changed(word, clue)) == 1:
            letters[indexes[0]].add(clue[indexes[0]])
    return letters


def _too_few_clues(
    takes: dict[str, list[set[str]]], vocabulary: Vocabulary, among: str
) -> NotFoundError | None:
    size = vocabulary.rules.size
    must_borrow = len(takes) == size and not vocabulary.rules.unbalanced
    for word, letters in takes.items():
        if must_borrow:
            letters = [own & {other[index] for other in takes} for index, own in enumerate(letters)]
        if (clues := sum(map(len, letters))) < size:
            how = " that can borrow from the others" * must_borrow
            return NotFoundError(
                f"{capitals(word)} has {counted(clues, 'clue')}{how}{among}, and needs {size}",
                use(unbalanced=1) if must_borrow else use(two_changes=True),
            )
    return None


def _imbalance(takes: dict[str, list[set[str]]], index: int) -> str | None:
    """Why the words cannot trade their letters at an index, if they cannot."""
    column = [word[index] for word in takes]
    options = {word: letters[index] & set(column) for word, letters in takes.items()}
    if any(all(map(set.__contains__, options.values(), deal)) for deal in permutations(column)):
        return None
    where = f"at index {index + 1}"
    if stuck := [word for word, letters in options.items() if not letters]:
        return f"{where}, {named(stuck)} can borrow no letter"
    takers = Counter(letter for letters in options.values() for letter in letters)
    if unwanted := sorted(set(column) - set(takers)):
        return f"{where}, no word can borrow {named(unwanted, 'or')}"
    return f"{where}, the words compete for the same letters"
