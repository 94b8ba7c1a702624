# The lower bound that prunes every search.
#
# At given prices, a budget of words and steps must pay for the worth of all unvisited spots. What
# is left is the slack, and each move wastes some. A table holds the least waste with which the
# rarest spots can still be reached, for every pattern of them that is already visited.

cdef enum:
    PATTERN_BITS = 20
    PATTERN_MASK = (1 << PATTERN_BITS) - 1
    MOST_WASTE = 65535
    MOVE_BITS = 24


cdef struct Edge:  # a move as the search reads it
    Spots visited
    int waste, toll
    uint32_t move
    uint8_t last, steps


cdef struct Bound:
    Prices prices
    Edge* edges  # by first spot, then least waste first
    int begin[MOST_SPOTS + 1]
    int spots, bytes_used, pattern_size
    uint64_t tallies[8][256]  # for a byte of a set of spots: its worth << PATTERN_BITS | pattern
    uint16_t* least_waste  # by pattern, then spot


cdef struct Hop:  # a move as the table sees it
    uint32_t pattern
    uint16_t waste
    uint8_t last


cdef inline uint64_t tally(Bound* bound, Spots spots) noexcept nogil:
    cdef uint64_t total = bound.tallies[0][spots & 255] + bound.tallies[1][spots >> 8 & 255]
    cdef int byte
    for byte in range(2, bound.bytes_used):
        total += bound.tallies[byte][spots >> 8 * byte & 255]
    return total


cdef inline int64_t slack_of(
    Bound* bound, int spot, Spots missing, int words, int steps
) noexcept nogil:
    cdef int64_t budget = <int64_t>bound.prices.word * words + <int64_t>bound.prices.step * steps
    return budget + bound.prices.standing[spot] - <int64_t>(tally(bound, missing) >> PATTERN_BITS)


cdef inline int waste_ahead(Bound* bound, int spot, uint64_t visited_tally) noexcept nogil:
    return bound.least_waste[(visited_tally & PATTERN_MASK) * bound.spots + spot]


cdef void free_bound(Bound* bound) noexcept nogil:
    if bound:
        free(bound.edges)
        free(bound.least_waste)
    free(bound)


cdef Bound* new_bound(
    Moves* moves, Prices* prices, int pattern_size, Meter* meter
) except NULL nogil:
    cdef Bound* bound = <Bound*>zeroed(1, sizeof(Bound))
    cdef bint done = False
    try:
        bound.prices, bound.spots = prices[0], moves.spots
        bound.pattern_size = max(0, min(pattern_size, moves.bits, PATTERN_BITS))
        fill_tallies(bound, moves)
        sort_edges(bound, moves)
        fill_table(bound, meter)
        done = True
    finally:
        if not done:
            free_bound(bound)
    return bound


cdef void fill_tallies(Bound* bound, Moves* moves) noexcept nogil:
    cdef uint64_t of_spot[MOST_SPOTS]
    cdef int uses[MOST_SPOTS]
    cdef int spot, place, rarest, chunk, byte, value
    for spot in range(MOST_SPOTS):
        of_spot[spot], uses[spot] = <uint64_t>bound.prices.worth[spot] << PATTERN_BITS, 0
    for spot in range(moves.bits if bound.pattern_size else 0):
        for chunk in range(end_chunk(moves, moves.spots)):
            uses[spot] += popcount(covering(moves, chunk, moves.spots, bit(spot)))
    for place in range(bound.pattern_size):
        rarest = 0
        for spot in range(moves.bits):
            if uses[spot] < uses[rarest]:
                rarest = spot
        of_spot[rarest] |= bit(place)
        uses[rarest] = MOST_MOVES + 1
    bound.bytes_used = (moves.bits + 7) // 8
    for byte in range(bound.bytes_used):
        for value in range(1, 256):
            bound.tallies[byte][value] = (
                bound.tallies[byte][value & (value - 1)] + of_spot[8 * byte + lowest_bit(value)]
            )


cdef int sort_edges(Bound* bound, Moves* moves) except -1 nogil:
    cdef uint64_t* keys = <uint64_t*>zeroed(moves.count, sizeof(uint64_t))
    cdef int i, number, waste
    cdef Move* move
    try:
        for i in range(moves.count):
            move = &moves.list[i]
            waste = toll_of(&bound.prices, move) - <int>(tally(bound, gain_of(move)) >> PATTERN_BITS)
            keys[i] = <uint64_t>move.first << 56 | <uint64_t>waste << MOVE_BITS | i
            bound.begin[move.first + 1] += 1
        sort_keys(keys, moves.count, MOVE_BITS)
        bound.edges = <Edge*>zeroed(moves.count, sizeof(Edge))
        for i in range(moves.count):
            number, waste = keys[i] & bits_below(MOVE_BITS), <uint32_t>(keys[i] >> MOVE_BITS)
            move = &moves.list[number]
            bound.edges[i] = Edge(
                move.visited, waste, toll_of(&bound.prices, move), number, move.last, move.steps
            )
        for i in range(moves.spots):
            bound.begin[i + 1] += bound.begin[i]
    finally:
        free(keys)
    return 0


cdef int fill_table(Bound* bound, Meter* meter) except -1 nogil:
    cdef size_t patterns = bit(bound.pattern_size)
    cdef int begin[MOST_SPOTS + 1]
    cdef int pattern, spot
    cdef Hop* hops = NULL
    cdef int* worths = NULL
    bound.least_waste = <uint16_t*>zeroed(patterns * bound.spots, sizeof(uint16_t))
    if not bound.pattern_size:
        return 0
    try:
        hops = <Hop*>zeroed(bound.begin[bound.spots], sizeof(Hop))
        worths = <int*>zeroed(patterns, sizeof(int))
        project(bound, hops, begin)
        for spot in range(8 * bound.bytes_used):
            worths[tally(bound, bit(spot)) & PATTERN_MASK] = bound.prices.worth[spot]
        worths[0] = 0
        for pattern in range(<int>patterns):
            worths[pattern] = worths[pattern & -pattern] + worths[pattern & (pattern - 1)]
        for pattern in range(<int>patterns - 1, -1, -1):
            spend(meter, fill_pattern(bound, pattern, hops, begin, worths))
    finally:
        free(hops)
        free(worths)
    return 0


cdef int project(Bound* bound, Hop* hops, int* begin) except -1 nogil:
    """Of the moves that look alike on the rarest spots, keep the least wasteful."""
    cdef Spots* ends_seen = <Spots*>zeroed(bit(bound.pattern_size), sizeof(Spots))
    cdef int spot, i, count = 0
    cdef uint32_t pattern
    cdef Edge* edge
    for spot in range(bound.spots):
        begin[spot] = count
        for i in range(bound.begin[spot], bound.begin[spot + 1]):
            edge = &bound.edges[i]
            pattern = tally(bound, edge.visited & ~bit(spot)) & PATTERN_MASK
            if not ends_seen[pattern] & bit(edge.last):
                ends_seen[pattern] |= bit(edge.last)
                hops[count] = Hop(pattern, min(edge.waste, MOST_WASTE), edge.last)
                count += 1
        for i in range(begin[spot], count):
            ends_seen[hops[i].pattern] = 0
    begin[bound.spots] = count
    free(ends_seen)
    return 0


cdef int fill_pattern(
    Bound* bound, uint32_t pattern, Hop* hops, int* begin, int* worths
) noexcept nogil:
    """The table's entries for one pattern, from those of fuller ones; returns the work done."""
    cdef uint16_t* row = bound.least_waste + <size_t>pattern * bound.spots
    cdef int links[MOST_SPOTS][MOST_SPOTS]  # moves that reach no new rare spot
    cdef int spot, other, i, least, waste, work = 0
    cdef bint improved = True
    cdef Hop hop
    for spot in range(bound.spots):
        least = MOST_WASTE
        if pattern == bits_below(bound.pattern_size):
            least = min(bound.prices.standing[spot], MOST_WASTE)
        for other in range(bound.spots):
            links[spot][other] = MOST_WASTE
        i = begin[spot]
        if not tally(bound, bit(spot)) & PATTERN_MASK & ~pattern:  # one stands on a visited spot
            while i < begin[spot + 1] and hops[i].waste < least:
                hop = hops[i]
                waste = hop.waste + worths[hop.pattern & pattern]
                if hop.pattern & ~pattern:
                    least = min(least, waste + waste_ahead(bound, hop.last, pattern | hop.pattern))
                else:
                    links[spot][hop.last] = min(links[spot][hop.last], waste)
                i += 1
        row[spot] = least
        work += i - begin[spot] + bound.spots
    while improved:
        improved = False
        for spot in range(bound.spots):
            least = row[spot]
            for other in range(bound.spots):
                least = min(least, links[spot][other] + row[other])
            improved |= least < row[spot]
            row[spot] = least
    return work
