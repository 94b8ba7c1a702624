"""A day as one column of a newspaper."""

import datetime
from collections.abc import Sequence
from pathlib import Path

from letterloom._base import wall_clock
from letterloom._base.errors import InputError, another
from letterloom._base.files import StrPath
from letterloom._base.messages import message
from letterloom._base.picture.shapes import PAPER, Line, Rectangle, Shape, as_svg
from letterloom._base.text import listed, quoted
from letterloom.daily._games import ALL_GAMES
from letterloom.daily._games.paper import Column, in_black
from letterloom.daily._site.day_file import DayFile, title_of
from letterloom.daily._site.manifest import ONE_DAY
from letterloom.daily._site.reading import SiteFolder

_NARROWEST, _WIDEST = 35, 150  # millimetres
_POINTS = 72 / 25.4  # in a millimetre
_EDGE = 1.0  # keeps the strokes of the outermost marks on the page
_TALLEST_FIGURE = 60 * _POINTS


class NewspaperColumn:
    """Black on white, with no margin. `width` and `height` are in millimetres."""

    def __init__(self, width: float, height: float, marks: Sequence[Shape], title: str) -> None:
        self.width, self.height, self.title, self._marks = width, height, title, marks

    def to_pdf(self) -> bytes:
        """One page of just that size, with its fonts."""
        from letterloom._base.picture.pdf import render_pdf  # slow to load

        size = self.width * _POINTS, self.height * _POINTS
        return render_pdf([(*size, self._marks)], self.title, size, margin=0)

    def to_svg(self) -> str:
        """The text of an SVG file of that size."""
        return as_svg(self.width * _POINTS, self.height * _POINTS, self._marks, self.title, "pt")

    def _repr_svg_(self) -> str:
        return self.to_svg()


def newspaper_column(
    site: StrPath,
    date: datetime.date | None = None,
    *,
    width: float = 60,
    only: str | None = None,
) -> NewspaperColumn:
    """A site's day, by default today, `width` millimetres wide, with the answers to the day before.

    The date may be still to come. `only` is "box" or "square".
    """
    if not _NARROWEST <= width <= _WIDEST:
        cause = f"a column is from {_NARROWEST} to {_WIDEST} millimetres wide, not {width:g}"
        raise InputError(cause, another("width"))
    if only not in (None, *ALL_GAMES):
        raise InputError(f"the games are {listed(ALL_GAMES)}, not {quoted(str(only))}")
    folder = SiteFolder(Path(site))
    day = datetime.date.fromordinal((date or wall_clock.today()).toordinal())
    files = _files(folder, day, only)
    earlier = _files(folder, day - ONE_DAY, only) if day > folder.site.first else []
    look, column = folder.settings.look, Column(width * _POINTS - 2 * _EDGE)
    size = min(9, 6.5 + width / 45)
    with folder.settings.worded():
        title = title_of(day)
        column.write(title, size=size)
        for file in files:
            _add_puzzle(column, file, size)
        _add_answers(column, earlier, size)
    address = look.address.partition("//")[2].rstrip("/")
    if credits := [line for line in (look.sponsor, look.byline, address) if line]:
        _add_rule(column, size)
        for line in credits:
            column.write(line, size=size - 1)
    height = column.height + 2 * _EDGE
    paper = Rectangle((0, 0), (width * _POINTS, height), fill=PAPER)
    marks = (paper, *map(in_black, column.marks((_EDGE, _EDGE))))
    return NewspaperColumn(width, height / _POINTS, marks, title)


def _files(folder: SiteFolder, day: datetime.date, only: str | None) -> list[DayFile]:
    return [folder.read(day, game) for game in ([only] if only else folder.site.games_on(day))]


def _add_puzzle(column: Column, file: DayFile, size: float) -> None:
    _add_rule(column, size)
    column.write(file.heading(), size=1.3 * size, bold=True)
    column.write(file.game.rules(file.puzzle), size=size)
    column.skip(size / 3)
    column.add_row(file.game.figure(file.puzzle, column.width, _TALLEST_FIGURE))
    column.skip(size / 3)


def _add_answers(column: Column, files: list[DayFile], size: float) -> None:
    if files:
        _add_rule(column, size)
        column.write(message("column-answers"), size=size, bold=True)
    for file in files:
        if len(files) > 1:
            column.write(file.game.title(), size=size - 1, bold=True)
        for line in file.game.answer(file.puzzle, file.play):
            column.write(line, size=size - 1)


def _add_rule(column: Column, size: float) -> None:
    column.add([Line(((0, size / 4), (column.width, size / 4)), width=1)], size)
