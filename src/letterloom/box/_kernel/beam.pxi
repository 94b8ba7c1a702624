# A quick search for a good solution, to have one in hand if time runs out before a proof.
#
# Chains compete with those that have visited as many spots, and only the most promising go on.

cdef enum:
    ROUNDS = 3  # lets a chain take words that visit nothing new, to get to a better letter


cdef struct BeamChain:
    Spots visited
    int64_t promise  # lower is better
    int parent, move, words, steps, spot


cdef struct BeamPool:
    BeamChain* nodes
    size_t count, room
    int64_t cutoff


cdef struct Beam:
    BeamPool waiting[MOST_SPOTS + 1]  # by the number of bits visited
    BeamPool grown
    Bound* bound
    StateTable seen
    BeamChain best
    int width, most_words
    bint words_first


cdef inline int _compare_nodes(const void* one, const void* other) noexcept nogil:
    # A total order, as qsort treats ties differently from platform to platform.
    cdef const BeamChain* a = <const BeamChain*>one
    cdef const BeamChain* b = <const BeamChain*>other
    if a.promise != b.promise:
        return -1 if a.promise < b.promise else 1
    if a.parent != b.parent:
        return a.parent - b.parent
    return a.move - b.move if a.move != b.move else a.spot - b.spot


cdef inline int _add_node(BeamPool* pool, BeamChain node) except -1 nogil:
    pool.nodes = <BeamChain*>grown(pool.nodes, &pool.room, pool.count + 1, sizeof(BeamChain))
    pool.nodes[pool.count] = node
    pool.count += 1
    return 0


cdef inline void _keep_best(BeamPool* pool, size_t count) noexcept nogil:
    if pool.count:
        qsort(pool.nodes, pool.count, sizeof(BeamChain), _compare_nodes)
    if pool.count > count:
        pool.count, pool.cutoff = count, pool.nodes[count].promise


cdef inline int64_t _cost_of(Beam* beam, BeamChain* node) noexcept nogil:
    if beam.words_first:
        return <int64_t>node.words * UNLIMITED + node.steps
    return <int64_t>node.steps * UNLIMITED + node.words


cdef inline int _offer_chain(BoxSearch* solver, Beam* beam, BeamChain node) except -1 nogil:
    cdef Bound* bound = beam.bound
    cdef BeamPool* pool = &beam.waiting[popcount(node.visited)]
    if is_finished(&solver.moves, node.visited):
        if node.visited == solver.moves.goal and _cost_of(beam, &node) < _cost_of(beam, &beam.best):
            beam.best = node
        return 0
    node.promise = node.steps + 256 * (
        waste_ahead(bound, node.spot, sum_over_spots(bound, node.visited))
        - slack_of(bound, node.spot, solver.moves.goal & ~node.visited, -node.words, -node.steps)
    )
    # Required words come first: a chain that leaves them for last tends to end without them.
    node.promise -= <int64_t>popcount(node.visited & ~solver.moves.all_spots) << 40
    if node.promise < pool.cutoff and node.words < beam.most_words:
        _add_node(pool, node)
        if pool.count >= 4 * <size_t>beam.width:
            _keep_best(pool, 2 * beam.width)
    return 0


cdef inline int _grow_pool(BoxSearch* solver, Beam* beam, BeamPool* pool) except -1 nogil:
    cdef size_t i, parent, first = beam.grown.count
    cdef int number
    cdef BeamChain node
    cdef MoveOrder* edges = &beam.bound.edges
    cdef PricedMove* edge
    _keep_best(pool, 2 * beam.width)
    for i in range(pool.count):
        node = pool.nodes[i]
        if beam.grown.count - first < <size_t>beam.width:
            if not find_entry(&beam.seen, node.visited, node.spot + 1).tag:
                remember(&beam.seen, node.visited, node.spot + 1, 0)
                _add_node(&beam.grown, node)
    pool.count = 0
    for parent in range(first, beam.grown.count):
        node = beam.grown.nodes[parent]
        tick(&solver.clock, 4 * (edges.begin[node.spot + 1] - edges.begin[node.spot]))
        for number in range(edges.begin[node.spot], edges.begin[node.spot + 1]):
            edge = &edges.list[number]
            _offer_chain(solver, beam, BeamChain(
                node.visited | edge.visited, 0, parent, edge.move,
                node.words + 1, node.steps + edge.steps, edge.last,
            ))
    return 0


cdef inline int run_beam(
    BoxSearch* solver, BudgetKind kind, int most_words, int width
) except -1 nogil:
    """Whether a solution was found; if so, `path` has it."""
    cdef Bound* bound = bound_for(solver, kind)
    cdef Beam* beam = <Beam*>zeroed(1, sizeof(Beam))
    cdef int i, spot
    cdef BeamChain node
    try:
        beam.width, beam.most_words, beam.bound = width, most_words, bound
        beam.words_first = kind != STEPS
        beam.best = BeamChain(0, 0, -1, -1, UNLIMITED, UNLIMITED, 0)
        beam.seen.most_bytes = solver.failed.most_bytes
        reset_table(&beam.seen, 1024)
        for i in range(MOST_SPOTS + 1):
            beam.waiting[i].cutoff = INT64_MAX
        for i in range(solver.start_count):
            for spot in range(solver.moves.spots):
                if solver.starts[i].spot in (spot, solver.moves.spots):
                    _offer_chain(solver, beam, BeamChain(
                        solver.starts[i].visited | bit(spot), 0, -1, i, 0, 0, spot
                    ))
        for i in range(ROUNDS * solver.moves.bits):
            _grow_pool(solver, beam, &beam.waiting[i // ROUNDS])
        node, solver.path_length = beam.best, 0
        while node.parent >= 0:
            solver.path[solver.path_length] = node.move
            solver.path_length += 1
            node = beam.grown.nodes[node.parent]
    finally:
        for i in range(MOST_SPOTS + 1):
            free(beam.waiting[i].nodes)
        free(beam.grown.nodes)
        free(beam.seen.entries)
        free(beam)
    return solver.path_length > 0
