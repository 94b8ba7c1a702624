# What all the searches on one box share: its moves, the bounds, the dead ends and the clock.

cdef enum:
    MOST_WORDS = 4200  # more than any shortest solution needs: 64 words for each new spot
    FIRST_PATTERN = 3  # a table small enough to pay on the easiest box


cdef struct State:
    Spots visited
    int spot
    int is_suffix  # traces the chain without its first word, to tell if that is redundant


cdef struct Solver:
    Moves moves
    Bound* bounds[2]  # for questions about words alone, and for those about steps
    bint steps_are_scarce  # so that a dead end for any number of words is worth finding once
    Table failed  # for a state and a number of words, 1 + the most steps that were too few
    Clock clock
    State* starts
    int start_count
    int64_t states_followed, states_waiting  # how far a count has come
    int path_length
    uint32_t path[MOST_WORDS]  # the moves of the last success, last move first


cdef inline int less(int budget, int used) noexcept nogil:
    return budget if budget == UNLIMITED else budget - used


cdef inline Bound* bound_for(Solver* solver, bint count_steps) except NULL nogil:
    return solver.bounds[count_steps] if solver.bounds[count_steps] else _first_bound(
        solver, count_steps
    )


cdef inline Bound* _first_bound(Solver* solver, bint count_steps) except NULL nogil:
    cdef Prices prices
    set_plain_prices(&prices, &solver.moves, count_steps)
    solver.bounds[count_steps] = new_bound(&solver.moves, &prices, FIRST_PATTERN, &solver.clock)
    return solver.bounds[count_steps]


cdef inline int64_t sharpen_bound(
    Solver* solver, int words, bint count_steps, int pattern_size
) except -1 nogil:
    """Fit a bound to a question, unless it is already, and renew its table; gives that work."""
    cdef Moves* moves = &solver.moves
    cdef Bound* bound = solver.bounds[count_steps]
    cdef Prices prices
    cdef int64_t before = solver.clock.work
    if bound and bound.prices.fitted_to == words:
        replace_table(bound, moves, pattern_size, &solver.clock)
    else:
        memset(&prices, 0, sizeof(prices))
        set_best_prices(&prices, moves, solver.starts[0].visited, words, count_steps, &solver.clock)
        before = solver.clock.work
        solver.bounds[count_steps] = new_bound(moves, &prices, pattern_size, &solver.clock)
        free_bound(bound)
    return solver.clock.work - before


cdef inline bint allows(
    Bound* bound, Solver* solver, int spot, Spots visited, int words, int steps
) noexcept nogil:
    """False only if the bound shows that the budget is too small."""
    cdef int64_t slack = slack_of(bound, spot, solver.moves.goal & ~visited, words, steps)
    return slack >= waste_ahead(bound, spot, tally(bound, visited))


cdef inline void free_solver(Solver* solver) noexcept nogil:
    free_moves(&solver.moves)
    free_bound(solver.bounds[0])
    free_bound(solver.bounds[1])
    free(solver.failed.entries)
    free(solver.starts)
