"""The one maker of squares. It takes what is wished for, and what has been used already."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import chain
from math import inf

from letterloom._base.deadline import TimeLimit
from letterloom._base.random import Random
from letterloom.square._making.balanced import balanced_boards, is_scarce
from letterloom.square._making.judging import is_monotonous, judged, off_aim, off_secret
from letterloom.square._making.search import Aim, Search
from letterloom.square._making.supply import POLICY, Supply
from letterloom.square._making.variety import Variety
from letterloom.square._making.wish import Resort, Wish
from letterloom.square._model.board import (
    Board,
    Spelling,
    from_spelling,
    strictest_rules,
)
from letterloom.square._model.puzzle import Difficulty, of_clue_length
from letterloom.square._model.rules import Rules
from letterloom.square._model.secret import Secret
from letterloom.square._play.reasoning import Grade
from letterloom.square._puzzle import Puzzle
from letterloom.square._solving.obstacles import obstacle
from letterloom.square._solving.steering import Steering, Vocabulary
from letterloom.words import EVERYDAY, UNKNOWN, WordList
from letterloom.words._letters import ENGLISH
from letterloom.words._marks import (
    barred_pairs,
    clumsy_in,
    familiar_level,
    inflected_in,
    pleasant_in,
    unsuitable_in,
)

# Fruitless draws of the sampler before the next rule, or resort. Proving none can take hours.
_PATIENCE, _PATIENCE_WITH_ONE_RULE = 30, 150


class Maker:
    def __init__(self, words: WordList) -> None:
        self._words = words
        self.vocabulary, self.supply = cache(self._vocabulary), cache(self._supply)

    def puzzles(
        self, wish: Wish, variety: Callable[[], Variety], random: Random, limit: TimeLimit
    ) -> Iterator[Puzzle]:
        """Puzzles until there are no more. `variety` is asked before each what has been used."""
        for resort in map(Resort, range(wish.last_resort + 1)):
            used = partial(Variety, ()) if resort is Resort.REPEATING else variety
            # The loosest rule and the most words leave out the fewest letters of a secret.
            first = -1 if resort and wish.secret else 0
            # A wish that will not make do has another behind it, so it keeps to everyday words.
            end = None if wish.last_resort else 1
            for rules in wish.ladder[first:]:
                for level in self.levels(rules, wish.steering)[first:end]:
                    while puzzle := self._puzzle(wish, rules, level, resort, used(), random, limit):
                        yield puzzle

    def levels(self, rules: Rules, steering: Steering) -> tuple[int, ...]:
        """The levels to draw from, each until it runs out."""
        words = self._words
        if steering.level or familiar_level(words) != EVERYDAY:
            return (UNKNOWN,)
        # Everyday words hold so few of the strictest boards that every seed would give the same.
        are_few = words.is_builtin and rules in (Rules(), Rules(shared_letters=True))
        is_own_english = not words.is_builtin and words.language in (None, ENGLISH)
        return (*POLICY["levels"][are_few:], *[UNKNOWN] * is_own_english)

    def _vocabulary(
        self, rules: Rules, level: int, steering: Steering, has_own: bool
    ) -> Vocabulary:
        """`has_own` says that the words will stand beside a setter's own."""
        words, unfit = self._words, clumsy_in(self._words)
        if not steering.allow_blocked:
            unfit |= unsuitable_in(words)
            if has_own and (pleasant := pleasant_in(words)) is not None:
                unfit |= of_clue_length(words, rules).keys() - pleasant
        return Vocabulary(rules, words, steering, blocking=True, usual_level=level, unfit=unfit)

    def _supply(self, rules: Rules, level: int, steering: Steering, has_own: bool) -> Supply:
        return Supply(self.vocabulary(rules, level, steering, has_own), inflected_in(self._words))

    def _puzzle(
        self,
        wish: Wish,
        rules: Rules,
        level: int,
        resort: Resort,
        variety: Variety,
        random: Random,
        limit: TimeLimit,
    ) -> Puzzle | None:
        """The board that is nearest the wish. The longer that takes, the less near it need be."""
        steering, has_own = wish.steering, wish.has_own_words
        is_lenient = resort >= Resort.FLAWED
        # A board that gives a group away had better be an easy one, and so had a child's.
        is_gentle = is_lenient or self._words.audience.children
        difficulty = wish.difficulty or (Difficulty.EASY if is_gentle else Difficulty.MEDIUM)
        aim = Aim(
            around=steering.around,
            require=steering.require,
            secret=wish.secret,
            traps=wish.traps or POLICY["traps"][difficulty],
            # With one change an index and distinct letters, only a perfect board has no giveaway.
            may_count=wish.may_count
            or rules == Rules(size=rules.size, unbalanced=rules.unbalanced or 1),
            may_run=is_lenient,
            may_fall_short=is_lenient,
            most_shown=wish.most_shown,
            is_brief=wish.last_resort is Resort.NONE,
        )
        supply = self.supply(rules, level, replace(steering, around=(), require=()), has_own)
        search = Search(supply, aim, variety, random)
        if 2 * len(search.secret) < len(wish.secret.replace(" ", "")):
            return None

        secret_words = set(wish.secret.split())

        def may_deal(board: Spelling) -> bool:
            words = {word for hidden, clues in board for word in (hidden, *clues)}
            chosen = words.difference(steering.around, steering.require)
            return (
                wish.may_use(frozenset(hidden for hidden, _ in board))
                and variety.is_fresh(board)
                and chosen.isdisjoint(secret_words)
                and all(variety.times_shown[c] < wish.most_shown for _, own in board for c in own)
                and (len(words - chosen) > 1 or is_scarce(rules) or not is_monotonous(board))
                and all(map(chosen.isdisjoint, barred_pairs(self._words, words | secret_words)))
            )

        def sampled() -> Iterator[Spelling]:
            if obstacle(vocabulary := self.vocabulary(rules, level, steering, has_own)):
                return
            is_last = resort is Resort.REPEATING

            def may_hide(word: str) -> bool:
                is_narrow = is_scarce(rules) and not (has_own or is_last)
                is_stiff = is_narrow and len(supply.clues_of(word).plain) < 2 * rules.size - 1
                return not (is_stiff or variety.is_resting(word))

            lexicon = vocabulary.lexicon(
                may_show=lambda word: variety.times_shown[word] < wish.most_shown, may_hide=may_hide
            )
            patience = _PATIENCE if wish.ladder[1:] else inf if is_last else _PATIENCE_WITH_ONE_RULE
            yield from balanced_boards(search, lexicon, may_deal, random, limit, patience)

        # The search cannot find balance, and may miss distinct letters among scarce words.
        is_plain = rules.unbalanced == rules.size
        boards = chain(
            search.boards(may_deal, limit) if is_plain else (),
            () if is_plain and rules.shared_letters else sampled(),
        )
        nearest: tuple[float, Grade] | None = None
        for tries, board in enumerate(map(from_spelling, boards), 1):
            # Grading is slow, so it is spared a board that is too far off without it.
            off = off_aim(board, rules, aim) if wish.toughness else 0
            off += off_secret(board, search.secret) if is_lenient else 0
            if not nearest or off < nearest[0]:
                found = judged(board, rules, wish, aim, is_lenient, self._words)
                if found and (not nearest or off + found[0] < nearest[0]):
                    nearest = off + found[0], found[1]
            if nearest and nearest[0] <= tries // POLICY["tries"]:
                break
        return nearest and self._finished(
            nearest[1], None if wish.ladder[1:] else rules, wish.secret
        )

    def _finished(self, grade: Grade, rules: Rules | None, secret: str) -> Puzzle:
        """Its easiest group comes first."""
        board, words = Board(step.group for step in grade.steps), self._words
        return Puzzle(
            board,
            rules or strictest_rules(board),
            difficulty=grade.difficulty,
            language=words.language,
            extra_words=[word for word in (*board.hidden, *board.clues) if word not in words],
            secret=Secret.on(board, secret) if secret else None,
        )
