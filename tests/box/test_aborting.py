"""A deadline may abort the kernel with any exception, at any look at the clock."""

import ctypes
import gc

import pytest

from letterloom._base.deadline import OutOfTimeError
from letterloom.box import ORDERS, Box
from letterloom.box._kernel.search import NO_LIMIT, Batch
from letterloom.box._model.chains import flaw_in
from letterloom.box._solving.position import ParsedFilters, Position
from letterloom.box._solving.solve import solve_position

LARGE = Box.parse("DOC-RPZ-ABT-SWE-MNL-IGY")
ALPHABET = Box.parse("TAPEVS-CIOMDX-GKUNLHZ-FJYRBWQ")
REPEATS = Box.parse("AES-ERT-ILN-OST", repeats=True)
QUESTIONS = {
    "fewest": (ALPHABET, lambda search: search.fewest_words()),
    "sharpen": (LARGE, lambda search: search.sharpen(5, 12)),
    "listing": (LARGE, lambda search: list(search.listing(4, True, 100))),
    "count": (Box.parse("RLS-QNT-AIO-UBE"), lambda search: search.count(3, True, [])),
    "count with repeats": (REPEATS, lambda search: search.count(2, True, [])),
}


class Aborted(BaseException):
    pass


class Fuse:
    """A deadline that raises after so many looks."""

    def __init__(self, looks=float("inf"), error=Aborted):
        self.looks, self.error = looks, error

    def expired(self):
        self.looks -= 1
        if self.looks < 0:
            raise self.error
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


def cut_short(box, best, looks, error):
    position = Position(box, ParsedFilters())
    return solve_position(position, best, 1, None, Fuse(looks, error))


@pytest.mark.parametrize("best", ORDERS)
def test_a_search_that_is_cut_short_claims_only_what_is_true(best):
    whole = cut_short(LARGE, best, float("inf"), Aborted).best
    answers = [cut_short(LARGE, best, looks, OutOfTimeError) for looks in range(6)]
    assert any(answer.best and not answer.proven for answer in answers)
    for answer in answers:
        assert answer.min_words <= len(whole.words) and answer.min_letters <= whole.letters
        assert not answer.best or not flaw_in(LARGE, answer.best.words)
        if answer.proven:
            assert (len(answer.best.words), answer.best.letters) == (
                len(whole.words),
                whole.letters,
            )


@pytest.mark.parametrize("best", ORDERS)
def test_an_aborted_optimum_frees_its_memory(best):
    def abort(times):
        for _ in range(times):
            with pytest.raises(Aborted):
                cut_short(ALPHABET, best, 1, Aborted)
        return allocated_bytes()

    before = abort(12)
    assert abort(20) - before < 40_000


BATCHES = {
    "many small": [Box.parse("AIE-RTK-MUL-BOH"), Box.parse("BJQ-CIN-FKV-HSW")] * 300,
    "one large": [ALPHABET],
}


@pytest.mark.parametrize("name", BATCHES)
@pytest.mark.parametrize("wants_chains", [False, True])
def test_an_aborted_batch_frees_its_memory(name, wants_chains):
    boxes = BATCHES[name]
    position = Position(boxes[0], ParsedFilters(max_level=50))

    def abort(times):
        for _ in range(times):
            batch = Batch(position, [box.letters for box in boxes], Fuse(0))
            with pytest.raises(Aborted):
                batch.optima(boxes, 1, 1, NO_LIMIT) if wants_chains else batch.measure(0)
            del batch
        return allocated_bytes()

    before = abort(12)
    assert abort(12) - before < 40_000
