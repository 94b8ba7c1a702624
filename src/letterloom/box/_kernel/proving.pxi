# Asking a question until it is answered, with a stronger bound each time that patience runs out.

cdef enum:
    MOST_TIERS = 8
    REACH_EFFORT = 1_000_000  # on whether there is any solution, before a beam tries for one
    REACH_BEAM = 4
    TABLE_GROWTH = 4  # from one tier to the next. With many moves, tables cost more than is listed


cdef struct BoundTier:
    int64_t patience
    int pattern_size, beam_width


cdef struct EffortPlan:  # search.pyi describes it, as Strategy
    BoundTier tiers[MOST_TIERS]
    int tier_count, effort_per_move, short_word_steps, page
    int cover_spots, cover_moves, least_joint
    int64_t runner_up_effort


cdef struct Prover:
    BoxSearch solver
    Covers covers
    const EffortPlan* plan
    BestChain* best  # or NULL, if only proofs are wanted
    int64_t most_effort  # past it comes OutOfEffortError, at the same point on every machine
    BudgetKind kind  # of the question in hand, and its budget
    int words, steps
    int tiers_built[3]  # by kind of budget
    int64_t table_work[3]


cdef inline void free_prover(Prover* prover) noexcept nogil:
    """Leaves it zeroed."""
    free_solver(&prover.solver)
    free_covers(&prover.covers)
    memset(prover, 0, sizeof(Prover))


cdef inline int has_solution(Prover* prover, int words, int steps) except -1 nogil:
    """Whether some solution has at most so many words and steps."""
    cdef BoxSearch* solver = &prover.solver
    set_budget(prover, words, steps)
    while not fits_from_start(solver, words, steps):
        if not has_given_up(solver):
            return False
        strengthen_bound(prover)
    _offer_path(prover)
    return True


cdef inline int is_solvable(Prover* prover) except -1 nogil:
    cdef BoxSearch* solver = &prover.solver
    solver.patience = INT64_MAX
    if solver.moves.count < FEW_MOVES and fits_from_start(solver, 2, UNLIMITED):
        _offer_path(prover)
        return True
    solver.patience = solver.clock.work + REACH_EFFORT + _effort_of_moves(prover)
    if can_finish(solver):
        return True
    if not has_given_up(solver):
        return False
    if _try_beam(prover, WORDS, UNLIMITED, REACH_BEAM):
        return True
    solver.patience = prover.most_effort
    if can_finish(solver):
        return True
    if has_given_up(solver):
        out_of_effort()
    return False


cdef inline int out_of_effort() except -1 with gil:
    raise OutOfEffortError


cdef inline int set_budget(Prover* prover, int words, int steps) except -1 nogil:
    """Get ready to ask a question with this budget."""
    cdef bint is_scarce = steps < UNLIMITED and steps <= prover.plan.short_word_steps * words
    prover.solver.steps_are_scarce = is_scarce
    prover.kind = (
        WORDS if steps == UNLIMITED else STEPS if is_scarce or words == UNLIMITED else BOTH
    )
    prover.words, prover.steps = UNLIMITED if prover.kind == STEPS else words, steps
    _renew_patience(prover)
    if steps < UNLIMITED and words > 2:  # prices for steps pay for themselves at once
        if not (prover.tiers_built[STEPS] or prover.tiers_built[BOTH]):
            strengthen_bound(prover)
    return 0


cdef inline int strengthen_bound(Prover* prover) except -1 nogil:
    """Spend about as much on a bound and a guess as the question has taken so far."""
    cdef BudgetKind kind = prover.kind
    cdef int words = prover.words if kind == BOTH else UNLIMITED, number = _next_tier(prover)
    cdef bint is_spent = prover.solver.clock.work > prover.most_effort
    if is_spent or prover.best and not prover.best.rank.words:
        _try_beam(prover, kind, words, 1)
    if is_spent:
        out_of_effort()
    cdef BoundTier tier = prover.plan.tiers[number]
    prover.table_work[kind] = sharpen_bound(
        &prover.solver, kind, prover.words, prover.steps, tier.pattern_size
    )
    prover.tiers_built[kind] = number + 1
    _try_beam(prover, kind, words, tier.beam_width)
    _renew_patience(prover)
    return 0


cdef inline int _next_tier(Prover* prover) noexcept nogil:
    """Prices for other words start afresh, and a table that the budget has outgrown is renewed."""
    cdef Bound* bound = prover.solver.bounds[prover.kind]
    cdef int built = prover.tiers_built[prover.kind]
    if not built or prover.kind == BOTH and bound.prices.fitted_to != prover.words:
        return 0
    return built - (bound.most_waste < MOST_WASTE and _slack(prover) >= bound.most_waste)


cdef inline int64_t _slack(Prover* prover) noexcept nogil:
    cdef Prices* prices = &prover.solver.bounds[prover.kind].prices
    return max(0, slack_at_start(&prover.solver, prices, prover.words, prover.steps))


cdef inline int64_t _effort_of_moves(Prover* prover) noexcept nogil:
    return <int64_t>prover.plan.effort_per_move * prover.solver.moves.count


cdef inline void _renew_patience(Prover* prover) noexcept nogil:
    cdef int64_t patience = _patience(prover, _next_tier(prover))
    cdef int64_t work = prover.solver.clock.work
    prover.solver.patience = work + min(patience, prover.most_effort - work)


cdef inline int64_t _patience(Prover* prover, int number) noexcept nogil:
    """The effort for a question before it is worth building this tier, if there is one."""
    if number == prover.plan.tier_count:
        return INT64_MAX
    cdef BoundTier tier = prover.plan.tiers[number]
    cdef int64_t units, last_table = prover.table_work[prover.kind] if number else 0
    if number and tier.pattern_size > SMALL_PATTERN:  # its cost goes with the square of the slack
        units = min(1 + _slack(prover) // UNIT, MOST_REVISITS + 2)
        tier.patience *= units * units
    if number == prover.tiers_built[prover.kind]:
        last_table *= TABLE_GROWTH
    return max(tier.patience, last_table) + _effort_of_moves(prover)


cdef inline int _try_beam(Prover* prover, BudgetKind kind, int words, int width) except -1 nogil:
    if not (prover.best and width and run_beam(&prover.solver, kind, words, width)):
        return False
    _offer_path(prover)
    return True


cdef inline void _offer_path(Prover* prover) noexcept nogil:
    cdef BoxSearch* solver = &prover.solver
    cdef Moves* moves = &solver.moves
    cdef BestChain* best = prover.best
    cdef ChainRank rank = ChainRank(0, 0, 0)
    cdef int i
    if not best or solver.path_length > best.most_words:
        return
    for i in range(solver.path_length):
        add_to_rank(&rank, &moves.list[solver.path[i]])
    if not best.rank.words or cost_in(best.order, rank) < cost_in(best.order, best.rank):
        best.rank = rank
        for i in range(rank.words):
            best.numbers[rank.words - 1 - i] = moves.words[moves.list[solver.path[i]].word].number
