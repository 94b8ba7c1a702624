# Indexing the moves of a box, so that the last word of a chain is looked up and not searched for.

cdef inline int index_moves(Moves* moves, Board* board, bint is_wide) except -1 nogil:
    cdef size_t rows_size, glances_size = (board.spots + 1) * GLANCE_WORDS
    moves.spots, moves.bits = board.spots, board.spots + board.required_count
    moves.all_spots, moves.goal = bits_below(moves.spots), bits_below(moves.bits)
    moves.fewest_steps = board.min_length - 1
    rows_size = (moves.count // 64 + 1) * <size_t>(moves.bits + moves.spots + 1)
    free(moves.rows)
    moves.rows = NULL
    moves.rows = <uint64_t*>zeroed(rows_size + glances_size, sizeof(uint64_t))
    moves.glances = moves.rows + rows_size
    if is_wide:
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
    if moves.bits > GLANCE_BITS:
        _choose_rarest(moves)
    _fill_glances(moves)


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
        for value in range(256 if rank < GLANCE_BITS else 0):
            moves.rarest[spot >> 3][value] |= (value >> (spot & 7) & 1) << rank


cdef inline void _fill_glances(Moves* moves) noexcept nogil:
    cdef uint64_t* glances = moves.glances
    cdef int i, key
    for i in range(moves.count):
        key = glance_at(moves, moves.list[i].visited)
        glances[moves.list[i].first * GLANCE_WORDS + (key >> 6)] |= bit(key & 63)
    for i in range(moves.spots):
        _add_subsets(glances + i * GLANCE_WORDS)
    memset(glances + moves.spots * GLANCE_WORDS, -1, GLANCE_WORDS * sizeof(uint64_t))


cdef inline void _add_subsets(uint64_t* sets) noexcept nogil:
    """To a bitset of sets, add all their subsets, by taking out each member in turn."""
    cdef int i, member, low
    for i in range(GLANCE_WORDS):
        for member in range(6):
            sets[i] |= sets[i] >> (1 << member) & _lacking(member)
    for member in range(GLANCE_BITS - 6):
        for low in range(GLANCE_WORDS >> member + 1):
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
                    swapped = (squares[i] >> bit(step) ^ squares[i + bit(step)]) & _lacking(step)
                    squares[i] ^= swapped << bit(step)
                    squares[i + bit(step)] ^= swapped
        for i in range(min(16, moves.bits - low)):
            rows[low + i] = squares[i]


cdef inline uint64_t _lacking(int member) noexcept nogil:
    """A bit for each number below 64 that lacks this binary digit: 0x5555..., 0x3333..."""
    return ~<uint64_t>0 // (bit(1 << member) + 1)
