# The moves in the order in which a search tries them, at given prices.

cdef enum:
    GAIN_BITS = 6


cdef struct MoveOrder:
    PricedMove* list  # by first spot, then least waste, then most spots
    int begin[MOST_SPOTS + 1]
    Revisits revisits


cdef inline int order_moves(
    MoveOrder* edges, UsefulMoves* useful, int spots, Prices* prices
) except -1 nogil:
    cdef uint64_t* keys = <uint64_t*>allocated(useful.count, sizeof(uint64_t))
    cdef uint64_t order
    cdef int i
    cdef PricedMove* edge
    try:
        for i in range(useful.count):
            edge = &useful.list[i]
            order = <uint64_t>waste_of(prices, edge) << GAIN_BITS | 64 - popcount(edge.visited)
            keys[i] = <uint64_t>edge.first << 58 | order << MOVE_BITS | i
            edges.begin[edge.first + 1] += 1
        sort_keys(keys, useful.count, MOVE_BITS)
        edges.list = <PricedMove*>allocated(useful.count, sizeof(PricedMove))
        for i in range(useful.count):
            edge = &edges.list[i]
            edge[0] = useful.list[keys[i] & bits_below(MOVE_BITS)]
            edge.waste = (keys[i] & bits_below(58)) >> (MOVE_BITS + GAIN_BITS)
            edge.toll = toll_of(prices, edge)
    finally:
        free(keys)
    for i in range(spots):
        edges.begin[i + 1] += edges.begin[i]
    start_revisits(&edges.revisits, useful.count, prices.worth, spots)
    for i in range(useful.count):
        note_gain(&edges.revisits, i, gain_of(&edges.list[i]))
    return 0
