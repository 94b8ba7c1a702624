# Playable words as moves: from one spot to another, over a set of spots.
#
# A required word is one more bit to visit, which only that word's moves have.

cdef enum:
    GLANCE_BITS = 12
    GLANCE_WORDS = (1 << GLANCE_BITS) // 64


cdef struct Move:
    Spots visited
    uint32_t word  # its place among the playable words
    uint8_t first, last
    uint8_t steps  # the letters that it adds to a chain


cdef struct Word:
    uint32_t number  # in the word list
    int first_move


cdef struct Moves:
    Move* list  # in the alphabetical order of their words
    Word* words  # one more than word_count, to end the last word's moves
    size_t room, word_room
    int count, word_count
    int spots  # also stands for "anywhere", where a chain begins
    int bits  # spots and required words
    Spots all_spots, goal
    int most_gain, most_steps, fewest_steps
    bint has_every_tracing
    int begin[MOST_SPOTS + 1]  # the moves of each spot's letter
    int end[MOST_SPOTS + 1]
    uint64_t* rows  # for each 64 moves: which visit each bit, then which start at each spot
    uint64_t* glances  # by spot, then set of the rarest bits: whether a move visits them all
    uint16_t rarest[8][256]  # for each byte of a set, its share of those; unused on a small box


cdef inline uint64_t* rows_of(Moves* moves, int chunk) noexcept nogil:
    return moves.rows + <size_t>chunk * (moves.bits + moves.spots + 1)


cdef inline uint64_t members_between(int chunk, int begin, int end) noexcept nogil:
    return bits_below(end - 64 * chunk) & ~bits_below(max(0, begin - 64 * chunk))


cdef inline int uses_of(Moves* moves, int spot) noexcept nogil:
    cdef int chunk, uses = 0
    for chunk in range(end_chunk(moves, moves.spots)):
        uses += popcount(rows_of(moves, chunk)[spot])
    return uses


cdef inline int glance_at(Moves* moves, Spots spots) noexcept nogil:
    cdef int byte, key = 0
    if moves.bits <= GLANCE_BITS:
        return spots
    for byte in range((moves.bits + 7) >> 3):
        key |= moves.rarest[byte][spots >> 8 * byte & 255]
    return key


cdef inline bint may_finish(Moves* moves, int spot, Spots missing) noexcept nogil:
    """False only if no move from the spot visits all that is missing. Exact on a classic box."""
    cdef int key = glance_at(moves, missing)
    return moves.glances[spot * GLANCE_WORDS + (key >> 6)] >> (key & 63) & 1


cdef inline uint64_t covering(Moves* moves, int chunk, int spot, Spots wanted) noexcept nogil:
    """Which of 64 moves start at the spot and visit all that is wanted."""
    cdef const uint64_t* rows = rows_of(moves, chunk)
    cdef uint64_t hits = rows[moves.bits + spot]
    cdef int _
    for _ in range(4):  # nearly always enough, and with no branch to guess wrong
        hits &= rows[lowest_bit(wanted) if wanted else moves.bits + spot]
        wanted &= wanted - 1
    while wanted and hits:
        hits &= rows[lowest_bit(wanted)]
        wanted &= wanted - 1
    return hits


cdef inline int first_chunk(Moves* moves, int spot) noexcept nogil:
    return moves.begin[spot] >> 6


cdef inline int end_chunk(Moves* moves, int spot) noexcept nogil:
    return (moves.end[spot] + 63) >> 6


cdef inline bint is_finished(Moves* moves, Spots visited) noexcept nogil:
    """Whether a chain must end here; it is a solution only if it has the required words too."""
    return visited & moves.all_spots == moves.all_spots


cdef inline bint starts_at(Moves* moves, int move, int spot) noexcept nogil:
    return spot == moves.list[move].first or spot == moves.spots


cdef inline bint within_reach(Moves* moves, Spots missing, int words, int steps) noexcept nogil:
    cdef int spots = popcount(missing & moves.all_spots)
    return spots <= steps and spots <= words * moves.most_gain


cdef inline int last_move(Moves* moves, int spot, Spots missing, int steps) noexcept nogil:
    """A move that finishes from here within the steps, or -1."""
    cdef int chunk, number
    cdef uint64_t hits
    if not may_finish(moves, spot, missing):
        return -1
    for chunk in range(first_chunk(moves, spot), end_chunk(moves, spot)):
        hits = covering(moves, chunk, spot, missing)
        while hits:
            number = 64 * chunk + lowest_bit(hits)
            if moves.list[number].steps <= steps:
                return number
            hits &= hits - 1
    return -1


cdef inline Spots gain_of(Move* move) noexcept nogil:
    return move.visited & ~bit(move.first)


cdef inline void free_moves(Moves* moves) noexcept nogil:
    free(moves.list)
    free(moves.words)
    free(moves.rows)
