# The solutions of one length, a page at a time: fewest steps first, then alphabetically.

cdef struct Pages:
    ChainWalk* walk  # what it has found is the page in hand
    int steps, most_steps  # the range that is still to come
    int size  # of the next page; they grow
    int64_t wanted
    bint is_begun, is_within_steps  # the second, if the last page may have left some of its steps
    int* last


cdef inline int open_pages(
    Pages* pages, BoxSearch* solver, int length, int fewest, int most, bint skip_redundant
) except -1 nogil:
    """Call `close_pages` even if this fails."""
    pages[0] = Pages(
        NULL, max(fewest, spots_to_go(solver)), min(most, length * solver.moves.most_steps), 1,
        INT64_MAX, False, False, NULL,
    )
    pages.walk = new_walk(length, skip_redundant)
    pages.last = <int*>allocated(length, sizeof(int))
    return 0


cdef inline void close_pages(Pages* pages) noexcept nogil:
    if pages.walk:
        free_walk(pages.walk)
    free(pages.last)


cdef inline bint has_more(Pages* pages) noexcept nogil:
    return pages.wanted and pages.steps <= pages.most_steps


cdef inline int turn_page(Pages* pages, Prover* prover) except -1 nogil:
    """Find the next solutions; gives their number, which is 0 only at the end."""
    cdef ChainWalk* walk = pages.walk
    cdef int count = 0
    if not pages.is_begun and walk.length <= 2 and has_more(pages):
        count = _find_all(pages, prover)
    pages.is_begun = True
    while not count and has_more(pages):
        count = _find_next(pages, prover)
    count = min(count, pages.wanted)
    pages.wanted -= count
    return count


cdef inline ChainRank rank_on_page(Pages* pages, Moves* moves, int place) noexcept nogil:
    cdef const int* chain = pages.walk.found + place * pages.walk.length
    cdef ChainRank rank = ChainRank(0, 0, 0)
    cdef int i
    for i in range(pages.walk.length):
        add_to_rank(&rank, &moves.list[moves.words[chain[i]].first_move])
    return rank


cdef inline void copy_from_page(
    uint32_t* numbers, Pages* pages, Moves* moves, int place
) noexcept nogil:
    cdef int i
    for i in range(pages.walk.length):
        numbers[i] = moves.words[pages.walk.found[place * pages.walk.length + i]].number


cdef inline int _fill_page(Pages* pages, BoxSearch* solver, int most, int limit) except -1 nogil:
    cdef ChainWalk* walk = pages.walk
    walk.found_count, walk.limit, walk.resuming = 0, limit, pages.is_within_steps
    if walk.resuming:
        memcpy(walk.chain, pages.last, walk.length * sizeof(int))
    limit_steps(walk, &solver.moves, pages.steps, most, pages.steps > spots_to_go(solver))
    return collect_chains(solver, walk, 0, push_starts(solver, walk), 0, 0)


cdef inline int _find_next(Pages* pages, Prover* prover) except -1 nogil:
    cdef ChainWalk* walk = pages.walk
    cdef int limit = min(pages.size, pages.wanted)
    set_budget(prover, walk.length, pages.steps)
    _fill_page(pages, &prover.solver, pages.steps, limit)
    while has_given_up(&prover.solver):
        strengthen_bound(prover)
        _fill_page(pages, &prover.solver, pages.steps, limit)
    pages.is_within_steps = walk.found_count == limit
    if pages.is_within_steps:
        memcpy(pages.last, walk.found + (limit - 1) * walk.length, walk.length * sizeof(int))
        pages.size = min(2 * pages.size, prover.plan.page)
    else:
        pages.steps += 1
    return walk.found_count


cdef inline int _find_all(Pages* pages, Prover* prover) except -1 nogil:
    """Solutions of one or two words need no bound. If they fit on a page, one walk finds all."""
    cdef BoxSearch* solver = &prover.solver
    cdef bint is_open = pages.most_steps == pages.walk.length * solver.moves.most_steps
    solver.patience = prover.most_effort
    if _fill_page(pages, solver, UNLIMITED if is_open else pages.most_steps, prover.plan.page):
        return 0
    if has_given_up(solver):
        out_of_effort()
    _sort_by_steps(pages, &solver.moves)
    pages.steps = pages.most_steps + 1
    return pages.walk.found_count


cdef inline int _sort_by_steps(Pages* pages, Moves* moves) except -1 nogil:
    cdef ChainWalk* walk = pages.walk
    cdef int* ordered = <int*>allocated(walk.found_count * walk.length, sizeof(int))
    cdef int places[2 * LONGEST]
    cdef int i, word, steps
    memset(places, 0, sizeof(places))
    for i in range(walk.found_count):
        places[rank_on_page(pages, moves, i).steps + 1] += 1
    for steps in range(pages.most_steps):
        places[steps + 1] += places[steps]
    for i in range(walk.found_count):
        steps = rank_on_page(pages, moves, i).steps
        for word in range(walk.length):
            ordered[places[steps] * walk.length + word] = walk.found[i * walk.length + word]
        places[steps] += 1
    free(walk.found)
    walk.found, walk.found_room = ordered, walk.found_count * walk.length
    return 0
