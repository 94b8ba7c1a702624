"""Pictures made of a few simple shapes, written as SVG, PNG or PDF."""

from letterloom._base.fonts import legible
from letterloom._base.picture.picture import Picture, to_pdf
from letterloom._base.picture.shapes import Circle, Line, Point, Polygon, Rectangle, Shape, Text

__all__ = [
    "Circle", "Line", "Picture", "Point", "Polygon", "Rectangle", "Shape", "Text", "legible",
    "to_pdf",
]  # fmt: skip
