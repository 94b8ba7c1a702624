"""A finished picture, to save as SVG or PNG or to bind into a PDF."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from letterloom._base.errors import InputError
from letterloom._base.files import StrPath, name_of, write_atomically
from letterloom._base.picture.shapes import PAPER, Point, Rectangle, Shape, as_svg

_EITHER_PAPER = 595.28, 792  # as wide as A4 and as tall as Letter, to print at full size on both
_MARGIN = 42


class Picture:
    """A drawing, as the `draw` functions return it. Notebooks show it as it is."""

    def __init__(self, width: float, height: float, shapes: Iterable[Shape], title: str) -> None:
        self._page = width, height, (Rectangle((0, 0), (width, height), fill=PAPER), *shapes)
        self._title = title

    def to_svg(self) -> str:
        """The text of an SVG file."""
        return as_svg(*self._page, self._title)

    def to_png(self) -> bytes:
        """The bytes of a PNG file, at twice the SVG's size."""
        from letterloom._base.picture.pdf import render_png

        return render_png(self._page)

    def save(self, path: StrPath) -> None:
        """Write the picture as SVG or PNG, by the ending of the file's name."""
        suffix = Path(path).suffix.lower()
        if suffix not in (".svg", ".png"):
            raise InputError(f"cannot tell the format of {name_of(path)}", "end it in .svg or .png")
        write_atomically(path, self.to_svg() if suffix == ".svg" else self.to_png())

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __repr__(self) -> str:
        return f"<Picture: {self._title}>"


def to_pdf(pages: Sequence[Picture], paper: Point | None = None) -> bytes:
    """A PDF with one picture a page, scaled to a paper in points, or to A4 and Letter alike."""
    from letterloom._base.picture.pdf import render_pdf

    return render_pdf([p._page for p in pages], pages[0]._title, paper or _EITHER_PAPER, _MARGIN)
