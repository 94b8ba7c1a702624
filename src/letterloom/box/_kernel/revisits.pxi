# Ruling out 256 moves at once, because they land on too many spots that are already visited.

cdef enum:
    STRIP = 256
    STRIP_CHUNKS = STRIP // 64
    MOST_REVISITS = 4  # that are counted


cdef struct Revisits:
    int spots
    Spots priced_spots  # the spots that are worth at least the price
    int price
    uint64_t* rows  # by strip of moves, then spot: those that gain it


cdef struct Overlaps:  # of a strip: the moves with over 0, 1, 2... revisits, and then none
    uint64_t over[MOST_REVISITS + 1][STRIP_CHUNKS]


cdef inline int start_revisits(
    Revisits* revisits, int moves, const int* worth, int spots
) except -1 nogil:
    """Choose the one price for a revisit that accounts for the most worth."""
    cdef int spot, other
    cdef Spots priced_spots
    revisits[0] = Revisits(spots, 0, 1, NULL)
    for spot in range(spots):
        priced_spots = 0
        for other in range(spots):
            priced_spots |= <Spots>(worth[other] >= worth[spot]) << other
        if worth[spot] * popcount(priced_spots) > revisits.price * popcount(revisits.priced_spots):
            revisits.priced_spots, revisits.price = priced_spots, worth[spot]
    revisits.rows = <uint64_t*>zeroed((moves // STRIP + 1) * spots, STRIP // 8)
    return 0


cdef inline uint64_t* _strip_at(Revisits* revisits, int move) noexcept nogil:
    return revisits.rows + <size_t>(move // STRIP) * revisits.spots * STRIP_CHUNKS


cdef inline void note_gain(Revisits* revisits, int move, Spots gain) noexcept nogil:
    cdef uint64_t* rows = _strip_at(revisits, move) + move % STRIP // 64
    gain &= revisits.priced_spots
    while gain:
        rows[lowest_bit(gain) * STRIP_CHUNKS] |= bit(move & 63)
        gain &= gain - 1


cdef inline void count_overlaps(
    Overlaps* overlaps, Revisits* revisits, int move, Spots visited
) noexcept nogil:
    """For the whole strip that has this move."""
    cdef const Lanes* rows = <const Lanes*>_strip_at(revisits, move)
    cdef Lanes* over = <Lanes*>overlaps
    cdef int lane, lanes = STRIP // 8 // sizeof(Lanes)
    cdef Lanes row, once, twice, thrice, more
    cdef Spots left
    for lane in range(lanes):
        once = twice = thrice = more = over[4 * lanes + lane] = rows[lane] ^ rows[lane]
        left = visited & revisits.priced_spots
        while left:
            row = rows[lowest_bit(left) * lanes + lane]
            left &= left - 1
            more |= thrice & row
            thrice |= twice & row
            twice |= once & row
            once |= row
        over[lane], over[lanes + lane] = once, twice
        over[2 * lanes + lane], over[3 * lanes + lane] = thrice, more


cdef inline uint64_t affordable(
    Overlaps* overlaps, Revisits* revisits, int move, int end, int64_t slack
) noexcept nogil:
    """Of the chunk that has this move, those from it on whose revisits the slack may pay for."""
    cdef int count, paid = 0
    for count in range(1, MOST_REVISITS + 1):
        paid += slack >= count * revisits.price
    return ~overlaps.over[paid][move % STRIP >> 6] & members_between(move >> 6, move, end)
