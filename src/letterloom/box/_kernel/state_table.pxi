# A hash table of states: a set of spots with a tag, and a value for each.

cdef struct StateEntry:
    Spots visited
    uint32_t tag  # never 0 in a used entry
    uint32_t value


cdef struct StateTable:
    StateEntry* entries
    size_t size  # a power of two
    size_t used
    size_t most_bytes


cdef inline size_t _first_slot(StateTable* table, Spots visited, uint32_t tag) noexcept nogil:
    cdef uint64_t mixed = (visited ^ visited >> 29 ^ <uint64_t>tag << 40) * 0x9E3779B97F4A7C15ULL
    return ((mixed ^ mixed >> 32) * 0xBF58476D1CE4E5B9ULL) >> 24 & (table.size - 1)


cdef inline StateEntry* find_entry(StateTable* table, Spots visited, uint32_t tag) noexcept nogil:
    """The entry of this key, or the empty one where it belongs."""
    cdef size_t place = _first_slot(table, visited, tag)
    cdef StateEntry* entry = &table.entries[place]
    while entry.tag and (entry.tag != tag or entry.visited != visited):
        place = (place + 1) & (table.size - 1)
        entry = &table.entries[place]
    return entry


cdef inline int reset_table(StateTable* table, size_t size) except -1 nogil:
    cdef StateEntry* entries = <StateEntry*>zeroed(size, sizeof(StateEntry))
    free(table.entries)
    table.entries, table.size, table.used = entries, size, 0
    return 0


cdef inline int make_room(StateTable* table) except -1 nogil:
    """Whether one more key fits within the table's memory."""
    return 4 * table.used < 3 * table.size or _enlarge(table)


cdef inline int _enlarge(StateTable* table) except -1 nogil:
    if 3 * table.size * sizeof(StateEntry) > table.most_bytes:
        return False
    cdef StateEntry* old = table.entries
    cdef size_t i, old_size = table.size
    table.entries = <StateEntry*>zeroed(2 * old_size, sizeof(StateEntry))
    table.size = 2 * old_size
    for i in range(old_size):
        if old[i].tag:
            find_entry(table, old[i].visited, old[i].tag)[0] = old[i]
    free(old)
    return True


cdef inline int remember(
    StateTable* table, Spots visited, uint32_t tag, uint32_t value
) except -1 nogil:
    """Store a value. A table that is full starts afresh, which costs time but no answer."""
    if not make_room(table):
        memset(table.entries, 0, table.size * sizeof(StateEntry))
        table.used = 0
    cdef StateEntry* entry = find_entry(table, visited, tag)
    table.used += not entry.tag
    entry.visited, entry.tag, entry.value = visited, tag, value
    return 0
