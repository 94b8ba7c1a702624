# Ruling out nearly all of a word list at once, with a bitset per letter and per adjacent pair.
#
# Alphabets of over 32 letters share rows, so the sieve may let a word through that is not
# playable. It never holds one back, and tracing then has the last word.

cdef enum:
    CLASSES = 32
    LANES = 8  # a row is one cache line
    BLOCK_WORDS = 64 * LANES
    DOUBLE_ROW = CLASSES
    SEARCHES_BY_SCANNING = 12  # building the rows takes longer than a single solve without them
    MOST_ROWS = CLASSES + 1 + CLASSES * (CLASSES - 1) // 2


cdef struct Outline:  # all that a box of different letters needs to know of a word
    uint32_t classes
    uint8_t first, last, length, level


cdef struct Block:
    uint32_t prefix  # the classes of the letters with which every word of the block begins
    int opening  # the row of the first two of them, or 0
    uint64_t* rows  # built, with the outlines, when a box first needs them
    Outline* outlines
    void* memory


cdef struct Strike:
    uint32_t present  # the classes that are on the box
    uint32_t follows[CLASSES]  # and those that may come after each
    bint uses_rows
    int max_level, count
    int rows[MOST_ROWS]
    uint8_t has_row[MOST_ROWS]


cdef inline int pair_row(int a, int b) noexcept nogil:
    return DOUBLE_ROW + 1 + max(a, b) * (max(a, b) - 1) // 2 + min(a, b)


cdef class Sieve:
    cdef Index index
    cdef Block* blocks
    cdef int block_count, classes, searches
    cdef uint8_t class_of[256]

    def __cinit__(self, Index index not None):
        cdef int number, place
        cdef Py_ssize_t first, last
        cdef int own, before = 0
        self.index, self.classes = index, max(1, min(len(index.alphabet), CLASSES))
        for number in range(256):
            self.class_of[number] = number % self.classes
        self.blocks = <Block*>zeroed(index.size // BLOCK_WORDS + 1, sizeof(Block))
        self.block_count = (index.size + BLOCK_WORDS - 1) // BLOCK_WORDS
        for number in range(self.block_count):
            first, last = number * BLOCK_WORDS, min((number + 1) * BLOCK_WORDS, index.size) - 1
            for place in range(min(index.lengths[first], index.lengths[last])):
                own = index.text[index.offsets[first] + place]
                if own != index.text[index.offsets[last] + place]:
                    break
                own = self.class_of[own]
                self.blocks[number].prefix |= 1U << own
                if place == 1 and own != before:
                    self.blocks[number].opening = pair_row(own, before)
                before = own

    def __dealloc__(self):
        for number in range(self.block_count):
            free(self.blocks[number].memory)
        free(self.blocks)

    cdef int select(self, Strike* strike, int* numbers) except -1:
        """Write the blocks that this box can use, built; returns how many.

        The GIL keeps two threads from building the same one.
        """
        cdef int number, count = 0
        cdef Block* block
        for number in range(self.block_count):
            block, numbers[count] = &self.blocks[number], number
            count += (not block.prefix & ~strike.present) & (
                (not block.opening) | (not strike.has_row[block.opening])
            )
        self.searches = min(self.searches + 1, SEARCHES_BY_SCANNING)
        strike.uses_rows = self.searches == SEARCHES_BY_SCANNING
        for number in range(count if strike.uses_rows else 0):
            if not self.blocks[numbers[number]].rows:
                self._build(numbers[number])
        return count

    cdef int _build(self, int number) except -1:
        cdef size_t size = pair_row(self.classes, 0) * LANES
        cdef void* memory = zeroed(size + LANES + BLOCK_WORDS, sizeof(uint64_t))
        cdef uint64_t* rows = <uint64_t*>((<size_t>memory + 63) & ~<size_t>63)
        cdef Outline* outlines = <Outline*>(rows + size)
        cdef const uint8_t* word
        cdef Py_ssize_t first = number * BLOCK_WORDS
        cdef int i, place, own, before = 0
        for i in range(min(BLOCK_WORDS, self.index.size - first)):
            word = self.index.text + self.index.offsets[first + i]
            for place in range(self.index.lengths[first + i]):
                own = self.class_of[word[place]]
                rows[own * LANES + i // 64] |= bit(i % 64)
                if place and word[place] == word[place - 1]:
                    rows[DOUBLE_ROW * LANES + i // 64] |= bit(i % 64)
                elif place and own != before:
                    rows[pair_row(own, before) * LANES + i // 64] |= bit(i % 64)
                before = own
            outlines[i] = self._outline(first + i)
        self.blocks[number].rows, self.blocks[number].memory = rows, memory
        self.blocks[number].outlines = outlines
        return 0

    cdef Outline _outline(self, Py_ssize_t number) noexcept nogil:
        cdef const uint8_t* word = self.index.text + self.index.offsets[number]
        cdef int place, length = self.index.lengths[number]
        cdef uint32_t classes = 0
        for place in range(length):
            classes |= 1U << self.class_of[word[place]]
        return Outline(
            classes, self.class_of[word[0]], self.class_of[word[length - 1]], length,
            self.index.levels[number],
        )

    cdef inline Outline outline(self, Strike* strike, uint32_t number) noexcept nogil:
        if strike.uses_rows:
            return self.blocks[number // BLOCK_WORDS].outlines[number % BLOCK_WORDS]
        return self._outline(number)

    cdef int _scan(self, Strike* strike, int block, uint32_t* words) noexcept nogil:
        cdef const uint8_t* word
        cdef uint32_t allowed
        cdef int number, place, count = 0
        for number in range(block * BLOCK_WORDS, min((block + 1) * BLOCK_WORDS, self.index.size)):
            if self.index.levels[number] & ~BLOCKED > strike.max_level:
                continue
            word, allowed = self.index.text + self.index.offsets[number], strike.present
            for place in range(self.index.lengths[number]):
                if not allowed >> self.class_of[word[place]] & 1:
                    break
                allowed = strike.follows[self.class_of[word[place]]]
            else:
                words[count] = number
                count += 1
        return count

    cdef inline void fetch(self, Strike* strike, int number) noexcept nogil:
        cdef int i
        for i in range(strike.count if strike.uses_rows else 0):
            prefetch(self.blocks[number].rows + strike.rows[i] * LANES)

    cdef int survivors(self, Strike* strike, int number, uint32_t* words) noexcept nogil:
        """Write the words of one block that no struck row has; returns how many."""
        cdef uint64_t struck[LANES]
        cdef uint64_t left
        cdef const uint64_t* row
        cdef int i, lane, count = 0
        if not strike.uses_rows:
            return self._scan(strike, number, words)
        memset(struck, 0, sizeof(struck))
        for i in range(strike.count):
            row = self.blocks[number].rows + strike.rows[i] * LANES
            for lane in range(LANES):
                struck[lane] |= row[lane]
        for lane in range(LANES):
            left = ~struck[lane]
            while left:
                words[count] = number * BLOCK_WORDS + lane * 64 + lowest_bit(left)
                prefetch(self.blocks[number].outlines + words[count] % BLOCK_WORDS)
                count += words[count] < self.index.size
                left &= left - 1
        return count


cdef void choose_rows(Strike* strike, Layout* layout, int classes) noexcept nogil:
    """The rows of the letters and pairs that cannot be traced on this box."""
    cdef uint32_t* follows = strike.follows
    cdef int a, b
    cdef bint has_double = False
    memset(strike, 0, sizeof(Strike))
    strike.max_level = layout.max_level & ~BLOCKED
    for a in range(layout.spots):
        if layout.codes[a] >= 0:
            strike.present |= 1U << layout.codes[a] % classes
            for b in range(layout.spots):
                if layout.codes[b] >= 0 and not layout.clashes[a] & bit(b):
                    follows[layout.codes[a] % classes] |= 1U << layout.codes[b] % classes
                    has_double |= layout.codes[a] == layout.codes[b]
    if not has_double:
        strike.rows[0], strike.count = DOUBLE_ROW, 1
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
