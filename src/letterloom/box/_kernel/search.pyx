"""Searches on one box, as Python sees them. search.pyi describes the classes."""

from cpython.pythread cimport (
    WAIT_LOCK, PyThread_acquire_lock, PyThread_allocate_lock, PyThread_free_lock,
    PyThread_release_lock,
)
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM
from cpython.unicode cimport PyUnicode_FindChar
from libc.stdint cimport INT64_MAX, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport free, qsort
from libc.string cimport memcpy, memset

from letterloom.words._kernel cimport BLOCKED, Index

import cython

include "../../_base/bits.pxi"
include "../../_base/avx2.pxi"
include "../../_base/memory.pxi"
include "../../_base/clock.pxi"
include "board.pxi"
include "sieve.pxi"
include "moves.pxi"
include "tracing.pxi"
include "prices.pxi"
include "move_order.pxi"
include "bound.pxi"
include "state_table.pxi"
include "solver.pxi"
include "finishing.pxi"
include "beam.pxi"
include "walk.pxi"
include "listing.pxi"
include "counting.pxi"

NO_LIMIT = UNLIMITED

cdef enum:
    WORK_BETWEEN_LOOKS = 1 << 18


cdef inline void fill(tuple fresh, int place, item) noexcept:
    Py_INCREF(item)
    PyTuple_SET_ITEM(fresh, place, item)


cdef class Sieve:
    def __cinit__(self, Index index not None):
        self.index = index
        cut_into_blocks(&self.blocks, index)

    def __dealloc__(self):
        free_blocks(&self.blocks)

    def forgo_avx2(self):
        self.blocks.is_wide = False


@cython.final
cdef class Search:
    cdef Solver solver
    cdef Index index
    cdef object deadline
    cdef bint has_repeats
    cdef dict spelled

    def __cinit__(
        self, Sieve sieve not None, str letters not None, tuple clashes not None, int min_length,
        int max_level, bint allow_blocked, required, starts, deadline, size_t most_bytes,
    ):
        cdef Board board
        cdef Solver* solver = &self.solver
        self.index, self.deadline = sieve.index, deadline
        solver.clock = new_clock(deadline, WORK_BETWEEN_LOOKS, WORK_BETWEEN_LOOKS)
        solver.failed.most_bytes = most_bytes
        reset_table(&solver.failed, 256)
        read_board(&board, self.index, letters, clashes, required)
        admit_words(&board, min_length, max_level, allow_blocked)
        self.has_repeats = board.has_repeats
        find_moves(&solver.moves, &board, &sieve.blocks, &solver.clock)
        solver.clock.work, solver.clock.next_look = 0, WORK_BETWEEN_LOOKS
        solver.starts = <State*>zeroed(len(starts) + 1, sizeof(State))
        solver.starts[0].spot = board.spots
        for spot, visited in starts:
            if not 0 <= spot < board.spots or is_finished(&solver.moves, visited):
                raise ValueError("not a state to go on from")
            solver.starts[solver.start_count] = State(
                <Spots>visited & solver.moves.all_spots | bit(spot), spot, False
            )
            solver.start_count += 1
        solver.start_count = max(1, solver.start_count)

    def __dealloc__(self):
        free_solver(&self.solver)

    @property
    def is_exhaustive(self):
        return self.solver.moves.has_every_tracing

    @property
    def move_count(self):
        return self.solver.moves.count

    @property
    def most_steps(self):
        return self.solver.moves.most_steps

    @property
    def work(self):
        return self.solver.clock.work

    @property
    def progress(self):
        return self.solver.states_followed, self.solver.states_followed + self.solver.states_waiting

    def allow(self, effort):
        allow_up_to(&self.solver.clock, INT64_MAX if effort is None else self.work + effort)

    def expect_scarce_steps(self, bint scarce):
        self.solver.steps_are_scarce = scarce

    def words(self):
        cdef Word* words = self.solver.moves.words
        cdef int i, count = self.solver.moves.word_count
        return {self.index.word(words[i].number): self._level(i) for i in range(count)}

    def levels(self):
        cdef int word
        return {self._level(word) for word in range(self.solver.moves.word_count)}

    def uses(self):
        return [uses_of(&self.solver.moves, spot) for spot in range(self.solver.moves.spots)]

    def is_solvable(self):
        cdef Reach reach
        cdef Table seen = Table(NULL, 0, 0, self.solver.failed.most_bytes)
        cdef int i
        cdef bint found = False
        reset_table(&seen, 64)
        try:
            with nogil:
                find_reach(&reach, &self.solver.moves)
                for i in range(self.solver.start_count):
                    found = found or can_finish(&self.solver, &reach, &seen, self.solver.starts[i])
        finally:
            free(seen.entries)
        return found

    def find(self, int words, int steps):
        cdef int i
        cdef bint found = False
        if min(words, steps) >= MOST_WORDS or max(words, steps) > UNLIMITED:
            raise ValueError("the budget is too large")
        with nogil:
            for i in range(self.solver.start_count):
                found = found or fits_from(&self.solver, self.solver.starts[i], words, steps)
        return self._path() if found else None

    def guess(self, int width, int words, bint count_steps):
        cdef bint found
        with nogil:
            found = run_beam(&self.solver, max(1, width), words, count_steps)
        return self._path() if found else None

    def sharpen(self, int words, bint count_steps, int pattern_size):
        cdef int64_t work
        with nogil:
            work = sharpen_bound(&self.solver, words, count_steps, pattern_size)
        return work

    def page(
        self, int length, int fewest_steps, int most_steps, bint skip_redundant, after, int limit
    ):
        cdef Page page = Page.__new__(Page)
        cdef Walk* walk = self._new_walk(length, skip_redundant)
        cdef int i
        try:
            walk.limit = limit
            limit_steps(walk, &self.solver.moves, fewest_steps, most_steps)
            if after is not None:
                walk.resuming = True
                for i in range(length):
                    walk.chain[i] = self._place_of(after[i])
            with nogil:
                collect(&self.solver, walk, 0, push_starts(&self.solver, walk), 0, 0)
            page.search, page.length, page.count = self, length, walk.found_count
            page.words, walk.found = walk.found, NULL
        finally:
            free_walk(walk)
        return page

    def count(self, int length, bint with_redundant, list so_far not None):
        cdef Solver* solver = &self.solver
        total = self._count(length, False, so_far)
        so_far.append(total)
        if total and with_redundant and length > 1 and solver.starts[0].spot == solver.moves.spots:
            return total, self._count(length, True, None)
        return total, 0

    cdef object _count(self, int length, bint only_redundant, list so_far):
        cdef Solver* solver = &self.solver
        cdef Walk* walk = self._new_walk(length, only_redundant)
        try:
            if not self.has_repeats:
                return count_by_layers(solver, length, only_redundant, so_far)
            top = push_starts(solver, walk)
            return count_by_sets(solver, walk, 0, top, length, {}, so_far)[only_redundant]
        finally:
            free_walk(walk)

    cdef Walk* _new_walk(self, int length, bint marks_redundant) except NULL:
        if not 1 <= length < MOST_WORDS:
            raise ValueError("no chain is that long")
        return new_walk(length, marks_redundant)

    cdef int _place_of(self, str word) except -1:
        cdef Py_ssize_t number = self.index.find(word)
        cdef int place
        for place in range(self.solver.moves.word_count):
            if self.solver.moves.words[place].number == number:
                return place
        raise ValueError("not a playable word")

    cdef str _word(self, int word):
        """Each is spelled once, however many chains have it."""
        if self.spelled is None:
            self.spelled = {}
        spelled = self.spelled.get(word)
        if spelled is None:
            spelled = self.spelled[word] = self.index.word(self.solver.moves.words[word].number)
        return spelled

    cdef int _level(self, int word) noexcept:
        return self.index.levels[self.solver.moves.words[word].number] & ~BLOCKED

    cdef tuple _chain(self, int* words, int length):
        cdef Moves* moves = &self.solver.moves
        cdef int i, steps = 0
        cdef tuple spelled = PyTuple_New(length), levels = PyTuple_New(length)
        for i in range(length):
            fill(spelled, i, self._word(words[i]))
            fill(levels, i, self._level(words[i]))
            steps += moves.list[moves.words[words[i]].first_move].steps
        return steps, spelled, levels

    cdef tuple _path(self):
        cdef int words[MOST_WORDS]
        cdef int i, length = self.solver.path_length
        for i in range(length):
            words[i] = self.solver.moves.list[self.solver.path[length - 1 - i]].word
        return self._chain(words, length)


@cython.final
cdef class Page:
    cdef Search search
    cdef int* words  # by chain, their places among the playable words
    cdef int length, count

    def __dealloc__(self):
        free(self.words)

    def __len__(self):
        return self.count

    def chains(self):
        cdef int i
        return [self._chain(i) for i in range(self.count)]

    def last(self):
        if not self.count:
            raise IndexError("the page is empty")
        return self._chain(self.count - 1)[1]

    def text(self, list columns not None):
        cdef list pieces = [None] * (self.count * len(columns))
        cdef list spellings
        cdef int i, place, column, width = len(columns)
        cdef int word_count = self.search.solver.moves.word_count
        for column, (place, spellings) in enumerate(columns):
            if not 0 <= place < self.length or len(spellings) != word_count:
                raise ValueError("not a column of this page")
            for i in range(self.count):
                pieces[i * width + column] = spellings[self.words[i * self.length + place]]
        return "".join(pieces)

    cdef tuple _chain(self, int number):
        return self.search._chain(self.words + number * self.length, self.length)
