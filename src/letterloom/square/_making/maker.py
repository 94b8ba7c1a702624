"""The one maker of squares. It takes what is wished for, and what has been used already."""

from bisect import insort
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import chain, islice, product
from math import inf

from letterloom._base.deadline import TimeLimit
from letterloom._base.errors import InputError, higher
from letterloom._base.random import Random
from letterloom.square._making.search import Aim, Search
from letterloom.square._making.supply import POLICY, Supply
from letterloom.square._making.variety import Variety
from letterloom.square._model.board import (
    Board,
    Spelling,
    from_spelling,
    strictest_rules,
    traps,
)
from letterloom.square._model.edits import Edit, edit_of
from letterloom.square._model.puzzle import Difficulty, of_clue_length
from letterloom.square._model.rules import SIZES, Rules
from letterloom.square._model.secret import Secret
from letterloom.square._play.reasoning import Grade, Technique, graded
from letterloom.square._puzzle import Puzzle
from letterloom.square._solving.obstacles import obstacle
from letterloom.square._solving.sampling import draws
from letterloom.square._solving.solve import Grouper
from letterloom.square._solving.steering import Steering, Vocabulary
from letterloom.words import EVERYDAY, UNKNOWN, WordList, capitals
from letterloom.words._letters import ENGLISH
from letterloom.words._marks import (
    barred_pairs,
    clumsy_in,
    familiar_level,
    inflected_in,
    pleasant_in,
    unsuitable_in,
)

_STEP_POINTS = {
    Technique.PAIRS: 2,
    Technique.FORCED: 5,
    Technique.ELIMINATION: 8,
    Technique.TRIAL: 8,
}
_EDIT_POINTS = {Edit.DOUBLE: 3}  # any other counts one
_PATIENCE = 30  # fruitless draws of the sampler before the next rule; proving none can take hours
# Boards to compare. Wholly balanced ones are few, so more would give every seed the same.
_HAND, _SMALL_HAND = 6, 2
_MOST_STALE = 600  # hidden sets in a row that it draws in vain
_SHORT_OF_EDITS = 20  # further from a day's aim than any other miss
_MOST_SAMPLED = 500  # balanced boards that are judged for one puzzle


@dataclass(frozen=True, kw_only=True)
class Wish:
    """The rules to try in turn are the `ladder`. With just one, a puzzle states that one.

    The rule that was `asked` for is left only if it has not even an easy board.

    A `difficulty` must be met, unless there is a `toughness`, when the nearest board will do.
    A toughness with no difficulty is a wish for a medium or hard board. A wish that `is_strict`
    would rather have no board than one that gives a group away.
    """

    ladder: Sequence[Rules]
    asked: Rules | None = None
    steering: Steering = field(default_factory=Steering)
    secret: str = ""
    difficulty: Difficulty | None = None
    traps: Sequence[int] | None = None
    toughness: tuple[float, float] | None = None
    may_count: bool = False
    is_strict: bool = False
    most_shown: float = inf
    may_use: Callable[[frozenset[str]], bool] = bool  # a set of hidden words

    @property
    def has_own_words(self) -> bool:
        return bool(self.steering.around or self.steering.require or self.secret)


def ladder_for(size: int | None, steering: Steering, balanced: bool = True) -> list[Rules]:
    """The rules that could take the words asked for: strictest first, then the usual size."""
    sizes = sorted(SIZES, key=lambda other: (abs(other - Rules.size), -other))
    sizes = [size] if size else sizes if steering.around or steering.require else [Rules.size]
    ladder = [
        Rules(size=own, **{"shared_letters": True, "unbalanced": own} | rung)
        for rung, own in product(POLICY["ladder"], sizes)
        if "unbalanced" not in rung or (balanced and own <= POLICY["largest_balanced"])
    ]
    return [rules for rules in ladder if not steering.misfits(rules)] or ladder[:1]


def plain_ladder(rules: Rules) -> list[Rules]:
    """The same edits with no demand for balance, and then at any index."""
    plain = replace(rules, shared_letters=True, unbalanced=rules.size)
    return [*dict.fromkeys([plain, replace(plain, any_index=True)])]


def with_secret(wish: Wish, secret: str) -> Wish:
    """A secret leaves little freedom, and none for balance."""
    rules = wish.asked or replace(wish.ladder[0], any_index=True)
    if (count := len(secret.replace(" ", ""))) > rules.size**2:
        cause = (
            f"{capitals(secret)} has {count} letters, and the board {rules.size**2} clues"
        )
        raise InputError(cause, "shorten it", *[higher("size")] * (count <= SIZES[-1] ** 2))
    return replace(wish, ladder=plain_ladder(rules), secret=secret)


def wishes_with(wish: Wish, word: str, rules: Rules) -> Iterator[Wish]:
    """For a board with these rules that has the word in either role, then for one that spells it."""
    if len(word) in rules.clue_lengths:
        ban = [one for one in wish.steering.ban if one != word]
        steering = replace(wish.steering, require=[word], ban=ban)
        ladder = [*dict.fromkeys([rules, *plain_ladder(rules)])]
        yield replace(wish, ladder=ladder, steering=steering, is_strict=True)
    yield with_secret(wish, word)


def toughness(grade: Grade, rules: Rules) -> int:
    """Finer than a difficulty: it counts every step, a narrow opening, the traps and the edits."""
    points = sum(_STEP_POINTS.get(step.technique, 0) for step in grade.steps)
    points += grade.steps[0].openings < len(grade.steps)
    points += len(traps(Board(step.group for step in grade.steps), rules))
    return points + sum(_EDIT_POINTS.get(edit, 1) for edit in rules.edits)


class Maker:
    def __init__(self, words: WordList) -> None:
        self._words = words
        self.vocabulary, self.supply = cache(self._vocabulary), cache(self._supply)

    def puzzles(
        self,
        wish: Wish,
        variety: Callable[[], Variety],
        random: Random,
        limit: TimeLimit,
        may_repeat: bool = False,
    ) -> Iterator[Puzzle]:
        """Puzzles until there are no more. `variety` is asked before each what has been used.

        A board that gives a group away comes only when no rule has another, and one that repeats
        something, if it may, only after that.
        """
        passes = [(False, variety), (True, variety), *[(True, lambda: Variety(()))] * may_repeat]
        for is_lenient, used in passes[:1] if wish.is_strict else passes:
            # The loosest rule and the most words leave out the fewest letters of a secret.
            first = -1 if is_lenient and wish.secret else 0
            for rules in wish.ladder[first:]:
                for level in self.levels(rules, wish.steering)[first:]:
                    while puzzle := self._puzzle(
                        wish, rules, level, is_lenient, used(), random, limit
                    ):
                        yield puzzle

    def levels(self, rules: Rules, steering: Steering) -> tuple[int, ...]:
        """The levels to draw from, each until it runs out."""
        words = self._words
        if steering.level or familiar_level(words) != EVERYDAY:
            return (UNKNOWN,)
        # Everyday words hold so few of the strictest boards that every seed would give the same.
        is_scarce = words.is_builtin and rules in (Rules(), Rules(shared_letters=True))
        is_own_english = not words.is_builtin and words.language in (None, ENGLISH)
        return (*POLICY["levels"][is_scarce:], *[UNKNOWN] * is_own_english)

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
        is_lenient: bool,
        variety: Variety,
        random: Random,
        limit: TimeLimit,
    ) -> Puzzle | None:
        """The board that is nearest the wish. The longer that takes, the less near it need be."""
        steering, has_own = wish.steering, wish.has_own_words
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
                and (len(words - chosen) > 1 or not _is_monotonous(board))
                and all(map(chosen.isdisjoint, barred_pairs(self._words, words | secret_words)))
            )

        def sampled() -> Iterator[Spelling]:
            if obstacle(vocabulary := self.vocabulary(rules, level, steering, has_own)):
                return
            patience = _PATIENCE if wish.ladder[1:] else inf
            # Two changes bring traps of themselves, and hardly a fair board among like words.
            can_lure = rules.any_index and rules.shared_letters and not rules.two_changes
            lexicon = vocabulary.lexicon(
                may_show=lambda word: variety.times_shown[word] < wish.most_shown,
                may_hide=lambda word: not variety.is_resting(word),
            )
            drawn = draws(rules, lexicon, random, limit, patience, can_lure and aim.traps[0] > 0)
            hand = _HAND if rules.unbalanced else _SMALL_HAND
            yield from islice(_cheapest_first(drawn, search, may_deal, hand), _MOST_SAMPLED)

        # The search cannot find balance, and may miss distinct letters among scarce words.
        is_plain = rules.unbalanced == rules.size
        boards = chain(
            search.boards(may_deal, limit) if is_plain else (),
            () if is_plain and rules.shared_letters else sampled(),
        )
        nearest: tuple[float, Grade] | None = None
        for tries, board in enumerate(map(from_spelling, boards), 1):
            # Grading is slow, so it is spared a board that is too far off without it.
            off = _off_aim(board, rules, aim) if wish.toughness else 0
            if not nearest or off < nearest[0]:
                found = self._judged(board, rules, wish, aim, is_lenient)
                if found and (not nearest or off + found[0] < nearest[0]):
                    nearest = off + found[0], found[1]
            if nearest and nearest[0] <= tries // POLICY["tries"]:
                break
        return nearest and self._finished(
            nearest[1], None if wish.ladder[1:] else rules, wish.secret
        )

    def _judged(
        self, board: Board, rules: Rules, wish: Wish, aim: Aim, is_lenient: bool
    ) -> tuple[float, Grade] | None:
        """If the board would do: how far it is from the wish, and its grade."""
        is_flawed = board.gives_away
        # For a name, an easy board is better than one with a still looser rule.
        keeps_to_rule = rules == wish.asked or (rules.any_index and wish.has_own_words)
        may_be_easy = wish.may_count or (keeps_to_rule and not wish.difficulty)
        grouper = Grouper(board.clues, rules, self._words, TimeLimit())
        if (is_flawed and not (is_lenient or may_be_easy)) or len(grouper.groupings(2)) > 1:
            return None
        decoys = len(grouper.groups(board.size + POLICY["most_decoys"] + 1)) - board.size
        if decoys > POLICY["most_decoys"] and not is_lenient:
            return None
        grade = graded(board, rules, self._words)
        is_off = wish.difficulty not in (None, grade.difficulty)
        is_spoilt = is_flawed and grade.difficulty != Difficulty.EASY
        if (is_off and not wish.toughness) or (is_spoilt and not is_lenient):
            return None
        miss: float = 2 * is_off + is_spoilt + (is_flawed and not aim.may_count)
        if wish.toughness:
            miss += _outside(wish.toughness, toughness(grade, rules))
            miss += 2 * (grade.difficulty == Difficulty.EASY and not wish.may_count)
        return miss, grade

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


def _cheapest_first(
    drawn: Iterator[list[Spelling]], search: Search, may_deal: Callable[[Spelling], bool], size: int
) -> Iterator[Spelling]:
    """The cheapest board of a hand of hidden sets each time, by the search's own costs."""
    hand: list[tuple[int, Spelling]] = []
    stale = 0
    for boards in drawn:
        costs = ((search.cost_of(board), board) for board in set(boards))
        priced = sorted((cost, board) for cost, board in costs if cost is not None)
        if best := next((entry for entry in priced if may_deal(entry[1])), None):
            insort(hand, best)
            stale = 0
        elif (stale := stale + bool(boards)) > _MOST_STALE:
            break
        if len(hand) >= size:
            yield hand.pop(0)[1]
    yield from (board for _, board in hand)


def _is_monotonous(board: Spelling) -> bool:
    """Whether three quarters of the clues have one letter at one index, or at the end."""
    clues = [clue for _, own in board for clue in own]
    columns = [tuple(clue[-1] for clue in clues), *zip(*clues, strict=False)]
    return any(4 * max(map(one.count, set(one))) >= 3 * len(clues) for one in columns)


def _off_aim(board: Board, rules: Rules, aim: Aim) -> float:
    """By its traps, and its edits: one exchange on a board hardly makes a day of exchanges."""
    made = [edit_of(group.hidden, clue) for group in board.groups for clue in group.clues]
    is_short = rules.unbalanced == rules.size and 0 < sum(map(made.count, rules.edits)) < board.size
    return _outside(aim.traps, len(traps(board, rules))) + _SHORT_OF_EDITS * is_short


def _outside(bounds: Sequence[float], value: float) -> float:
    return max(bounds[0] - value, value - bounds[1], 0)
