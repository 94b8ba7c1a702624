# A word list in blocks of 512, with a row of bits for each letter and each adjacent pair.
#
# Alphabets of over 32 letters share rows, so the sieve may let a word through that is not
# playable. It never holds one back, and tracing then has the last word.

cdef enum:
    ROW_WORDS = 8  # a block's part of a row is one cache line
    BLOCK_WORDS = 64 * ROW_WORDS
    DOUBLE_ROW = CLASSES
    MOST_ROWS = CLASSES + 1 + CLASSES * (CLASSES - 1) // 2


cdef inline int pair_row(int a, int b) noexcept nogil:
    return DOUBLE_ROW + 1 + max(a, b) * (max(a, b) - 1) // 2 + min(a, b)


cdef inline uint64_t* row_at(SieveBlocks* sieve, int row) noexcept nogil:
    return sieve.rows + <size_t>row * sieve.count * ROW_WORDS


cdef inline int cut_into_blocks(SieveBlocks* sieve, Index index) except -1:
    """The sieve points into the index, which must outlive it."""
    cdef int number, place
    cdef Py_ssize_t first, last
    cdef int own, other, before = 0
    sieve.lock = PyThread_allocate_lock()
    if not sieve.lock:
        out_of_memory()
    sieve.size, sieve.lengths, sieve.levels = index.size, index.lengths, index.levels
    sieve.text, sieve.offsets = index.text, index.offsets
    sieve.is_wide = cpu_is_wide()
    sieve.classes = max(1, min(len(index.alphabet), CLASSES))
    for number in range(256):
        sieve.class_of[number] = number % sieve.classes
    sieve.list = <Block*>zeroed(index.size // BLOCK_WORDS + 1, sizeof(Block))
    sieve.count = (index.size + BLOCK_WORDS - 1) // BLOCK_WORDS
    for number in range(sieve.count):
        first, last = number * BLOCK_WORDS, min((number + 1) * BLOCK_WORDS, index.size) - 1
        sieve.list[number].joint, sieve.list[number].nexts = CLASSES, ~0U
        for place in range(min(index.lengths[first], index.lengths[last])):
            own = index.text[index.offsets[first] + place]
            other = index.text[index.offsets[last] + place]
            if own != other:
                sieve.list[number].joint, sieve.list[number].nexts = before if place else CLASSES, 0
                for own in range(own, other + 1):
                    sieve.list[number].nexts |= 1U << sieve.class_of[own]
                break
            own = sieve.class_of[own]
            sieve.list[number].prefix |= 1U << own
            if place == 1 and own != before:
                sieve.list[number].opening = pair_row(own, before)
            before = own
    return 0


cdef inline void free_blocks(SieveBlocks* sieve) noexcept:
    if sieve.lock:
        PyThread_free_lock(sieve.lock)
    free(sieve.list)
    free(sieve.memory)
    free(sieve.outlines)


cdef inline int build_block(SieveBlocks* sieve, int block) except -1 nogil:
    """The caller holds the lock."""
    cdef const uint8_t* word
    cdef int number, place, own, before = 0
    _outline_block(sieve, block)
    if not sieve.memory:
        sieve.memory = zeroed(pair_row(sieve.classes, 0) * <size_t>sieve.count, 8 * ROW_WORDS)
        sieve.rows = <uint64_t*>line_aligned(sieve.memory)
    for number in range(block * BLOCK_WORDS, min((block + 1) * BLOCK_WORDS, sieve.size)):
        word = sieve.text + sieve.offsets[number]
        for place in range(sieve.lengths[number]):
            own = sieve.class_of[word[place]]
            _mark(sieve, own, number)
            if place and word[place] == word[place - 1]:
                _mark(sieve, DOUBLE_ROW, number)
            elif place and own != before:
                _mark(sieve, pair_row(own, before), number)
            before = own
    sieve.list[block].is_built = True
    return 0


cdef inline int outline_all(SieveBlocks* sieve) except -1 nogil:
    """Fill all the outlines, without the rows."""
    cdef int number
    PyThread_acquire_lock(sieve.lock, WAIT_LOCK)
    try:
        for number in range(sieve.count):
            _outline_block(sieve, number)
    finally:
        PyThread_release_lock(sieve.lock)
    return 0


cdef inline int _outline_block(SieveBlocks* sieve, int block) except -1 nogil:
    cdef int number
    if not sieve.outlines:
        sieve.outlines = <WordOutline*>allocated(sieve.size, sizeof(WordOutline))
    if not sieve.list[block].has_outlines:
        for number in range(block * BLOCK_WORDS, min((block + 1) * BLOCK_WORDS, sieve.size)):
            sieve.outlines[number] = outline_of(sieve, number)
    sieve.list[block].has_outlines = True
    return 0


cdef inline void _mark(SieveBlocks* sieve, int row, int number) noexcept nogil:
    row_at(sieve, row)[number >> 6] |= bit(number & 63)


cdef inline WordOutline outline_of(SieveBlocks* sieve, Py_ssize_t number) noexcept nogil:
    cdef const uint8_t* word = sieve.text + sieve.offsets[number]
    cdef int place, length = sieve.lengths[number]
    cdef uint32_t classes = 0
    for place in range(length):
        classes |= 1U << sieve.class_of[word[place]]
    return WordOutline(
        classes, sieve.class_of[word[0]], sieve.class_of[word[length - 1]], length,
        sieve.levels[number],
    )


# Ruling out nearly all of a word list at once, by striking out the rows that a box cannot play.

cdef enum:
    SEARCHES_BY_SCANNING = 12  # building the rows takes longer than a single solve without them
    OUTLINES_AHEAD = 24


cdef struct StruckRows:
    uint32_t present  # the classes that are on the box
    uint32_t follows[CLASSES + 1]  # those that may come after each, and last the present again
    int max_level, count
    int rows[MOST_ROWS]
    uint8_t has_row[MOST_ROWS]


cdef struct SiftedWords:
    SieveBlocks* sieve
    StruckRows strike
    bint uses_rows
    int* blocks  # those whose words may begin on this box
    int block_count
    uint32_t* numbers  # of the words that passed
    WordOutline* outlines  # of those, or NULL if the sieve has them
    int count


cdef inline int prepare_to_sift(
    SiftedWords* sifted, SieveBlocks* sieve, Board* board
) except -1 nogil:
    """Choose the rows and the blocks, and build those. Call `free_sifted` even if this fails."""
    cdef StruckRows* strike = &sifted.strike
    cdef Block* block
    cdef int number, count = 0
    memset(sifted, 0, sizeof(SiftedWords))
    sifted.sieve, sifted.blocks = sieve, <int*>allocated(sieve.count, sizeof(int))
    _choose_rows(strike, board, sieve.classes)
    for number in range(sieve.count):
        block, sifted.blocks[count] = &sieve.list[number], number
        count += (not block.prefix & ~strike.present) & (
            (not block.opening) | (not strike.has_row[block.opening])
        ) & (strike.follows[block.joint] & block.nexts != 0)
    sifted.block_count = count
    PyThread_acquire_lock(sieve.lock, WAIT_LOCK)
    try:
        sieve.searches = min(sieve.searches + 1, SEARCHES_BY_SCANNING)
        sifted.uses_rows = count > 0 and sieve.searches == SEARCHES_BY_SCANNING
        for number in range(count if sifted.uses_rows else 0):
            if not sieve.list[sifted.blocks[number]].is_built:
                build_block(sieve, sifted.blocks[number])
    finally:
        PyThread_release_lock(sieve.lock)
    return 0


cdef inline void free_sifted(SiftedWords* sifted) noexcept nogil:
    free(sifted.blocks)
    free(sifted.numbers)
    free(sifted.outlines)


cdef inline int sift(SiftedWords* sifted) except -1 nogil:
    """Find the words that no struck row has."""
    cdef SieveBlocks* sieve = sifted.sieve
    cdef int i
    sifted.numbers = <uint32_t*>allocated(sifted.block_count * BLOCK_WORDS + 4, sizeof(uint32_t))
    if not sifted.uses_rows:
        for i in range(sifted.block_count):
            _scan(sifted, sifted.blocks[i])
    elif sieve.is_wide:
        _strike_rows_wide(sifted)
    else:
        _strike_rows(sifted)
    while sifted.count and sifted.numbers[sifted.count - 1] >= sieve.size:
        sifted.count -= 1
    if not sifted.uses_rows:
        sifted.outlines = <WordOutline*>allocated(sifted.count, sizeof(WordOutline))
        for i in range(sifted.count):
            sifted.outlines[i] = outline_of(sieve, sifted.numbers[i])
    return 0


cdef inline const WordOutline* outline_at(SiftedWords* sifted, int place) noexcept nogil:
    if sifted.outlines:
        return &sifted.outlines[place]
    prefetch(&sifted.sieve.outlines[sifted.numbers[min(place + OUTLINES_AHEAD, sifted.count - 1)]])
    return &sifted.sieve.outlines[sifted.numbers[place]]


cdef inline void _scan(SiftedWords* sifted, int block) noexcept nogil:
    cdef SieveBlocks* sieve = sifted.sieve
    cdef StruckRows* strike = &sifted.strike
    cdef const uint8_t* word
    cdef uint32_t allowed
    cdef int number, place
    for number in range(block * BLOCK_WORDS, min((block + 1) * BLOCK_WORDS, sieve.size)):
        if sieve.levels[number] & ~BLOCKED > strike.max_level:
            continue
        word, allowed = sieve.text + sieve.offsets[number], strike.present
        for place in range(sieve.lengths[number]):
            if not allowed >> sieve.class_of[word[place]] & 1:
                break
            allowed = strike.follows[sieve.class_of[word[place]]]
        else:
            sifted.numbers[sifted.count] = number
            sifted.count += 1


cdef inline void _strike_rows(SiftedWords* sifted) noexcept nogil:
    cdef const Lanes* rows[MOST_ROWS]
    cdef Lanes struck[LANES_PER_LINE]
    cdef uint32_t* end = sifted.numbers
    cdef int i, row, lane, block, ahead, count = sifted.strike.count
    for row in range(count):
        rows[row] = <const Lanes*>row_at(sifted.sieve, sifted.strike.rows[row])
    for i in range(sifted.block_count):
        block, ahead = sifted.blocks[i], sifted.blocks[min(i + 2, sifted.block_count - 1)]
        memset(struck, 0, sizeof(struck))
        for row in range(count):
            prefetch(&rows[row][ahead * LANES_PER_LINE])
            for lane in range(LANES_PER_LINE):
                struck[lane] |= rows[row][block * LANES_PER_LINE + lane]
        end = _list_survivors(end, <uint64_t*>struck, block * BLOCK_WORDS, sifted.sieve.outlines)
    sifted.count = end - sifted.numbers


cdef inline Wide _strike_rows_wide(SiftedWords* sifted) noexcept nogil:
    _strike_rows(sifted)


cdef inline uint32_t* _list_survivors(
    uint32_t* numbers, const uint64_t* struck, int first, const WordOutline* outlines
) noexcept nogil:
    cdef uint64_t left, places = 0
    cdef int place
    for place in range(ROW_WORDS):
        places |= <uint64_t>(~struck[place] != 0) << place
    while places:
        place = lowest_bit(places)
        left, places = ~struck[place], places & (places - 1)
        while left:
            numbers[0] = first + 64 * place + lowest_bit(left)
            prefetch(&outlines[numbers[0]])
            numbers, left = numbers + 1, left & (left - 1)
    return numbers


cdef inline bint find_follows(uint32_t* follows, Board* board, int classes) noexcept nogil:
    """The classes that may come after each, and then all on the box. True if one can double."""
    cdef uint32_t own[MOST_SPOTS]
    cdef uint32_t after
    cdef int a, b
    cdef bint has_double = False
    memset(follows, 0, (CLASSES + 1) * sizeof(uint32_t))
    for a in range(board.spots):
        own[a] = 1U << board.codes[a] % classes if board.codes[a] >= 0 else 0
        follows[CLASSES] |= own[a]
    for a in range(board.spots):
        if own[a]:
            after = 0
            for b in range(board.spots):
                after |= own[b] * <uint32_t>(~board.clashes[a] >> b & 1)
            follows[lowest_bit(own[a])] |= after
            has_double |= board.spots_of[board.codes[a]] & ~board.clashes[a] != 0
    return has_double


cdef inline void _choose_rows(StruckRows* strike, Board* board, int classes) noexcept nogil:
    """The rows of the letters and pairs that cannot be traced on this box."""
    cdef uint32_t* follows = strike.follows
    cdef bint has_double = find_follows(follows, board, classes)
    cdef int a, b
    strike.max_level, strike.present = board.max_level & ~BLOCKED, follows[CLASSES]
    strike.rows[0], strike.count = DOUBLE_ROW, not has_double
    for a in range(classes):
        if not strike.present >> a & 1:
            strike.rows[strike.count] = a
            strike.count += 1
            continue
        for b in range(a):
            if (strike.present & ~follows[a]) >> b & 1:
                strike.rows[strike.count] = pair_row(a, b)
                strike.has_row[pair_row(a, b)] = True
                strike.count += 1
