# The lower bound that prunes every search.
#
# At given prices, a budget of words and steps must pay for the worth of all unvisited spots. What
# is left is the slack, and each move wastes some. A table holds the least waste with which the
# rarest spots can still be reached, for every pattern of them that is already visited.

cdef enum:
    PATTERN_BITS = 20
    PATTERN_MASK = (1 << PATTERN_BITS) - 1
    MOST_VOWELS = 5
    MOST_WASTE = 65535


cdef struct Bound:
    Prices prices
    Edges edges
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


cdef inline void free_bound(Bound* bound) noexcept nogil:
    if bound:
        free(bound.edges.list)
        free(bound.edges.rows)
        free(bound.least_waste)
    free(bound)


cdef inline Bound* new_bound(
    Moves* moves, Useful* useful, Prices* prices, int pattern_size, Clock* clock
) except NULL nogil:
    cdef Bound* bound = <Bound*>zeroed(1, sizeof(Bound))
    cdef bint done = False
    try:
        bound.prices, bound.spots = prices[0], moves.spots
        order_edges(&bound.edges, useful, moves.spots, prices)
        replace_table(bound, moves, pattern_size, clock)
        done = True
    finally:
        if not done:
            free_bound(bound)
    return bound


cdef inline int replace_table(
    Bound* bound, Moves* moves, int pattern_size, Clock* clock
) except -1 nogil:
    """Give a bound a table over so many spots. If that is cut short, it keeps the one it had."""
    cdef Bound other = bound[0]
    other.pattern_size = max(0, min(pattern_size, moves.bits, PATTERN_BITS))
    other.least_waste = NULL
    try:
        _fill_tallies(&other, moves)
        _fill_table(&other, moves.bits, clock)
        free(bound.least_waste)
        bound[0] = other
        other.least_waste = NULL
    finally:
        free(other.least_waste)
    return 0


cdef inline Spots _choose_pattern(Moves* moves, int size, int vowels) noexcept nogil:
    """A few spots that hardly a word avoids, which is to say vowels, and then the rarest ones."""
    cdef int uses[MOST_SPOTS]
    cdef int place, spot, chunk, chosen
    cdef uint64_t counted
    cdef uint64_t* rows
    cdef Spots pattern = 0, others
    for place in range(size):
        if place <= vowels:
            memset(uses, 0, sizeof(uses))
            for chunk in range(end_chunk(moves, moves.spots)):
                rows, counted = rows_of(moves, chunk), ~<uint64_t>0
                others = pattern if place < vowels else 0
                while others:
                    counted &= ~rows[lowest_bit(others)]
                    others &= others - 1
                for spot in range(moves.bits):
                    uses[spot] += popcount(rows[spot] & counted) * (-1 if place < vowels else 1)
        chosen = lowest_bit(~pattern)
        for spot in range(moves.bits):
            if not pattern & bit(spot) and uses[spot] < uses[chosen]:
                chosen = spot
        pattern |= bit(chosen)
    return pattern


cdef inline void _fill_tallies(Bound* bound, Moves* moves) noexcept nogil:
    cdef uint64_t of_spot[MOST_SPOTS]
    cdef int spot, byte, value, size = bound.pattern_size
    # Steps are wasted when the vowels run out; words, when rare letters are far apart.
    cdef int vowels = min(size // 2, MOST_VOWELS) if bound.prices.step and size > 8 else 0
    cdef Spots pattern = _choose_pattern(moves, size, vowels)
    for spot in range(MOST_SPOTS):
        of_spot[spot] = <uint64_t>bound.prices.worth[spot] << PATTERN_BITS
        if pattern & bit(spot):
            of_spot[spot] |= bit(popcount(pattern & bits_below(spot)))
    bound.bytes_used = (moves.bits + 7) // 8
    for byte in range(bound.bytes_used):
        for value in range(1, 1 << min(8, moves.bits - 8 * byte)):
            bound.tallies[byte][value] = (
                bound.tallies[byte][value & (value - 1)] + of_spot[8 * byte + lowest_bit(value)]
            )


cdef inline int _fill_table(Bound* bound, int bits, Clock* clock) except -1 nogil:
    cdef size_t patterns = bit(bound.pattern_size)
    cdef int begin[MOST_SPOTS + 1]
    cdef int pattern, spot
    cdef Hop* hops = NULL
    cdef int* worths = NULL
    bound.least_waste = <uint16_t*>zeroed(patterns * bound.spots, sizeof(uint16_t))
    if not bound.pattern_size:
        return 0
    try:
        hops = <Hop*>zeroed(bound.edges.begin[bound.spots], sizeof(Hop))
        worths = <int*>zeroed(patterns, sizeof(int))
        _project(bound, hops, begin)
        for spot in range(bits):
            worths[tally(bound, bit(spot)) & PATTERN_MASK] = bound.prices.worth[spot]
        worths[0] = 0
        for pattern in range(<int>patterns):
            worths[pattern] = worths[pattern & -pattern] + worths[pattern & (pattern - 1)]
        for pattern in range(<int>patterns - 1, -1, -1):
            tick(clock, _fill_pattern(bound, pattern, hops, begin, worths))
    finally:
        free(hops)
        free(worths)
    return 0


cdef inline int _project(Bound* bound, Hop* hops, int* begin) except -1 nogil:
    """Of the moves that look alike on the rarest spots, keep the least wasteful."""
    cdef Spots* ends_seen = <Spots*>zeroed(bit(bound.pattern_size), sizeof(Spots))
    cdef int spot, i, count = 0
    cdef uint32_t pattern
    cdef Edge* edge
    for spot in range(bound.spots):
        begin[spot] = count
        for i in range(bound.edges.begin[spot], bound.edges.begin[spot + 1]):
            edge = &bound.edges.list[i]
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


cdef inline int _fill_pattern(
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
