# Counting solutions on a box with repeated letters, where a sequence of words counts once.

cdef inline tuple count_by_sets(
    Solver* solver, Walk* walk, int low, int top, int left, dict known, list so_far
):
    """The solutions, and the redundant ones, that go on from a set of states in `left` words."""
    cdef Moves* moves = &solver.moves
    cdef int begin, end, word, new_top, chunk, previous = -1
    cdef uint64_t hits
    cdef int64_t endings = 0, redundant_endings = 0
    begin, end = next_moves(moves, walk, low, top)
    tick(&solver.clock, 8 + max(0, end - begin) * <int64_t>(top - low) // (1 if left > 1 else 8))
    if left == 1:
        for chunk in range(begin >> 6, (end + 63) >> 6):
            hits = finishing(moves, walk, low, top, chunk)
            while hits:
                word = moves.list[64 * chunk + lowest_bit(hits)].word
                hits &= hits - 1
                if word != previous:
                    endings += 1
                    redundant_endings += is_redundant(moves, walk, low, top, word)
                previous = word
        return endings, redundant_endings
    key = left, (<char*>(walk.stack + low))[:(top - low) * sizeof(State)]
    if key in known:
        return known[key]
    total = redundant = 0
    while begin < end:
        word = moves.list[begin].word
        if so_far is not None:
            solver.states_followed += moves.words[word + 1].first_move - begin
            solver.states_waiting = end - moves.words[word + 1].first_move
        begin = moves.words[word + 1].first_move
        new_top = advance(solver, walk, low, top, word, left - 1, UNLIMITED)
        if new_top > top:
            more, more_redundant = count_by_sets(solver, walk, top, new_top, left - 1, known, None)
            total, redundant = total + more, redundant + more_redundant
            if so_far is not None:
                so_far[:] = [total]
    if len(known) * (256 + (top - low) * sizeof(State)) > solver.failed.most_bytes // 4:
        known.clear()
    known[key] = total, redundant
    return total, redundant
