"""Titles in any script: drawn, or left out and named, but never printed as empty boxes."""

import io
import string
from itertools import groupby

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from hypothesis import example, given
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfReader

from letterloom import Fonts, InputError, box
from letterloom._base.picture import Picture, Text, to_pdf, typesetting
from letterloom._base.picture.lettering import wrapped
from letterloom._base.picture.shapes import FONTS

BOARD = "AIE-RTK-MUL-BOH"
# Each character of the test font is so many upright bars, so a picture can be read back.
BARS = {"生": 1, "日": 2, "א": 3, "ב": 4, "ب": 5, "\ufe91": 6, "\ufe90": 7, "क": 8, "ि": 9, "乐": 0}
IN_BOTH_WEIGHTS = set.intersection(
    *({*TTFont(io.BytesIO(file.read_bytes())).getBestCmap()} for file in FONTS.glob("*.ttf"))
)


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


def test_a_glyph_with_no_outline_is_named_too(font):
    with Fonts(font) as fonts:
        assert bars("生乐") == [1]
    assert fonts.left_out == ("乐",)


def test_without_harfbuzz_only_what_needs_it_is_left_out(cli, font, monkeypatch):
    monkeypatch.setattr(typesetting, "_can_shape", lambda: False)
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
    with Fonts(font):
        pieces = typesetting.typeset(Text(title, (0, 0)))
        to_pdf([Picture(400, 80, [Text(title, (200, 40))], title)])
    written = "".join(piece.shown for piece in pieces if isinstance(piece, Text))
    assert set(map(ord, written)) <= IN_BOTH_WEIGHTS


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
    assert b"<FEFF751f65e5>" in PdfReader(tmp_path / "a.pdf").pages[0].get_contents().get_data()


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
