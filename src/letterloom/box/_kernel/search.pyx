"""Searches on one box, as Python sees them. search.pyi describes the classes."""

from cpython.pythread cimport (
    WAIT_LOCK, PyThread_acquire_lock, PyThread_allocate_lock, PyThread_free_lock,
    PyThread_release_lock,
)
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM
from cpython.unicode cimport PyUnicode_FindChar
from libc.stdint cimport INT64_MAX, int16_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport free, qsort
from libc.string cimport memcmp, memcpy, memset

from letterloom.words._kernel cimport BLOCKED, LONGEST, Index

import cython

from letterloom.box._model.chains import Answer, Solution

include "../../_base/bits.pxi"
include "../../_base/avx2.pxi"
include "../../_base/memory.pxi"
include "../../_base/clock.pxi"
include "board.pxi"
include "sieve.pxi"
include "moves.pxi"
include "tracing.pxi"
include "joint_sieve.pxi"
include "dominance.pxi"
include "prices.pxi"
include "revisits.pxi"
include "move_order.pxi"
include "bound.pxi"
include "waste_table.pxi"
include "state_table.pxi"
include "solver.pxi"
include "finishing.pxi"
include "beam.pxi"
include "walk.pxi"
include "listing.pxi"
include "counting.pxi"
include "ranks.pxi"
include "covers.pxi"
include "proving.pxi"
include "pages.pxi"
include "optimum.pxi"
include "results.pxi"
include "reach.pxi"
include "batch.pxi"

NO_LIMIT = UNLIMITED

cdef enum:
    WORK_BETWEEN_LOOKS = 1 << 18


cdef class Sieve:
    def __cinit__(self, Index index not None):
        self.index = index
        cut_into_blocks(&self.blocks, index)

    def __dealloc__(self):
        free_blocks(&self.blocks)

    def forgo_avx2(self):
        self.blocks.is_wide = False


@cython.final
cdef class Strategy:
    cdef EffortPlan plan

    def __cinit__(
        self, *, tiers, int effort_per_move, int short_word_steps, int page, int runner_up_effort,
        int cover_spots=0, int cover_moves=0, int least_joint=1,
    ):
        cdef EffortPlan* plan = &self.plan
        if not 1 <= len(tiers) <= MOST_TIERS or page < 1 or cover_spots > SMALL_BOX:
            raise ValueError("not a strategy")
        for patience, pattern_size, beam_width in tiers:
            plan.tiers[plan.tier_count] = BoundTier(patience, pattern_size, beam_width)
            plan.tier_count += 1
        plan.effort_per_move, plan.short_word_steps = effort_per_move, short_word_steps
        plan.page, plan.runner_up_effort = page, runner_up_effort
        plan.cover_spots, plan.cover_moves = cover_spots, cover_moves
        plan.least_joint = least_joint


@cython.final
cdef class Options:
    cdef Sieve sieve
    cdef Strategy strategy
    cdef readonly int max_level
    cdef bint allow_blocked
    cdef size_t most_bytes

    def __cinit__(
        self, Sieve sieve not None, Strategy strategy not None, int max_level, bint allow_blocked,
        size_t most_bytes,
    ):
        self.sieve, self.strategy, self.max_level = sieve, strategy, max_level
        self.allow_blocked, self.most_bytes = allow_blocked, most_bytes


cdef int read_rules(Board* board, position, Options options) except -1:
    box = position.box
    read_board(board, options.sieve.index, box.letters, box.shape._clashes, position.required)
    admit_words(board, box.min_length, options.max_level, options.allow_blocked)
    return 0


cdef int start_prover(
    Prover* prover, Board* board, Options options, Clock clock, int start_count
) except -1 nogil:
    """Set up a zeroed prover, all but its moves. The options and the deadline must outlive it."""
    fit_to_board(&prover.solver.moves, board)
    prover.plan, prover.most_effort = &options.strategy.plan, INT64_MAX
    start_solver(&prover.solver, clock, options.most_bytes, start_count)
    prover.solver.starts[0] = State(0, board.spots, False)
    return 0


cdef int read_position(
    Prover* prover, Board* board, position, Options options, deadline
) except -1:
    cdef BoxSearch* solver = &prover.solver
    cdef Clock clock = new_clock(deadline, WORK_BETWEEN_LOOKS, WORK_BETWEEN_LOOKS)
    cdef int i
    starts = position.starts
    read_rules(board, position, options)
    start_prover(prover, board, options, clock, max(1, len(starts)))
    for i in range(len(starts)):
        spot, visited = starts[i]
        if not 0 <= spot < board.spots or is_finished(&solver.moves, visited):
            raise ValueError("not a state to go on from")
        solver.starts[i] = State(<Spots>visited & solver.moves.all_spots | bit(spot), spot, False)
    return 0


def optimum(position, Order order, int top, int most_words, deadline, most_effort):
    cdef Options options = <Options?>position.options
    cdef Board board
    cdef Prover prover
    cdef BoxSearch* solver = &prover.solver
    cdef OptimumSearch search
    cdef Outcome outcome
    memset(&prover, 0, sizeof(Prover))
    start_optimum_search(&search, order, top, most_words)
    outcome.ranked = NULL
    try:
        read_position(&prover, &board, position, options, deadline)
        prover.most_effort = INT64_MAX if most_effort is None else most_effort
        search.min_steps = spots_to_go(solver)
        try:
            with nogil:
                list_moves(&solver.moves, &board, &options.sieve.blocks, &solver.clock)
                find_optimum(&search, &prover, &board)
        except (OutOfTimeError, OutOfEffortError, MemoryError):
            pass
        record_outcome(&outcome, &search, solver, position.is_exhaustive)
        return answer_of(&outcome, SolutionMaker.__new__(SolutionMaker, position), position)
    finally:
        free_prover(&prover)
        free(search.ranked)
        free(outcome.ranked)


@cython.final
cdef class Search:
    cdef Prover prover
    cdef Options options
    cdef object position, deadline
    cdef bint has_repeats

    def __cinit__(self, position, deadline):
        cdef BoxSearch* solver = &self.prover.solver
        cdef Board board
        self.position, self.options, self.deadline = position, <Options?>position.options, deadline
        read_position(&self.prover, &board, position, self.options, deadline)
        self.has_repeats = board.has_repeats
        with nogil:
            find_moves(&solver.moves, &board, &self.options.sieve.blocks, &solver.clock)
        solver.clock = new_clock_like(&solver.clock)  # effort is counted from here

    def __dealloc__(self):
        free_prover(&self.prover)

    @property
    def is_exhaustive(self):
        return self.prover.solver.moves.has_every_tracing

    @property
    def move_count(self):
        return self.prover.solver.moves.count

    @property
    def work(self):
        return self.prover.solver.clock.work

    @property
    def progress(self):
        cdef BoxSearch* solver = &self.prover.solver
        return solver.states_followed, solver.states_followed + solver.states_waiting

    def allow(self, effort):
        allow_up_to(&self.prover.solver.clock, INT64_MAX if effort is None else self.work + effort)

    def words(self):
        cdef Moves* moves = &self.prover.solver.moves
        cdef Index index = self.options.sieve.index
        cdef int i
        return {
            index.word(moves.words[i].number): moves.list[moves.words[i].first_move].level
            for i in range(moves.word_count)
        }

    def uses(self):
        cdef Moves* moves = &self.prover.solver.moves
        return [uses_of(moves, spot) for spot in range(moves.spots)]

    def is_solvable(self):
        cdef bint found
        with nogil:
            found = is_solvable(&self.prover)
        return found

    def fewest_words(self):
        cdef int words
        with nogil:
            words = is_solvable(&self.prover)
            while words and not has_solution(&self.prover, words, UNLIMITED):
                words += 1
        return words

    def sharpen(self, int words, int pattern_size):
        with nogil:
            sharpen_bound(&self.prover.solver, WORDS, words, UNLIMITED, pattern_size)

    def listing(self, int length, bint skip_redundant, wanted=None):
        cdef Listing listing = Listing.__new__(Listing)
        _check_length(length)
        listing.search, listing.speller = self, SolutionMaker.__new__(SolutionMaker, self.position)
        open_pages(&listing.pages, &self.prover.solver, length, 0, UNLIMITED, skip_redundant)
        listing.pages.size = self.prover.plan.page
        if wanted is not None:
            listing.pages.wanted = max(0, min(wanted, INT64_MAX))
        return listing

    def count_plain(self, int length, int most):
        cdef BoxSearch* solver = &self.prover.solver
        _check_length(length)
        cdef ChainWalk* walk = new_walk(length, True)
        solver.patience, solver.steps_are_scarce, walk.limit = INT64_MAX, False, most
        try:
            limit_steps(walk, &solver.moves, 0, UNLIMITED, False)
            with nogil:
                collect_chains(solver, walk, 0, push_starts(solver, walk), 0, 0)
            return walk.found_count
        finally:
            free_walk(walk)

    def count(self, int length, bint with_redundant, list so_far not None):
        cdef BoxSearch* solver = &self.prover.solver
        _check_length(length)
        solver.patience, solver.steps_are_scarce = INT64_MAX, False
        total = self._count(length, False, so_far)
        so_far.append(total)
        if total and with_redundant and length > 1 and solver.starts[0].spot == solver.moves.spots:
            return total, self._count(length, True, None)
        return total, 0

    cdef object _count(self, int length, bint only_redundant, list so_far):
        cdef BoxSearch* solver = &self.prover.solver
        cdef ChainWalk* walk = new_walk(length, only_redundant)
        try:
            if not self.has_repeats:
                return count_by_layers(solver, length, only_redundant, so_far)
            top = push_starts(solver, walk)
            return count_by_sets(solver, walk, 0, top, length, {}, so_far)[only_redundant]
        finally:
            free_walk(walk)


cdef int _check_length(int length) except -1:
    if not 1 <= length < MOST_WORDS:
        raise ValueError("no chain is that long")
    return 0


@cython.final
cdef class Listing:
    cdef Search search
    cdef SolutionMaker speller
    cdef Pages pages
    cdef int place, count  # of the next solution, and of all, on the page in hand

    def __dealloc__(self):
        close_pages(&self.pages)

    def __iter__(self):
        return self

    def __next__(self):
        cdef uint32_t numbers[MOST_WORDS]
        if not self._has_next():
            raise StopIteration
        copy_from_page(numbers, &self.pages, &self.search.prover.solver.moves, self.place)
        self.place += 1
        return self.speller.solution(numbers, self.pages.walk.length)

    def next_steps(self):
        return self._steps_at(self.place) if self._has_next() else 0

    def text(self, list columns not None):
        cdef int i, place, column, width = len(columns), length = self.pages.walk.length
        cdef int steps = self.next_steps()
        cdef int begin = self.place, end = self.place
        cdef int word_count = self.search.prover.solver.moves.word_count
        cdef list spellings
        while end < self.count and self._steps_at(end) == steps:
            end += 1
        cdef list pieces = [None] * ((end - begin) * width)
        for column, (place, spellings) in enumerate(columns):
            if not 0 <= place < length or len(spellings) != word_count:
                raise ValueError("not a column of this listing")
            for i in range(begin, end):
                pieces[(i - begin) * width + column] = spellings[
                    self.pages.walk.found[i * length + place]
                ]
        self.place = end
        return "".join(pieces)

    cdef int _steps_at(self, int place) noexcept:
        return rank_on_page(&self.pages, &self.search.prover.solver.moves, place).steps

    cdef int _has_next(self) except -1:
        if self.place == self.count and has_more(&self.pages):
            self.place = self.count = 0
            with nogil:
                self.count = turn_page(&self.pages, &self.search.prover)
            self.speller.expect(
                &self.search.prover.solver.moves, self.pages.walk.found,
                self.count * self.pages.walk.length,
            )
        return self.place < self.count
