# Counting solutions on a box of different letters: the chains that reach each state, word by word.
#
# A count is a row of limbs in base 2**20, so that sums have room to carry later. To count
# redundant solutions, the chains without their first word get one such row for each first spot.

cdef enum:
    LIMB_BITS = 20
    LIMB_MASK = (1 << LIMB_BITS) - 1
    SPARE_LIMBS = 4


cdef struct Tally:
    Spots visited
    int spot
    int arrivals  # moves from the state that is being followed


cdef class Layer:
    """The states after some number of words."""

    cdef Table places
    cdef Tally* states
    cdef uint64_t* counts  # by state, then limb, then lane
    cdef size_t size, state_room, count_room
    cdef int lanes, limbs, used_limbs

    def __cinit__(self, int lanes, int used_limbs, size_t most_bytes):
        self.lanes, self.used_limbs, self.limbs = lanes, used_limbs, used_limbs + 2
        self.places.most_bytes = most_bytes
        reset_table(&self.places, 256)

    def __dealloc__(self):
        free(self.places.entries)
        free(self.states)
        free(self.counts)

    cdef inline uint64_t* row(self, size_t state) noexcept nogil:
        return self.counts + state * self.limbs * self.lanes

    cdef Py_ssize_t add(self, int spot, Spots visited) except -1 nogil:
        cdef size_t width = self.limbs * self.lanes * sizeof(uint64_t)
        if self.size * (width + sizeof(Tally)) > self.places.most_bytes:
            out_of_memory()
        if not make_room(&self.places):
            out_of_memory()
        self.states = <Tally*>grown(self.states, &self.state_room, self.size + 1, sizeof(Tally))
        self.counts = <uint64_t*>grown(self.counts, &self.count_room, self.size + 1, width)
        self.states[self.size] = Tally(visited, spot, 0)
        memset(self.row(self.size), 0, width)
        remember(&self.places, visited, spot + 1, self.size)
        self.size += 1
        return self.size - 1

    cdef void carry(self) noexcept nogil:
        cdef size_t state
        cdef int i, highest = 0
        cdef uint64_t* row
        for state in range(self.size):
            row = self.row(state)
            for i in range(self.limbs * self.lanes):
                if row[i] > LIMB_MASK and i < (self.limbs - 1) * self.lanes:
                    row[i + self.lanes] += row[i] >> LIMB_BITS
                    row[i] &= LIMB_MASK
                if row[i]:
                    highest = max(highest, i)
        self.used_limbs = highest // self.lanes + 1


cdef int follow(Solver* solver, Layer layer, Layer after, int left) except -1 nogil:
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
            spot, source = layer.states[state].spot, layer.row(state)
            spend(&solver.meter, (moves.end[spot] - moves.begin[spot]) * <int64_t>(4 + width // 8))
            count = arrive(solver, layer.states[state], after, left, reached)
            for i in range(count):
                target = reached[i]
                arrivals, row = after.states[target].arrivals, after.row(target)
                after.states[target].arrivals = 0
                for j in range(width):
                    row[j] += <uint64_t>arrivals * <uint32_t>source[j]
    finally:
        free(reached)
        after.carry()
    return 0


cdef int arrive(
    Solver* solver, Tally state, Layer after, int left, size_t* reached
) except -1 nogil:
    """Note how many moves lead from a state to each other; returns how many were reached."""
    cdef Moves* moves = &solver.moves
    cdef int i, last, count = 0
    cdef size_t target
    cdef Spots visited
    cdef Entry* entry
    for i in range(moves.begin[state.spot], moves.end[state.spot]):
        visited, last = state.visited | moves.list[i].visited, moves.list[i].last
        if is_finished(moves, visited) or not within_reach(moves, ~visited, left, UNLIMITED):
            continue
        if left > 1 and not allows(solver.bounds[0], solver, last, visited, left, 0):
            continue
        entry = probe(&after.places, visited, last + 1)
        if entry.tag:
            target = entry.value
        elif left > 1 or last_move(moves, last, moves.goal & ~visited, UNLIMITED) >= 0:
            target = after.add(last, visited)
        else:
            continue
        if not after.states[target].arrivals:
            reached[count] = target
            count += 1
        after.states[target].arrivals += 1
    return count


cdef void discount_finishers(Moves* moves, Spots visited, int* openers) noexcept nogil:
    """From the words that end on each spot, take those that would complete what is visited."""
    cdef int chunk
    cdef uint64_t hits
    for chunk in range(end_chunk(moves, moves.spots)):
        hits = covering(moves, chunk, moves.spots, moves.all_spots & ~visited)
        while hits:
            openers[moves.list[64 * chunk + lowest_bit(hits)].last] -= 1
            hits &= hits - 1


cdef object total_of(Solver* solver, Layer layer, bint with_opener):
    """The ways to end the layer's chains in one word, and if asked to put one before them."""
    cdef Moves* moves = &solver.moves
    cdef uint64_t* total = <uint64_t*>zeroed(layer.limbs + SPARE_LIMBS, sizeof(uint64_t))
    cdef int ending_on[MOST_SPOTS]
    cdef int openers[MOST_SPOTS]
    cdef uint64_t endings, ways, carried
    cdef int i, lane, chunk
    cdef size_t state
    cdef Tally at
    try:
        memset(ending_on, 0, sizeof(ending_on))
        for i in range(moves.count):
            ending_on[moves.list[i].last] += 1
        for state in range(layer.size):
            at, endings, openers[0] = layer.states[state], 0, 1
            for chunk in range(first_chunk(moves, at.spot), end_chunk(moves, at.spot)):
                endings += popcount(covering(moves, chunk, at.spot, moves.goal & ~at.visited))
            if with_opener and endings:
                spend(&solver.meter, moves.count // 16)
                memcpy(openers, ending_on, sizeof(openers))
                discount_finishers(moves, at.visited, openers)
            for lane in range(layer.lanes if endings else 0):
                carried, ways = 0, endings * openers[lane]
                for i in range(layer.used_limbs + SPARE_LIMBS):
                    if i < layer.used_limbs:
                        carried += layer.row(state)[i * layer.lanes + lane] * ways
                    carried += total[i]
                    total[i], carried = carried & LIMB_MASK, carried >> LIMB_BITS
        result = 0
        for i in range(layer.used_limbs + SPARE_LIMBS - 1, -1, -1):
            result = result << LIMB_BITS | total[i]
        return result
    finally:
        free(total)


cdef object count_by_layers(Solver* solver, int length, bint only_redundant, list so_far):
    """The solutions of so many words. If cut short near the end, `so_far` gets those found."""
    cdef size_t most_bytes = solver.failed.most_bytes // 4
    cdef int spot, left, lanes = solver.moves.spots if only_redundant else 1
    cdef Layer after, layer = Layer(lanes, 1, most_bytes)
    cdef Py_ssize_t state
    if length > 2:
        bound_for(solver, False)
    for spot in range(lanes):
        if only_redundant:
            state = layer.add(spot, bit(spot))
        else:
            state = layer.add(solver.starts[0].spot, solver.starts[0].visited)
        layer.row(state)[spot] = 1
    for left in range(length - 1 - only_redundant, 0, -1):
        after = Layer(lanes, layer.used_limbs, most_bytes)
        try:
            with nogil:
                follow(solver, layer, after, left)
        except (OutOfTimeError, MemoryError):
            if left == 1 and so_far is not None:
                so_far.append(total_of(solver, after, False))
            raise
        layer = after
    return total_of(solver, layer, only_redundant)
