# Memory and rows of bits: what every loop needs.

ctypedef uint64_t Bits

cdef enum:
    WORK_BETWEEN_LOOKS = 100000  # a few milliseconds


@cython.final
cdef class Arena:
    """Zeroed memory that lives as long as its owner."""

    cdef list blocks

    def __cinit__(self):
        self.blocks = []

    cdef void* take(self, size_t count, size_t size) except NULL:
        cdef Block block = Block()
        block.memory = calloc(count + 1, size)
        if block.memory == NULL:
            raise MemoryError
        self.blocks.append(block)
        return block.memory


@cython.final
cdef class Block:
    cdef void* memory

    def __dealloc__(self):
        free(self.memory)


cdef inline bint several(Bits bits) noexcept nogil:
    return bits & (bits - 1) != 0


cdef inline bint has(const Bits* row, int member) noexcept nogil:
    return row[member >> 6] >> (member & 63) & 1


cdef inline void add(Bits* row, int member) noexcept nogil:
    row[member >> 6] |= bit(member & 63)


cdef inline void discard(Bits* row, int member) noexcept nogil:
    row[member >> 6] &= ~bit(member & 63)


cdef inline int next_member(const Bits* row, int start, int stop) noexcept nogil:
    """The first member from `start` on. If there is none below `stop`, at least `stop`."""
    if start >= stop:
        return stop
    cdef int block = start >> 6
    cdef Bits rest = row[block] >> (start & 63) << (start & 63)
    while not rest:
        block += 1
        if block << 6 >= stop:
            return stop
        rest = row[block]
    return (block << 6) + lowest_bit(rest)
