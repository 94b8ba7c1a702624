"""What a game must offer to have a place on a site, in a link and on paper."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple, Protocol, TypeVar

from letterloom._base.documents import Document
from letterloom.daily._games.calendar import Calendar
from letterloom.daily._games.paper import Column, Style
from letterloom.words import WordList

Puzzle = TypeVar("Puzzle")
Dealt = TypeVar("Dealt", covariant=True)
Printed = TypeVar("Printed", contravariant=True)
Traces = Mapping[date, Any]  # for each day, what its puzzle has that others must not repeat


class ProofLines(NamedTuple):
    board: tuple[str, ...]
    answer: tuple[str, ...]
    grade: str
    flags: tuple[str, ...] = ()
    other_words: Sequence[str] = ()  # that hints or a review may show, if they are fit


class Dealer(Protocol[Dealt]):
    def puzzle(self, day: date, others: Traces) -> Dealt:
        """`others` are the days around it, and the day itself if it is being redone."""


class Chapter(Protocol[Printed]):
    """One game's share of a book."""

    def rules(self) -> Column: ...
    def panel(self, puzzle: Printed, heading: str) -> Column: ...
    def untitled(self) -> str: ...
    def grade(self, puzzle: Printed) -> str: ...
    def key_note(self) -> str: ...
    def key(self, puzzle: Printed) -> list[str]: ...

    def hides(self, puzzle: Printed) -> Iterable[str]:
        """The words that it may have been made for."""

    def likenesses(self, puzzle: Printed) -> dict[Hashable, str]:
        """What no other puzzle of a book should have, with a name for each. The whole is first."""


class Game(Protocol[Puzzle]):
    name: str
    puzzle_type: type[Puzzle]
    rest: int  # the days on either side whose traces a new day avoids
    is_dealt_apart: bool  # in a long run, by a second process
    lists_its_words: bool  # in a proof, as its hints and reviews show more than its answer

    # A site's days

    def dealer(self, calendar: Calendar) -> Dealer[Puzzle]: ...
    def own_words(self, puzzle: Puzzle) -> tuple[str, ...]: ...
    def trace(self, puzzle: Puzzle) -> Any: ...
    def day_document(self, puzzle: Puzzle, words: WordList, banned: frozenset[str]) -> Document: ...

    def read_day(self, document: Document) -> Puzzle:
        """Raises InputError if a page could not play it."""

    def accepted(self, puzzle: Puzzle, play: Document, words: WordList) -> WordList:
        """The list that a day goes by, though the site's may have changed since."""

    def mended(
        self,
        puzzle: Puzzle,
        play: Document,
        words: WordList,
        banned: frozenset[str],
        is_unwanted: Callable[[str], bool],
    ) -> Document:
        """A day's `play` with all that today's pages need, and no unwanted word on show."""

    def as_set(self, puzzle: Puzzle, words: WordList, force: bool) -> Puzzle:
        """An editor's own puzzle as the site will have it. Raises InputError if it is unsound."""

    def check_theme_word(self, word: str) -> None:
        """Raises NotFoundError if no puzzle can have it."""

    def proof(self, puzzle: Puzzle, play: Document, words: WordList) -> ProofLines: ...
    def repeats(self, day: date, others: Traces) -> list[str]: ...

    # Files and links

    def from_dict(self, document: Document) -> Puzzle: ...
    def play_document(self, puzzle: Puzzle) -> Document: ...
    def link_document(self, puzzle: Puzzle, words: WordList) -> Document: ...

    def words_to_carry(self, puzzle: Puzzle, words: WordList) -> Sequence[str]:
        """Those of the list that a page with no site behind it needs."""

    # A feed, a newspaper and a book

    def title(self) -> str: ...
    def rules(self, puzzle: Puzzle) -> str: ...

    def as_text(self, puzzle: Puzzle) -> str:
        """For whoever does not see its picture."""

    def answer(self, puzzle: Puzzle, play: Document) -> list[str]: ...

    def with_answer(self, puzzle: Puzzle, play: Document) -> Puzzle:
        """With the answer that its day shows, if it has none of its own."""

    def figure(self, puzzle: Puzzle, width: float, most_height: float) -> Column: ...

    def chapter(
        self,
        puzzles: Sequence[Puzzle],
        words: WordList | None,
        examples: Sequence[WordList],
        style: Style,
    ) -> Chapter[Puzzle]:
        """`examples` are the lists to take examples and decoys from, easiest first."""
