# The moves in the order in which a search tries them, at given prices.

cdef enum:
    MOVE_BITS = 22
    GAIN_BITS = 7
    OVERLAP_LEVELS = 4
    MOST_COMPARED = 400_000


cdef struct Edge:
    Spots visited
    int waste, toll
    uint32_t move
    uint8_t last, steps


cdef struct Edges:
    Edge* list  # by first spot, then least waste, then most spots
    int begin[MOST_SPOTS + 1]
    uint64_t* rows  # for each 64 edges: which repeat 1, 2... spots of their own, which gain each


cdef inline int find_edges(Edges* edges, Moves* moves, Prices* prices) except -1 nogil:
    cdef uint64_t* keys = <uint64_t*>zeroed(moves.count, sizeof(uint64_t))
    cdef uint64_t order
    cdef int i, number
    cdef Move* move
    try:
        for i in range(moves.count):
            move = &moves.list[i]
            order = <uint64_t>waste_of(prices, move) << GAIN_BITS | 64 - popcount(move.visited)
            keys[i] = <uint64_t>move.first << 58 | order << MOVE_BITS | i
            edges.begin[move.first + 1] += 1
        _sort_keys(keys, moves.count, MOVE_BITS)
        edges.list = <Edge*>zeroed(moves.count, sizeof(Edge))
        for i in range(moves.count):
            number = keys[i] & bits_below(MOVE_BITS)
            move = &moves.list[number]
            edges.list[i] = Edge(
                move.visited, (keys[i] & bits_below(58)) >> (MOVE_BITS + GAIN_BITS),
                toll_of(prices, move), number, move.last, move.steps,
            )
    finally:
        free(keys)
    for i in range(moves.spots):
        edges.begin[i + 1] += edges.begin[i]
    if moves.bits == moves.spots and moves.count < MOST_COMPARED:
        _drop_dominated(edges, moves.spots, prices.step > 0)
    return _index_edges(edges, moves) if prices.step else 0


cdef inline int _drop_dominated(Edges* edges, int spots, bint count_steps) except -1 nogil:
    """A move is no use beside one with the same ends that visits as much and costs no more."""
    cdef int* earlier = <int*>zeroed(edges.begin[spots], sizeof(int))
    cdef int latest[MOST_SPOTS]
    cdef int spot, i, other, first, kept = 0
    cdef Edge edge
    for spot in range(spots):
        first, edges.begin[spot] = edges.begin[spot], kept
        memset(latest, -1, sizeof(latest))
        for i in range(first, edges.begin[spot + 1]):
            edge = edges.list[i]
            other = latest[edge.last]
            while other >= 0 and (
                edge.visited & ~edges.list[other].visited
                or count_steps and edge.steps < edges.list[other].steps
            ):
                other = earlier[other]
            if other < 0:
                edges.list[kept], earlier[kept], latest[edge.last] = edge, latest[edge.last], kept
                kept += 1
    edges.begin[spots] = kept
    free(earlier)
    return 0


cdef inline int _index_edges(Edges* edges, Moves* moves) except -1 nogil:
    cdef size_t stride = OVERLAP_LEVELS + moves.spots
    cdef int i, level
    cdef uint64_t* rows
    cdef Spots gain
    edges.rows = <uint64_t*>zeroed((moves.count // 64 + 1) * stride, sizeof(uint64_t))
    for i in range(edges.begin[moves.spots]):
        rows = edges.rows + (i >> 6) * stride
        gain = gain_of(&moves.list[edges.list[i].move]) & moves.all_spots
        for level in range(min(edges.list[i].steps - popcount(gain), OVERLAP_LEVELS)):
            rows[level] |= bit(i & 63)
        while gain:
            rows[OVERLAP_LEVELS + lowest_bit(gain)] |= bit(i & 63)
            gain &= gain - 1
    return 0


cdef inline uint64_t frugal(
    Edges* edges, int spots, int chunk, Spots visited, int spare
) noexcept nogil:
    """Which of 64 edges land on a visited spot at most `spare` times, counted for all at once."""
    if spare >= OVERLAP_LEVELS:
        return ~<uint64_t>0
    cdef const uint64_t* rows = edges.rows + <size_t>chunk * (OVERLAP_LEVELS + spots)
    cdef uint64_t row, once = rows[0], twice = rows[1], thrice = rows[2], more = rows[3]
    while visited:
        row = rows[OVERLAP_LEVELS + lowest_bit(visited)]
        visited &= visited - 1
        if spare > 1:
            more |= thrice & row
            thrice |= twice & row
        twice |= once & row
        once |= row
    return ~(once if spare == 0 else twice if spare == 1 else thrice if spare == 2 else more)


cdef inline int _sort_keys(uint64_t* keys, size_t count, int low_bit) except -1 nogil:
    """A stable radix sort on the bits from `low_bit` up."""
    cdef uint64_t* spare = <uint64_t*>zeroed(count, sizeof(uint64_t))
    cdef uint64_t varying = 0
    cdef size_t i, total
    cdef size_t places[256]
    cdef int shift, digit
    for i in range(count):
        varying |= keys[i] ^ keys[0]
    for shift in range(low_bit, 64, 8):
        if not varying >> shift & 255:
            continue
        memset(places, 0, sizeof(places))
        for i in range(count):
            places[keys[i] >> shift & 255] += 1
        total = 0
        for digit in range(256):
            total, places[digit] = total + places[digit], total
        for i in range(count):
            digit = keys[i] >> shift & 255
            spare[places[digit]] = keys[i]
            places[digit] += 1
        memcpy(keys, spare, count * sizeof(uint64_t))
    free(spare)
    return 0
