"""What a puzzle holds. The public `Puzzle` adds the methods that need other rooms."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from letterloom._base.errors import InputError
from letterloom._base.text import quoted
from letterloom.box._model.box import Box
from letterloom.words import WordList, parse_words


@dataclass(frozen=True, kw_only=True)
class PuzzleData:
    box: Box
    solution: tuple[str, ...] = ()
    par: int | None = None
    title: str = ""
    extra_words: tuple[str, ...] = ()
    dictionary: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for name in ("solution", "extra_words", "dictionary"):
            given: Sequence[str] = getattr(self, name)
            words = parse_words(given) if isinstance(given, str) else tuple(given)
            object.__setattr__(self, name, words)

    @cached_property
    def _own_list(self) -> WordList | None:
        language = self.box.language
        return WordList.from_words(self.dictionary, language=language) if self.dictionary else None


BoxLike = Box | PuzzleData | str


def as_puzzle(box: BoxLike, language: str | None = None) -> PuzzleData:
    if isinstance(box, PuzzleData):
        return box
    if not isinstance(box, Box | str):
        raise InputError(f"{quoted(box)} is not a box", "give its sides, a Box or a box.Puzzle")
    return PuzzleData(box=Box.parse(box, language=language) if isinstance(box, str) else box)
