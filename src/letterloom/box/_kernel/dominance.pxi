# The moves that a search for an optimum needs. Lists and counts use them all.

cdef enum:
    MOVE_BITS = 22
    MOST_COMPARED = 400_000


cdef struct PricedMove:  # a move as a search tries it
    Spots visited
    int waste, toll  # at the prices of a bound
    uint32_t move
    uint8_t first, last, steps


cdef struct UsefulMoves:
    PricedMove* list  # by first spot, then last
    int count


cdef inline int find_useful(UsefulMoves* useful, Moves* moves, bint count_steps) except -1 nogil:
    """A move is no use beside one with the same ends that visits as much and costs no more."""
    cdef uint64_t* keys = <uint64_t*>allocated(moves.count, sizeof(uint64_t))
    cdef uint64_t* rows = NULL
    cdef uint64_t order
    cdef int i, kept_before = 0
    cdef bint may_drop = moves.bits == moves.spots and moves.count < MOST_COMPARED
    cdef Move* move
    try:
        for i in range(moves.count):
            move = &moves.list[i]
            order = (move.first * moves.spots + move.last) << 6 | move.steps * count_steps
            keys[i] = (order << 6 | 64 - popcount(move.visited)) << MOVE_BITS | i
        sort_keys(keys, moves.count, MOVE_BITS)
        rows = <uint64_t*>allocated((moves.count // 64 + 1) * moves.spots, sizeof(uint64_t))
        useful.list = <PricedMove*>allocated(moves.count, sizeof(PricedMove))
        for i in range(moves.count):
            if i and (keys[i] ^ keys[i - 1]) >> MOVE_BITS + 12:
                kept_before = useful.count
            move = &moves.list[keys[i] & bits_below(MOVE_BITS)]
            if not may_drop or _add_unless_contained(
                rows, useful.count - kept_before, moves.spots, move.visited
            ):
                useful.list[useful.count] = PricedMove(
                    move.visited, 0, 0, move - moves.list, move.first, move.last, move.steps
                )
                useful.count += 1
    finally:
        free(keys)
        free(rows)
    return 0


cdef inline bint _add_unless_contained(
    uint64_t* rows, int count, int spots, Spots visited
) noexcept nogil:
    """Add a set to some that are held as a row for each spot, unless one of them contains it."""
    cdef uint64_t hits
    cdef Spots wanted
    cdef int chunk
    for chunk in range((count + 63) >> 6):
        hits, wanted = ~<uint64_t>0, visited
        while wanted:
            hits &= rows[chunk * spots + lowest_bit(wanted)]
            wanted &= wanted - 1
        if hits:
            return False
    rows += (count >> 6) * spots
    if not count & 63:
        memset(rows, 0, spots * sizeof(uint64_t))
    while visited:
        rows[lowest_bit(visited)] |= bit(count & 63)
        visited &= visited - 1
    return True


cdef inline int sort_keys(uint64_t* keys, size_t count, int low_bit) except -1 nogil:
    """A stable radix sort on the bits from `low_bit` up."""
    cdef uint64_t* spare = <uint64_t*>allocated(count, sizeof(uint64_t))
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
