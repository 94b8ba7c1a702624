"""Shapes as PDF, through ReportLab."""

import io
import threading
from collections.abc import Iterable, Sequence
from dataclasses import replace

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from letterloom._base.picture.shapes import (
    Circle,
    Line,
    Point,
    Polygon,
    Rectangle,
    Shape,
    Text,
    visible,
)
from letterloom._base.picture.typesetting import Outline, typeset

_EITHER_PAPER = A4[0], LETTER[1]  # prints at full size on both
_MARGIN = 42
_BY_WINDING = 1  # the fill rule that fonts assume
_FONT_REGISTRY = threading.Lock()  # ReportLab shares its fonts between documents


def render(
    pages: Iterable[tuple[float, float, Sequence[Shape]]], title: str, paper: Point | None
) -> bytes:
    across, down = paper or _EITHER_PAPER
    file = io.BytesIO()
    with _FONT_REGISTRY:
        canvas = Canvas(file, pagesize=(across, down), invariant=True)
        canvas.setTitle(visible(title))
        for width, height, shapes in pages:
            scale = min((across - 2 * _MARGIN) / width, (down - 2 * _MARGIN) / height)
            canvas.translate((across - width * scale) / 2, down - _MARGIN)
            canvas.scale(scale, scale)
            canvas.setLineJoin(1)
            for shape in shapes:
                _draw(canvas, shape)
            canvas.showPage()
        canvas.save()
    return file.getvalue()


def _draw(canvas: Canvas, shape: Shape) -> None:
    """Draw with y negated, as PDF counts upwards."""
    if isinstance(shape, Text):
        for piece in typeset(shape):
            if isinstance(piece, Outline):
                _fill(canvas, piece)
            else:
                _write(canvas, piece)
        return
    fill = None if isinstance(shape, Line) else shape.fill
    if fill:
        canvas.setFillColor(fill)
    if shape.stroke:
        canvas.setStrokeColor(shape.stroke)
    canvas.setLineWidth(shape.width)
    canvas.setDash(list(shape.dash) if isinstance(shape, Line) else [])
    stroked, filled = int(bool(shape.stroke)), int(bool(fill))
    match shape:
        case Circle((x, y), radius):
            canvas.circle(x, -y, radius, stroked, filled)
        case Rectangle((x, y), (width, height), radius):
            canvas.roundRect(x, -y - height, width, height, radius, stroked, filled)
        case _:
            path = _path([shape.points], closed=isinstance(shape, Polygon))
            canvas.drawPath(path, stroked, filled)


def _path(strokes: Iterable[Sequence[Point]], *, closed: bool) -> PDFPathObject:
    path = PDFPathObject()
    for points in strokes:
        path.moveTo(points[0][0], -points[0][1])
        for x, y in points[1:]:
            path.lineTo(x, -y)
        if closed:
            path.close()
    return path


def _fill(canvas: Canvas, outline: Outline) -> None:
    """The span tells searches and screen readers what the outline says."""
    canvas.addLiteral(
        f"/Span <</ActualText <FEFF{outline.text.text.encode('utf-16-be').hex()}>>> BDC"
    )
    _write(canvas, replace(outline.text, text=" "))
    if outline.contours:
        canvas.drawPath(_path(outline.contours, closed=True), 0, 1, _BY_WINDING)
    canvas.addLiteral("EMC")


def _write(canvas: Canvas, text: Text) -> None:
    font = f"letterloom-{text.font_file.stem}"
    if font not in pdfmetrics.getRegisteredFontNames():
        pdfmetrics.registerFont(TTFont(font, str(text.font_file)))
    canvas.setFont(font, text.size)
    canvas.setFillColor(text.fill)
    share = {"start": 0, "middle": 0.5, "end": 1}[text.anchor]
    left = text.at[0] - share * canvas.stringWidth(text.shown)
    canvas.drawString(left, -text.baseline, text.shown)
