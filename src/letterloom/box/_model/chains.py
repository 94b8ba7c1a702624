"""Chains of words: tracing one, the first rule that it breaks, and those that solve a box."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass

from letterloom._base import limits
from letterloom._base.deadline import check_deadlines
from letterloom._base.documents import Document, FieldsAsJson
from letterloom._base.errors import InputError, NotFoundError
from letterloom._base.messages import in_its_language, message
from letterloom.box._model.box import Box
from letterloom.words._letters import capitals, letters_of, parse_words

# With repeated letters a chain has several tracings. Each is kept as (last spot, spots visited),
# with one route that leads there.
Tracings = dict[tuple[int, int], tuple[int, ...]]

_MOST_TRACINGS = 20_000
Chain = tuple[int, tuple[str, ...], tuple[int, ...]]  # from the kernel: steps, words and levels


@dataclass(frozen=True, kw_only=True)
class Fault(FieldsAsJson):
    """A broken rule, at `letter` of `word` in the chain; both count from 0.

    `rule` is one of off-box, wrong-start, same-side, too-short, not-a-word and already-solved.
    """

    rule: str
    word: int
    letter: int
    message: str


class IllegalMoveError(InputError, NotFoundError):
    """Well-formed words break a rule of the game. The command exits with status 1."""


@dataclass(frozen=True, kw_only=True)
class Progress:
    """How far a chain gets: its tracings after the last legal word, and the fault if any."""

    box: Box
    tracings: Tracings
    fault: Fault | None = None
    is_exhaustive: bool = True

    @property
    def route(self) -> tuple[int, ...]:
        """The spots, in order, of a tracing that visits the most."""
        best = max(self.tracings, key=lambda state: state[1].bit_count(), default=None)
        return self.tracings[best] if best else ()

    @property
    def unused(self) -> str:
        visited = set(self.route)
        return "".join(c for spot, c in enumerate(self.box.letters) if spot not in visited)

    @property
    def open_states(self) -> list[tuple[int, int]]:
        return [state for state in self.tracings if state[1].bit_count() < len(self.box.letters)]


@in_its_language
def follow(box: Box, chain: Sequence[str], known: Container[str] | None = None) -> Progress:
    """Trace normalized words; if `known` is given, each must be in it."""
    progress = Progress(box=box, tracings={})
    for number, word in enumerate(chain):
        check_deadlines()
        progress = _play(progress, number, word, known)
        if progress.fault:
            break
    return progress


def follow_legal(box: Box, chain: Sequence[str], known: Container[str] | None = None) -> Progress:
    progress = follow(box, chain, known)
    if progress.fault:
        raise IllegalMoveError(progress.fault.message)
    return progress


def route(box: Box, chain: Iterable[str]) -> tuple[int, ...]:
    """The spots that words pass through, listed or not. Raises IllegalMoveError if they cannot."""
    return follow_legal(box, parse_words(chain, box.language)).route


def flaw_in(box: Box, solution: Sequence[str]) -> str:
    """Why the words do not solve the box, if they do not."""
    if len(solution) > limits.CHAIN_WORDS:
        return f"it has over {limits.CHAIN_WORDS} words"
    progress = follow(box, solution)
    if progress.fault:
        return progress.fault.message
    return "it leaves letters unused" if progress.unused and progress.is_exhaustive else ""


def _play(progress: Progress, number: int, word: str, known: Container[str] | None) -> Progress:
    box, letters, shown = progress.box, letters_of(word), capitals(word, progress.box.language)

    def fault(rule: str, place: int, text: str) -> Progress:
        broken = Fault(rule=rule, word=number, letter=place, message=text)
        return Progress(box=box, tracings=progress.tracings, fault=broken)

    tracings = {state: progress.tracings[state] for state in progress.open_states}
    is_exhaustive = progress.is_exhaustive
    if number and not tracings:
        return fault("already-solved", 0, message("fault-already-solved", word=shown))
    if number and letters[0] != (last := box.letters[progress.route[-1]]):
        text = message("fault-wrong-start", word=shown, letter=capitals(last, box.language))
        return fault("wrong-start", 0, text)
    for place, letter in enumerate(letters):
        spots = [spot for spot, own in enumerate(box.letters) if own == letter]
        if not spots:
            reason = message("fault-off-box", letter=shown[place])
            return fault("off-box", place, message("fault-in-word", word=shown, reason=reason))
        if place:
            tracings = _step(box, tracings, spots)
            if len(tracings) > _MOST_TRACINGS:
                tracings, is_exhaustive = _fullest(tracings, spots), False
        elif not number:
            tracings = {(spot, 1 << spot): (spot,) for spot in spots}
        if not tracings:
            before, after = shown[place - 1], shown[place]
            reason = message(
                "fault-doubled" if before == after else "fault-same-side",
                before=before,
                letter=after,
            )
            return fault("same-side", place, message("fault-in-word", word=shown, reason=reason))
    if len(word) < box.min_length:
        return fault("too-short", 0, message("fault-too-short", word=shown, letters=box.min_length))
    if known is not None and word not in known:
        return fault("not-a-word", 0, message("fault-not-a-word", word=shown))
    return Progress(box=box, tracings=tracings, is_exhaustive=is_exhaustive)


def _step(box: Box, tracings: Tracings, spots: list[int]) -> Tracings:
    clashes = box.shape._clashes
    after: Tracings = {}
    for (last, visited), path in tracings.items():
        for spot in spots:
            if not clashes[last] >> spot & 1:
                after.setdefault((spot, visited | 1 << spot), (*path, spot))
    return after


def _fullest(tracings: Tracings, spots: list[int]) -> Tracings:
    """Some tracings for each spot, so that which words may follow stays exact."""
    fullest = sorted(tracings, key=lambda state: -state[1].bit_count())
    share = _MOST_TRACINGS // 4 // len(spots)
    kept = ([state for state in fullest if state[0] == spot][:share] for spot in spots)
    return {state: tracings[state] for states in kept for state in states}


@dataclass(frozen=True, kw_only=True)
class Solution:
    """A chain that visits every spot, with the level of each word. It includes words played."""

    box: Box
    words: tuple[str, ...]
    levels: tuple[int, ...]

    @property
    def letters(self) -> int:
        """Letters traversed: the one that joins two words counts once."""
        return len("".join(self.words)) - len(self.words) + 1

    @property
    def typed(self) -> int:
        """Letters typed."""
        return len("".join(self.words))

    def to_dict(self) -> Document:
        words, levels = list(self.words), list(self.levels)
        return {"words": words, "letters": self.letters, "typed": self.typed, "levels": levels}

    def _repr_svg_(self) -> str:
        return self.box._picture("", self.words, follow(self.box, self.words).route).to_svg()

    def __str__(self) -> str:
        return capitals("-".join(self.words), self.box.language)

    def __repr__(self) -> str:
        return f"<Solution {self}>"


@dataclass(frozen=True, kw_only=True)
class Answer:
    """Solutions, best first. `proven` says that the first is optimal, or that there is none.

    When it is not proven, `min_words` and `min_letters` are what was: no solution is better in
    the order that was asked for. `unreachable` has the letters that no playable word visits.
    """

    box: Box
    solutions: tuple[Solution, ...]
    proven: bool
    min_words: int
    min_letters: int
    unreachable: str = ""

    @property
    def best(self) -> Solution | None:
        """The first solution, if there is one."""
        return self.solutions[0] if self.solutions else None

    def to_dict(self) -> Document:
        """It has a `lower_bound` only if not proven, and `unreachable` only if some letter is."""
        solutions = [one.to_dict() for one in self.solutions]
        document: Document = {"board": str(self.box), "solutions": solutions, "proven": self.proven}
        if not self.proven:
            document["lower_bound"] = {"words": self.min_words, "letters": self.min_letters}
        return document | ({"unreachable": list(self.unreachable)} if self.unreachable else {})

    def _repr_svg_(self) -> str:
        return (self.best or self.box)._repr_svg_()
