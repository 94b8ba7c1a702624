# The moves in the order in which a search tries them, at given prices.

cdef enum:
    GAIN_BITS = 6
    OVERLAP_LEVELS = 4
    STRIP_EDGES = 256
    STRIP_CHUNKS = STRIP_EDGES // 64


cdef struct Edges:
    Edge* list  # by first spot, then least waste, then most spots
    int begin[MOST_SPOTS + 1]
    uint64_t* rows  # for each strip of edges: which repeat 1, 2... spots of their own, or gain each


cdef inline int order_edges(
    Edges* edges, Useful* useful, int spots, Prices* prices
) except -1 nogil:
    cdef uint64_t* keys = <uint64_t*>allocated(useful.count, sizeof(uint64_t))
    cdef uint64_t order
    cdef int i
    cdef Edge* edge
    try:
        for i in range(useful.count):
            edge = &useful.list[i]
            order = <uint64_t>waste_of(prices, edge) << GAIN_BITS | 64 - popcount(edge.visited)
            keys[i] = <uint64_t>edge.first << 58 | order << MOVE_BITS | i
            edges.begin[edge.first + 1] += 1
        sort_keys(keys, useful.count, MOVE_BITS)
        edges.list = <Edge*>allocated(useful.count, sizeof(Edge))
        for i in range(useful.count):
            edge = &edges.list[i]
            edge[0] = useful.list[keys[i] & bits_below(MOVE_BITS)]
            edge.waste = (keys[i] & bits_below(58)) >> (MOVE_BITS + GAIN_BITS)
            edge.toll = toll_of(prices, edge)
    finally:
        free(keys)
    for i in range(spots):
        edges.begin[i + 1] += edges.begin[i]
    return _index_edges(edges, spots) if prices.step else 0


cdef inline uint64_t* _strip_at(Edges* edges, int spots, int strip) noexcept nogil:
    return edges.rows + <size_t>strip * (OVERLAP_LEVELS + spots) * STRIP_CHUNKS


cdef inline int _index_edges(Edges* edges, int spots) except -1 nogil:
    cdef int i, level, count = edges.begin[spots]
    cdef uint64_t* rows
    cdef Spots gain
    edges.rows = <uint64_t*>zeroed(
        (count // STRIP_EDGES + 1) * (OVERLAP_LEVELS + spots), STRIP_EDGES // 8
    )
    for i in range(count):
        rows = _strip_at(edges, spots, i // STRIP_EDGES) + i % STRIP_EDGES // 64
        gain = gain_of(&edges.list[i]) & bits_below(spots)
        for level in range(min(edges.list[i].steps - popcount(gain), OVERLAP_LEVELS)):
            rows[level * STRIP_CHUNKS] |= bit(i & 63)
        while gain:
            rows[(OVERLAP_LEVELS + lowest_bit(gain)) * STRIP_CHUNKS] |= bit(i & 63)
            gain &= gain - 1
    return 0


cdef inline void find_wasteful(
    uint64_t* wasteful, Edges* edges, int spots, int strip, Spots visited, int spare
) noexcept nogil:
    """Which edges of a strip land on a visited spot over `spare` times, counted for all at once."""
    cdef const Lanes* rows = <const Lanes*>_strip_at(edges, spots, strip)
    cdef int lane, lanes = STRIP_EDGES // 8 // sizeof(Lanes)
    cdef Lanes row, once, twice, thrice, more
    cdef Spots left
    for lane in range(lanes):
        once, twice = rows[lane], rows[lanes + lane]
        thrice, more, left = rows[2 * lanes + lane], rows[3 * lanes + lane], visited
        while left:
            row = rows[(OVERLAP_LEVELS + lowest_bit(left)) * lanes + lane]
            left &= left - 1
            more |= thrice & row
            thrice |= twice & row
            twice |= once & row
            once |= row
        (<Lanes*>wasteful)[lane] = (
            once if spare == 0 else twice if spare == 1 else thrice if spare == 2 else more
        )
