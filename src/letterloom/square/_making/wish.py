"""What a square is wished to be, and the order in which its rules may loosen."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from itertools import product
from math import inf

from letterloom._base.errors import InputError, higher
from letterloom.square._making.supply import POLICY
from letterloom.square._model.puzzle import Difficulty
from letterloom.square._model.rules import SIZES, Rules
from letterloom.square._solving.steering import Steering
from letterloom.words import capitals


class Resort(IntEnum):
    """What a maker puts up with, each only when no rule has a board without it."""

    NONE = 0
    FLAWED = 1  # a giveaway, a run, or a letter of the secret that is shown from the start
    REPEATING = 2  # also a part of an earlier board


@dataclass(frozen=True, kw_only=True)
class Wish:
    """The rules to try in turn are the `ladder`. With just one, a puzzle states that one.

    The rule that was `asked` for is left only if it has not even an easy board.

    A `difficulty` must be met, unless there is a `toughness`, when the nearest board will do.
    A toughness with no difficulty is a wish for a medium or hard board. The maker makes do with
    nothing worse than the `last_resort`.
    """

    ladder: Sequence[Rules]
    asked: Rules | None = None
    steering: Steering = field(default_factory=Steering)
    secret: str = ""
    difficulty: Difficulty | None = None
    traps: Sequence[int] | None = None
    toughness: tuple[float, float] | None = None
    may_count: bool = False
    last_resort: Resort = Resort.FLAWED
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
        cause = f"{capitals(secret)} has {count} letters, and the board {rules.size**2} clues"
        raise InputError(cause, "shorten it", *[higher("size")] * (count <= SIZES[-1] ** 2))
    return replace(wish, ladder=plain_ladder(rules), secret=secret)


def wishes_with(wish: Wish, word: str, rules: Rules) -> Iterator[Wish]:
    """For a board of these rules with the word in either role, then for one that spells it."""
    if len(word) in rules.clue_lengths:
        ban = [one for one in wish.steering.ban if one != word]
        steering = replace(wish.steering, require=[word], ban=ban)
        ladder = [*dict.fromkeys([rules, *plain_ladder(rules)])]
        yield replace(wish, ladder=ladder, steering=steering, last_resort=Resort.NONE)
    yield with_secret(wish, word)
