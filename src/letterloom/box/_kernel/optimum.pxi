# Proving an optimum: raise a budget until a solution fits, so that each "no" is a bound.
#
# Words and steps here leave out what was played.

cdef struct OptimumSearch:
    BestChain best
    int top
    int min_words, min_steps  # what is proven so far
    bint is_optimal, is_unsolvable
    uint32_t* ranked  # the solutions, best first: each is its number of words, then those
    size_t used, room
    int count


cdef inline void start_optimum_search(
    OptimumSearch* search, Order order, int top, int most_words
) noexcept nogil:
    search.best.order, search.best.most_words = order, most_words
    search.best.rank = ChainRank(0, 0, 0)
    search.top, search.min_words, search.is_optimal, search.is_unsolvable = top, 1, False, False
    search.ranked = NULL
    search.used = search.room = search.count = 0


cdef inline int find_optimum(OptimumSearch* search, Prover* prover, Board* board) except -1 nogil:
    """Find the best solutions from the listed moves. If a limit runs out, what was found stays."""
    cdef BoxSearch* solver = &prover.solver
    cdef bint wants_one = search.top == 1 and search.best.most_words == UNLIMITED
    prover.best, search.min_steps = &search.best, spots_to_go(solver)
    solver.clock = new_clock_like(&solver.clock)  # effort is counted from here
    if wants_one and _suits_covers(prover, board, search.best.order):
        _by_covers(search, prover)
    else:
        index_moves(&solver.moves)
        rank_solutions(search, prover)
    search.is_optimal = True
    return 0


cdef inline int least_length(Prover* prover, Board* board, Order order) except -1 nogil:
    """The fewest words or steps that finish, or 0, without the chain. The moves are listed."""
    cdef OptimumSearch search
    if _suits_covers(prover, board, order):
        return _least_by_covers(prover, order)
    index_moves(&prover.solver.moves)
    start_optimum_search(&search, order, 1, UNLIMITED)
    prover.best, search.min_steps = &search.best, spots_to_go(&prover.solver)
    if not is_solvable(prover):
        return 0
    if order == BY_LETTERS:
        _prove_steps(&search, prover, UNLIMITED)
        return search.min_steps
    _prove_words(&search, prover, UNLIMITED)
    return search.min_words


cdef inline bint _suits_covers(Prover* prover, Board* board, Order order) noexcept nogil:
    if board.has_repeats or board.required_count or board.spots > prover.plan.cover_spots:
        return False
    return order != BY_LETTERS or prover.solver.moves.count <= prover.plan.cover_moves


cdef inline int _least_by_covers(Prover* prover, Order order) except -1 nogil:
    cdef BoxSearch* solver = &prover.solver
    return least_cost(
        &prover.covers, &solver.moves, solver.starts[0], order == BY_LETTERS, &solver.clock
    )


cdef inline int _by_covers(OptimumSearch* search, Prover* prover) except -1 nogil:
    """For the most familiar chain, rule out the level of each chain found until there is none."""
    cdef BestChain* best = &search.best
    cdef int level = BLOCKED, cost = _least_by_covers(prover, best.order)
    while cost and find_cheapest(best, &prover.covers, &prover.solver, cost, level):
        if best.order != BY_FAMILIARITY:
            break
        level = best.rank.rarest - 1
    if cost:
        search.min_words, search.min_steps = best.rank.words, best.rank.steps
    search.is_unsolvable = not cost
    return 0


cdef inline int rank_solutions(OptimumSearch* search, Prover* prover) except -1 nogil:
    if search.best.most_words < 1:
        return 0
    if not is_solvable(prover):
        search.is_unsolvable = True
    elif search.best.order == BY_LETTERS:
        if search.best.most_words == UNLIMITED or _prove_words(search, prover, UNLIMITED):
            _by_letters(search, prover)
    elif _prove_words(search, prover, UNLIMITED):
        if search.best.order == BY_WORDS:
            _by_words(search, prover)
        else:
            _by_familiarity(search, prover)
    return 0


cdef inline int _known_steps(OptimumSearch* search, int words) noexcept nogil:
    """Of the solution in hand, if it has at most so many words; or else more than any budget."""
    return search.best.rank.steps if 0 < search.best.rank.words <= words else UNLIMITED + 1


cdef inline int _prove_words(OptimumSearch* search, Prover* prover, int steps) except -1 nogil:
    """Raise `min_words` to the fewest that fit within the steps, unless that is too many."""
    while search.min_words <= search.best.most_words:
        if _known_steps(search, search.min_words) <= steps:
            return True
        if has_solution(prover, search.min_words, steps):
            return True
        search.min_words += 1
    return False


cdef inline int _prove_steps(OptimumSearch* search, Prover* prover, int words) except -1 nogil:
    """A step at a time while each "no" costs far more than the last, and otherwise in strides."""
    cdef int steps, stride = 1, known = _known_steps(search, words)
    cdef bint is_level
    cdef int64_t before, cost, last_cost = 0
    while search.min_steps < known:
        steps, before = min(search.min_steps + stride, known) - 1, prover.solver.clock.work
        if has_solution(prover, words, steps):
            known = steps
        else:
            search.min_steps = steps + 1
        known, cost = min(known, _known_steps(search, words)), prover.solver.clock.work - before
        is_level = prover.plan.tiers[0].patience < cost < 2 * last_cost
        stride, last_cost = min(2 * stride, LONGEST) if is_level else 1, cost
    return 0


cdef inline int _by_words(OptimumSearch* search, Prover* prover) except -1 nogil:
    if search.min_words > 2:  # two-word solutions are quicker to list than to bound
        _prove_steps(search, prover, search.min_words)
        search.is_optimal = True
    return _rank_of_length(search, prover, search.min_words, search.min_steps, UNLIMITED, 0)


cdef inline int _by_letters(OptimumSearch* search, Prover* prover) except -1 nogil:
    cdef int words
    _prove_steps(search, prover, search.best.most_words)
    _prove_words(search, prover, UNLIMITED)  # prices for too few words would make a useless bound
    _prove_words(search, prover, search.min_steps)
    search.is_optimal = True
    for words in range(search.min_words, min(search.min_steps, search.best.most_words) + 1):
        _rank_of_length(search, prover, words, search.min_steps, search.min_steps, 0)
    return 0


cdef inline int _by_familiarity(OptimumSearch* search, Prover* whole) except -1 nogil:
    """Admit the words a level at a time."""
    cdef Prover narrow
    cdef int level = next_level(&whole.solver.moves, -1)
    while level >= 0 and search.count < search.top:
        try:
            _keep_to_level(&narrow, whole, level)
            if search.count:
                narrow.most_effort = search.top * whole.plan.runner_up_effort
                _rank_of_length(search, &narrow, search.min_words, 0, UNLIMITED, level)
            elif has_solution(&narrow, search.min_words, UNLIMITED):
                _by_words(search, &narrow)
            tick(&whole.solver.clock, narrow.solver.clock.work + 4 * whole.solver.moves.count)
        finally:
            free_solver(&narrow.solver)
        level = next_level(&whole.solver.moves, level)
    return 0


cdef inline int _keep_to_level(Prover* narrow, Prover* whole, int level) except -1 nogil:
    cdef BoxSearch* solver = &whole.solver
    cdef Clock clock = new_clock_like(&solver.clock)
    memset(narrow, 0, sizeof(Prover))
    narrow.plan, narrow.best, narrow.most_effort = whole.plan, whole.best, whole.most_effort
    start_solver(&narrow.solver, clock, solver.failed.most_bytes, solver.start_count)
    memcpy(narrow.solver.starts, solver.starts, solver.start_count * sizeof(State))
    return select_moves(&narrow.solver.moves, &solver.moves, level)


cdef inline Clock new_clock_like(Clock* clock) noexcept nogil:
    return Clock(0, clock.interval, clock.interval, INT64_MAX, clock.deadline)


cdef inline int _rank_of_length(
    OptimumSearch* search, Prover* prover, int length, int fewest, int most, int level
) except -1 nogil:
    """Rank the solutions of a length and a range of steps that have a word as rare as `level`."""
    cdef Moves* moves = &prover.solver.moves
    cdef Pages pages
    cdef ChainRank rank
    cdef int place, count = 1
    try:
        open_pages(&pages, &prover.solver, length, fewest, most, False)
        while count and search.count < search.top:
            count = turn_page(&pages, prover)
            for place in range(count):
                rank = rank_on_page(&pages, moves, place)
                if rank.rarest >= level:
                    copy_from_page(_add_ranked(search, prover, rank), &pages, moves, place)
                if search.count == search.top:
                    break
    finally:
        close_pages(&pages)
    return 0


cdef inline uint32_t* _add_ranked(
    OptimumSearch* search, Prover* prover, ChainRank rank
) except NULL nogil:
    """Room for the words of one more solution. Only the first is worth any amount of effort."""
    search.ranked = <uint32_t*>grown(
        search.ranked, &search.room, search.used + 1 + rank.words, sizeof(uint32_t)
    )
    if not search.count:
        search.min_steps, search.is_optimal = rank.steps, True
        prover.most_effort = prover.solver.clock.work + search.top * prover.plan.runner_up_effort
    search.ranked[search.used] = rank.words
    search.count, search.used = search.count + 1, search.used + 1 + rank.words
    return search.ranked + search.used - rank.words
