"""Setting up a search: which words it may use and in which role, and its shards and batches."""

import threading
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from letterloom._base.deadline import Progress, TimeLimit
from letterloom._base.errors import InputError, another, use
from letterloom._base.parallel import thread_map
from letterloom._base.text import counted
from letterloom.square._kernel.search import Lexicon
from letterloom.square._model.puzzle import of_clue_length
from letterloom.square._model.rules import Rules, or_perfect
from letterloom.words import UNKNOWN, WordList
from letterloom.words._data import blocked_words
from letterloom.words._letters import letters_of, named, parse_words
from letterloom.words._list import or_builtin

MOST_LETTERS = 64  # the kernel keeps a set of letters in one machine word
_COMMON, _UNCOMMON, _BARRED = range(3)
Worker = TypeVar("Worker")
Result = TypeVar("Result")

MOST_SHARDS = 1_000_000
_BATCHES = 64


@dataclass(frozen=True, kw_only=True)
class Steering:
    """Limits on the boards that `count`, `find` and `generate` look at.

    `level` cuts the word list down to the words at that level or a more familiar one.
    `hidden_words` and `hidden_level` stand in for the list and the level, for hidden words alone.
    `around` are words that must be hidden and `require` are words that must be on the board in
    either role, listed or not. `ban` are words that must not be. `allow_blocked` lets slurs
    and obscenities on, as `count` always does.
    """

    level: int | None = None
    hidden_level: int | None = None
    hidden_words: WordList | None = None
    around: Sequence[str] = ()
    require: Sequence[str] = ()
    ban: Sequence[str] = ()
    allow_blocked: bool = False

    def __post_init__(self) -> None:
        for role in ("around", "require", "ban"):
            object.__setattr__(self, role, tuple(dict.fromkeys(parse_words(getattr(self, role)))))
        if both := [word for word in (*self.around, *self.require) if word in self.ban]:
            raise InputError(f"{named(both)} cannot be both wanted and banned", "choose one")

    def misfits(self, rules: Rules) -> list[str]:
        """The words asked for that are too long or too short for these rules."""
        hidden = [word for word in self.around if len(word) != rules.size]
        return hidden + [word for word in self.require if len(word) not in rules.clue_lengths]


class Vocabulary:
    """The words of one search, most familiar first."""

    def __init__(
        self,
        rules: Rules,
        words: WordList | None,
        steering: Steering | None,
        *,
        blocking: bool,
        usual_level: int = UNKNOWN,
        unfit: frozenset[str] = frozenset(),
    ) -> None:
        self.rules = rules
        self.steering = steering = steering or Steering()
        wanted = {*steering.around, *steering.require}
        listed = of_clue_length(or_builtin(words), rules)
        level = usual_level if steering.level is None else steering.level
        clues = _up_to(level, listed, wanted)
        self.is_cut_by_level = not listed.keys() <= clues.keys()
        if steering.hidden_words is not None:
            listed, level = or_builtin(steering.hidden_words).of_length(rules.size), UNKNOWN
        hidden = _up_to(steering.hidden_level or level, listed, wanted)
        # A word in neither list, such as a name, is familiar to whoever asks for it.
        unlisted = dict.fromkeys(sorted(wanted - clues.keys() - hidden.keys()), 1)
        clues |= unlisted
        hidden |= unlisted | {word: clues[word] for word in steering.around if word in clues}
        self.levels = hidden | clues
        self.words = sorted(sorted(self.levels), key=self.levels.__getitem__)
        barred = set(steering.ban) | (unfit.intersection(self.levels) - wanted)
        if blocking and not steering.allow_blocked:
            barred |= blocked_words() - wanted
        self.clues = clues.keys() - barred
        self.is_narrowed = self.is_cut_by_level or len(self.clues) < len(clues)
        self.hidden = [
            w for w in self.words if w in hidden and w not in barred and len(w) == rules.size
        ]
        self._check_wanted_words()
        if (letters := len(set(letters_of("".join(self.words))))) > MOST_LETTERS:
            raise InputError(
                f"the {rules.size}-letter words use {letters} different letters, and the limit is "
                f"{MOST_LETTERS}",
                use(fold_accents=True),
                "keep to one script",
            )

    def _check_wanted_words(self) -> None:
        size, around, require = self.rules.size, self.steering.around, self.steering.require
        if odd := self.steering.misfits(self.rules):
            raise InputError(
                f"{named(odd)} cannot be on a board of {size}-letter words", another("size")
            )
        if len(around) > size or len({*around, *require}) > size + size * size:
            raise InputError(
                f"a board has {counted(size, 'hidden word')} and {size * size} clues",
                "ask for fewer",
            )

    def common(self, common: WordList | int) -> Container[str]:
        """The words of a list of common ones, or those up to a level."""
        if isinstance(common, int):
            return {word for word, level in self.levels.items() if level <= common}
        return or_builtin(common).of_length(self.rules.size)

    def lexicon(
        self,
        *,
        common: Container[str] = (),
        common_only: bool = False,
        least_flexible_first: bool = False,
        may_show: Callable[[str], bool] = bool,
        may_hide: Callable[[str], bool] = bool,
    ) -> Lexicon:
        uncommon = _BARRED if common_only else _UNCOMMON
        costs = bytes(
            (_COMMON if word in common else uncommon)
            if word in self.clues and may_show(word)
            else _BARRED
            for word in self.words
        )
        around, require = self.steering.around, self.steering.require
        hidden = [*filter(may_hide, self.hidden)]
        return Lexicon(self.rules, self.words, costs, hidden, around, require, least_flexible_first)


def _up_to(most: int, levels: dict[str, int], wanted: set[str]) -> dict[str, int]:
    return {word: level for word, level in levels.items() if level <= most or word in wanted}


def searchable(rules: Rules | None) -> Rules:
    """What a `rules` argument means to a search that goes through every board."""
    if (rules := or_perfect(rules)).add_drop:
        raise InputError(
            "with letters added and dropped, nearly any groups make a board, so there are too many "
            "to count or rank",
            "generate some instead",
        )
    return rules


def check_shard(shard: tuple[int, int]) -> None:
    index, total = shard
    if not 0 <= index < total <= MOST_SHARDS:
        raise InputError(
            f"a shard is (index, total) with 0 <= index < total <= {MOST_SHARDS:,}, not {shard}"
        )


def run_batches(
    units: range,
    new_worker: Callable[[], Worker],
    work: Callable[[Worker, range], Result],
    deadline: TimeLimit,
    threads: int | None,
    progress: Progress | None,
) -> Iterator[Result]:
    """The result of each batch of units, until the deadline. Each thread keeps one worker."""
    own = threading.local()

    def run(batch: range) -> tuple[int, Result]:
        if not hasattr(own, "worker"):
            own.worker = new_worker()
        return len(batch), work(own.worker, batch)

    done = 0
    batches = _batches(units, deadline)
    for size, result in thread_map(run, batches, threads=threads, cancel=deadline.end_now):
        done += size
        yield result
        if progress and not deadline.expired():
            progress(done, len(units))


def _batches(units: range, deadline: TimeLimit) -> Iterator[range]:
    """Batches start small, for early progress, and end small, so that threads finish together."""
    start = 0
    while start < len(units) and not deadline.expired():
        size = 1 + min(start // 8, len(units) // _BATCHES, (len(units) - start) // 8)
        yield units[start : start + size]
        start += size
