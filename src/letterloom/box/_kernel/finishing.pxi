# The question behind every optimum: can the box be finished within a budget?

cdef enum:
    FEW_MOVES = 5000


cdef inline int fits_budget(
    BoxSearch* solver, int spot, Spots visited, int words, int steps
) except -1 nogil:
    """Whether at most so many words and steps finish from a state; if so, `path` has them."""
    cdef Spots missing = solver.moves.goal & ~visited
    cdef int move
    if not within_reach(&solver.moves, missing, words, steps):
        return False
    if words == 2 and steps == UNLIMITED and not solver.bounds[WORDS]:
        if solver.moves.count < FEW_MOVES:
            return _fits_in_two(solver, spot, visited)
    if words > 1:
        return _fits_in_several(solver, spot, visited, words, steps)
    if not words or not may_finish(&solver.moves, spot, missing):
        return False
    tick(&solver.clock, 2 + (solver.moves.end[spot] - solver.moves.begin[spot]) // 24)
    move = last_move(&solver.moves, spot, missing, steps)
    solver.path[0], solver.path_length = move, 1
    return move >= 0


cdef inline int _fits_in_two(BoxSearch* solver, int spot, Spots visited) except -1 nogil:
    """On a small box, trying every first word is quicker than building a bound."""
    cdef Moves* moves = &solver.moves
    cdef Spots after
    cdef int first, last
    tick(&solver.clock, 4 * (moves.end[spot] - moves.begin[spot]))
    for first in range(moves.begin[spot], moves.end[spot]):
        after = visited | moves.list[first].visited
        if not starts_at(moves, first, spot):
            continue
        if after == moves.goal:
            solver.path[0], solver.path_length = first, 1
            return True
        if not is_finished(moves, after):
            last = last_move(moves, moves.list[first].last, moves.goal & ~after, UNLIMITED)
            if last >= 0:
                solver.path[0], solver.path[1], solver.path_length = last, first, 2
                return True
    return False


cdef inline int _fits_in_several(
    BoxSearch* solver, int spot, Spots visited, int words, int steps
) except -1 nogil:
    cdef uint32_t tag = words << 8 | spot
    cdef BudgetKind kind = WORDS if steps == UNLIMITED else STEPS if words == UNLIMITED else BOTH
    cdef Bound* bound = bound_for(
        solver, STEPS if kind == BOTH and solver.steps_are_scarce else kind
    )
    cdef int other
    for other in range(3):
        if kind in (other, BOTH):
            if not bound_allows(solver.bounds[other], solver, spot, visited, words, steps):
                return False
    if find_entry(&solver.failed, visited, tag).value > <uint32_t>steps:
        return False
    if kind == BOTH and solver.steps_are_scarce:
        if not _fits_in_several(solver, spot, visited, UNLIMITED, steps):
            return False
    if _try_moves(solver, bound, spot, visited, words, steps):
        return True
    if not has_given_up(solver):
        remember(&solver.failed, visited, tag, steps + 1)
    return False


cdef struct MoveCursor:  # a state, and how far its moves have been looked through
    Spots visited
    int64_t slack
    int next, end
    int work, count
    uint8_t hopeful[STRIP]  # places in the last strip
    PricedMove* strip


cdef inline int _try_moves(
    BoxSearch* solver, Bound* bound, int spot, Spots visited, int words, int steps
) except -1 nogil:
    cdef Moves* moves = &solver.moves
    cdef MoveCursor fork
    cdef PricedMove* edge
    cdef int i
    fork.visited, fork.slack = visited, slack_of(bound, spot, moves.goal & ~visited, words, steps)
    fork.next, fork.end, fork.work = bound.edges.begin[spot], bound.edges.begin[spot + 1], 32
    while fork.next < fork.end:
        if moves.is_wide:
            _find_hopeful_wide(&fork, bound)
        else:
            _find_hopeful(&fork, bound)
        for i in range(fork.count):
            edge = fork.strip + fork.hopeful[i]
            if _take_move(solver, edge, spot, visited, words, steps):
                solver.path[solver.path_length] = edge.move
                solver.path_length += 1
                return True
            if has_given_up(solver):
                return False
    tick(&solver.clock, fork.work)
    return False


cdef inline void _find_hopeful(MoveCursor* fork, Bound* bound) noexcept nogil:
    """Go on to the next strip that has moves after which the bound still allows a solution."""
    cdef MoveOrder* edges = &bound.edges
    cdef Overlaps overlaps
    cdef Spots visited = fork.visited
    cdef uint64_t hits, gained, before = sum_over_spots(bound, visited)
    cdef int64_t left, slack = fork.slack
    cdef int place, count = 0, number = fork.next
    cdef PricedMove* strip
    while number < fork.end and edges.list[number].waste <= slack:
        if number == fork.next or not number % STRIP:
            if count:
                break
            count_overlaps(&overlaps, &edges.revisits, number, visited)
            strip = fork.strip = edges.list + number // STRIP * STRIP
        left = slack - edges.list[number].waste
        hits = affordable(&overlaps, &edges.revisits, number, fork.end, left)
        fork.work += 2 + popcount(hits)
        while hits:  # no branch on the outcome, so that the table's look-ups overlap
            place = fork.hopeful[count] = number % STRIP & -64 | lowest_bit(hits)
            gained = sum_over_spots(bound, strip[place].visited & ~visited)
            left = slack - strip[place].toll + <int64_t>(gained >> WORTH_SHIFT)
            count += left >= waste_ahead(bound, strip[place].last, before + gained)
            hits &= hits - 1
        number = (number | 63) + 1
    else:
        number = fork.end
    fork.next, fork.count = number, count


cdef inline Wide _find_hopeful_wide(MoveCursor* fork, Bound* bound) noexcept nogil:
    _find_hopeful(fork, bound)


cdef inline int _take_move(
    BoxSearch* solver, PricedMove* edge, int spot, Spots visited, int words, int steps
) except -1 nogil:
    cdef Spots after = visited | edge.visited
    if edge.steps > steps or (after == visited and edge.last == spot):
        return False
    if is_finished(&solver.moves, after):
        solver.path_length = 0
        return after == solver.moves.goal
    solver.clock.work += 4
    return fits_budget(
        solver, edge.last, after, budget_less(words, 1), budget_less(steps, edge.steps)
    )


cdef inline int fits_from_start(BoxSearch* solver, int words, int steps) except -1 nogil:
    cdef int i, spot
    cdef State start
    for i in range(solver.start_count):
        start = solver.starts[i]
        for spot in range(solver.moves.spots):
            if start.spot in (spot, solver.moves.spots):
                if fits_budget(solver, spot, start.visited | bit(spot), words, steps):
                    return True
    return False


# Whether a box can be finished at all, from which spots can reach which.

cdef struct Reachability:
    Spots ahead[MOST_SPOTS]  # what some chain from each spot can visit
    Spots for_free[MOST_SPOTS]  # what a chain can visit and still come back


cdef inline int can_finish(BoxSearch* solver) except -1 nogil:
    cdef Reachability reach
    cdef StateTable seen = StateTable(NULL, 0, 0, solver.failed.most_bytes)
    cdef int i
    _find_reach(&reach, &solver.moves)
    reset_table(&seen, 64)
    try:
        for i in range(solver.start_count):
            if _can_finish_from(solver, &reach, &seen, solver.starts[i]):
                return True
    finally:
        free(seen.entries)
    return False


cdef inline void _find_reach(Reachability* reach, Moves* moves) noexcept nogil:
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


cdef inline int _can_finish_from(
    BoxSearch* solver, Reachability* reach, StateTable* seen, State state
) except -1 nogil:
    """Whether any number of words finishes from a state."""
    cdef Moves* moves = &solver.moves
    cdef int i
    if state.spot < moves.spots:
        state.visited |= reach.for_free[state.spot]
        if is_finished(moves, state.visited):
            return state.visited == moves.goal
        if state.visited | reach.ahead[state.spot] != moves.goal:
            return False
    if has_given_up(solver) or find_entry(seen, state.visited, state.spot + 1).tag:
        return False
    if not make_room(seen):
        out_of_memory()
    remember(seen, state.visited, state.spot + 1, 0)
    tick(&solver.clock, 8 * (moves.end[state.spot] - moves.begin[state.spot]))
    for i in range(moves.begin[state.spot], moves.end[state.spot]):
        if starts_at(moves, i, state.spot) and _can_finish_from(
            solver, reach, seen, State(state.visited | moves.list[i].visited, moves.list[i].last, 0)
        ):
            return True
    return False
