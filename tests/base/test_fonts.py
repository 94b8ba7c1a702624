"""Titles in any script: drawn, or left out and named, but never printed as empty boxes."""

import io
import logging
import string
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from unittest import mock

import pytest
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.DefaultTable import DefaultTable
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from hypothesis import example, given
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfReader

from letterloom import Fonts, InputError, box
from letterloom._base.picture import Picture, to_pdf, wrapped
from letterloom._base.picture.shapes import Text

BOARD = "AIE-RTK-MUL-BOH"
# Each character of the test font is so many upright bars, so a picture can be read back.
BARS = {"生": 1, "日": 2, "א": 3, "ב": 4, "ب": 5, "\ufe91": 6, "\ufe90": 7, "क": 8, "ि": 9, "乐": 0}


@pytest.fixture(scope="module")
def font(tmp_path_factory):
    def glyph(bars):
        pen = TTGlyphPen(None)
        for left in [*range(0, 100 * bars, 100)] * 2:  # twice, as contours may overlap
            pen.moveTo((left, 0))
            for corner in ((left, 700), (left + 50, 700), (left + 50, 0)):
                pen.lineTo(corner)
            pen.closePath()
        return pen.glyph()

    names = dict(zip(BARS, string.ascii_lowercase, strict=False))
    glyphs = {".notdef": glyph(10)} | {names[one]: glyph(bars) for one, bars in BARS.items()}
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(one): name for one, name in names.items()})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1300, 0)))
    builder.setupHorizontalHeader()
    builder.setupPost()
    builder.save(path := tmp_path_factory.mktemp("fonts") / "bars.ttf")
    return path


def png(text):
    return Picture(400, 80, [Text(text, (200, 40), size=50)], "").to_png()


def bars(text):
    """The number of bars in each character, from left to right."""
    image = Image.open(io.BytesIO(png(text))).convert("L")
    row = (image.getpixel((x, 80)) < 128 for x in range(image.width))
    runs = "".join("|" if ink else " " * (len([*run]) > 20) for ink, run in groupby(row))
    return [len(character) for character in runs.split()]


def printed(pdf):
    return [page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages]


@pytest.mark.parametrize("emoji", [*"🎂🎉🎁🎈🥳🎄🥂💐😀🩷✨★", "❤️", "👍🏽", "👩‍👧"])
def test_emoji_are_drawn(emoji):
    with Fonts() as fonts:
        assert png(emoji) not in (png(""), png("🦆"))
        sheet = box.Puzzle(box=box.Box.parse(BOARD), title=f"Happy 40th {emoji}").to_pdf()
    assert fonts.left_out == ()
    assert printed(sheet)[0].startswith("Happy 40th")
    assert "\\" not in printed(sheet)[0]


@pytest.mark.parametrize(
    ("text", "rest", "named"),
    [
        ("生日, Maria", "Maria", ("生日",)),
        ("Dan \u200fיום שָׂמֵחַ", "Dan", ("יום שָׂמֵחַ",)),
        ("عيد سعيد!", "", ("عيد سعيد",)),
        ("🇫🇷 Zoë 生", "Zoë", ("🇫🇷", "生")),
        ("Zoe\u0308\xa0Ω\nb", "Zoë Ω b", ()),
    ],
)
def test_what_no_font_has_is_left_out_and_named(text, rest, named):
    with Fonts() as fonts:
        drawn = png(text)
    assert fonts.left_out == named
    assert drawn == png(rest)


def test_outside_a_block_that_is_a_warning():
    with pytest.warns(UserWarning, match="left out '生日'.*Fonts"):
        png("生日")


@pytest.mark.parametrize(
    ("text", "seen"),
    [("生日", [1, 2]), ("אב", [4, 3]), ("生 אב", [1, 4, 3]), ("بب", [7, 6]), ("कि", [9, 8])],
    ids=["Chinese", "Hebrew", "mixed", "Arabic joins", "Devanagari reorders"],
)
def test_another_script_is_drawn_with_the_callers_font(font, text, seen):
    with Fonts(font) as fonts:
        assert bars(text) == seen
    assert fonts.left_out == ()


def test_so_is_it_with_a_web_font(font, tmp_path):
    packed = TTFont(font)
    packed.flavor = "woff"
    packed.save(tmp_path / "bars.woff")
    with Fonts(tmp_path / "bars.woff"):
        assert bars("生日") == [1, 2]


def test_so_is_it_with_a_collection_of_any_name(font, tmp_path):
    collection = TTCollection()
    collection.fonts = [TTFont(font)]
    collection.save(tmp_path / "bars")
    with Fonts(tmp_path / "bars"):
        assert bars("生日") == [1, 2]


def test_a_variable_font_is_drawn_at_the_weight_of_the_line(font, tmp_path):
    builder = FontBuilder(font=TTFont(font))
    builder.setupNameTable({})
    builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    wider = [(0, 0), (0, 0), (400, 0), (400, 0)] * 2 + [(0, 0)] * 4
    builder.setupGvar({"a": [TupleVariation({"wght": (0, 1, 1)}, wider)]})
    builder.save(tmp_path / "variable.ttf")

    def ink(path, bold):
        with Fonts(path):
            drawn = Picture(80, 80, [Text("生", (40, 40), size=50, bold=bold)], "").to_png()
        return sum(Image.open(io.BytesIO(drawn)).convert("L").histogram()[:128])

    regular, bold = (ink(tmp_path / "variable.ttf", bold) for bold in (False, True))
    assert ink(font, False) < regular < bold


def test_a_joiner_reaches_the_font_with_its_neighbours(font, tmp_path):
    joining = TTFont(font)
    for table in joining["cmap"].tables:
        table.cmap[0x200D] = "j"
    addOpenTypeFeaturesFromString(joining, "feature ccmp { sub a j b by e; } ccmp;")
    joining.save(tmp_path / "joining.ttf")
    with Fonts(tmp_path / "joining.ttf"):
        assert bars("生\u200d日") == [5]


def test_brackets_and_numbers_keep_their_sense_from_right_to_left(font):
    with Fonts(font):
        sheet = to_pdf([Picture(400, 80, [Text("א (1)", (200, 40))], "")])
        assert "(1)" in printed(sheet)[0]
        assert bars("生 א 1 ב")[:2] == [1, 4]


def test_a_glyph_with_no_outline_is_named_too(font):
    with Fonts(font) as fonts:
        assert bars("生乐") == [1]
    assert fonts.left_out == ("乐",)


def test_without_harfbuzz_only_what_needs_it_is_left_out(cli, font, monkeypatch):
    monkeypatch.setattr("letterloom._base.fonts.CAN_SHAPE", False)
    with Fonts(font):
        assert bars("生 بب कि") == [1, 7, 6]
    result = cli(f"box draw {BOARD} --title कि --font '{font}' --out a.png")
    assert "pip install uharfbuzz" in result.err


def test_wide_characters_wrap_within_the_width():
    for line in wrapped("生日" * 20 + "🎂" * 20, 20, 200):
        assert line.count("🎂") * 1.27 + len(line.replace("🎂", "")) <= 10


@example("אב 🩷")
@given(
    st.text(st.sampled_from([*BARS, *"a1 (\n\u200d\u2067\u0301\ufe0f🩷🏽\ud800"]) | st.characters())
)
def test_any_title_prints_without_an_empty_box(font, title):
    lines = [Text(title, (200, 40), bold=bold) for bold in (False, True)]
    with Fonts(font), mock.patch.object(logging.getLogger("fpdf.output"), "warning") as complaint:
        to_pdf([Picture(400, 80, lines, title)])
    complaint.assert_not_called()  # fpdf2 names the characters that it has no glyph for


def test_a_title_is_not_read_as_a_template():
    assert printed(to_pdf([Picture(400, 80, [Text("{nb} **a**", (200, 40))], "")])) == [
        "{nb} **a**"
    ]


def test_threads_make_the_same_bytes(font):
    picture, own = Picture(400, 80, [Text("Zoë 🎂 生 אב", (200, 40))], ""), Fonts(font)

    def both(_):
        with own:
            return picture.to_png(), to_pdf([picture])

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(both, range(8)))) == 1


def test_an_svg_needs_no_heavy_library():
    script = (
        f"import sys; from letterloom import box; box.draw('{BOARD}').to_svg(); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"fpdf", "pypdfium2", "PIL", "fontTools", "uharfbuzz"} & set(loaded)


def test_a_font_that_fails_only_when_it_is_embedded_is_refused(font, tmp_path):
    damaged = TTFont(font)
    damaged["GSUB"] = DefaultTable("GSUB")
    damaged["GSUB"].data = b"broken"
    damaged.save(tmp_path / "bad.ttf")
    with Fonts(tmp_path / "bad.ttf"), pytest.raises(InputError, match=r"bad\.ttf is a damaged"):
        png("a 生")


def test_a_file_that_is_no_font_is_refused(font, tmp_path):
    for data in (b"", b"hello", font.read_bytes()[:300]):
        (tmp_path / "bad.ttf").write_bytes(data)
        with pytest.raises(InputError, match=r"bad\.ttf is not a font"):
            Fonts(tmp_path / "bad.ttf")


PRINTING = [
    f"box draw {BOARD}",
    "box make kilometer rhubarb",
    "box generate --seed 1",
    "square generate --seed 1",
    "square export square.json",
    "booklet square.json",
]


@pytest.mark.parametrize("command", PRINTING)
def test_each_command_takes_a_font_or_names_what_it_left_out(cli, font, tmp_path, command):
    cli("square generate --seed 1 --out square.json")
    lacking = cli(f"{command} --title 生日 --out a.pdf")
    assert lacking.status == 0
    assert lacking.err.count("left out '生日', which no font here can draw; add --font") == 1
    assert all(page[0].isalnum() for page in printed((tmp_path / "a.pdf").read_bytes()))
    given = cli(f"{command} --title 生日 --out a.pdf --font '{font}'")
    assert "left out" not in given.err
    assert "生日" in printed((tmp_path / "a.pdf").read_bytes())[0]


@pytest.mark.parametrize("command", PRINTING)
@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (f"--title {'x' * 201} --out a.pdf", "too long, at 201 characters"),
        ("--font none.ttf --out a.pdf", "cannot read none.ttf"),
        ("--out nowhere/a.pdf", "there is no folder nowhere"),
    ],
    ids=["title", "font", "folder"],
)
def test_slips_are_refused_before_the_work(cli, command, slip, cause):
    result = cli(f"{command} {slip} --words missing.txt")
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


def test_an_svg_keeps_every_character(cli):
    result = cli(f"box draw {BOARD} --title '生日 👩‍👧' --out a.svg --json")
    assert "left out" not in result.err
    assert "\\u751f\\u65e5 \\ud83d\\udc69\\u200d" in result.out
