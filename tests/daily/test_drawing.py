import math
from itertools import combinations

import pytest

from letterloom.box import Shape
from letterloom.daily._games.box.drawing import drawing

PHONE = 350  # the board's width in pixels on a screen of 390 x 664
SHAPES = ["4x3", "2x6", "3x4", "5x3", "6x3", "4x6", "2+3+4", "cube-edges", "cube-corners"]
SHAPES += ["cube-faces:2", "cube-faces:3", "cube-faces:4", "tesseract-squares", "tesseract-edges"]


@pytest.mark.parametrize("shape", SHAPES)
def test_spots_fit_a_finger_and_neither_overlap_nor_leave_the_board(shape):
    plan = drawing(Shape.parse(shape))
    radius, spots = plan["radius"], plan["spots"]
    assert 2 * radius * PHONE / 1000 >= 40
    assert min(math.dist(a, b) for a, b in combinations(spots, 2)) > 2 * radius
    assert all(radius <= value <= 1000 - radius for spot in spots for value in spot)
