"""What the solver gives back."""

from __future__ import annotations

from letterloom._base.record import Record
from letterloom.box._model.box import Box
from letterloom.words.internal import capitals


class Solution(Record):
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

    def _repr_svg_(self) -> str:
        from letterloom.box._formats.drawing import draw

        return draw(self.box, self.words).to_svg()

    def __str__(self) -> str:
        return capitals("-".join(self.words))

    def __repr__(self) -> str:
        return f"<Solution {self}>"


class Answer(Record):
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

    def _repr_svg_(self) -> str:
        return (self.best or self.box)._repr_svg_()
