# A box's reach: the most spots that a chain of so many words visits.
#
# The search asks whether a chain can visit all the spots that are wanted but a few. It asks that
# of the rare spots alone first, since many states share the answer, and it is usually "no".

cdef struct ReachState:
    BoxSearch* solver
    # By state: the misses that are too few, plus 1; above ENOUGH, those that will do.
    StateTable known
    PricedMove* edges  # by first spot, and then those that visit the most
    int begin[MOST_SPOTS + 1]
    Spots rare

cdef enum:
    ENOUGH = 8


cdef int _can_visit(
    ReachState* state, int spot, Spots wanted, int words, int misses, bint needs_path
) except -1 nogil:
    """Whether so many words visit all that is wanted but `misses`; if so, `path` may have them."""
    cdef BoxSearch* solver = state.solver
    cdef int i, needed = popcount(wanted) - misses
    cdef int needed_now = needed - (words - 1) * solver.moves.most_gain
    cdef uint32_t tag = words << 8 | spot, known
    cdef PricedMove* edge
    if needed <= 0 or not words:
        return needed <= 0
    tick(&solver.clock, 8)
    if wanted & ~state.rare:
        if not _can_visit(state, spot, wanted & state.rare, words, misses, False):
            return False
    cdef bint is_kept = words > 1 or not needs_path
    known = find_entry(&state.known, wanted, tag).value if is_kept else 0
    if misses < <int>(known & 255):
        return False
    if not needs_path and 0 < known >> ENOUGH <= <uint32_t>misses + 1:
        return True
    for i in range(state.begin[spot], state.begin[spot + 1]):
        edge = &state.edges[i]
        solver.clock.work += 1
        if edge.steps < needed_now:
            break
        if popcount(wanted & edge.visited) >= needed_now and _can_visit(
            state, edge.last, wanted & ~edge.visited, words - 1, misses, needs_path
        ):
            solver.path[solver.path_length] = edge.move
            solver.path_length += needs_path
            remember(&state.known, wanted, tag, known & 255 | misses + 1 << ENOUGH)
            return True
    if is_kept:
        remember(&state.known, wanted, tag, known & ~255 | misses + 1)
    return False


@cython.final
cdef class ReachSearch:
    cdef Search search
    cdef ReachState state

    def __cinit__(self, Search search not None, Spots rare):
        cdef BoxSearch* solver = &search.prover.solver
        cdef UsefulMoves* useful = _useful_for(solver, WORDS)
        cdef uint64_t* keys = <uint64_t*>allocated(useful.count, sizeof(uint64_t))
        cdef PricedMove* edge
        cdef int i
        self.search, self.state.solver, self.state.rare = search, solver, rare
        self.state.known.most_bytes = solver.failed.most_bytes
        try:
            reset_table(&self.state.known, 128)
            self.state.edges = <PricedMove*>allocated(useful.count, sizeof(PricedMove))
            for i in range(useful.count):
                edge = &useful.list[i]
                keys[i] = <uint64_t>(edge.first << 8 | 64 - popcount(edge.visited)) << 32 | i
            sort_keys(keys, useful.count, 32)
            for i in range(useful.count):
                edge = &self.state.edges[i]
                edge[0] = useful.list[<uint32_t>keys[i]]
                edge.steps = popcount(edge.visited) - 1  # here, the most spots that it can add
                self.state.begin[edge.first + 1] += 1
            for i in range(MOST_SPOTS):
                self.state.begin[i + 1] += self.state.begin[i]
        finally:
            free(keys)

    def __dealloc__(self):
        free(self.state.known.entries)
        free(self.state.edges)

    def chain(self, int words, int misses):
        cdef BoxSearch* solver = self.state.solver
        cdef Moves* moves = &solver.moves
        cdef Spots wanted
        cdef int i, spot
        cdef bint is_found
        _check_length(words)
        solver.path_length = 0
        for i in range(solver.start_count):
            for spot in range(moves.spots):
                if solver.starts[i].spot in (spot, moves.spots):
                    wanted = moves.all_spots & ~solver.starts[i].visited & ~bit(spot)
                    with nogil:
                        is_found = _can_visit(&self.state, spot, wanted, words, misses, True)
                    if is_found:
                        return self._spelled(wanted)
        return None

    cdef tuple _spelled(self, Spots missed):
        cdef BoxSearch* solver = self.state.solver
        cdef Move* move
        cdef list chain = []
        cdef int i
        for i in reversed(range(solver.path_length)):
            move = &solver.moves.list[solver.path[i]]
            chain.append(self.search.options.sieve.index.word(solver.moves.words[move.word].number))
            missed &= ~move.visited
        return tuple(chain), missed
