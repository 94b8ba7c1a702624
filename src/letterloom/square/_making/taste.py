"""Which words a puzzle of ours may have, and which of two boards is the more pleasing."""

from dataclasses import replace
from functools import cached_property

from letterloom.square._kernel.search import Lexicon
from letterloom.square._model.board import Spelling, changed
from letterloom.square._model.rules import Rules
from letterloom.square._solving.steering import Steering, Vocabulary
from letterloom.words import EVERYDAY, UNKNOWN, WordList
from letterloom.words._judgement import clumsy_in, familiar_level, inflected_in, unsuitable_in
from letterloom.words._languages import ENGLISH

_COMMON, _KNOWN = 20, 50


def keeps_to_known_words(words: WordList) -> bool:
    """Other languages have hardly a perfect board in known words, so the rules must give way."""
    return words.language not in (None, ENGLISH) and familiar_level(words) == EVERYDAY


def usual_levels(rules: Rules, words: WordList) -> tuple[int, ...]:
    """The levels to draw from, each until it runs out."""
    if keeps_to_known_words(words):
        return EVERYDAY, _KNOWN
    if not words.is_builtin:
        return (EVERYDAY, _KNOWN, UNKNOWN) if familiar_level(words) == EVERYDAY else (UNKNOWN,)
    # Everyday words hold so few of the strictest boards that every seed would give the same ones.
    return (_KNOWN,) if rules in (Rules(), Rules(shared_letters=True)) else (EVERYDAY, _KNOWN)


class Taste:
    """The words for one variant up to a level, less those that we would not print."""

    def __init__(self, rules: Rules, words: WordList, steering: Steering, level: int) -> None:
        unfit = clumsy_in(words) | (frozenset() if steering.allow_blocked else unsuitable_in(words))
        unfit = unfit.intersection(words.of_length(rules.size))
        ban = (*steering.ban, *sorted(unfit.difference(steering.around, steering.require)))
        self.rules = rules
        self.vocabulary = Vocabulary(
            rules, words, replace(steering, ban=ban), blocking=True, usual_level=level
        )
        inflected = inflected_in(words)
        self._flaws = {
            word: 3 * (word in inflected) + (own > _COMMON) + 3 * (own > EVERYDAY)
            for word, own in self.vocabulary.levels.items()
        }

    @cached_property
    def lexicon(self) -> Lexicon:
        return self.vocabulary.lexicon()

    def dullness(self, board: Spelling) -> int:
        """Inflected and rare words count against a board, twice over if they are hidden."""
        words = [word for hidden, clues in board for word in (hidden, hidden, *clues)]
        return sum(map(self._flaws.__getitem__, words)) + self._sameness(board)

    def _sameness(self, board: Spelling) -> int:
        """Groups that change one index over and over are dull, and a variant should show."""
        rules = self.rules
        columns = zip(*(hidden for hidden, _ in board), strict=True)
        lacks_sharing = rules.shared_letters and all(len({*one}) == rules.size for one in columns)
        if not rules.any_index:
            return 24 * lacks_sharing
        changes = [[changed(hidden, clue) for clue in clues] for hidden, clues in board]
        repeats = sum(max(0, max(map(group.count, group)) - 2) for group in changes)
        has_double = any(len(indexes) == 2 for group in changes for indexes in group)
        lacks_double = (rules.two_changes or rules.transpose) and not has_double
        return 6 * repeats + 24 * (lacks_double + lacks_sharing)
