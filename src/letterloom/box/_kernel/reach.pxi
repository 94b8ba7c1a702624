# Whether a box can be finished at all, from which spots can reach which.

cdef struct Reach:
    Spots ahead[MOST_SPOTS]  # what some chain from each spot can visit
    Spots for_free[MOST_SPOTS]  # what a chain can visit and still come back


cdef inline void find_reach(Reach* reach, Moves* moves) noexcept nogil:
    cdef Spots ends[MOST_SPOTS]
    cdef Spots own[MOST_SPOTS]
    cdef Spots circuit[MOST_SPOTS]
    cdef int i, spot, other
    cdef Move* move
    for spot in range(moves.spots):
        ends[spot], own[spot], circuit[spot] = bit(spot), 0, 0
    for i in range(moves.count):
        ends[moves.list[i].first] |= bit(moves.list[i].last)
    for other in range(moves.spots):
        for spot in range(moves.spots):
            if ends[spot] & bit(other):
                ends[spot] |= ends[other]
    for i in range(moves.count):
        move = &moves.list[i]
        own[move.first] |= move.visited
        # With required words, more visited is not always better: the chain may end too soon.
        if ends[move.last] & bit(move.first) and moves.bits == moves.spots:
            circuit[move.first] |= move.visited
    for spot in range(moves.spots):
        reach.ahead[spot] = reach.for_free[spot] = 0
        for other in range(moves.spots):
            if ends[spot] & bit(other):
                reach.ahead[spot] |= own[other]
                reach.for_free[spot] |= circuit[other] if ends[other] & bit(spot) else 0


cdef inline int can_finish(Solver* solver, Reach* reach, Table* seen, State state) except -1 nogil:
    """Whether any number of words finishes from a state."""
    cdef Moves* moves = &solver.moves
    cdef int i
    if state.spot < moves.spots:
        state.visited |= reach.for_free[state.spot]
        if is_finished(moves, state.visited):
            return state.visited == moves.goal
        if state.visited | reach.ahead[state.spot] != moves.goal:
            return False
    if probe(seen, state.visited, state.spot + 1).tag:
        return False
    if not make_room(seen):
        out_of_memory()
    remember(seen, state.visited, state.spot + 1, 0)
    tick(&solver.clock, 8 * (moves.end[state.spot] - moves.begin[state.spot]))
    for i in range(moves.begin[state.spot], moves.end[state.spot]):
        if starts_at(moves, i, state.spot) and can_finish(
            solver, reach, seen, State(state.visited | moves.list[i].visited, moves.list[i].last, 0)
        ):
            return True
    return False
