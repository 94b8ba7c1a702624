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


cdef inline uint64_t* row_at(Blocks* sieve, int row) noexcept nogil:
    return sieve.rows + <size_t>row * sieve.count * ROW_WORDS


cdef inline int cut_into_blocks(Blocks* sieve, Index index) except -1:
    """The sieve points into the index, which must outlive it."""
    cdef int number, place
    cdef Py_ssize_t first, last
    cdef int own, before = 0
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
        for place in range(min(index.lengths[first], index.lengths[last])):
            own = index.text[index.offsets[first] + place]
            if own != index.text[index.offsets[last] + place]:
                break
            own = sieve.class_of[own]
            sieve.list[number].prefix |= 1U << own
            if place == 1 and own != before:
                sieve.list[number].opening = pair_row(own, before)
            before = own
    return 0


cdef inline void free_blocks(Blocks* sieve) noexcept:
    if sieve.lock:
        PyThread_free_lock(sieve.lock)
    free(sieve.list)
    free(sieve.memory)
    free(sieve.outlines)


cdef inline int build_block(Blocks* sieve, int block) except -1 nogil:
    """The caller holds the lock."""
    cdef const uint8_t* word
    cdef int number, place, own, before = 0
    if not sieve.outlines:
        sieve.outlines = <Outline*>allocated(sieve.size, sizeof(Outline))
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
        sieve.outlines[number] = outline_of(sieve, number)
    sieve.list[block].is_built = True
    return 0


cdef inline void _mark(Blocks* sieve, int row, int number) noexcept nogil:
    row_at(sieve, row)[number >> 6] |= bit(number & 63)


cdef inline Outline outline_of(Blocks* sieve, Py_ssize_t number) noexcept nogil:
    cdef const uint8_t* word = sieve.text + sieve.offsets[number]
    cdef int place, length = sieve.lengths[number]
    cdef uint32_t classes = 0
    for place in range(length):
        classes |= 1U << sieve.class_of[word[place]]
    return Outline(
        classes, sieve.class_of[word[0]], sieve.class_of[word[length - 1]], length,
        sieve.levels[number],
    )
