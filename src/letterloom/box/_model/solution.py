"""What the solver gives back."""

from dataclasses import dataclass

from letterloom._base.documents import Document, as_document
from letterloom.box._model.box import Box
from letterloom.box._model.rules import follow
from letterloom.words import capitals

Chain = tuple[int, tuple[str, ...], tuple[int, ...]]  # from the kernel: steps, words and levels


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
        return as_document(self, "words", "letters", "typed", "levels")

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
        document = {"board": str(self.box)} | as_document(self, "solutions", "proven")
        if not self.proven:
            document["lower_bound"] = {"words": self.min_words, "letters": self.min_letters}
        return document | ({"unreachable": list(self.unreachable)} if self.unreachable else {})

    def _repr_svg_(self) -> str:
        return (self.best or self.box)._repr_svg_()
