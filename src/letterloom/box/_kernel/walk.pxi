# Walking through chains word by word.
#
# With repeated letters a chain has several tracings, so a walk carries a set of states. The sets
# of all its words lie one after another on a stack.

cdef struct ChainWalk:
    State* stack
    size_t room
    bint marks_redundant
    int length, fewest_steps, most_steps
    int* chain
    bint resuming  # `chain` is where the page before ended
    uint64_t* shorter  # by chunk, then steps: the moves with fewer. NULL if any steps will do
    int* found
    size_t found_room
    int found_count, limit


cdef inline ChainWalk* new_walk(int length, bint marks_redundant) except NULL nogil:
    cdef ChainWalk* walk = <ChainWalk*>zeroed(sizeof(ChainWalk) + length * sizeof(int), 1)
    walk.length, walk.marks_redundant, walk.chain = length, marks_redundant, <int*>(walk + 1)
    return walk


cdef inline void free_walk(ChainWalk* walk) noexcept nogil:
    free(walk.stack)
    free(walk.found)
    free(walk.shorter)
    free(walk)


cdef inline int _push(ChainWalk* walk, int top, State state) except -1 nogil:
    if <size_t>top >= walk.room:
        walk.stack = <State*>grown(walk.stack, &walk.room, top + 1, sizeof(State))
    walk.stack[top] = state
    return top + 1


cdef inline int push_starts(BoxSearch* solver, ChainWalk* walk) except -1 nogil:
    cdef int i
    for i in range(solver.start_count):
        _push(walk, i, solver.starts[i])
    return solver.start_count


cdef inline int _compare_states(const void* one, const void* other) noexcept nogil:
    cdef const State* a = <const State*>one
    cdef const State* b = <const State*>other
    if a.is_suffix != b.is_suffix:
        return a.is_suffix - b.is_suffix
    if a.visited != b.visited:
        return -1 if a.visited < b.visited else 1
    return a.spot - b.spot


cdef inline int _may_go_on(BoxSearch* solver, State state, int words, int steps) except -1 nogil:
    cdef Moves* moves = &solver.moves
    cdef Spots missing = moves.goal & ~state.visited
    if is_finished(moves, state.visited):
        return False
    if words > 1:
        return fits_budget(solver, state.spot, state.visited, words, steps)
    # The last words are looked up next in any case.
    return within_reach(moves, missing, 1, steps) and may_finish(moves, state.spot, missing)


cdef inline int push_next_states(
    BoxSearch* solver, ChainWalk* walk, int low, int top, int word, int words, int steps
) except -1 nogil:
    """Push the states after a word that can still finish within the budget; returns the new top.

    Pushes nothing unless one of them traces the whole chain. Those come first.
    """
    cdef Moves* moves = &solver.moves
    cdef int i, number, budget, kept, end = top
    cdef State state
    for i in range(low, top):
        if walk.stack[i].is_suffix and end == top:
            return top
        tick(&solver.clock, moves.words[word + 1].first_move - moves.words[word].first_move)
        for number in range(moves.words[word].first_move, moves.words[word + 1].first_move):
            state = walk.stack[i]
            if starts_at(moves, number, state.spot):
                state.visited |= moves.list[number].visited
                state.spot = moves.list[number].last
                budget = UNLIMITED if state.is_suffix else steps
                if _may_go_on(solver, state, words, budget):
                    end = _push(walk, end, state)
    if end > top and walk.marks_redundant and walk.stack[low].spot == moves.spots:
        end = _push(walk, end, State(0, moves.spots, True))
    if end - top < 3:
        return end
    tick(&solver.clock, 32 * (end - top))
    qsort(walk.stack + top, end - top, sizeof(State), _compare_states)
    kept = top + 1
    for i in range(top + 1, end):
        if _compare_states(&walk.stack[i], &walk.stack[kept - 1]):
            walk.stack[kept] = walk.stack[i]
            kept += 1
    return kept


cdef inline (int, int) next_moves(Moves* moves, ChainWalk* walk, int low, int top) noexcept nogil:
    """The range of the moves that may follow a set of states."""
    cdef int i, spot, begin = moves.count, end = 0
    for i in range(low, top):
        spot = walk.stack[i].spot
        if not walk.stack[i].is_suffix and moves.end[spot]:
            begin, end = min(begin, moves.begin[spot]), max(end, moves.end[spot])
    return begin, end


cdef inline bint is_redundant(
    Moves* moves, ChainWalk* walk, int low, int top, int word
) noexcept nogil:
    """Whether the word also finishes the chain without its first word."""
    cdef int i, number
    for i in range(low, top):
        if walk.stack[i].is_suffix:
            for number in range(moves.words[word].first_move, moves.words[word + 1].first_move):
                if starts_at(moves, number, walk.stack[i].spot):
                    if walk.stack[i].visited | moves.list[number].visited == moves.goal:
                        return True
    return False


cdef inline uint64_t finishing_moves(
    Moves* moves, ChainWalk* walk, int low, int top, int chunk
) noexcept nogil:
    cdef uint64_t hits = 0
    cdef int i
    for i in range(low, top):
        if not walk.stack[i].is_suffix:
            hits |= moves_visiting(
                moves, chunk, walk.stack[i].spot, moves.goal & ~walk.stack[i].visited
            )
    return hits
