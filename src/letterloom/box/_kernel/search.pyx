# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True
# cython: initializedcheck=False
"""The inner loops of Letter Boxed. _kernel.pyi describes the classes; _loops/ has their parts."""

from cpython.object cimport PyObject
from libc.stdint cimport INT64_MAX, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, qsort, realloc
from libc.string cimport memcpy, memset

from letterloom._base.bits cimport lowest_bit, popcount
from letterloom.words._kernel cimport BLOCKED, Index

from letterloom._base.deadline import OutOfTimeError

include "table.pxd"
include "sieve.pxd"
include "moves.pxd"
include "prices.pxd"
include "edges.pxd"
include "bound.pxd"
include "decide.pxd"
include "beam.pxd"
include "chains.pxd"
include "counting.pxd"

NO_LIMIT = UNLIMITED


class OutOfEffortError(Exception):
    pass


cdef int read_layout(Layout* layout, Index index, str letters, tuple clashes, required) except -1:
    cdef int spot, code, half
    cdef Spots* table
    memset(layout, 0, sizeof(Layout))
    if not 2 <= len(letters) == len(clashes) <= MOST_SPOTS - len(required):
        raise ValueError("too many or too few spots")
    layout.spots, layout.required_count = len(letters), len(required)
    for spot in range(layout.spots):
        layout.clashes[spot] = <Spots>clashes[spot] | bit(spot)
        layout.codes[spot] = code = index.alphabet.find(letters[spot])
        if code >= 0:
            layout.has_repeats |= layout.spots_of[code] != 0
            layout.spots_of[code] |= bit(spot)
    for spot in range(layout.required_count):
        layout.required[spot] = required[spot]
    layout.is_sieved_exactly = not layout.has_repeats and len(index.alphabet) <= CLASSES
    for code in range(CLASSES if layout.is_sieved_exactly else 0):
        layout.spot_of[code] = lowest_bit(layout.spots_of[code]) if layout.spots_of[code] else 0
        table, half = layout.spots_of_classes[code // 8], 1 << code % 8
        for spot in range(half):
            table[half + spot] = table[spot] | layout.spots_of[code]
    return 0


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
        cdef Layout layout
        cdef Strike strike
        cdef int* blocks
        cdef int count
        cdef Solver* solver = &self.solver
        self.index, self.deadline = sieve.index, deadline
        solver.meter = Meter(0, POLL_INTERVAL, INT64_MAX, <PyObject*>deadline)
        solver.failed.most_bytes = most_bytes
        reset_table(&solver.failed, 256)
        read_layout(&layout, self.index, letters, clashes, required)
        layout.min_length = max(2, min_length)
        layout.max_level = max(0, min(max_level, BLOCKED - 1)) | (BLOCKED if allow_blocked else 0)
        self.has_repeats = layout.has_repeats
        choose_rows(&strike, &layout, sieve.classes)
        blocks = <int*>zeroed(sieve.block_count, sizeof(int))
        try:
            count = sieve.select(&strike, blocks)
            with nogil:
                find_moves(&solver.moves, &layout, sieve, &strike, blocks, count, &solver.meter)
        finally:
            free(blocks)
        solver.meter.work, solver.meter.next_poll = 0, POLL_INTERVAL
        solver.starts = <State*>zeroed(len(starts) + 1, sizeof(State))
        solver.starts[0].spot = layout.spots
        for spot, visited in starts:
            if not 0 <= spot < layout.spots or is_finished(&solver.moves, visited):
                raise ValueError("not a state to go on from")
            solver.starts[solver.start_count] = State(
                <Spots>visited & solver.moves.all_spots | bit(spot), spot, False
            )
            solver.start_count += 1
        solver.start_count = max(1, solver.start_count)

    def __dealloc__(self):
        free(self.solver.moves.list)
        free(self.solver.moves.words)
        free(self.solver.moves.rows)
        free(self.solver.failed.entries)
        free(self.solver.starts)
        free_bound(self.solver.bounds[0])
        free_bound(self.solver.bounds[1])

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
        return self.solver.meter.work

    def allow(self, effort):
        cdef Meter* meter = &self.solver.meter
        meter.allowance = INT64_MAX if effort is None else meter.work + effort
        meter.next_poll = min(meter.next_poll, meter.allowance)

    def expect_scarce_steps(self, bint scarce):
        self.solver.steps_are_scarce = scarce

    def words(self):
        return dict([self._entry(word) for word in range(self.solver.moves.word_count)])

    def levels(self):
        cdef int word
        cdef Moves* moves = &self.solver.moves
        return {
            self.index.levels[moves.words[word].number] & ~BLOCKED
            for word in range(moves.word_count)
        }

    def uses(self):
        cdef Moves* moves = &self.solver.moves
        cdef int spot, chunk, count
        uses = []
        for spot in range(moves.spots):
            count = 0
            for chunk in range(end_chunk(moves, moves.spots)):
                count += popcount(covering(moves, chunk, moves.spots, bit(spot)))
            uses.append(count)
        return uses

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
        cdef Solver* solver = &self.solver
        cdef Prices prices
        cdef Bound* bound
        memset(&prices, 0, sizeof(prices))
        with nogil:
            set_best_prices(
                &prices, &solver.moves, solver.starts[0].visited, words, count_steps, &solver.meter
            )
            bound = new_bound(&solver.moves, &prices, pattern_size, &solver.meter)
            free_bound(solver.bounds[count_steps])
            solver.bounds[count_steps] = bound

    def chains(
        self, int length, int fewest_steps, int most_steps, bint skip_redundant, after, int limit
    ):
        cdef Walk* walk = self._new_walk(length, skip_redundant)
        cdef int i
        try:
            walk.fewest_steps, walk.limit = fewest_steps, limit
            walk.most_steps = min(most_steps, UNLIMITED)
            if after is not None:
                walk.resuming = True
                for i in range(length):
                    walk.chain[i] = self._place_of(after[i])
            with nogil:
                collect(&self.solver, walk, 0, push_starts(&self.solver, walk), 0, 0)
            return [self._chain(walk.found + i * length, length) for i in range(walk.found_count)]
        finally:
            free_walk(walk)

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
        cdef Walk* walk = <Walk*>zeroed(0, sizeof(Walk))
        walk.length, walk.marks_redundant = length, marks_redundant
        return walk

    cdef int _place_of(self, str word) except -1:
        cdef Py_ssize_t number = self.index.find(word)
        cdef int place
        for place in range(self.solver.moves.word_count):
            if self.solver.moves.words[place].number == number:
                return place
        raise ValueError("not a playable word")

    cdef tuple _entry(self, int word):
        if self.spelled is None:
            self.spelled = {}
        cdef uint32_t number = self.solver.moves.words[word].number
        entry = self.spelled.get(word)
        if entry is None:
            level = self.index.levels[number] & ~BLOCKED
            entry = self.spelled[word] = self.index.word(number), level
        return entry

    cdef tuple _chain(self, int* words, int length):
        cdef Moves* moves = &self.solver.moves
        cdef int i, steps = 0
        cdef list spelled = [], levels = []
        for i in range(length):
            word, level = self._entry(words[i])
            spelled.append(word)
            levels.append(level)
            steps += moves.list[moves.words[words[i]].first_move].steps
        return steps, tuple(spelled), tuple(levels)

    cdef tuple _path(self):
        cdef int words[MOST_WORDS]
        cdef int i, length = self.solver.path_length
        for i in range(length):
            words[i] = self.solver.moves.list[self.solver.path[length - 1 - i]].word
        return self._chain(words, length)


cdef void free_walk(Walk* walk) noexcept:
    free(walk.stack)
    free(walk.found)
    free(walk)
