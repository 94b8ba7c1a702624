"""A search for the box whose shortest solution is longest."""

from collections import Counter
from dataclasses import dataclass
from heapq import heappop, heappush, nlargest
from itertools import combinations

from letterloom._base.documents import Document, as_document, header
from letterloom._base.errors import InputError, LimitError, another, higher
from letterloom._base.picture import Picture
from letterloom._base.random import Random
from letterloom.box import Box, Shape, Solution, route, solve
from letterloom.box._model.shape import check_solvable
from letterloom.box._solving.batches import measure_all
from letterloom.survey._boxes import LETTERS, at_random, check_alphabet, checked_measure
from letterloom.survey._census import as_csv
from letterloom.survey._workers import OnWordList
from letterloom.words import WordList
from letterloom.words._list import index_of, or_builtin

SEARCHES = 180  # on ENABLE, about one in 30 finds the record for letters
_VERSION = 1
# These are part of what a seed means, and so of the checkpoint format.
_ROUND_BOXES = 1_200  # of up to 12 spots
_PATIENCE = 10  # rounds with no gain
_KEPT_SHARE = 8  # of a round, one box in so many is a candidate
_EFFORT = 50_000_000  # past which a box is passed over, as too slow to prove
_Game = frozenset[frozenset[str]]  # the sides of a box, in no order


@dataclass(frozen=True, kw_only=True)
class HardestBox:
    """The hardest box that a search met, with its `solution` that is proven `best`.

    Some other box may be harder still, so the record is not `proven`.
    """

    best: str
    solution: Solution
    proven: bool = False

    def to_dict(self) -> Document:
        """A versioned document, ready for JSON."""
        return header("hardest-box", _VERSION) | {
            "board": str(self.solution.box),
            "shape": self.solution.box.shape.name,
            "words": len(self.solution.words),
            "letters": self.solution.letters,
            "chain": list(self.solution.words),
            **as_document(self, "best", "proven"),
        }

    def to_csv(self) -> str:
        """The box, its words and letters, and the chain, in one row."""
        row = self.to_dict() | {"chain": " ".join(self.solution.words)}
        columns = ["board", "words", "letters", "chain"]
        return as_csv([columns, [row[column] for column in columns]])

    def plot(self) -> Picture:
        """The box with the chain drawn on it."""
        box, chain = self.solution.box, self.solution.words
        return box._picture("", chain, route(box, chain))


class HardestSurvey(OnWordList):
    """Looks for the box of different letters that needs the most words, or the most letters.

    It makes so many `searches`, each from boxes at random. Blocked words count.
    """

    shards = 0  # one for each search

    def __init__(
        self,
        *,
        best: str = "words",
        seed: int | str = 0,
        searches: int = SEARCHES,
        shape: Shape | str = "4x3",
        words: WordList | None = None,
    ) -> None:
        self._best, self._seed, self.shards = checked_measure(best), str(seed), searches
        self._words, self._shape = or_builtin(words), check_solvable(shape)
        self._alphabet = index_of(self._words).alphabet
        check_alphabet(self._alphabet, self._shape)
        if searches < 1:
            raise InputError(f"searches is a number, 1 or more, not {searches}")
        # Each three spots beyond the classic twelve make a box about four times as slow to solve.
        extra = max(0, self._shape.spots - LETTERS)
        self._round_boxes = max(1, _ROUND_BOXES >> (2 * extra + 2) // 3)

    def _identity(self) -> Document:
        return {
            "survey": "hardest box",
            "word list": self._words.fingerprint,
            "shape": self._shape.name,
            "measure": self._best,
            "seed": self._seed,
            "number of searches": self.shards,
        }

    def _run_shard(self, number: int) -> Document:
        """Each round tries the neighbours of the hardest boxes that wait, until gains cease."""
        random = Random("hardest", self._seed, number)
        waiting: list[tuple[int, int, str]] = []
        met: set[_Game] = set()
        followed: Counter[frozenset[str]] = Counter()  # the greatest length, by set of letters
        record, holder, idle_rounds = 0, "", 0
        while idle_rounds < _PATIENCE:
            boxes: list[str] = []
            while len(boxes) < self._round_boxes and waiting:
                minus_length, _, letters = heappop(waiting)
                # Layouts that differ only in idle letters would crowd out all else.
                if -minus_length > followed[frozenset(letters)]:
                    followed[frozenset(letters)] = -minus_length
                    boxes += self._neighbours(letters, random)
            idle_rounds += 1
            for length, letters in self._candidates(boxes or self._drawn(random), met):
                heappush(waiting, (-length, random.below(1 << 32), letters))
                if length > record:
                    record, holder, idle_rounds = length, letters, 0
        return {"length": record, "letters": holder}

    def _drawn(self, random: Random) -> list[str]:
        return at_random(self._alphabet, self._shape, self._round_boxes, random)

    def _neighbours(self, letters: str, random: Random) -> list[str]:
        """The boxes with one letter replaced or two exchanged, or as many as a round holds."""
        spare, clashes = [one for one in self._alphabet if one not in letters], self._shape._clashes
        boxes = [letters.replace(old, new) for old in letters for new in spare]
        boxes += [
            f"{letters[:a]}{letters[b]}{letters[a + 1 : b]}{letters[a]}{letters[b + 1 :]}"
            for a, b in combinations(range(len(letters)), 2)
            if clashes[a] != clashes[b]
        ]
        too_many = len(boxes) > self._round_boxes
        return random.shuffled(boxes)[: self._round_boxes] if too_many else boxes

    def _candidates(self, boxes: list[str], met: set[_Game]) -> list[tuple[int, str]]:
        """Words are the quicker to count, and a box that needs few seldom needs many letters."""
        fewest, new = self._measure(boxes, "words"), {}
        for words, letters in nlargest(len(boxes) // _KEPT_SHARE + 1, fewest):
            game = frozenset(map(frozenset, Box(letters=letters, shape=self._shape).sides))
            if game not in met:
                met.add(game)
                new[letters] = words
        if self._best == "letters":
            return self._measure(list(new), "letters")
        return [(words, letters) for letters, words in new.items()]

    def _measure(self, boxes: list[str], measure: str) -> list[tuple[int, str]]:
        """The length and the letters of each box that is solved."""
        lengths = measure_all(boxes, self._shape, self._words, measure, _EFFORT)
        return [pair for pair in zip(lengths, boxes, strict=True) if pair[0]]

    def _merge(self, total: Document, part: Document) -> Document:
        return part if part["length"] > total["length"] else total

    def _census(self, total: Document) -> HardestBox:
        box = Box(letters=total["letters"], shape=self._shape, language=self._words.language)
        solution = total["length"] and (
            solve(box, best=self._best, words=self._words, allow_blocked=True, time_limit=None).best
        )
        if not solution:
            raise LimitError(
                "the search met no box that can be solved",
                higher("searches"),
                another("shape"),
                "use a larger word list",
            )
        return HardestBox(best=self._best, solution=solution)
