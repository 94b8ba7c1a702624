"""PDF through fpdf2, and PNG as PDFium's rendering of such a PDF.

fpdf2 keeps the pages and fonts. Shapes go in as PDF's own operators, as its drawing API is slow.
"""

import io
import threading
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from datetime import UTC, datetime
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

from arabic_reshaper import ArabicReshaper
from fontTools.unicodedata import mirrored
from fpdf import FPDF
from fpdf.bidi import BidiCharacter, BidiParagraph
from fpdf.fonts import TTFFont
from fpdf.line_break import Fragment

from letterloom._base import fonts
from letterloom._base.errors import InputError
from letterloom._base.picture.operators import as_operators
from letterloom._base.picture.shapes import Point, Shape, Text, placed

Page = tuple[float, float, Sequence[Shape]]  # a width, a height, and what is drawn there
Run = tuple[str, fonts.Typeface]  # some text, and the font that has it

_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}
_CELL_BASELINE = 0.3  # in font sizes, below the middle of a cell
_PDFIUM = threading.Lock()  # it is not thread-safe, even between documents


def render_pdf(pages: Sequence[Page], title: str, paper: Point, margin: float) -> bytes:
    """A PDF with each page scaled to fit within the margin, at the top of the paper."""
    runs = {one: _runs(one) for *_, shapes in pages for one in shapes if isinstance(one, Text)}
    pdf = _Document(title, paper)
    with _scratch_folder() as folder, closing(pdf):
        pdf.add_fonts(runs, Path(folder))
        for width, height, shapes in pages:
            scale = min((paper[0] - 2 * margin) / width, (paper[1] - 2 * margin) / height)
            corner = (paper[0] - scale * width) / 2, margin
            pdf.add_page()
            for line, layer in groupby(shapes, lambda one: one if isinstance(one, Text) else None):
                if isinstance(line, Text):
                    pdf.write_line(cast(Text, placed(line, corner, scale)), runs[line])
                else:
                    pdf.draw(layer, corner, scale)
        return bytes(pdf.output())


def _scratch_folder() -> TemporaryDirectory[str]:
    try:
        return TemporaryDirectory(ignore_cleanup_errors=True)
    except OSError as error:
        cause = f"cannot make a temporary folder: {(error.strerror or 'refused').lower()}"
        raise InputError(cause, "mend that") from None


def render_pngs(pages: Sequence[Page]) -> Iterator[bytes]:
    """A PNG of each page, at two pixels to each of its units. They are all of one size."""
    import pypdfium2

    pdf = render_pdf(pages, "", pages[0][:2], margin=0)
    for number in range(len(pages)):
        with (  # all is closed here, as the garbage collector would not take the lock
            _PDFIUM,
            closing(pypdfium2.PdfDocument(pdf)) as document,
            closing(document[number]) as sheet,
            closing(sheet.render(scale=2)) as bitmap,
        ):
            image = bitmap.to_pil().convert("RGB")
        image.save(file := io.BytesIO(), "PNG")
        yield file.getvalue()


class _Document(FPDF):
    """A PDF, measured in points, that writes lines in several fonts."""

    def __init__(self, title: str, paper: Point) -> None:
        super().__init__(unit="pt", format=paper)
        self.set_title(fonts.visible(title))
        self.set_creation_date(datetime(2000, 1, 1, tzinfo=UTC))  # the same input, the same bytes
        self.set_auto_page_break(False)
        self.alias_nb_pages("")  # or "{nb}" in a title would become the number of pages
        self.c_margin, self.render_color_fonts = 0, False
        self._families: dict[tuple[fonts.Typeface, bool], str] = {}

    def add_fonts(self, lines: dict[Text, list[Run]], folder: Path) -> None:
        """Add just the fonts and weights that the lines use. fpdf2 takes them only as files."""
        uses: dict[tuple[fonts.Typeface, bool], str] = defaultdict(str)
        for line, runs in lines.items():
            for text, face in runs:
                uses[face, line.bold] += text
        for number, ((face, bold), text) in enumerate(uses.items()):
            family = self._families[face, bold] = f"font{number}"
            with face.refusing_damage():
                self.add_font(family, fname=face.embeddable(text, bold, folder / f"{family}.ttf"))

    def draw(self, shapes: Iterable[Shape], corner: Point, scale: float) -> None:
        """Draw all but text. PDF's own origin is the bottom left."""
        move = f"{scale:.5f} 0 0 {-scale:.5f} {corner[0]:.2f} {self.h - corner[1]:.2f} cm"
        self._out(f"q {move} 1 j 0 J {' '.join(map(as_operators, shapes))} Q")

    def write_line(self, line: Text, runs: list[Run]) -> None:
        """Write the runs of a line from left to right."""
        self.set_text_color(line.fill)
        widths = [self._width(line, *run) for run in runs]
        x = line.at[0] - _ANCHORS[line.anchor] * sum(widths)
        for run, width in zip(runs, widths, strict=True):
            if (text := self._select(line, *run)) and self.text_shaping:
                self.x, self.y = x, line.baseline - _CELL_BASELINE * line.size
                self.cell(h=0, text=text)
            elif text:  # far quicker than a cell, but it cannot shape
                self.text(x, line.baseline, text)
            x += width

    def _width(self, line: Text, text: str, face: fonts.Typeface) -> float:
        if face.is_built_in:
            return line.size * face.width(fonts.STYLING.sub("", text))
        return self.get_string_width(self._select(line, text, face))

    def close(self) -> None:
        """Close the font files, which fpdf2 does only after a success."""
        for font in self.fonts.values():
            cast(TTFFont, font).close()

    def _select(self, line: Text, text: str, face: fonts.Typeface) -> str:
        """Set the font and the shaping for a run, and return the characters to write."""
        shaped = fonts.CAN_SHAPE and not face.is_built_in and not _has_right_to_left(text)
        self.set_font(self._families[face, line.bold], size=line.size)
        self.set_text_shaping(shaped, direction="ltr")
        return text if shaped else fonts.STYLING.sub("", text)

    def _parse_chars(self, text: str, *arguments: Any, **options: Any) -> Iterator[Fragment]:
        """fpdf2 would cut a run at each joiner and selector, which misspells Sinhala, for one."""
        whole = next(super()._parse_chars(text, *arguments, **options))
        whole.characters = list(text)
        yield whole


def _runs(line: Text) -> list[Run]:
    """What can be drawn of a line, in the order in which it stands on the page."""
    text = fonts.legible(line.text)
    if _has_right_to_left(text):
        # Not left to HarfBuzz, so that Arabic and Hebrew print where it cannot be installed.
        joiner = ArabicReshaper({"delete_harakat": False, "use_unshaped_instead_of_isolated": True})
        ordered = BidiParagraph(joiner.reshape(text)).get_reordered_characters()
        text = "".join(map(_facing, ordered))
    return [(run, face) for run, face in fonts.font_runs(text, bold=line.bold) if face]


def _facing(one: BidiCharacter) -> str:
    """The character, or its mirror image if it is a bracket in right-to-left text."""
    image = one.get_direction_from_level() == "R" and mirrored(ord(one.character))
    return chr(image) if image else one.character


def _has_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(one) in ("R", "AL", "AN") for one in text)
