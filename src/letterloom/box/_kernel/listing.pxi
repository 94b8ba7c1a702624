# Listing solutions in alphabetical order.

cdef inline int limit_steps(
    ChainWalk* walk, Moves* moves, int fewest, int most, bint may_be_too_short
) except -1 nogil:
    cdef int i, width = moves.most_steps + 2, chunks = end_chunk(moves, moves.spots)
    walk.fewest_steps, walk.most_steps = fewest, min(most, UNLIMITED)
    if not walk.shorter and (may_be_too_short or most < UNLIMITED):
        walk.shorter = <uint64_t*>zeroed(<size_t>chunks * width, sizeof(uint64_t))
        for i in range(moves.count):
            walk.shorter[(i >> 6) * width + moves.list[i].steps + 1] |= bit(i & 63)
        for i in range(chunks * width):
            walk.shorter[i] |= walk.shorter[i - 1] if i % width else 0
    return 0


cdef inline uint64_t _of_right_length(
    ChainWalk* walk, Moves* moves, int chunk, int steps
) noexcept nogil:
    """Which of 64 moves bring a chain of so many steps into the range that is wanted."""
    if not walk.shorter:
        return ~<uint64_t>0
    cdef int last = moves.most_steps + 1
    cdef const uint64_t* shorter = walk.shorter + chunk * (last + 1)
    return (
        shorter[max(0, min(walk.most_steps - steps + 1, last))]
        & ~shorter[max(0, min(walk.fewest_steps - steps, last))]
    )


cdef inline int _collect_endings(
    BoxSearch* solver, ChainWalk* walk, int low, int top, int steps
) except -1 nogil:
    """Record each word that ends the chain; true once the page is full."""
    cdef Moves* moves = &solver.moves
    cdef int begin, end, chunk, depth = walk.length - 1
    cdef int previous = walk.chain[depth] if walk.resuming else -1
    cdef uint64_t hits
    cdef Move* move
    walk.resuming = False
    begin, end = next_moves(moves, walk, low, top)
    tick(&solver.clock, 2 + max(0, end - begin) * <int64_t>(top - low) // 24)
    for chunk in range(begin >> 6, (end + 63) >> 6):
        hits = _of_right_length(walk, moves, chunk, steps)
        hits &= finishing_moves(moves, walk, low, top, chunk) if hits else 0
        while hits:
            move = &moves.list[64 * chunk + lowest_bit(hits)]
            hits &= hits - 1
            if <int>move.word <= previous:
                continue
            walk.chain[depth] = previous = move.word
            if not is_redundant(moves, walk, low, top, move.word) and _record(walk):
                return True
    return False


cdef inline int _next_hopeful(Moves* moves, Spots visited, int begin, int end) noexcept nogil:
    """The first of some moves after which one more may finish, or `end`."""
    cdef const Move* move = moves.list
    cdef Spots missing = moves.goal & ~visited
    while begin < end and not may_finish(moves, move[begin].last, missing & ~move[begin].visited):
        begin += 1
    return begin


cdef inline int _record(ChainWalk* walk) except -1 nogil:
    cdef size_t used = <size_t>walk.found_count * walk.length
    walk.found = <int*>grown(walk.found, &walk.found_room, used + walk.length, sizeof(int))
    memcpy(walk.found + used, walk.chain, walk.length * sizeof(int))
    walk.found_count += 1
    return walk.found_count >= walk.limit


cdef inline int collect_chains(
    BoxSearch* solver, ChainWalk* walk, int low, int top, int depth, int steps
) except -1 nogil:
    """Record the solutions that go on from a set of states; true once the page is full."""
    cdef Moves* moves = &solver.moves
    cdef int begin, end, word, new_top, used, left = walk.length - depth - 1
    cdef bint is_one_tracing = moves.count == moves.word_count and (
        top - low == 1 or walk.stack[low + 1].is_suffix
    )
    if not left:
        return _collect_endings(solver, walk, low, top, steps)
    begin, end = next_moves(moves, walk, low, top)
    if walk.resuming:
        begin = max(begin, moves.words[walk.chain[depth]].first_move)
    tick(&solver.clock, 8 + 2 * max(0, end - begin))
    while begin < end and not has_given_up(solver):
        if is_one_tracing and left == 1:
            begin = _next_hopeful(moves, walk.stack[low].visited, begin, end)
            if begin == end:
                break
        word, used = moves.list[begin].word, steps + moves.list[begin].steps
        begin = moves.words[word + 1].first_move
        walk.resuming &= word == walk.chain[depth]
        if used + left * moves.fewest_steps > walk.most_steps:
            continue
        if used + left * moves.most_steps < walk.fewest_steps:
            continue
        new_top = push_next_states(
            solver, walk, low, top, word, left, budget_less(walk.most_steps, used)
        )
        walk.chain[depth] = word
        if new_top > top and collect_chains(solver, walk, top, new_top, depth + 1, used):
            return True
        walk.resuming = False
    walk.resuming = False
    return False
