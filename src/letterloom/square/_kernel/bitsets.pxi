# Sets of small numbers, as rows of bits.

ctypedef uint64_t Bits


cdef inline bint has_several(Bits bits) noexcept nogil:
    return bits & (bits - 1) != 0


cdef inline bint has_member(const Bits* row, int member) noexcept nogil:
    return row[member >> 6] >> (member & 63) & 1


cdef inline void add_member(Bits* row, int member) noexcept nogil:
    row[member >> 6] |= bit(member & 63)


cdef inline void discard_member(Bits* row, int member) noexcept nogil:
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
