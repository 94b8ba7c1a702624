# Playable words as moves: from one spot to another, over a set of spots.
#
# A required word is one more bit to visit, which only that word's moves have.

cdef enum:
    KEY_SPOTS = 12
    SUBSET_WORDS = (1 << KEY_SPOTS) // 64


cdef struct Move:
    Spots visited
    uint32_t word  # its place among the playable words
    uint8_t first, last
    uint8_t steps  # the letters that it adds to a chain
    uint8_t level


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
    bint is_wide  # whether work on them may use AVX2
    int begin[MOST_SPOTS + 1]  # the moves of each spot's letter
    int end[MOST_SPOTS + 1]
    uint64_t* rows  # for each 64 moves: which visit each bit, then which start at each spot
    uint64_t* finishable  # by spot, then set of the rarest bits: whether a move visits them all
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


cdef inline int subset_key(Moves* moves, Spots spots) noexcept nogil:
    cdef int byte, key = 0
    if moves.bits <= KEY_SPOTS:
        return spots
    for byte in range((moves.bits + 7) >> 3):
        key |= moves.rarest[byte][spots >> 8 * byte & 255]
    return key


cdef inline bint may_finish(Moves* moves, int spot, Spots missing) noexcept nogil:
    """False only if no move from the spot visits all that is missing. Exact on a classic box."""
    cdef int key = subset_key(moves, missing)
    return moves.finishable[spot * SUBSET_WORDS + (key >> 6)] >> (key & 63) & 1


cdef inline uint64_t moves_visiting(Moves* moves, int chunk, int spot, Spots wanted) noexcept nogil:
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
        hits = moves_visiting(moves, chunk, spot, missing)
        while hits:
            number = 64 * chunk + lowest_bit(hits)
            if moves.list[number].steps <= steps:
                return number
            hits &= hits - 1
    return -1


cdef inline void free_moves(Moves* moves) noexcept nogil:
    free(moves.list)
    free(moves.words)
    free(moves.rows)


# Indexing the moves of a box, so that the last word of a chain is looked up and not searched for.

cdef inline void fit_to_board(Moves* moves, Board* board) noexcept nogil:
    moves.spots, moves.bits = board.spots, board.spots + board.required_count
    moves.all_spots, moves.goal = bits_below(moves.spots), bits_below(moves.bits)
    moves.fewest_steps, moves.has_every_tracing = board.min_length - 1, True


cdef inline int index_moves(Moves* moves) except -1 nogil:
    cdef size_t rows_size, finishable_size = (moves.spots + 1) * SUBSET_WORDS
    rows_size = (moves.count // 64 + 1) * <size_t>(moves.bits + moves.spots + 1)
    free(moves.rows)
    moves.rows = NULL
    moves.rows = <uint64_t*>zeroed(rows_size + finishable_size, sizeof(uint64_t))
    moves.finishable = moves.rows + rows_size
    if moves.is_wide:
        _fill_index_wide(moves)
    else:
        _fill_index(moves)
    return 0


cdef inline void _fill_index(Moves* moves) noexcept nogil:
    cdef int chunk, number = 0
    memset(moves.begin, 0, sizeof(moves.begin))
    memset(moves.end, 0, sizeof(moves.end))
    moves.most_gain = moves.most_steps = 0
    while number < moves.count:
        number = _index_run(moves, number)
    moves.end[moves.spots] = moves.count
    for chunk in range(end_chunk(moves, moves.spots)):
        _transpose(moves, chunk)
    if moves.bits > KEY_SPOTS:
        _choose_rarest(moves)
    _fill_finishable(moves)


cdef inline Wide _fill_index_wide(Moves* moves) noexcept nogil:
    _fill_index(moves)


cdef inline int _index_run(Moves* moves, int begin) noexcept nogil:
    """Take in the moves from here that start on the same spot; returns where they end."""
    cdef const Move* move = moves.list
    cdef int chunk, end = begin, count = moves.count, spot = move[begin].first
    cdef int most_bits = moves.most_gain + 1, most_steps = moves.most_steps
    while end < count and move[end].first == spot:
        most_bits = max(most_bits, popcount(move[end].visited))
        most_steps = max(most_steps, move[end].steps)
        end += 1
    moves.most_gain, moves.most_steps = most_bits - 1, most_steps
    if not moves.end[spot]:
        moves.begin[spot] = moves.words[move[begin].word].first_move
    moves.end[spot] = moves.words[move[end - 1].word + 1].first_move
    for chunk in range(begin >> 6, (end + 63) >> 6):
        rows_of(moves, chunk)[moves.bits + spot] |= members_between(chunk, begin, end)
    return end


cdef inline void _choose_rarest(Moves* moves) noexcept nogil:
    cdef int64_t uses[MOST_SPOTS]
    cdef int spot, other, rank, value
    for spot in range(moves.bits):
        uses[spot] = <int64_t>uses_of(moves, spot) * MOST_SPOTS + spot
    memset(moves.rarest, 0, sizeof(moves.rarest))
    for spot in range(moves.bits):
        rank = 0
        for other in range(moves.bits):
            rank += uses[other] < uses[spot]
        for value in range(256 if rank < KEY_SPOTS else 0):
            moves.rarest[spot >> 3][value] |= (value >> (spot & 7) & 1) << rank


cdef inline void _fill_finishable(Moves* moves) noexcept nogil:
    cdef uint64_t* finishable = moves.finishable
    cdef int i, key
    for i in range(moves.count):
        key = subset_key(moves, moves.list[i].visited)
        finishable[moves.list[i].first * SUBSET_WORDS + (key >> 6)] |= bit(key & 63)
    for i in range(moves.spots):
        _add_subsets(finishable + i * SUBSET_WORDS)
    memset(finishable + moves.spots * SUBSET_WORDS, -1, SUBSET_WORDS * sizeof(uint64_t))


cdef inline void _add_subsets(uint64_t* sets) noexcept nogil:
    """To a bitset of sets, add all their subsets, by taking out each member in turn."""
    cdef int i, member, low
    for i in range(SUBSET_WORDS):
        for member in range(6):
            sets[i] |= sets[i] >> (1 << member) & lacking(member)
    for member in range(KEY_SPOTS - 6):
        for low in range(SUBSET_WORDS >> member + 1):
            for i in range(1 << member):
                sets[(2 * low << member) + i] |= sets[(2 * low + 1 << member) + i]


cdef inline void _transpose(Moves* moves, int chunk) noexcept nogil:
    """Turn the sets of 64 moves into a row for each bit, 16 bits at a time."""
    cdef const Move* move = moves.list + 64 * chunk
    cdef uint64_t* rows = rows_of(moves, chunk)
    cdef uint64_t squares[16]  # four squares of 16 by 16 bits, side by side
    cdef uint64_t swapped
    cdef int low, i, step, count = min(64, moves.count - 64 * chunk)
    rows[moves.bits + moves.spots] = bits_below(count)
    for low in range(0, moves.bits, 16):
        memset(squares, 0, sizeof(squares))
        for i in range(count):
            squares[i & 15] |= (move[i].visited >> low & 0xFFFF) << (i & 48)
        for step in range(4):
            for i in range(16):
                if not i >> step & 1:
                    swapped = (squares[i] >> bit(step) ^ squares[i + bit(step)]) & lacking(step)
                    squares[i] ^= swapped << bit(step)
                    squares[i + bit(step)] ^= swapped
        for i in range(min(16, moves.bits - low)):
            rows[low + i] = squares[i]


cdef inline uint64_t lacking(int member) noexcept nogil:
    """A bit for each number below 64 that lacks this binary digit: 0x5555..., 0x3333..."""
    return ~<uint64_t>0 // (bit(1 << member) + 1)
