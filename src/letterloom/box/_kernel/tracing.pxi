# Finding the moves of a box: each word that passes the sieve, in each way that it can be traced.

cdef enum:
    MOST_MOVES = 1 << 22
    MOST_TRACINGS = 1 << 15  # of one word


cdef inline int _add_move(Moves* moves, Spots visited, int first, int last) except -1 nogil:
    if <size_t>moves.count == moves.room:
        moves.list = <Move*>grown(moves.list, &moves.room, moves.count + 1, sizeof(Move))
    cdef Move* move = &moves.list[moves.count]
    move.visited, move.first, move.last = visited, first, last
    moves.count += 1
    return 0


cdef inline int _compare_moves(const void* one, const void* other) noexcept nogil:
    cdef const Move* a = <const Move*>one
    cdef const Move* b = <const Move*>other
    if a.visited != b.visited:
        return -1 if a.visited < b.visited else 1
    return (a.first - b.first) * MOST_SPOTS + a.last - b.last


cdef inline int _trace(
    Moves* moves, Board* board, const uint8_t* word, int length, int most, Clock* clock
) except -1 nogil:
    """Add a move for each different tracing of the word, or for `most` if there are more."""
    cdef int base = moves.count, place, i, grown_from, kept, spot
    cdef Spots options = board.spots_of[word[0]]
    cdef Move tracing
    cdef Move* found
    while options:
        _add_move(moves, options & -options, lowest_bit(options), lowest_bit(options))
        options &= options - 1
    for place in range(1, length):
        grown_from = moves.count
        for i in range(base, grown_from):
            tracing = moves.list[i]
            options = board.spots_of[word[place]] & ~board.clashes[tracing.last]
            while options:
                spot = lowest_bit(options)
                _add_move(moves, tracing.visited | bit(spot), tracing.first, spot)
                options &= options - 1
        found, kept = moves.list + grown_from, 0
        tick(clock, 32 * (moves.count - grown_from))
        qsort(found, moves.count - grown_from, sizeof(Move), _compare_moves)
        for i in range(moves.count - grown_from):
            if not kept or _compare_moves(&found[i], &found[kept - 1]):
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


cdef inline bint _is_wanted(Board* board, const WordOutline* word) noexcept nogil:
    return (
        (word.length >= board.min_length)
        & (not word.level & ~board.max_level & BLOCKED)
        & (word.level & ~BLOCKED <= board.max_level & ~BLOCKED)
    )


cdef inline void _add_sieved(Moves* moves, Board* board, SiftedWords* sifted) noexcept nogil:
    """Add words that are known to be playable, each in just one way. There must be room."""
    cdef const WordOutline* word
    cdef Move* move = moves.list
    cdef Word* words = moves.words
    cdef int i, count = 0
    for i in range(sifted.count):
        word = outline_at(sifted, i)
        move[count].visited = (
            board.spots_of_classes[0][word.classes & 255]
            | board.spots_of_classes[1][word.classes >> 8 & 255]
            | board.spots_of_classes[2][word.classes >> 16 & 255]
            | board.spots_of_classes[3][word.classes >> 24]
        )
        move[count].first, move[count].last = board.spot_of[word.first], board.spot_of[word.last]
        move[count].word, move[count].steps = count, word.length - 1
        move[count].level = word.level & ~BLOCKED
        words[count].number, words[count].first_move = sifted.numbers[i], count
        count += _is_wanted(board, word)
    moves.word_count = moves.count = count


cdef inline int _add_traced(
    Moves* moves, Board* board, SiftedWords* sifted, int most, Clock* clock
) except -1 nogil:
    cdef SieveBlocks* sieve = sifted.sieve
    cdef const WordOutline* word
    cdef uint32_t number
    cdef const uint8_t* letters
    cdef int i, move, first_move
    moves.count = moves.word_count = 0
    moves.has_every_tracing = True
    for i in range(sifted.count):
        number, first_move = sifted.numbers[i], moves.count
        word = outline_at(sifted, i)
        if moves.count > MOST_MOVES - MOST_TRACINGS:
            moves.has_every_tracing = False
        elif _is_wanted(board, word):
            letters = sieve.text + sieve.offsets[number]
            _trace(moves, board, letters, word.length, most, clock)
            for move in range(first_move, moves.count):
                moves.list[move].word, moves.list[move].steps = moves.word_count, word.length - 1
                moves.list[move].level = word.level & ~BLOCKED
            moves.words[moves.word_count] = Word(number, first_move)
            moves.word_count += moves.count > first_move
    return 0


cdef inline int find_moves(
    Moves* moves, Board* board, SieveBlocks* sieve, Clock* clock
) except -1 nogil:
    list_moves(moves, board, sieve, clock)
    return index_moves(moves)


cdef inline int list_moves(
    Moves* moves, Board* board, SieveBlocks* sieve, Clock* clock
) except -1 nogil:
    """Fill the moves, which are zeroed or those of another box, but leave them with no index."""
    cdef SiftedWords sifted
    try:
        prepare_to_sift(&sifted, sieve, board)
        sift(&sifted)
        add_moves(moves, board, &sifted, clock)
    finally:
        free_sifted(&sifted)
    return 0


cdef inline int add_moves(
    Moves* moves, Board* board, SiftedWords* sifted, Clock* clock
) except -1 nogil:
    cdef int count = sifted.count
    fit_to_board(moves, board)
    moves.is_wide = sifted.sieve.is_wide
    moves.words = <Word*>grown(moves.words, &moves.word_room, count + 1, sizeof(Word))
    moves.list = <Move*>grown(moves.list, &moves.room, count, sizeof(Move))
    if board.is_sieved_exactly and count <= MOST_MOVES:
        _add_sieved(moves, board, sifted)
    else:
        _add_traced(moves, board, sifted, MOST_TRACINGS, clock)
    if board.has_repeats and not moves.has_every_tracing:
        # Too many to hold: give each word an equal share, which is enough to find good chains.
        _add_traced(moves, board, sifted, max(4, min(MOST_MOVES // 4 // count, 256)), clock)
    moves.words[moves.word_count].first_move = moves.count
    _mark_required(moves, board)
    return 0


cdef inline void _mark_required(Moves* moves, Board* board) noexcept nogil:
    cdef int required, i
    for required in range(board.required_count):
        for i in range(moves.count):
            if moves.words[moves.list[i].word].number == board.required[required]:
                moves.list[i].visited |= bit(board.spots + required)


# The moves of the words up to a level, picked from those of all the words.

cdef inline int next_level(Moves* moves, int level) noexcept nogil:
    """The lowest level of any move that is above this one, or -1."""
    cdef int i, lowest = BLOCKED
    for i in range(moves.count):
        lowest = min(lowest, moves.list[i].level if moves.list[i].level > level else BLOCKED)
    return lowest if lowest < BLOCKED else -1


cdef inline int select_moves(Moves* part, Moves* whole, int level) except -1 nogil:
    cdef int i, word = -1, words = 0, count = 0
    part[0] = whole[0]
    part.list, part.words, part.rows = NULL, NULL, NULL
    part.list = <Move*>allocated(whole.count, sizeof(Move))
    part.words = <Word*>allocated(whole.word_count, sizeof(Word))
    for i in range(whole.count):
        if whole.list[i].level <= level:
            if <int>whole.list[i].word != word:
                word = whole.list[i].word
                part.words[words] = Word(whole.words[word].number, count)
                words += 1
            part.list[count] = whole.list[i]
            part.list[count].word = words - 1
            count += 1
    part.count, part.word_count, part.words[words].first_move = count, words, count
    return index_moves(part)
