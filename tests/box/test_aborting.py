"""A deadline may abort the kernel with any exception, at any look at the clock."""

import ctypes
import gc

import pytest

from letterloom.box import Box
from letterloom.box._kernel.search import NO_LIMIT
from letterloom.box._solving.position import ParsedFilters, Position

LARGE = Box.parse("DOC-RPZ-ABT-SWE-MNL-IGY")
REPEATS = Box.parse("AES-ERT-ILN-OST", repeats=True)
QUESTIONS = {
    "find": (LARGE, lambda search: search.find(3, 17)),
    "guess": (LARGE, lambda search: search.guess(20, NO_LIMIT, True)),
    "sharpen": (LARGE, lambda search: search.sharpen(NO_LIMIT, True, 10)),
    "chains": (LARGE, lambda search: search.page(4, 0, 19, True, None, 100).chains()),
    "count": (Box.parse("RLS-QNT-AIO-UBE"), lambda search: search.count(3, True, [])),
    "count with repeats": (REPEATS, lambda search: search.count(2, True, [])),
}


class Aborted(BaseException):
    pass


class Fuse:
    """A deadline that raises after so many looks."""

    def __init__(self):
        self.looks = float("inf")

    def expired(self):
        self.looks -= 1
        if self.looks < 0:
            raise Aborted
        return False


def allocated_bytes():
    class Usage(ctypes.Structure):
        _fields_ = [("sizes", ctypes.c_size_t * 10)]

    report = getattr(ctypes.CDLL(None), "mallinfo2", None) or pytest.skip("needs glibc")
    report.restype = Usage
    gc.collect()
    sizes = report().sizes
    return sizes[4] + sizes[7]  # mapped and on the heap


def aborted(box, ask, looks):
    fuse = Fuse()
    search = Position(box, ParsedFilters(max_level=50)).search(fuse)
    fuse.looks = looks
    with pytest.raises(Aborted):
        ask(search)
    fuse.looks = float("inf")
    return search


@pytest.mark.parametrize("name", QUESTIONS)
def test_an_aborted_search_stays_usable(name):
    box, ask = QUESTIONS[name]
    assert ask(aborted(box, ask, 0)) == ask(
        Position(box, ParsedFilters(max_level=50)).search(Fuse())
    )


@pytest.mark.parametrize("name", QUESTIONS)
def test_an_aborted_search_frees_its_memory(name):
    box, ask = QUESTIONS[name]
    for _ in range(12):  # until the sieve has built its rows
        aborted(box, ask, 0)
    before = allocated_bytes()
    for _ in range(20):
        aborted(box, ask, 0)
    assert allocated_bytes() - before < 40_000
