"""Searches on all layouts of some letters at once. layouts.pyi describes the class."""

from cpython.pythread cimport (
    WAIT_LOCK, PyThread_acquire_lock, PyThread_allocate_lock, PyThread_free_lock,
    PyThread_release_lock,
)
from cpython.unicode cimport PyUnicode_FindChar
from libc.stdint cimport INT64_MAX, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport free, qsort
from libc.string cimport memcpy, memset

from letterloom.box._kernel.search cimport Block, SieveBlocks, WordOutline, Sieve
from letterloom.words._kernel cimport BLOCKED, Index

include "../../_base/bits.pxi"
include "../../_base/avx2.pxi"
include "../../_base/memory.pxi"
include "../../_base/clock.pxi"
include "board.pxi"
include "sieve.pxi"
include "moves.pxi"
include "tracing.pxi"
include "layout_bits.pxi"
include "placings.pxi"
include "layout_counts.pxi"
include "layout_triples.pxi"

cdef enum:
    WORK_BETWEEN_LOOKS = 1 << 18


cdef struct Totals:
    uint64_t in_one, in_two, unique


cdef class LayoutSearch:
    cdef LayoutCount spread
    cdef Counters singles, counters
    cdef Sieve sieve
    cdef object deadline
    cdef tuple sides_of_one

    def __cinit__(
        self, Sieve sieve not None, tuple clashes not None, tuple parents not None,
        tuple neighbours not None, int min_length, int max_level, bint allow_blocked, deadline,
        effort,
    ):
        cdef LayoutCount* spread = &self.spread
        self.sieve, self.deadline, self.sides_of_one = sieve, deadline, (0,) * len(clashes)
        spread.clock = new_clock(deadline, WORK_BETWEEN_LOOKS, WORK_BETWEEN_LOOKS)
        allow_up_to(&spread.clock, INT64_MAX if effort is None else effort)
        admit_words(&spread.board, min_length, max_level, allow_blocked)
        find_placings(&spread.placings, clashes, parents, neighbours, &spread.clock)
        start_layout_count(spread, &sieve.blocks)
        start_counters(&self.singles, spread.placings.strips)
        start_counters(&self.counters, spread.placings.strips)

    def __dealloc__(self):
        free_layout_count(&self.spread)
        free(self.singles.memory)
        free(self.counters.memory)

    @property
    def size(self):
        return self.spread.placings.count

    @property
    def work(self):
        return self.spread.clock.work

    def laid_out(self, str letters not None, size_t layout):
        cdef LayoutTable* placings = &self.spread.placings
        cdef int spot
        if layout >= placings.count or len(letters) != placings.spots:
            raise IndexError(layout)
        cdef const uint8_t* numbers = placings.letters + layout * placings.spots
        return "".join([letters[numbers[spot]] for spot in range(placings.spots)])

    def count(self, str letters not None, int length, Spots goal):
        cdef size_t layout
        if not 1 <= length <= LONGEST_CHAIN:
            raise ValueError("no chain is that long")
        self._take(letters)
        goal &= self.spread.moves.goal
        with nogil:
            if length == 3:
                count_triples(&self.spread, &self.counters, goal)
            else:
                count_chains(&self.spread, &self.counters, length, goal)
        return [count_at(&self.counters, layout) for layout in range(self.spread.placings.count)]

    def census(self, letter_sets, int most_holders):
        cdef LayoutCount* spread = &self.spread
        cdef Totals totals = Totals(0, 0, 0)
        cdef uint64_t record = 0
        cdef list holders = []
        for letters in letter_sets:
            self._take(letters)
            with nogil:
                count_chains(spread, &self.singles, 1, spread.moves.goal)
                count_chains(spread, &self.counters, 2, spread.moves.goal)
                add_to_totals(&totals, &self.singles, &self.counters)
            if self.counters.total >= max(record, <uint64_t>1):
                record = self._update_record(letters, record, holders)
                holders[:] = sorted(holders)[:most_holders]
        return totals.in_one, totals.in_two, totals.unique, record, holders

    cdef int _take(self, str letters) except -1:
        cdef LayoutCount* spread = &self.spread
        read_board(&spread.board, self.sieve.index, letters, self.sides_of_one, ())
        if spread.board.has_repeats:
            raise ValueError("the letters must differ")
        with nogil:
            find_moves(&spread.moves, &spread.board, spread.sieve, &spread.clock)
        return tick(&spread.clock, 1000 + 4 * spread.moves.count)

    cdef object _update_record(self, str letters, uint64_t record, list holders):
        """The record after the counts in hand. Layouts that equal it join `holders`."""
        cdef LayoutBits rivals
        cdef size_t strip, layout
        cdef uint64_t count
        cdef int word
        for strip in range(self.counters.strips):
            find_at_least(&self.counters, strip, max(record, <uint64_t>1), &rivals)
            for word in range(STRIP_WORDS):
                while rivals.bits[word]:
                    layout = strip * STRIP_BITS + 64 * word + lowest_bit(rivals.bits[word])
                    rivals.bits[word] &= rivals.bits[word] - 1
                    count = count_at(&self.counters, layout)
                    if count > record:
                        record, holders[:] = count, []
                    if count == record:
                        holders.append(self.laid_out(letters, layout))
        return record


cdef void add_to_totals(Totals* totals, Counters* singles, Counters* pairs) noexcept nogil:
    cdef LayoutBits single, singles_twice, pair, pairs_twice
    cdef uint64_t several
    cdef size_t strip
    cdef int i
    for strip in range(pairs.strips if singles.total or pairs.total else 0):
        find_at_least(singles, strip, 1, &single)
        find_at_least(singles, strip, 2, &singles_twice)
        find_at_least(pairs, strip, 1, &pair)
        find_at_least(pairs, strip, 2, &pairs_twice)
        for i in range(STRIP_WORDS):
            several = singles_twice.bits[i] | pairs_twice.bits[i]
            totals.in_one += popcount(single.bits[i])
            totals.in_two += popcount(single.bits[i] | pair.bits[i])
            totals.unique += popcount((single.bits[i] ^ pair.bits[i]) & ~several)
