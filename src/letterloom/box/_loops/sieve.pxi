# Ruling out nearly all of a word list at once, with a bitset per letter and per adjacent pair.
#
# Alphabets of over 32 letters share rows, so the sieve may let a word through that is not
# playable. It never holds one back, and tracing has the last word.

cdef enum:
    CLASSES = 32
    LANES = 8  # a row is one cache line
    BLOCK_WORDS = 64 * LANES
    DOUBLE_ROW = CLASSES
    MOST_ROWS = CLASSES + 1 + CLASSES * (CLASSES - 1) // 2


cdef struct Block:
    uint32_t prefix  # the classes of the letters with which every word of the block begins
    uint64_t* rows  # built when a box first needs them
    void* memory


cdef struct Strike:
    uint32_t present  # the classes that are on the box
    int count
    int rows[MOST_ROWS]


cdef inline int pair_row(int a, int b) noexcept nogil:
    return DOUBLE_ROW + 1 + max(a, b) * (max(a, b) - 1) // 2 + min(a, b)


cdef class Sieve:
    cdef Index index
    cdef Block* blocks
    cdef int block_count, classes

    def __cinit__(self, Index index not None):
        cdef int number, place
        cdef Py_ssize_t first, last
        cdef uint8_t code
        self.index, self.classes = index, max(1, min(len(index.alphabet), CLASSES))
        self.blocks = <Block*>zeroed(index.size // BLOCK_WORDS + 1, sizeof(Block))
        self.block_count = (index.size + BLOCK_WORDS - 1) // BLOCK_WORDS
        for number in range(self.block_count):
            first, last = number * BLOCK_WORDS, min((number + 1) * BLOCK_WORDS, index.size) - 1
            for place in range(min(index.lengths[first], index.lengths[last])):
                code = index.text[index.offsets[first] + place]
                if code != index.text[index.offsets[last] + place]:
                    break
                self.blocks[number].prefix |= 1U << code % self.classes

    def __dealloc__(self):
        for number in range(self.block_count):
            free(self.blocks[number].memory)
        free(self.blocks)

    cdef int prepare(self, Strike* strike) except -1:
        """Build the blocks that this box can use. The GIL keeps two threads from both doing it."""
        cdef int number
        for number in range(self.block_count):
            if not self.blocks[number].prefix & ~strike.present and not self.blocks[number].rows:
                self._build(number)
        return 0

    cdef int _build(self, int number) except -1:
        cdef size_t size = pair_row(self.classes, 0) * LANES
        cdef void* memory = zeroed(size + LANES, sizeof(uint64_t))
        cdef uint64_t* rows = <uint64_t*>((<size_t>memory + 63) & ~<size_t>63)
        cdef const uint8_t* word
        cdef Py_ssize_t first = number * BLOCK_WORDS
        cdef int i, place, own, before = 0
        cdef uint8_t class_of[256]
        for i in range(256):
            class_of[i] = i if i < self.classes else i % self.classes
        for i in range(min(BLOCK_WORDS, self.index.size - first)):
            word = self.index.text + self.index.offsets[first + i]
            for place in range(self.index.lengths[first + i]):
                own = class_of[word[place]]
                rows[own * LANES + i // 64] |= bit(i % 64)
                if place and word[place] == word[place - 1]:
                    rows[DOUBLE_ROW * LANES + i // 64] |= bit(i % 64)
                elif place and own != before:
                    rows[pair_row(own, before) * LANES + i // 64] |= bit(i % 64)
                before = own
        self.blocks[number].rows, self.blocks[number].memory = rows, memory
        return 0

    cdef int survivors(self, Strike* strike, int number, uint32_t* words) noexcept nogil:
        """Write the words of one block that no struck row has; returns how many."""
        cdef uint64_t struck[LANES]
        cdef uint64_t left
        cdef const uint64_t* row
        cdef int i, lane, count = 0
        if self.blocks[number].prefix & ~strike.present:
            return 0
        memset(struck, 0, sizeof(struck))
        for i in range(strike.count):
            row = self.blocks[number].rows + strike.rows[i] * LANES
            for lane in range(LANES):
                struck[lane] |= row[lane]
        for lane in range(LANES):
            left = ~struck[lane]
            while left:
                words[count] = number * BLOCK_WORDS + lane * 64 + lowest_bit(left)
                count += words[count] < self.index.size
                left &= left - 1
        return count


cdef void choose_rows(Strike* strike, Layout* layout, int classes) noexcept nogil:
    """The rows of the letters and pairs that cannot be traced on this box."""
    cdef uint32_t follows[CLASSES]
    cdef int a, b
    cdef bint has_double = False
    memset(follows, 0, sizeof(follows))
    strike.present = strike.count = 0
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
                strike.count += 1
