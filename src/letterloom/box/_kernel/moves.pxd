# Playable words as moves: from one spot to another, over a set of spots.
#
# A required word is one more bit to visit, which only that word's moves have.

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memset

from letterloom._base.bits cimport bit, bits_below, lowest_bit, popcount
from letterloom._base.memory cimport zeroed
from letterloom._base.wide cimport Wide
from letterloom.box._kernel.board cimport MOST_SPOTS, Board, Spots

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
    uint64_t* glances  # by spot, then set of the lowest bits: whether a move visits them all


cdef inline int index_moves(Moves* moves, Board* board, bint is_wide) except -1 nogil:
    cdef size_t rows_size
    moves.spots, moves.bits = board.spots, board.spots + board.required_count
    moves.all_spots, moves.goal = bits_below(moves.spots), bits_below(moves.bits)
    moves.fewest_steps = board.min_length - 1
    rows_size = (moves.count // 64 + 1) * <size_t>(moves.bits + moves.spots + 1)
    free(moves.rows)
    moves.rows = NULL
    moves.rows = <uint64_t*>zeroed(rows_size + moves.spots * GLANCE_WORDS, sizeof(uint64_t))
    moves.glances = moves.rows + rows_size
    if is_wide:
        _fill_index_wide(moves)
    else:
        _fill_index(moves)
    return 0


cdef inline void _fill_index(Moves* moves) noexcept nogil:
    cdef int i, first, most_bits = 1, most_steps = 0, before = -1
    cdef int count = moves.count, bits = moves.bits, stride = moves.bits + moves.spots + 1
    cdef uint64_t* rows
    cdef Move* move
    memset(moves.begin, 0, sizeof(moves.begin))
    memset(moves.end, 0, sizeof(moves.end))
    for i in range(count):
        move = &moves.list[i]
        first, rows = move.first, moves.rows + <size_t>(i >> 6) * stride
        if first != before and not moves.end[first]:
            moves.begin[first] = moves.words[move.word].first_move
        moves.end[first], before = moves.words[move.word + 1].first_move, first
        rows[bits + first] |= bit(i & 63)
        _glance(moves, first, move.visited)[0] |= bit(move.visited & 63)
        most_bits = max(most_bits, popcount(move.visited))
        most_steps = max(most_steps, move.steps)
    for i in range(0, count, 8):
        rows = moves.rows + <size_t>(i >> 6) * stride
        _transpose(moves.list + i, min(8, count - i), bits, rows, i & 63)
        rows[stride - 1] = bits_below(count - (i & ~63))
    for i in range(moves.spots):
        _add_subsets(_glance(moves, i, 0))
    moves.end[moves.spots] = count
    moves.most_gain, moves.most_steps = most_bits - 1, most_steps


cdef inline Wide _fill_index_wide(Moves* moves) noexcept nogil:
    _fill_index(moves)


cdef inline uint64_t* _glance(Moves* moves, int spot, Spots wanted) noexcept nogil:
    return moves.glances + spot * GLANCE_WORDS + (wanted >> 6) % GLANCE_WORDS


cdef inline void _add_subsets(uint64_t* sets) noexcept nogil:
    """To a bitset of sets, add all their subsets, by taking out each member in turn."""
    cdef int i, member, low
    for i in range(GLANCE_WORDS):
        for member in range(6):
            sets[i] |= sets[i] >> (1 << member) & ~<uint64_t>0 // (bit(1 << member) + 1)
    for member in range(GLANCE_BITS - 6):
        for low in range(GLANCE_WORDS >> member + 1):
            for i in range(1 << member):
                sets[(2 * low << member) + i] |= sets[(2 * low + 1 << member) + i]


cdef inline bint may_finish(Moves* moves, int spot, Spots missing) noexcept nogil:
    """False only if no move from the spot visits all that is missing. Exact on a classic box."""
    return _glance(moves, spot, missing)[0] >> (missing & 63) & 1


cdef inline void _transpose(
    Move* eight, int count, int bits, uint64_t* rows, int shift
) noexcept nogil:
    """Set the bits of up to eight moves in the rows: one product gathers a bit from each byte."""
    cdef uint64_t packed, column
    cdef int low, i
    for low in range(0, bits, 8):
        packed = 0
        for i in range(count):
            packed |= (eight[i].visited >> low & 255) << 8 * i
        for i in range(min(8, bits - low)):
            column = (packed >> i & 0x0101010101010101ULL) * 0x0102040810204080ULL >> 56
            rows[low + i] |= column << shift


cdef inline uint64_t covering(Moves* moves, int chunk, int spot, Spots wanted) noexcept nogil:
    """Which of 64 moves start at the spot and visit all that is wanted."""
    cdef const uint64_t* rows = moves.rows + <size_t>chunk * (moves.bits + moves.spots + 1)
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
    if spot < moves.spots and not may_finish(moves, spot, missing):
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
