# A bit for each of 1,024 layouts, and counters for them all that are sliced into such bits.

cdef enum:
    STRIP_BITS = 1024
    STRIP_WORDS = STRIP_BITS // 64
    MOST_PLANES = 48


cdef struct LayoutBits:
    uint64_t bits[STRIP_WORDS]


cdef struct Counters:
    LayoutBits* planes  # by strip, then binary digit
    void* memory
    size_t strips
    int depth  # the digits in use
    uint64_t total  # of the additions, so no counter is higher


cdef inline void copy_strip(LayoutBits* strip, const LayoutBits* source) noexcept nogil:
    cdef int i
    for i in range(2 * LANES_PER_LINE):
        (<Lanes*>strip)[i] = (<Lanes*>source)[i]


cdef inline void keep_common(LayoutBits* strip, const LayoutBits* other) noexcept nogil:
    cdef int i
    for i in range(2 * LANES_PER_LINE):
        (<Lanes*>strip)[i] &= (<Lanes*>other)[i]


cdef inline void add_three(
    LayoutBits* digit, const LayoutBits* other, LayoutBits* carry
) noexcept nogil:
    """A full adder: the sum is left in `digit`, and what is carried in `carry`."""
    cdef Lanes one, two, three
    cdef int i
    for i in range(2 * LANES_PER_LINE):
        one, two, three = (<Lanes*>digit)[i], (<Lanes*>other)[i], (<Lanes*>carry)[i]
        (<Lanes*>digit)[i] = one ^ two ^ three
        (<Lanes*>carry)[i] = one & two | (one ^ two) & three


cdef inline void add_strip(
    LayoutBits* planes, LayoutBits* waiting, int added, LayoutBits* strip
) noexcept nogil:
    """Count a strip, after `added` others. At each digit a strip waits until a second comes, so
    an addition costs one adder on average, however far its carries would have rippled."""
    cdef int digit = 0
    while added >> digit & 1:
        add_three(&planes[digit], &waiting[digit], strip)
        digit += 1
    copy_strip(&waiting[digit], strip)


cdef inline void add_waiting(
    LayoutBits* planes, LayoutBits* waiting, uint64_t added, int depth
) noexcept nogil:
    cdef LayoutBits carry, nothing
    cdef int digit
    memset(&nothing, 0, sizeof(LayoutBits))
    carry = nothing
    for digit in range(depth):
        add_three(&planes[digit], &waiting[digit] if added >> digit & 1 else &nothing, &carry)


cdef inline int start_counters(Counters* counters, size_t strips) except -1 nogil:
    counters.memory = zeroed(strips * MOST_PLANES, sizeof(LayoutBits))
    counters.planes, counters.strips = <LayoutBits*>line_aligned(counters.memory), strips
    return 0


cdef inline LayoutBits* planes_of(Counters* counters, size_t strip) noexcept nogil:
    return counters.planes + strip * MOST_PLANES


cdef inline void make_room_for(Counters* counters, int64_t additions) noexcept nogil:
    cdef size_t strip
    counters.total += additions
    while counters.total >> counters.depth and counters.depth < MOST_PLANES:
        for strip in range(counters.strips):
            memset(planes_of(counters, strip) + counters.depth, 0, sizeof(LayoutBits))
        counters.depth += 1


cdef inline uint64_t count_at(Counters* counters, size_t layout) noexcept nogil:
    cdef LayoutBits* planes = planes_of(counters, layout // STRIP_BITS)
    cdef uint64_t count = 0
    cdef int digit
    for digit in range(counters.depth):
        count |= (planes[digit].bits[layout // 64 % STRIP_WORDS] >> layout % 64 & 1) << digit
    return count


cdef inline void find_at_least(
    Counters* counters, size_t strip, uint64_t least, LayoutBits* found
) noexcept nogil:
    """Which counters of a strip have reached a number: a comparison from the lowest digit up."""
    cdef LayoutBits* planes = planes_of(counters, strip)
    cdef int digit, i
    memset(found, 0 if least >> counters.depth else -1, sizeof(LayoutBits))
    for digit in range(0 if least >> counters.depth else counters.depth):
        if least >> digit & 1:
            keep_common(found, &planes[digit])
        else:
            for i in range(2 * LANES_PER_LINE):
                (<Lanes*>found)[i] |= (<Lanes*>&planes[digit])[i]
