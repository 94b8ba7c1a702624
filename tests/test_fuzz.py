"""Damaged input gets an answer or a LetterloomError, never anything else.

HYPOTHESIS_PROFILE=long runs many more cases.
"""

import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from letterloom import LetterloomError, box
from letterloom.box import Box, Puzzle, Shape
from letterloom.words import WordList, normalize

PIECES = [*"\"',;:\t\n\r {}[]#-.0e\\\0ßς\u0301İ", "null", "1e999", "word", "\\ud800", "9" * 5000]
NYT = {"sides": ["AIE", "RTK", "MUL", "BOH"], "dictionary": ["MOTHER"], "ourSolution": [], "par": 4}
OWN = Puzzle(box=Box.parse("CA-TS"), solution=("ctas",), par=2, title="x").to_dict()
LISTS = [
    "fig\npear\nplum\n",
    'word,count\nfig,3\n"pear",1.5\nplum,2\n',
    "FIG a fruit\nPEAR the other\n",
    "fig pear\nplum kiwi\n",
    '{"fig": 1, "pear": 2}',
    '[{"word": "fig"}, "pear"]',
    "1. fig\n2. pear\n",
    "fig;50\npear;60\n",
]
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=6,
)


@st.composite
def damaged(draw, samples):
    text = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(0, 4))):
        start = draw(st.integers(0, len(text)))
        piece = draw(st.sampled_from(PIECES) | st.text(max_size=3))
        text = text[:start] + piece + text[start + draw(st.integers(0, 6)) :]
    return text


def read_or_none(read, *arguments, **options):
    """Only the reading may be refused. All that is done with its result must work."""
    try:
        return read(*arguments, **options)
    except LetterloomError:
        return None


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz") / "file"


@given(
    damaged(LISTS),
    st.sampled_from(["utf-8", "utf-16", "cp1252"]),
    st.sampled_from([bytes, gzip.compress, lambda data: data[:-1]]),
    st.booleans(),
)
def test_word_lists(scratch, text, encoding, finish, fold):
    scratch.write_bytes(finish(text.encode(encoding, "replace")))
    if words := read_or_none(WordList.from_file, scratch, fold_accents=fold):
        assert all(word.isalpha() and word in words for word in words)
        assert box.solve("FP-IE-GA-R", words=words).proven


@given(damaged(["AIE-RTK-MUL-BOH", "A,I R,T", "AB-BC-CD"]), st.booleans(), st.booleans())
def test_boards(text, repeats, joined):
    if board := read_or_none(Box.parse, text, repeats=repeats, joined=joined):
        assert eval(repr(board)) == board
        assert box.solve(board, max_level=10, time_limit=0.1).box == board
        assert "<svg" in box.draw(board).to_svg()


@given(damaged(["4x3", "2+3+4", "cube-faces:2", "5-cube-3-faces"]))
def test_shapes(text):
    if shape := read_or_none(Shape.parse, text):
        assert 2 <= shape.spots <= 64
        assert Shape.parse(shape.name) == shape


@given(damaged([json.dumps(NYT), json.dumps(OWN), f"<p>window.gameData = {json.dumps(NYT)}</p>"]))
def test_puzzle_files_and_pages(text):
    if puzzle := read_or_none(Puzzle.parse, text):
        assert Puzzle.from_dict(puzzle.to_dict()) == puzzle


@given(
    st.sampled_from([NYT, OWN]), st.sampled_from([*NYT, *OWN, "shape", "min_length"]), json_values
)
def test_puzzle_fields_of_any_type(document, key, value):
    if puzzle := read_or_none(Puzzle.from_dict, document | {key: value}):
        assert Puzzle.from_dict(puzzle.to_dict()) == puzzle
        assert box.solve(puzzle, max_level=10).box == puzzle.box


@given(st.text(), st.booleans())
def test_normalizing_twice_changes_nothing(text, fold):
    once = normalize(text, fold_accents=fold)
    assert normalize(once, fold_accents=fold) == once
