# Playable words as moves: from one spot to another, over a set of spots.
#
# A required word is one more bit to visit, which only that word's moves have.

cdef enum:
    MOST_MOVES = 1 << 22
    MOST_TRACINGS = 1 << 15  # of one word


cdef struct Layout:
    int spots
    bint has_repeats
    int codes[MOST_SPOTS]  # each spot's letter in the list's alphabet, or -1
    Spots clashes[MOST_SPOTS]  # the spots that share a side with each, itself included
    Spots spots_of[256]
    int min_length, max_level  # with the BLOCKED bit in max_level if such words may be played
    int required_count
    uint32_t required[MOST_SPOTS]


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


cdef inline int add_move(Moves* moves, Spots visited, int first, int last) except -1 nogil:
    if <size_t>moves.count == moves.room:
        moves.list = <Move*>grown(moves.list, &moves.room, moves.count + 1, sizeof(Move))
    cdef Move* move = &moves.list[moves.count]
    move.visited, move.first, move.last = visited, first, last
    moves.count += 1
    return 0


cdef inline int trace_once(
    Moves* moves, Layout* layout, const uint8_t* word, int length
) except -1 nogil:
    """Add the word's move on a box where each letter has one spot."""
    cdef Spots spot = 0, visited = 0, barred = 0
    cdef int place
    for place in range(length):
        spot = layout.spots_of[word[place]] & ~barred
        if not spot:
            return 0
        visited |= spot
        barred = layout.clashes[lowest_bit(spot)]
    return add_move(moves, visited, lowest_bit(layout.spots_of[word[0]]), lowest_bit(spot))


cdef int compare_moves(const void* one, const void* other) noexcept nogil:
    cdef const Move* a = <const Move*>one
    cdef const Move* b = <const Move*>other
    if a.visited != b.visited:
        return -1 if a.visited < b.visited else 1
    return (a.first - b.first) * MOST_SPOTS + a.last - b.last


cdef int trace_all(
    Moves* moves, Layout* layout, const uint8_t* word, int length, int most, Meter* meter
) except -1 nogil:
    """Add a move for each different tracing of the word, or for `most` if there are more."""
    cdef int base = moves.count, place, i, grown_from, kept, spot
    cdef Spots options = layout.spots_of[word[0]]
    cdef Move tracing
    cdef Move* found
    while options:
        add_move(moves, options & -options, lowest_bit(options), lowest_bit(options))
        options &= options - 1
    for place in range(1, length):
        grown_from = moves.count
        for i in range(base, grown_from):
            tracing = moves.list[i]
            options = layout.spots_of[word[place]] & ~layout.clashes[tracing.last]
            while options:
                spot = lowest_bit(options)
                add_move(moves, tracing.visited | bit(spot), tracing.first, spot)
                options &= options - 1
        found, kept = moves.list + grown_from, 0
        spend(meter, 32 * (moves.count - grown_from))
        qsort(found, moves.count - grown_from, sizeof(Move), compare_moves)
        for i in range(moves.count - grown_from):
            if not kept or compare_moves(&found[i], &found[kept - 1]):
                found[kept] = found[i]
                kept += 1
        moves.has_every_tracing &= kept <= most
        moves.count = base + min(kept, most)
        for i in range(min(kept, most)):
            # An even spread that shifts from word to word, so that no copy is always passed over.
            moves.list[base + i] = found[
                (<int64_t>i * kept + moves.word_count % kept) // most if kept > most else i
            ]
    return 0


cdef inline int add_word(
    Moves* moves, Layout* layout, Index index, uint32_t number, int most, Meter* meter
) except -1 nogil:
    cdef int i, length = index.lengths[number], first_move = moves.count
    cdef uint8_t level = index.levels[number]
    cdef Spots required = 0
    if length < layout.min_length or level & ~layout.max_level & BLOCKED:
        return 0
    if level & ~BLOCKED > layout.max_level & ~BLOCKED:
        return 0
    if layout.has_repeats:
        trace_all(moves, layout, index.text + index.offsets[number], length, most, meter)
    else:
        trace_once(moves, layout, index.text + index.offsets[number], length)
    if moves.count == first_move:
        return 0
    for i in range(layout.required_count):
        required |= <Spots>(layout.required[i] == number) << (layout.spots + i)
    for i in range(first_move, moves.count):
        moves.list[i].visited |= required
        moves.list[i].word, moves.list[i].steps = moves.word_count, length - 1
    moves.words[moves.word_count] = Word(number, first_move)
    moves.word_count += 1
    return 0


cdef int find_moves(
    Moves* moves, Layout* layout, Sieve sieve, Strike* strike, Meter* meter
) except -1 nogil:
    cdef uint32_t passed[BLOCK_WORDS + 1]
    cdef int block, i, count, candidates = 0, most = MOST_TRACINGS
    while True:
        moves.count = moves.word_count = 0
        moves.has_every_tracing = True
        for block in range(sieve.block_count):
            count = sieve.survivors(strike, block, passed)
            if not count:
                continue
            candidates += count
            moves.words = <Word*>grown(
                moves.words, &moves.word_room, moves.word_count + count + 1, sizeof(Word)
            )
            for i in range(count):
                if moves.count <= MOST_MOVES - MOST_TRACINGS:
                    add_word(moves, layout, sieve.index, passed[i], most, meter)
                else:
                    moves.has_every_tracing = False
        if moves.has_every_tracing or most < MOST_TRACINGS or not layout.has_repeats:
            break
        # Too many to hold: give each word an equal share, which is enough to find good chains.
        most = max(4, min(MOST_MOVES // 4 // candidates, 256))
    moves.words = <Word*>grown(moves.words, &moves.word_room, moves.word_count + 1, sizeof(Word))
    moves.words[moves.word_count].first_move = moves.count
    return index_moves(moves, layout)


cdef int index_moves(Moves* moves, Layout* layout) except -1 nogil:
    cdef int i, spot, gain, stride
    cdef int begin[MOST_SPOTS]
    cdef int end[MOST_SPOTS]
    cdef uint64_t* rows
    cdef Spots visited
    cdef Move* move
    moves.spots, moves.bits = layout.spots, layout.spots + layout.required_count
    moves.all_spots, moves.goal = bits_below(moves.spots), bits_below(moves.bits)
    moves.fewest_steps = layout.min_length - 1
    stride = moves.bits + moves.spots + 1
    moves.rows = <uint64_t*>zeroed((moves.count // 64 + 1) * <size_t>stride, sizeof(uint64_t))
    memset(end, 0, sizeof(end))
    for i in range(moves.count):
        move, rows, gain = &moves.list[i], moves.rows + <size_t>(i >> 6) * stride, -1
        if not end[move.first]:
            begin[move.first] = moves.words[move.word].first_move
        end[move.first] = moves.words[move.word + 1].first_move
        rows[moves.bits + move.first] |= bit(i & 63)
        rows[moves.bits + moves.spots] |= bit(i & 63)
        visited = move.visited
        while visited:
            rows[lowest_bit(visited)] |= bit(i & 63)
            visited &= visited - 1
            gain += 1
        moves.most_gain = max(moves.most_gain, gain)
        moves.most_steps = max(moves.most_steps, move.steps)
    for spot in range(moves.spots):
        if end[spot]:
            moves.begin[spot], moves.end[spot] = begin[spot], end[spot]
    moves.end[moves.spots] = moves.count
    return 0


cdef inline uint64_t covering(Moves* moves, int chunk, int spot, Spots wanted) noexcept nogil:
    """Which of 64 moves start at the spot and visit all that is wanted."""
    cdef const uint64_t* rows = moves.rows + <size_t>chunk * (moves.bits + moves.spots + 1)
    cdef uint64_t hits = rows[moves.bits + spot]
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
