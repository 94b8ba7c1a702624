# Counting solutions on a box of different letters: the chains that reach each state, word by word.
#
# A count is a row of limbs in base 2**20, so that sums have room to carry later. To count
# redundant solutions, the chains without their first word get one such row for each first spot.

cdef enum:
    LIMB_BITS = 20
    LIMB_MASK = (1 << LIMB_BITS) - 1
    SPARE_LIMBS = 4


cdef struct CountedState:
    Spots visited
    int spot
    int arrivals  # moves from the state that is being followed


cdef struct CountLayer:  # the states after some number of words
    StateTable places
    CountedState* states
    uint64_t* counts  # by state, then limb, then lane
    size_t size, state_room, count_room
    int lanes, limbs, used_limbs


cdef inline void _free_layer(CountLayer* layer) noexcept nogil:
    free(layer.places.entries)
    free(layer.states)
    free(layer.counts)
    memset(layer, 0, sizeof(CountLayer))


cdef inline int _start_layer(
    CountLayer* layer, int lanes, int used_limbs, size_t most_bytes
) except -1 nogil:
    _free_layer(layer)
    layer.lanes, layer.used_limbs, layer.limbs = lanes, used_limbs, used_limbs + 2
    layer.places.most_bytes = most_bytes
    return reset_table(&layer.places, 256)


cdef inline uint64_t* _row_of(CountLayer* layer, size_t state) noexcept nogil:
    return layer.counts + state * layer.limbs * layer.lanes


cdef inline Py_ssize_t _add_state(CountLayer* layer, int spot, Spots visited) except -1 nogil:
    cdef size_t width = layer.limbs * layer.lanes * sizeof(uint64_t)
    if layer.size * (width + sizeof(CountedState)) > layer.places.most_bytes:
        out_of_memory()
    if not make_room(&layer.places):
        out_of_memory()
    layer.states = <CountedState*>grown(
        layer.states, &layer.state_room, layer.size + 1, sizeof(CountedState)
    )
    layer.counts = <uint64_t*>grown(layer.counts, &layer.count_room, layer.size + 1, width)
    layer.states[layer.size] = CountedState(visited, spot, 0)
    memset(_row_of(layer, layer.size), 0, width)
    remember(&layer.places, visited, spot + 1, layer.size)
    layer.size += 1
    return layer.size - 1


cdef inline void _carry(CountLayer* layer) noexcept nogil:
    cdef size_t state
    cdef int i, highest = 0
    cdef uint64_t* row
    for state in range(layer.size):
        row = _row_of(layer, state)
        for i in range(layer.limbs * layer.lanes):
            if row[i] > LIMB_MASK and i < (layer.limbs - 1) * layer.lanes:
                row[i + layer.lanes] += row[i] >> LIMB_BITS
                row[i] &= LIMB_MASK
            if row[i]:
                highest = max(highest, i)
    layer.used_limbs = highest // layer.lanes + 1


cdef inline int _add_a_word(
    BoxSearch* solver, CountLayer* layer, CountLayer* after, int left
) except -1 nogil:
    """Add one word to every chain, keeping those that may finish in `left` more."""
    cdef Moves* moves = &solver.moves
    cdef size_t* reached = <size_t*>zeroed(moves.count, sizeof(size_t))
    cdef size_t state, target
    cdef int i, j, spot, count, width = layer.used_limbs * layer.lanes
    cdef uint32_t arrivals
    cdef uint64_t* source
    cdef uint64_t* row
    try:
        for state in range(layer.size):
            spot, source = layer.states[state].spot, _row_of(layer, state)
            tick(&solver.clock, (moves.end[spot] - moves.begin[spot]) * <int64_t>(4 + width // 8))
            solver.states_followed += 1
            solver.states_waiting = layer.size - state - 1 + (after.size if left > 1 else 0)
            count = _count_arrivals(solver, layer.states[state], after, left, reached)
            for i in range(count):
                target = reached[i]
                arrivals, row = after.states[target].arrivals, _row_of(after, target)
                after.states[target].arrivals = 0
                for j in range(width):
                    row[j] += <uint64_t>arrivals * <uint32_t>source[j]
    finally:
        free(reached)
        _carry(after)
    return 0


cdef inline int _count_arrivals(
    BoxSearch* solver, CountedState state, CountLayer* after, int left, size_t* reached
) except -1 nogil:
    """Note how many moves lead from a state to each other; returns how many were reached."""
    cdef Moves* moves = &solver.moves
    cdef int i, last, count = 0
    cdef size_t target
    cdef Spots visited
    cdef StateEntry* entry
    for i in range(moves.begin[state.spot], moves.end[state.spot]):
        visited, last = state.visited | moves.list[i].visited, moves.list[i].last
        if is_finished(moves, visited) or not within_reach(moves, ~visited, left, UNLIMITED):
            continue
        if left > 1 and not bound_allows(solver.bounds[WORDS], solver, last, visited, left, 0):
            continue
        if left == 1 and not may_finish(moves, last, moves.goal & ~visited):
            continue
        entry = find_entry(&after.places, visited, last + 1)
        if entry.tag:
            target = entry.value
        elif left > 1 or last_move(moves, last, moves.goal & ~visited, UNLIMITED) >= 0:
            target = _add_state(after, last, visited)
        else:
            continue
        if not after.states[target].arrivals:
            reached[count] = target
            count += 1
        after.states[target].arrivals += 1
    return count


cdef inline void _discount_finishers(Moves* moves, Spots visited, int* openers) noexcept nogil:
    """From the words that end on each spot, take those that would complete what is visited."""
    cdef int chunk
    cdef uint64_t hits
    for chunk in range(end_chunk(moves, moves.spots)):
        hits = moves_visiting(moves, chunk, moves.spots, moves.all_spots & ~visited)
        while hits:
            openers[moves.list[64 * chunk + lowest_bit(hits)].last] -= 1
            hits &= hits - 1


cdef inline object _total_of(BoxSearch* solver, CountLayer* layer, bint with_opener):
    """The ways to end the layer's chains in one word, and if asked to put one before them."""
    cdef Moves* moves = &solver.moves
    cdef uint64_t* total = <uint64_t*>zeroed(layer.limbs + SPARE_LIMBS, sizeof(uint64_t))
    cdef int ending_on[MOST_SPOTS]
    cdef int openers[MOST_SPOTS]
    cdef uint64_t endings, ways, carried
    cdef int i, lane, chunk
    cdef size_t state
    cdef CountedState at
    try:
        memset(ending_on, 0, sizeof(ending_on))
        for i in range(moves.count):
            ending_on[moves.list[i].last] += 1
        for state in range(layer.size):
            at, endings, openers[0] = layer.states[state], 0, 1
            for chunk in range(first_chunk(moves, at.spot), end_chunk(moves, at.spot)):
                endings += popcount(moves_visiting(moves, chunk, at.spot, moves.goal & ~at.visited))
            if with_opener and endings:
                tick(&solver.clock, moves.count // 16)
                memcpy(openers, ending_on, sizeof(openers))
                _discount_finishers(moves, at.visited, openers)
            for lane in range(layer.lanes if endings else 0):
                carried, ways = 0, endings * openers[lane]
                for i in range(layer.used_limbs + SPARE_LIMBS):
                    if i < layer.used_limbs:
                        carried += _row_of(layer, state)[i * layer.lanes + lane] * ways
                    carried += total[i]
                    total[i], carried = carried & LIMB_MASK, carried >> LIMB_BITS
        result = 0
        for i in range(layer.used_limbs + SPARE_LIMBS - 1, -1, -1):
            result = result << LIMB_BITS | total[i]
        return result
    finally:
        free(total)


cdef inline object count_by_layers(BoxSearch* solver, int length, bint only_redundant, list so_far):
    """The solutions of so many words. If cut short near the end, `so_far` gets those found."""
    cdef size_t most_bytes = solver.failed.most_bytes // 4
    cdef int spot, left, lanes = solver.moves.spots if only_redundant else 1
    cdef CountLayer layer, after
    cdef Py_ssize_t state
    memset(&layer, 0, sizeof(CountLayer))
    after = layer
    try:
        _start_layer(&layer, lanes, 1, most_bytes)
        if length > 2:
            bound_for(solver, WORDS)
        for spot in range(lanes):
            if only_redundant:
                state = _add_state(&layer, spot, bit(spot))
            else:
                state = _add_state(&layer, solver.starts[0].spot, solver.starts[0].visited)
            _row_of(&layer, state)[spot] = 1
        for left in range(length - 1 - only_redundant, 0, -1):
            _start_layer(&after, lanes, layer.used_limbs, most_bytes)
            try:
                with nogil:
                    _add_a_word(solver, &layer, &after, left)
            except Exception:
                if left == 1 and so_far is not None:
                    so_far.append(_total_of(solver, &after, False))
                raise
            layer, after = after, layer
        return _total_of(solver, &layer, only_redundant)
    finally:
        _free_layer(&layer)
        _free_layer(&after)


cdef inline int64_t count_pairs(Moves* moves) noexcept nogil:
    """The solutions of two words on a fresh box, which need no layers."""
    cdef int64_t pairs = 0
    cdef Spots missing
    cdef int i, chunk, spot
    for i in range(moves.count):
        spot, missing = moves.list[i].last, moves.goal & ~moves.list[i].visited
        if missing and may_finish(moves, spot, missing):
            for chunk in range(first_chunk(moves, spot), end_chunk(moves, spot)):
                pairs += popcount(moves_visiting(moves, chunk, spot, missing))
    return pairs


# Counting solutions on a box with repeated letters, where a sequence of words counts once.

cdef inline tuple count_by_sets(
    BoxSearch* solver, ChainWalk* walk, int low, int top, int left, dict known, list so_far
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
            hits = finishing_moves(moves, walk, low, top, chunk)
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
        new_top = push_next_states(solver, walk, low, top, word, left - 1, UNLIMITED)
        if new_top > top:
            more, more_redundant = count_by_sets(solver, walk, top, new_top, left - 1, known, None)
            total, redundant = total + more, redundant + more_redundant
            if so_far is not None:
                so_far[:] = [total]
    if len(known) * (256 + (top - low) * sizeof(State)) > solver.failed.most_bytes // 4:
        known.clear()
    known[key] = total, redundant
    return total, redundant
