# Ruling out nearly all of a word list at once, with a bitset per letter and per adjacent pair.
#
# Alphabets of over 32 letters share rows, so the sieve may let a word through that is not
# playable. It never holds one back, and tracing then has the last word.

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memset

from letterloom._base.bits cimport bit
from letterloom._base.memory cimport line_aligned, zeroed
from letterloom._base.wide cimport LANES_PER_LINE, Lanes, Wide, cpu_is_wide
from letterloom.box._kernel.board cimport CLASSES, Board
from letterloom.words.internal cimport BLOCKED, Index

cdef enum:
    ROW_WORDS = 8  # a row is one cache line
    BLOCK_WORDS = 64 * ROW_WORDS
    DOUBLE_ROW = CLASSES
    NO_WORD_ROW = CLASSES + 1  # the end of the last block
    SEARCHES_BY_SCANNING = 12  # building the rows takes longer than a single solve without them
    MOST_ROWS = CLASSES + 2 + CLASSES * (CLASSES - 1) // 2


cdef struct Outline:  # all that a box of different letters needs to know of a word
    uint32_t classes
    uint8_t first, last, length, level


cdef struct Block:
    uint32_t prefix  # the classes of the letters with which every word of the block begins
    int opening  # the row of the first two of them, or 0
    uint64_t* rows  # built, with the outlines, when a box first needs them
    Outline* outlines
    void* memory


cdef struct Blocks:
    Block* list
    int count, classes, searches
    bint is_wide  # whether work on this list may use AVX2
    uint8_t class_of[256]
    Py_ssize_t size  # this and what follows are the word list's
    const uint8_t* lengths
    const uint8_t* levels
    const uint8_t* text
    const uint32_t* offsets


cdef struct Passed:  # the words of one block that the sieve let through
    uint64_t bits[ROW_WORDS]
    int block


cdef struct Strike:
    uint32_t present  # the classes that are on the box
    uint32_t follows[CLASSES]  # and those that may come after each
    bint uses_rows
    int max_level, count
    int rows[MOST_ROWS]
    uint8_t has_row[MOST_ROWS]


cdef inline int _pair_row(int a, int b) noexcept nogil:
    return NO_WORD_ROW + 1 + max(a, b) * (max(a, b) - 1) // 2 + min(a, b)


cdef inline int cut_into_blocks(Blocks* sieve, Index index) except -1:
    """The sieve points into the index, which must outlive it."""
    cdef int number, place
    cdef Py_ssize_t first, last
    cdef int own, before = 0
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
                sieve.list[number].opening = _pair_row(own, before)
            before = own
    return 0


cdef inline void free_blocks(Blocks* sieve) noexcept nogil:
    cdef int number
    for number in range(sieve.count):
        free(sieve.list[number].memory)
    free(sieve.list)


cdef inline int select_blocks(Blocks* sieve, Strike* strike, Passed* passed) except -1:
    """Write the blocks that this box can use, built; returns how many.

    The GIL keeps two threads from building the same one.
    """
    cdef int number, count = 0
    cdef Block* block
    for number in range(sieve.count):
        block, passed[count].block = &sieve.list[number], number
        count += (not block.prefix & ~strike.present) & (
            (not block.opening) | (not strike.has_row[block.opening])
        )
    sieve.searches = min(sieve.searches + 1, SEARCHES_BY_SCANNING)
    strike.uses_rows = sieve.searches == SEARCHES_BY_SCANNING
    for number in range(count if strike.uses_rows else 0):
        if not sieve.list[passed[number].block].rows:
            _build(sieve, passed[number].block)
    return count


cdef inline int _build(Blocks* sieve, int number) except -1:
    cdef size_t size = _pair_row(sieve.classes, 0) * ROW_WORDS
    cdef void* memory = zeroed(size + ROW_WORDS + BLOCK_WORDS, sizeof(uint64_t))
    cdef uint64_t* rows = <uint64_t*>line_aligned(memory)
    cdef Outline* outlines = <Outline*>(rows + size)
    cdef const uint8_t* word
    cdef Py_ssize_t first = number * BLOCK_WORDS
    cdef int i, place, own, before = 0
    for i in range(min(BLOCK_WORDS, sieve.size - first)):
        word = sieve.text + sieve.offsets[first + i]
        for place in range(sieve.lengths[first + i]):
            own = sieve.class_of[word[place]]
            rows[own * ROW_WORDS + i // 64] |= bit(i % 64)
            if place and word[place] == word[place - 1]:
                rows[DOUBLE_ROW * ROW_WORDS + i // 64] |= bit(i % 64)
            elif place and own != before:
                rows[_pair_row(own, before) * ROW_WORDS + i // 64] |= bit(i % 64)
            before = own
        outlines[i] = _outline(sieve, first + i)
    for i in range(sieve.size - first, BLOCK_WORDS):
        rows[NO_WORD_ROW * ROW_WORDS + i // 64] |= bit(i % 64)
    sieve.list[number].rows, sieve.list[number].memory = rows, memory
    sieve.list[number].outlines = outlines
    return 0


cdef inline Outline _outline(Blocks* sieve, Py_ssize_t number) noexcept nogil:
    cdef const uint8_t* word = sieve.text + sieve.offsets[number]
    cdef int place, length = sieve.lengths[number]
    cdef uint32_t classes = 0
    for place in range(length):
        classes |= 1U << sieve.class_of[word[place]]
    return Outline(
        classes, sieve.class_of[word[0]], sieve.class_of[word[length - 1]], length,
        sieve.levels[number],
    )


cdef inline Outline outline_of(Blocks* sieve, Strike* strike, uint32_t number) noexcept nogil:
    if strike.uses_rows:
        return sieve.list[number // BLOCK_WORDS].outlines[number % BLOCK_WORDS]
    return _outline(sieve, number)


cdef inline void sift(Blocks* sieve, Strike* strike, Passed* passed, int count) noexcept nogil:
    """Find the words of these blocks that no struck row has."""
    cdef int i
    if not strike.uses_rows:
        for i in range(count):
            _scan(sieve, strike, &passed[i])
    elif sieve.is_wide:
        _strike_rows_wide(sieve, strike, passed, count)
    else:
        _strike_rows(sieve, strike, passed, count)


cdef inline void _scan(Blocks* sieve, Strike* strike, Passed* passed) noexcept nogil:
    cdef const uint8_t* word
    cdef uint32_t allowed
    cdef int number, place, first = passed.block * BLOCK_WORDS
    memset(passed.bits, 0, sizeof(passed.bits))
    for number in range(first, min(first + BLOCK_WORDS, sieve.size)):
        if sieve.levels[number] & ~BLOCKED > strike.max_level:
            continue
        word, allowed = sieve.text + sieve.offsets[number], strike.present
        for place in range(sieve.lengths[number]):
            if not allowed >> sieve.class_of[word[place]] & 1:
                break
            allowed = strike.follows[sieve.class_of[word[place]]]
        else:
            passed.bits[(number - first) >> 6] |= bit(number & 63)


cdef inline void _strike_rows(
    Blocks* sieve, Strike* strike, Passed* passed, int count
) noexcept nogil:
    cdef Lanes struck[LANES_PER_LINE]
    cdef const Lanes* rows
    cdef int i, row, lane
    for i in range(count):
        rows = <const Lanes*>sieve.list[passed[i].block].rows
        for lane in range(LANES_PER_LINE):
            struck[lane] = rows[strike.rows[0] * LANES_PER_LINE + lane]
        for row in range(1, strike.count):
            for lane in range(LANES_PER_LINE):
                struck[lane] |= rows[strike.rows[row] * LANES_PER_LINE + lane]
        for lane in range(LANES_PER_LINE):
            (<Lanes*>passed[i].bits)[lane] = ~struck[lane]


cdef inline Wide _strike_rows_wide(
    Blocks* sieve, Strike* strike, Passed* passed, int count
) noexcept nogil:
    _strike_rows(sieve, strike, passed, count)


cdef inline void choose_rows(Strike* strike, Board* board, int classes) noexcept nogil:
    """The rows of the letters and pairs that cannot be traced on this box."""
    cdef uint32_t* follows = strike.follows
    cdef int a, b
    cdef bint has_double = False
    memset(strike, 0, sizeof(Strike))
    strike.max_level = board.max_level & ~BLOCKED
    for a in range(board.spots):
        if board.codes[a] >= 0:
            strike.present |= 1U << board.codes[a] % classes
            for b in range(board.spots):
                if board.codes[b] >= 0 and not board.clashes[a] & bit(b):
                    follows[board.codes[a] % classes] |= 1U << board.codes[b] % classes
                    has_double |= board.codes[a] == board.codes[b]
    strike.rows[0], strike.rows[1], strike.count = NO_WORD_ROW, DOUBLE_ROW, 1 + (not has_double)
    for a in range(classes):
        if not strike.present >> a & 1:
            strike.rows[strike.count] = a
            strike.count += 1
            continue
        for b in range(a):
            if (strike.present & ~follows[a]) >> b & 1:
                strike.rows[strike.count] = _pair_row(a, b)
                strike.has_row[_pair_row(a, b)] = True
                strike.count += 1
