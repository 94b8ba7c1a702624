# Memory, sorting, a hash table, and the meter that stops a search.

cdef extern from *:
    """
    #if defined(__GNUC__)
    #define ll_prefetch(address) __builtin_prefetch(address)
    #else
    #define ll_prefetch(address) ((void)(address))
    #endif
    """
    void prefetch "ll_prefetch"(const void* address) noexcept nogil

ctypedef uint64_t Spots  # a set of spots, a bit each

cdef enum:
    MOST_SPOTS = 64
    UNLIMITED = 60000  # as a number of words or steps
    POLL_INTERVAL = 1 << 18


cdef inline Spots bit(int number) noexcept nogil:
    return <Spots>1 << number


cdef inline Spots bits_below(int number) noexcept nogil:
    return bit(number) - 1 if number < 64 else ~<Spots>0


cdef int out_of_memory() except -1 nogil:
    with gil:
        raise MemoryError


cdef void* zeroed(size_t count, size_t size) except NULL nogil:
    cdef void* memory = calloc(count + 1, size)
    if not memory:
        out_of_memory()
    return memory


cdef void* grown(void* memory, size_t* room, size_t needed, size_t size) except NULL nogil:
    """The array with room for `needed` items. On failure the old one is still valid."""
    if memory and needed <= room[0]:
        return memory
    needed = max(needed, room[0] + room[0] // 2, <size_t>1024)
    memory = realloc(memory, needed * size)
    if not memory:
        out_of_memory()
    room[0] = needed
    return memory


cdef int sort_keys(uint64_t* keys, size_t count, int low_bit) except -1 nogil:
    """A stable radix sort on the bits from `low_bit` up."""
    cdef uint64_t* spare = <uint64_t*>zeroed(count, sizeof(uint64_t))
    cdef uint64_t varying = 0
    cdef size_t i, total
    cdef size_t places[256]
    cdef int shift, digit
    for i in range(count):
        varying |= keys[i] ^ keys[0]
    for shift in range(low_bit, 64, 8):
        if not varying >> shift & 255:
            continue
        memset(places, 0, sizeof(places))
        for i in range(count):
            places[keys[i] >> shift & 255] += 1
        total = 0
        for digit in range(256):
            total, places[digit] = total + places[digit], total
        for i in range(count):
            digit = keys[i] >> shift & 255
            spare[places[digit]] = keys[i]
            places[digit] += 1
        memcpy(keys, spare, count * sizeof(uint64_t))
    free(spare)
    return 0


cdef struct Meter:
    int64_t work
    int64_t next_poll
    int64_t allowance
    PyObject* deadline


cdef inline int spend(Meter* meter, int64_t work) except -1 nogil:
    meter.work += work
    return poll(meter) if meter.work > meter.next_poll else 0


cdef int poll(Meter* meter) except -1 with gil:
    if (<object>meter.deadline).expired():
        raise OutOfTimeError
    if meter.work > meter.allowance:
        raise OutOfEffortError
    meter.next_poll = min(meter.work + POLL_INTERVAL, meter.allowance)
    return 0


cdef struct Entry:
    Spots visited
    uint32_t tag  # never 0 in a used entry
    uint32_t value


cdef struct Table:
    Entry* entries
    size_t size  # a power of two
    size_t used
    size_t most_bytes


cdef inline size_t home(Table* table, Spots visited, uint32_t tag) noexcept nogil:
    cdef uint64_t mixed = (visited ^ visited >> 29 ^ <uint64_t>tag << 40) * 0x9E3779B97F4A7C15ULL
    return ((mixed ^ mixed >> 32) * 0xBF58476D1CE4E5B9ULL) >> 24 & (table.size - 1)


cdef inline Entry* probe(Table* table, Spots visited, uint32_t tag) noexcept nogil:
    """The entry of this key, or the empty one where it belongs."""
    cdef size_t place = home(table, visited, tag)
    cdef Entry* entry = &table.entries[place]
    while entry.tag and (entry.tag != tag or entry.visited != visited):
        place = (place + 1) & (table.size - 1)
        entry = &table.entries[place]
    return entry


cdef int reset_table(Table* table, size_t size) except -1 nogil:
    cdef Entry* entries = <Entry*>zeroed(size, sizeof(Entry))
    free(table.entries)
    table.entries, table.size, table.used = entries, size, 0
    return 0


cdef inline int make_room(Table* table) except -1 nogil:
    """Whether one more key fits within the table's memory."""
    return 4 * table.used < 3 * table.size or enlarge(table)


cdef int enlarge(Table* table) except -1 nogil:
    if 3 * table.size * sizeof(Entry) > table.most_bytes:
        return False
    cdef Entry* old = table.entries
    cdef size_t i, old_size = table.size
    table.entries = <Entry*>zeroed(2 * old_size, sizeof(Entry))
    table.size = 2 * old_size
    for i in range(old_size):
        if old[i].tag:
            probe(table, old[i].visited, old[i].tag)[0] = old[i]
    free(old)
    return True


cdef int remember(Table* table, Spots visited, uint32_t tag, uint32_t value) except -1 nogil:
    """Store a value. A table that is full starts afresh, which costs time but no answer."""
    if not make_room(table):
        memset(table.entries, 0, table.size * sizeof(Entry))
        table.used = 0
    cdef Entry* entry = probe(table, visited, tag)
    table.used += not entry.tag
    entry.visited, entry.tag, entry.value = visited, tag, value
    return 0
