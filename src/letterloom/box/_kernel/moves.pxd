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
    bint is_sieved_exactly  # no repeats, and a row for each letter; then these two are filled:
    uint8_t spot_of[CLASSES]
    Spots spots_of_classes[4][256]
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


cdef int compare_moves(const void* one, const void* other) noexcept nogil:
    cdef const Move* a = <const Move*>one
    cdef const Move* b = <const Move*>other
    if a.visited != b.visited:
        return -1 if a.visited < b.visited else 1
    return (a.first - b.first) * MOST_SPOTS + a.last - b.last


cdef int trace(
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


cdef inline bint is_wanted(Layout* layout, Outline* word) noexcept nogil:
    return (
        (word.length >= layout.min_length)
        & (not word.level & ~layout.max_level & BLOCKED)
        & (word.level & ~BLOCKED <= layout.max_level & ~BLOCKED)
    )


cdef inline void add_sieved(
    Moves* moves, Layout* layout, uint32_t number, Outline* word
) noexcept nogil:
    """Add a word that is known to be playable, in just one way. There must be room for it."""
    cdef Spots visited = 0
    cdef int byte
    for byte in range(4):
        visited |= layout.spots_of_classes[byte][word.classes >> 8 * byte & 255]
    moves.list[moves.count] = Move(
        visited, moves.count, layout.spot_of[word.first], layout.spot_of[word.last], word.length - 1
    )
    moves.words[moves.count] = Word(number, moves.count)
    moves.word_count = moves.count = moves.count + is_wanted(layout, word)


cdef int add_traced(
    Moves* moves, Layout* layout, Index index, uint32_t number, int most, Meter* meter
) except -1 nogil:
    cdef int i, length = index.lengths[number], first_move = moves.count
    trace(moves, layout, index.text + index.offsets[number], length, most, meter)
    for i in range(first_move, moves.count):
        moves.list[i].word, moves.list[i].steps = moves.word_count, length - 1
    moves.words[moves.word_count] = Word(number, first_move)
    moves.word_count += moves.count > first_move
    return 0


cdef int add_block(
    Moves* moves, Layout* layout, Sieve sieve, Strike* strike, uint32_t* passed, int count,
    int most, Meter* meter,
) except -1 nogil:
    cdef Outline outline
    cdef int i
    moves.words = <Word*>grown(
        moves.words, &moves.word_room, moves.word_count + count + 1, sizeof(Word)
    )
    moves.list = <Move*>grown(moves.list, &moves.room, moves.count + count, sizeof(Move))
    for i in range(count):
        outline = sieve.outline(strike, passed[i])
        if moves.count > MOST_MOVES - MOST_TRACINGS:
            moves.has_every_tracing = False
        elif layout.is_sieved_exactly:
            add_sieved(moves, layout, passed[i], &outline)
        elif is_wanted(layout, &outline):
            add_traced(moves, layout, sieve.index, passed[i], most, meter)
    return 0


cdef int find_moves(
    Moves* moves, Layout* layout, Sieve sieve, Strike* strike, int* blocks, int count, Meter* meter
) except -1 nogil:
    cdef uint32_t passed[2][BLOCK_WORDS + 1]
    cdef int i, found, waiting, candidates = 0, most = MOST_TRACINGS
    while True:
        moves.count = moves.word_count = waiting = 0
        moves.has_every_tracing = True
        # Three blocks are in hand at once, so that memory is fetched well before it is read.
        for i in range(count + 1):
            if i + 1 < count:
                sieve.fetch(strike, blocks[i + 1])
            found = sieve.survivors(strike, blocks[i], passed[i % 2]) if i < count else 0
            add_block(moves, layout, sieve, strike, passed[1 - i % 2], waiting, most, meter)
            waiting, candidates = found, candidates + found
        if moves.has_every_tracing or most < MOST_TRACINGS or not layout.has_repeats:
            break
        # Too many to hold: give each word an equal share, which is enough to find good chains.
        most = max(4, min(MOST_MOVES // 4 // candidates, 256))
    moves.words[moves.word_count].first_move = moves.count
    mark_required(moves, layout)
    return index_moves(moves, layout)


cdef void mark_required(Moves* moves, Layout* layout) noexcept nogil:
    cdef int required, i
    for required in range(layout.required_count):
        for i in range(moves.count):
            if moves.words[moves.list[i].word].number == layout.required[required]:
                moves.list[i].visited |= bit(layout.spots + required)


cdef int index_moves(Moves* moves, Layout* layout) except -1 nogil:
    cdef int i, first, stride, most_bits = 1, most_steps = 0, before = -1
    cdef uint64_t* rows
    moves.spots, moves.bits = layout.spots, layout.spots + layout.required_count
    moves.all_spots, moves.goal = bits_below(moves.spots), bits_below(moves.bits)
    stride = moves.bits + moves.spots + 1
    moves.rows = <uint64_t*>zeroed((moves.count // 64 + 1) * <size_t>stride, sizeof(uint64_t))
    for i in range(moves.count):
        first, rows = moves.list[i].first, moves.rows + <size_t>(i >> 6) * stride
        if first != before and not moves.end[first]:
            moves.begin[first] = moves.words[moves.list[i].word].first_move
        moves.end[first], before = moves.words[moves.list[i].word + 1].first_move, first
        rows[moves.bits + first] |= bit(i & 63)
        most_bits = max(most_bits, popcount(moves.list[i].visited))
        most_steps = max(most_steps, moves.list[i].steps)
    for i in range(0, moves.count, 8):
        rows = moves.rows + <size_t>(i >> 6) * stride
        transpose(moves.list + i, min(8, moves.count - i), moves.bits, rows, i & 63)
        rows[stride - 1] = bits_below(moves.count - (i & ~63))
    moves.end[moves.spots] = moves.count
    moves.most_gain, moves.most_steps = most_bits - 1, most_steps
    moves.fewest_steps = layout.min_length - 1
    return 0


cdef inline void transpose(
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
