# The lower bound that prunes every search.
#
# At given prices, a budget of words and steps must pay for the worth of all unvisited spots. What
# is left is the slack, and each move wastes some. A table holds the least waste that is still to
# come. It knows which of a few telling spots are visited, their pattern, and of the other spots
# only how many are missing.

cdef enum:
    PATTERN_BITS = 16
    PATTERN_MASK = (1 << PATTERN_BITS) - 1
    WORTH_SHIFT = PATTERN_BITS + 8
    NEEDS = 16  # the numbers of other spots that the table tells apart
    MOST_VOWELS = 6
    SMALL_PATTERN = 8
    MOST_WASTE = 16383  # so that two add up within 16 bits


cdef struct WasteByNeed:
    int16_t by_need[NEEDS]


cdef struct Bound:
    Prices prices
    MoveOrder edges
    int spots, bytes_used, pattern_size, others
    int most_waste  # that the table tells of; a lower limit makes it far quicker to fill
    uint64_t tallies[8][256]  # for a byte of a set of spots: its worth, its others, its pattern
    WasteByNeed* least_waste  # by pattern, then spot, after one that is only ever read past


cdef inline uint64_t sum_over_spots(Bound* bound, Spots spots) noexcept nogil:
    cdef uint64_t total = bound.tallies[0][spots & 255] + bound.tallies[1][spots >> 8 & 255]
    cdef int byte
    for byte in range(2, bound.bytes_used):
        total += bound.tallies[byte][spots >> 8 * byte & 255]
    return total


cdef inline int64_t slack_of(
    Bound* bound, int spot, Spots missing, int words, int steps
) noexcept nogil:
    cdef int64_t worth = sum_over_spots(bound, missing) >> WORTH_SHIFT
    return budget_of(&bound.prices, spot, words, steps) - worth


cdef inline int waste_ahead(Bound* bound, int spot, uint64_t visited_tally) noexcept nogil:
    cdef int need = min(bound.others - <int>(visited_tally >> PATTERN_BITS & 255), NEEDS - 1)
    return _row_at(bound, visited_tally & PATTERN_MASK)[spot].by_need[need]


cdef inline WasteByNeed* _row_at(Bound* bound, size_t pattern) noexcept nogil:
    return bound.least_waste + 1 + pattern * bound.spots


cdef inline void free_bound(Bound* bound) noexcept nogil:
    if bound:
        free(bound.edges.list)
        free(bound.edges.revisits.rows)
        free(bound.least_waste)
    free(bound)


cdef inline Bound* new_bound(
    Moves* moves, UsefulMoves* useful, Prices* prices, int pattern_size, int64_t slack, Clock* clock
) except NULL nogil:
    cdef Bound* bound = <Bound*>zeroed(1, sizeof(Bound))
    cdef bint done = False
    try:
        bound.prices, bound.spots = prices[0], moves.spots
        order_moves(&bound.edges, useful, moves.spots, prices)
        replace_table(bound, moves, pattern_size, slack, clock)
        done = True
    finally:
        if not done:
            free_bound(bound)
    return bound


cdef inline int replace_table(
    Bound* bound, Moves* moves, int pattern_size, int64_t slack, Clock* clock
) except -1 nogil:
    """Give a bound a table over so many spots. If that is cut short, it keeps the one it had."""
    cdef Bound other = bound[0]
    other.pattern_size = max(0, min(pattern_size, moves.bits, PATTERN_BITS))
    other.most_waste = MOST_WASTE
    if pattern_size > SMALL_PATTERN:
        other.most_waste = min(max(0, slack) + 1, MOST_WASTE)
    other.least_waste = NULL
    try:
        _fill_tallies(&other, moves)
        fill_table(&other, moves, clock)
        free(bound.least_waste)
        bound[0] = other
        other.least_waste = NULL
    finally:
        free(other.least_waste)
    return 0


cdef inline Spots _choose_pattern(Moves* moves, int size, bint counts_steps) noexcept nogil:
    """The spots that tell the most about what is still to be wasted.

    Words are wasted when rare letters are far apart. Steps are wasted when the vowels run out, and
    the commonest consonant, while letters are left that few words have with only one vowel.
    """
    cdef Spots vowels = 0, pattern
    cdef int _
    for _ in range(min(size // 2, MOST_VOWELS) if counts_steps and size > SMALL_PATTERN else 0):
        vowels |= _most_used(moves, vowels, vowels, 0, 1)
    pattern = vowels | _most_used(moves, vowels, 0, 0, 1) if vowels else 0
    while popcount(pattern) < size:
        pattern |= _most_used(moves, pattern, vowels, 1, -1)
    return pattern


cdef inline Spots _most_used(
    Moves* moves, Spots taken, Spots vowels, int most_vowels, int sign
) noexcept nogil:
    """The spot not taken that the most moves visit, or with a sign of -1 the fewest. Only moves
    with up to 0 or 1 of the vowels count."""
    cdef int uses[MOST_SPOTS]
    cdef int spot, chunk, chosen = lowest_bit(~taken)
    cdef uint64_t once, twice
    cdef uint64_t* rows
    cdef Spots left
    memset(uses, 0, sizeof(uses))
    for chunk in range(end_chunk(moves, moves.spots)):
        rows, once, twice, left = rows_of(moves, chunk), 0, 0, vowels
        while left:
            twice |= once & rows[lowest_bit(left)]
            once |= rows[lowest_bit(left)]
            left &= left - 1
        for spot in range(moves.bits):
            uses[spot] += sign * popcount(rows[spot] & ~(twice if most_vowels else once))
    for spot in range(moves.bits):
        if not taken & bit(spot) and uses[spot] > uses[chosen]:
            chosen = spot
    return bit(chosen)


cdef inline void _fill_tallies(Bound* bound, Moves* moves) noexcept nogil:
    cdef uint64_t of_spot[MOST_SPOTS]
    cdef int spot, byte, value, size = bound.pattern_size
    cdef Spots pattern = _choose_pattern(moves, size, bound.prices.step > 0)
    for spot in range(moves.bits):
        of_spot[spot] = <uint64_t>bound.prices.worth[spot] << WORTH_SHIFT | bit(
            popcount(pattern & bits_below(spot)) if pattern & bit(spot) else PATTERN_BITS
        )
    bound.bytes_used, bound.others = (moves.bits + 7) // 8, moves.bits - size
    for byte in range(bound.bytes_used):
        for value in range(1, 1 << min(8, moves.bits - 8 * byte)):
            bound.tallies[byte][value] = (
                bound.tallies[byte][value & (value - 1)] + of_spot[8 * byte + lowest_bit(value)]
            )
