# Filling a bound's table, from the fullest patterns to the emptiest.

cdef extern from *:
    """
    /* In C for the pragma: GCC would unroll this loop first, and then fail to vectorise it. */
    static inline void ll_lower(
        int16_t* __restrict least, const int16_t* after, int shift, const int16_t* mask,
        int16_t waste, int count
    ) {
        #pragma GCC unroll 1
        for (int i = 0; i < count; i++) {
            int16_t rest = (after - shift)[i] & mask[i];
            int16_t sum = (int16_t)((rest > after[0] ? rest : after[0]) + waste);
            least[i] = sum < least[i] ? sum : least[i];
        }
    }
    """
    # least[i] = min(least[i], waste + after[max(0, i - shift)]), where `after` never falls
    void lower_each "ll_lower"(
        int16_t* least, const int16_t* after, int shift, const int16_t* mask, int16_t waste,
        int count,
    ) noexcept nogil


cdef struct PatternMove:  # a move as the table sees it
    uint16_t pattern
    int16_t waste
    uint8_t first, last, others


cdef struct PatternMoves:
    PatternMove* list  # by first spot, then least waste
    PatternMove* links  # room for those that add nothing to a pattern
    int link_count, work
    int begin[MOST_SPOTS + 1]
    Revisits revisits
    int* worths  # by pattern
    WasteByNeed masks[NEEDS]  # by the others that a move gains: 0 for any smaller need


cdef inline int fill_table(Bound* bound, Moves* moves, Clock* clock) except -1 nogil:
    cdef int pattern, patterns = 1 << bound.pattern_size
    cdef PatternMoves hops
    hops.list, hops.worths, hops.revisits.rows = NULL, NULL, NULL
    bound.least_waste = <WasteByNeed*>zeroed(<size_t>patterns * bound.spots, sizeof(WasteByNeed))
    try:
        hops.list = <PatternMove*>allocated(2 * bound.edges.begin[bound.spots], sizeof(PatternMove))
        hops.worths = <int*>zeroed(patterns, sizeof(int))
        _project(bound, &hops)
        _prepare_pattern_moves(bound, &hops, moves.bits)
        for pattern in range(patterns - 1, -1, -1):
            if moves.is_wide:
                _fill_pattern_wide(bound, pattern, &hops)
            else:
                _fill_pattern(bound, pattern, &hops)
            tick(clock, hops.work)
    finally:
        free(hops.list)
        free(hops.worths)
        free(hops.revisits.rows)
    return 0


cdef inline int _project(Bound* bound, PatternMoves* hops) except -1 nogil:
    """Of the moves that look alike to the table, keep each that gains more than cheaper ones."""
    cdef uint8_t* gains = <uint8_t*>zeroed(bit(bound.pattern_size), bound.spots)
    cdef int spot, i, count = 0
    cdef uint64_t gained
    cdef PricedMove* edge
    cdef PatternMove hop
    for spot in range(bound.spots):
        hops.begin[spot] = count
        for i in range(bound.edges.begin[spot], bound.edges.begin[spot + 1]):
            edge = &bound.edges.list[i]
            if edge.waste >= bound.most_waste:
                break
            gained = sum_over_spots(bound, gain_of(edge))
            hop = hops.list[count] = PatternMove(
                gained & PATTERN_MASK, edge.waste, spot, edge.last,
                min(<int>(gained >> PATTERN_BITS & 255), NEEDS - 1),
            )
            if gains[hop.pattern * bound.spots + hop.last] <= hop.others:
                gains[hop.pattern * bound.spots + hop.last] = hop.others + 1
                count += 1
        for i in range(hops.begin[spot], count):
            gains[hops.list[i].pattern * bound.spots + hops.list[i].last] = 0
    hops.begin[bound.spots], hops.links = count, hops.list + count
    free(gains)
    return 0


cdef inline int _prepare_pattern_moves(Bound* bound, PatternMoves* hops, int bits) except -1 nogil:
    cdef int i, pattern, others, need, count = hops.begin[bound.spots]
    cdef int* worths = hops.worths
    cdef int of_place[PATTERN_BITS]
    for i in range(bits):
        pattern = sum_over_spots(bound, bit(i)) & PATTERN_MASK
        if pattern:
            worths[pattern] = of_place[lowest_bit(pattern)] = bound.prices.worth[i]
    start_revisits(&hops.revisits, count, of_place, bound.pattern_size)
    for i in range(count):
        note_gain(&hops.revisits, i, hops.list[i].pattern)
    for pattern in range(1 << bound.pattern_size):
        worths[pattern] = worths[pattern & -pattern] + worths[pattern & (pattern - 1)]
    for others in range(NEEDS):
        for need in range(NEEDS):
            hops.masks[others].by_need[need] = -(need >= others)
    return 0


cdef inline void _fill_pattern(Bound* bound, int pattern, PatternMoves* hops) noexcept nogil:
    """The table's entries for one pattern, from those of fuller ones and then from each other."""
    cdef WasteByNeed* row = _row_at(bound, pattern)
    cdef int spot, i
    cdef Spots changed = bits_below(bound.spots), stale
    cdef WasteByNeed least
    cdef PatternMove hop
    hops.link_count, hops.work = 0, 4 * bound.spots
    for spot in range(bound.spots):
        _fill_entry(bound, pattern, spot, hops)
    while changed:
        stale, changed = changed, 0
        hops.work += hops.link_count
        for i in range(hops.link_count):
            hop = hops.links[i]
            if stale & bit(hop.last):
                least = row[hop.first]
                _lower_wastes(&least, row, hop, hops)
                if memcmp(&least, &row[hop.first], sizeof(WasteByNeed)):
                    row[hop.first], changed = least, changed | bit(hop.first)


cdef inline void _fill_entry(
    Bound* bound, int pattern, int spot, PatternMoves* hops
) noexcept nogil:
    """Take in the hops that lead to fuller patterns, and set the others aside as links."""
    cdef int need, most = bound.most_waste, number = hops.begin[spot], end = hops.begin[spot + 1]
    cdef int slack, links = hops.link_count
    cdef Overlaps overlaps
    cdef uint64_t hits
    cdef WasteByNeed least
    cdef PatternMove hop
    for need in range(NEEDS):
        least.by_need[need] = most if need <= bound.others else 0  # no such need, so no such work
    if pattern == (1 << bound.pattern_size) - 1:
        least.by_need[0] = min(bound.prices.standing[spot], most)
    # One stands only on a visited spot.
    if sum_over_spots(bound, bit(spot)) & PATTERN_MASK & ~pattern:
        end = number
    while number < end:
        if number == hops.begin[spot] or not number % STRIP:
            count_overlaps(&overlaps, &hops.revisits, number, pattern)
        slack = most - 1 - hops.list[number].waste
        hits = affordable(&overlaps, &hops.revisits, number, end, slack)
        hops.work += 2 + popcount(hits)
        while hits:
            hop = hops.list[number & -64 | lowest_bit(hits)]
            hop.waste = min(hop.waste + hops.worths[hop.pattern & pattern], most)
            if hop.pattern & ~pattern:
                _lower_wastes(&least, _row_at(bound, pattern | hop.pattern), hop, hops)
            else:
                hops.links[links] = hop
                links += hop.waste < most
            hits &= hits - 1
        number = (number | 63) + 1
    _row_at(bound, pattern)[spot], hops.link_count = least, links


cdef inline Wide _fill_pattern_wide(Bound* bound, int pattern, PatternMoves* hops) noexcept nogil:
    _fill_pattern(bound, pattern, hops)


cdef inline void _lower_wastes(
    WasteByNeed* least, WasteByNeed* row, PatternMove hop, PatternMoves* hops
) noexcept nogil:
    """Take in a move, after which fewer of the other spots are needed."""
    lower_each(
        least.by_need, row[hop.last].by_need, hop.others, hops.masks[hop.others].by_need,
        hop.waste, NEEDS,
    )
