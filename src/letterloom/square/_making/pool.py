"""Drawing fair boards at random, and picking the most pleasing one that repeats nothing."""

from bisect import bisect_left, insort
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import combinations, islice
from math import inf
from operator import eq
from typing import TypeVar

from letterloom._base.deadline import TimeLimit, check_deadlines
from letterloom._base.random import Random
from letterloom.square._kernel.search import Lexicon
from letterloom.square._making.knitting import Neighbours, can_knit, knitted
from letterloom.square._model.board import Board, Spelling, from_spelling, shows_rule
from letterloom.square._model.edits import changed, edit_of
from letterloom.square._model.rules import Rules
from letterloom.square._solving.sampling import draws
from letterloom.square._solving.steering import Steering, Vocabulary
from letterloom.words import EVERYDAY, UNKNOWN, WordList
from letterloom.words._letters import ENGLISH
from letterloom.words._marks import clumsy_in, familiar_level, inflected_in, unsuitable_in

_COMMON, _KNOWN = 20, 50
# How many days, or puzzles of a book, must pass before each part of a board may come again.
RESTS = {"hidden word": 14, "group": 365, "hidden words": 365, "hidden set": 3 * 365}
MEMORY = max(RESTS.values())
_WEAR = 365  # a word used within so long is less fresh
_WEAR_OF_HIDING = 3
_AGES = sorted({*RESTS.values(), _WEAR})

Made = TypeVar("Made")
Part = tuple[str, tuple[str, ...]]  # a kind, and its words
HiddenSet = list[Spelling]  # some of its boards
Hand = list[tuple[list[tuple[int, Spelling]], HiddenSet]]  # best first, by its fresh boards

# A larger hand gives better boards. But perfect ones are few, so it would give every seed the same
# ones, and sets are slow to draw once a group may change any index.
_HAND, _SMALL_HAND = 9, 5
_DISCARDS = 2  # after each puzzle, so that the hand does not fill up with dull sets
_MOST_TURNS = 300  # where sets are slow to come by, make do with a smaller hand
_MOST_INFLECTED = 0.3  # of a good board's words
_MOST_STALE = 600  # sets in a row that repeat something, before giving up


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
        self.rules = rules
        self.vocabulary = Vocabulary(
            rules, words, steering, blocking=True, usual_level=level, unfit=unfit
        )
        self._inflected = inflected = inflected_in(words)
        self.flaws = {
            word: 3 * (word in inflected) + (own > _COMMON) + 3 * (own > EVERYDAY)
            for word, own in self.vocabulary.levels.items()
        }

    @cached_property
    def lexicon(self) -> Lexicon:
        return self.vocabulary.lexicon()

    @cached_property
    def neighbours(self) -> Neighbours:
        return Neighbours(self.vocabulary, self._inflected)

    def accepts(self, board: Spelling) -> bool:
        """The rule must show, and the board not be monotonous unless the words asked for are."""
        steering = self.vocabulary.steering
        is_dictated = len(steering.around) + len(steering.require) > 1
        is_monotonous = _has_one_letter_column(board) or max(_repeats(board)) == self.rules.size
        return shows_rule(board, self.rules) and (is_dictated or not is_monotonous)

    def is_good(self, board: Spelling) -> bool:
        """Whether a board is worth its strict rule. One of plurals or of rhymes is not."""
        if self.rules.is_perfect or can_knit(self.rules):  # no looser rule gives a better one
            return True
        words = [word for hidden, clues in board for word in (hidden, *clues)]
        inflected = self._inflected.intersection(words).difference(self.vocabulary.steering.require)
        rhymes = sum(times > 3 for times in _repeats(board))
        return len(inflected) <= _MOST_INFLECTED * len(words) and rhymes < 2

    def dullness(self, board: Spelling) -> int:
        """Inflected and rare words count against a board, twice over if they are hidden."""
        words = [word for hidden, clues in board for word in (hidden, hidden, *clues)]
        return sum(map(self.flaws.__getitem__, words)) + self._sameness(board)

    def _sameness(self, board: Spelling) -> int:
        """Groups that change one index over and over are dull, and a variant should be felt."""
        rules = self.rules
        columns = zip(*(hidden for hidden, _ in board), strict=True)
        lacks_sharing = rules.shared_letters and all(len({*one}) == rules.size for one in columns)
        if not rules.any_index:
            return 24 * lacks_sharing
        repeats = sum(max(0, times - 2) for times in _repeats(board))
        shown = [
            {edit_of(hidden, clue) for clue in clues} for hidden, clues in board if rules.edits
        ]
        missing = sum(edit not in edits for edits in shown for edit in rules.edits)
        return 6 * repeats + 8 * missing + 24 * lacks_sharing


def _repeats(board: Spelling) -> list[int]:
    """For each group, the most clues that do the same thing at one index."""
    changes = ([(len(clue), changed(hidden, clue)) for clue in clues] for hidden, clues in board)
    return [max(map(group.count, group)) for group in changes]


def _has_one_letter_column(board: Spelling) -> bool:
    """Whether three quarters of the clues have one letter at one index, or at the end."""
    clues = [clue for _, own in board for clue in own]
    columns = [[clue[-1] for clue in clues], *zip(*clues, strict=False)]
    # So many are side by side once a column is sorted.
    span = (3 * len(clues) - 1) // 4
    return any(any(map(eq, column, column[span:])) for column in map(sorted, columns))


class Variety:
    """`others` are boards, each with its distance from this one. `wanted` words may recur."""

    def __init__(
        self, others: Iterable[tuple[int, Spelling]], wanted: frozenset[str] = frozenset()
    ) -> None:
        self._others, self._wanted = list(others), wanted
        self._resting: set[Part] = set()
        hidden_words: list[str] = []
        shown: list[str] = []
        for distance, board in self._others:
            if distance <= MEMORY:
                parts, hidden, clues = _traces(board, _AGES[bisect_left(_AGES, distance)])
                self._resting |= parts
                hidden_words += hidden
                shown += clues
        self.times_shown, self.times_hidden = Counter(shown), Counter(hidden_words)

    def wear(self, word: str) -> int:
        return self.times_shown.get(word, 0) + _WEAR_OF_HIDING * self.times_hidden.get(word, 0)

    def is_resting(self, hidden: str) -> bool:
        return ("hidden word", (hidden,)) in self._resting and hidden not in self._wanted

    def is_fresh(self, board: Spelling) -> bool:
        return not self._too_soon(board)

    def repeats(self, board: Spelling) -> dict[Part, int]:
        """The parts of the board that come again too soon, and how near each is."""
        return {
            part: min(distance for distance, other in self._others if part in _parts(other))
            for part in self._too_soon(board)
        }

    def _too_soon(self, board: Spelling) -> list[Part]:
        resting = filter(self._resting.__contains__, _parts(board))
        return [part for part in resting if not self._wanted.issuperset(part[1])]


def spelling_of(board: Board) -> Spelling:
    return tuple((group.hidden, group.clues) for group in board.groups)


@lru_cache(MEMORY + _WEAR)
def _traces(board: Spelling, age: int) -> tuple[frozenset[Part], list[str], list[str]]:
    """The parts of a board that still rest at an age, and its hidden words and clues that wear."""
    worn = board if age <= _WEAR else ()
    parts = frozenset(part for part in _parts(board) if age <= RESTS[part[0]])
    return parts, [hidden for hidden, _ in worn], [clue for _, clues in worn for clue in clues]


def _parts(board: Spelling) -> list[Part]:
    hidden = tuple(sorted(word for word, _ in board))
    return [
        ("hidden set", hidden),
        *(("hidden words", most) for most in combinations(hidden, min(3, len(hidden) - 1))),
        *(("group", tuple(sorted((word, *clues)))) for word, clues in board),
        *(("hidden word", (word,)) for word in hidden),
    ]


class Pool:
    def __init__(
        self,
        taste: Taste,
        random: Random,
        limit: TimeLimit,
        patience: float = inf,
        may_deal: Callable[[Spelling], bool] = bool,
        most_drafts: int | None = None,
    ) -> None:
        self.taste, self._may_deal = taste, may_deal
        self._go_by(Variety(()))
        self._draws: Iterator[HiddenSet]
        if can_knit(taste.rules):
            self._draws = islice(knitted(taste.neighbours, self, random, limit), most_drafts)
        else:
            self._draws = draws(taste.rules, taste.lexicon, random, limit, patience)
        self._size = _SMALL_HAND if taste.rules.is_perfect or taste.rules.any_index else _HAND
        self._held: deque[HiddenSet] = deque()
        self._passed_over: deque[HiddenSet] = deque()

    def take(
        self, variety: Variety, judge: Callable[[Board], Made | None], most_misses: int
    ) -> Made | None:
        """The first thing that the judge makes of a board. A set that it refuses is dropped."""
        hand: Hand = []
        stale: list[HiddenSet] = []
        supply, made = self._supply(), None
        for _ in range(most_misses):
            self._fill(hand, stale, supply, variety)
            if not hand:
                break
            boards = (from_spelling(board) for _, board in hand.pop(0)[0])
            if made := next(filter(None, map(judge, boards)), None):
                break
        left = [boards for _, boards in hand]
        self._held += left[:-_DISCARDS]
        self._passed_over += left[-_DISCARDS:] + stale
        return made

    def has_good_board(self, variety: Variety) -> bool:
        """Whether the board that would be offered next is a good one."""
        hand: Hand = []
        stale: list[HiddenSet] = []
        self._fill(hand, stale, self._supply(), variety)
        self._held += [boards for _, boards in hand]
        self._passed_over += stale
        return bool(hand) and self.taste.is_good(hand[0][0][0][1])

    def _supply(self) -> Iterator[HiddenSet]:
        """The last hand, then new draws, of which some are empty, then what was passed over."""
        while self._held:
            yield self._held.popleft()
        for boards in self._draws:  # noqa: UP028 - `yield from` would close it with this generator
            yield boards
        while self._passed_over:
            yield self._passed_over.popleft()

    def _fill(
        self, hand: Hand, stale: list[HiddenSet], supply: Iterator[HiddenSet], variety: Variety
    ) -> None:
        if variety is not self._variety:
            self._go_by(variety)
        most_stale = len(stale) + _MOST_STALE
        for turn, boards in enumerate(supply):
            check_deadlines()
            fresh = [
                board for board in set(boards) if self._may_deal(board) and variety.is_fresh(board)
            ]
            if fresh := list(filter(self.taste.accepts, fresh)):
                insort(hand, (sorted((self._dullness(one, variety), one) for one in fresh), boards))
            elif boards:
                stale.append(boards)
            if len(hand) >= self._size or (hand and turn >= _MOST_TURNS) or len(stale) > most_stale:
                return

    def _go_by(self, variety: Variety) -> None:
        """Drafts ask about the same few words over and over."""
        self._variety = variety
        self.cost: Callable[[str], int] = cache(self._cost)
        self.hiding_cost: Callable[[str], int] = cache(self._hiding_cost)
        self.may_hide: Callable[[str], bool] = cache(self._may_hide)

    def _hiding_cost(self, word: str) -> int:
        return self.taste.neighbours.hiding_cost(word, self.cost)

    def _cost(self, word: str) -> int:
        return 2 * self.taste.flaws[word] + self._variety.wear(word)

    def _may_hide(self, word: str) -> bool:
        """Not if it is resting, or has few clues and so has probably given every group of them."""
        spare = len(self.taste.neighbours.clues[word]) - self.taste.rules.size
        is_spent = self._variety.times_hidden[word] > max(0, 2 * spare)
        return not (is_spent or self._variety.is_resting(word))

    def _dullness(self, board: Spelling, variety: Variety) -> int:
        wear = sum(variety.wear(word) for hidden, clues in board for word in (hidden, *clues))
        return self.taste.dullness(board) + wear // 4
