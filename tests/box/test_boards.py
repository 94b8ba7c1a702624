"""Boards and shapes as people type them."""

import pytest

from letterloom import InputError
from letterloom.box import Box, Shape


@pytest.mark.parametrize(
    "text",
    [
        "AIE-RTK-MUL-BOH",
        "aie rtk mul boh",
        "Aie, Rtk, Mul, Boh",
        "aie/rtk/mul/boh",
        "AIERTKMULBOH",
        " AIE – RTK — MUL - BOH\n",
        '["AIE", "RTK", "MUL", "BOH"]',
        "A I E R T K M U L B O H",
        "A,I,E R,T,K M,U,L B,O,H",
    ],
)
def test_spellings_of_one_box(text):
    assert Box.parse(text).sides == ("aie", "rtk", "mul", "boh")


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("", {}, "no letters"),
        ("AIE-RTK-MUL-B0H", {}, "'0'"),
        ("AIERTKMULBO", {}, "11 letters"),
        ("AIE-RTK-MUL-BOA", {}, "A is written more than once"),
        ("ABC-DEF", {"shape": "3x2"}, "written as 2x3"),
        ("ABC-DEF", {"shape": "cube"}, "12 spots"),
        ("AB-BA", {"joined": True}, "every two letters"),
        ("AAB-CD", {"joined": True}, "twice"),
        ("-".join(["ABCDE"] * 13), {"repeats": True}, "65 spots"),
        ("AB-CD", {"min_length": 1}, "minimum length"),
    ],
)
def test_a_malformed_board_names_its_cause(text, options, cause):
    with pytest.raises(InputError, match=cause):
        Box.parse(text, **options)


@pytest.mark.parametrize(
    ("name", "spots", "sides", "sides_per_spot"),
    [
        ("4x3", 12, 4, 1),
        ("2+3+4", 9, 3, 1),
        ("square-edges:3", 12, 4, 1),
        ("cube", 12, 6, 2),
        ("cube-corners", 8, 6, 3),
        ("cube-faces:2", 12, 6, 1),
        ("tesseract", 24, 8, 2),
        ("tesseract-edges", 32, 8, 3),
        ("5-cube-3-faces", 40, 10, 2),
        ("6-cube-facets:2", 24, 12, 1),
    ],
)
def test_shapes(name, spots, sides, sides_per_spot):
    shape = Shape.parse(name)
    assert (shape.spots, len(shape.sides)) == (spots, sides)
    assert set(map(len, shape.sides_of)) == {sides_per_spot}
    assert Shape.parse(shape.name) == shape


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("1x12", "at least 2 sides"),
        ("4x0", "needs a letter"),
        ("999999999x999999999", "limit is 64"),
        ("99-cube-corners", "limit is 64"),
        ("cube-cells", "no sides"),
        ("cube-edges:2", "one letter each"),
        ("blob", "not a shape"),
    ],
)
def test_an_impossible_shape_names_its_cause(name, cause):
    with pytest.raises(InputError, match=cause):
        Shape.parse(name)


@pytest.mark.parametrize(
    "box",
    [
        Box.parse("NELO-BSRI-NBHA-ESTU-LRHT-OIAU", joined=True),
        Box.parse("ABCDEFGHIJKA", shape="cube", repeats=True, min_length=4),
        Box.parse("STR-AßE-ΣΟΦ"),
    ],
)
def test_a_repr_rebuilds_the_box(box):
    assert eval(repr(box)) == box


def test_the_documented_order_of_a_cube():
    sides = Box.parse("ABCD-EFGH-IJKL", shape="cube-edges").sides
    assert sides == ("abef", "cdgh", "acij", "bdkl", "egik", "fhjl")


def test_accents_are_letters_unless_folded():
    assert Box.parse("AN\u0303-NO").letters == "añno"
    assert Box.parse("ÁÑ-ÉO", fold_accents=True).letters == "aneo"


@pytest.mark.parametrize(
    "text",
    [
        "Top: A I E / Right: R T K / Bottom: M U L / Left: B O H",
        "top: A, I, E\nleft: B, O, H\nright: R, T, K\nbottom: M, U, L",
        "Side 1: AIE; Side 2: RTK; Side 3: MUL; Side 4: BOH",
        "1: aie 2: rtk 3: mul 4: boh",
        "Board: North=AIE East=RTK South=MUL West=BOH",
        "Letters: AIE RTK MUL BOH",
    ],
)
def test_labels_are_not_letters(text):
    assert str(Box.parse(text)) == "AIE-RTK-MUL-BOH"
