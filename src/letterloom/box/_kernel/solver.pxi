# What all the searches on one box share: its moves, the bounds, the dead ends and the clock.

cdef enum:
    MOST_WORDS = 4200  # more than any shortest solution needs: 64 words for each new spot
    FIRST_PATTERN = 2  # a table small enough to pay on the easiest box


ctypedef int BudgetKind  # what a question limits, and so what its bound puts a price on

cdef enum:
    WORDS, STEPS, BOTH


cdef struct State:
    Spots visited
    int spot
    int is_suffix  # traces the chain without its first word, to tell if that is redundant


cdef struct BoxSearch:
    Moves moves
    UsefulMoves useful[2]  # when steps are free, and when they count
    Bound* bounds[3]  # by kind of budget
    bint steps_are_scarce  # so that a dead end for any number of words is worth finding once
    StateTable failed  # for a state and a number of words, 1 + the most steps that were too few
    Clock clock
    int64_t patience  # the work past which a search gives up, and its "no" means nothing
    State* starts
    int start_count
    int64_t states_followed, states_waiting  # how far a count has come
    int path_length
    uint32_t* path  # the moves of the last success, last move first


cdef inline int start_solver(
    BoxSearch* solver, Clock clock, size_t most_bytes, int start_count
) except -1 nogil:
    """Set up a zeroed solver, all but its moves and where it starts."""
    solver.clock, solver.patience, solver.failed.most_bytes = clock, INT64_MAX, most_bytes
    solver.starts, solver.start_count = <State*>allocated(start_count, sizeof(State)), start_count
    solver.path = <uint32_t*>allocated(MOST_WORDS, sizeof(uint32_t))
    return reset_table(&solver.failed, 128)


cdef inline bint has_given_up(BoxSearch* solver) noexcept nogil:
    return solver.clock.work > solver.patience


cdef inline int budget_less(int budget, int used) noexcept nogil:
    return budget if budget == UNLIMITED else budget - used


cdef inline int spots_to_go(BoxSearch* solver) noexcept nogil:
    """And so the fewest steps that could finish: the first letter of a chain is not a step."""
    cdef int i, visited = 1
    for i in range(solver.start_count):
        visited = max(visited, popcount(solver.starts[i].visited))
    return solver.moves.spots - visited


cdef inline UsefulMoves* _useful_for(BoxSearch* solver, BudgetKind kind) except NULL nogil:
    cdef UsefulMoves* useful = &solver.useful[kind != WORDS]
    if not useful.list:
        find_useful(useful, &solver.moves, kind != WORDS)
    return useful


cdef inline Bound* bound_for(BoxSearch* solver, BudgetKind kind) except NULL nogil:
    return solver.bounds[kind] if solver.bounds[kind] else _first_bound(solver, kind)


cdef inline Bound* _first_bound(BoxSearch* solver, BudgetKind kind) except NULL nogil:
    cdef Prices prices
    if kind == BOTH:
        return bound_for(solver, STEPS)
    set_plain_prices(&prices, &solver.moves, kind == STEPS)
    solver.bounds[kind] = new_bound(
        &solver.moves, _useful_for(solver, kind), &prices, FIRST_PATTERN, 0, &solver.clock
    )
    return solver.bounds[kind]


cdef inline int64_t slack_at_start(
    BoxSearch* solver, Prices* prices, int words, int steps
) noexcept nogil:
    """The most that a budget leaves to waste."""
    cdef int64_t slack, most = -1
    cdef int i, spot, other
    cdef Spots missing
    for i in range(solver.start_count):
        for spot in range(solver.moves.spots):
            if solver.starts[i].spot in (spot, solver.moves.spots):
                slack = budget_of(prices, spot, words, steps)
                missing = ~(solver.starts[i].visited | bit(spot))
                for other in range(solver.moves.bits):
                    slack -= prices.worth[other] * (missing >> other & 1)
                most = max(most, slack)
    return most


cdef inline int64_t sharpen_bound(
    BoxSearch* solver, BudgetKind kind, int words, int steps, int pattern_size
) except -1 nogil:
    """Fit a bound's prices to a budget, unless they do, and renew its table; gives that work."""
    cdef Moves* moves = &solver.moves
    cdef UsefulMoves* useful = _useful_for(solver, kind)
    cdef Bound* bound = solver.bounds[kind]
    cdef Prices prices
    cdef int fit = words if kind == BOTH else UNLIMITED
    cdef int64_t slack, before = solver.clock.work
    if bound and bound.prices.fitted_to == fit:
        slack = slack_at_start(solver, &bound.prices, words, steps)
        replace_table(bound, moves, pattern_size, slack, &solver.clock)
    else:
        set_best_prices(
            &prices, moves, useful, solver.starts[0].visited, fit, kind != WORDS, &solver.clock
        )
        slack, before = slack_at_start(solver, &prices, words, steps), solver.clock.work
        solver.bounds[kind] = new_bound(moves, useful, &prices, pattern_size, slack, &solver.clock)
        free_bound(bound)
    return solver.clock.work - before


cdef inline bint bound_allows(
    Bound* bound, BoxSearch* solver, int spot, Spots visited, int words, int steps
) noexcept nogil:
    """False only if there is a bound, and it shows that the budget is too small."""
    if not bound:
        return True
    cdef int64_t slack = slack_of(bound, spot, solver.moves.goal & ~visited, words, steps)
    return slack >= waste_ahead(bound, spot, sum_over_spots(bound, visited))


cdef inline void free_solver(BoxSearch* solver) noexcept nogil:
    cdef int kind
    free_moves(&solver.moves)
    free(solver.useful[0].list)
    free(solver.useful[1].list)
    for kind in range(3):
        free_bound(solver.bounds[kind])
    free(solver.failed.entries)
    free(solver.starts)
    free(solver.path)
    memset(solver, 0, sizeof(BoxSearch))
