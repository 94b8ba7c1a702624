# Every layout of some letters on a shape, and for each pair of letters the layouts that part them.
#
# Letters are known here by their numbers. A spot with a parent takes a later letter than its
# parent does, which leaves one layout of each that a symmetry of the shape makes alike.

cdef struct LayoutTable:
    int spots, pairs
    Spots clashes[MOST_SPOTS]
    Spots children[MOST_SPOTS]
    Spots neighbours[MOST_SPOTS]  # for each letter, the earlier ones that may not share its sides
    uint8_t letter_at[MOST_SPOTS]  # the layout in hand, and its inverse
    uint8_t spot_of[MOST_SPOTS]
    uint8_t* letters  # by layout, then spot
    size_t count, room, strips
    LayoutBits* apart  # by strip, then pair
    void* memory


cdef inline int pair_of(int a, int b) noexcept nogil:
    return max(a, b) * (max(a, b) - 1) // 2 + min(a, b)


cdef inline int find_placings(
    LayoutTable* placings, tuple clashes, tuple parents, tuple neighbours, Clock* clock
) except -1:
    cdef int spot
    cdef Spots roots = 0
    if not 2 <= len(clashes) == len(parents) == len(neighbours) <= MOST_SPOTS:
        raise ValueError("too many or too few spots")
    placings.spots, placings.pairs = len(clashes), pair_of(len(clashes), 0)
    for spot in range(placings.spots):
        placings.clashes[spot] = <Spots>clashes[spot] & bits_below(placings.spots)
        placings.neighbours[spot] = <Spots>neighbours[spot] & bits_below(spot)
        if 0 <= parents[spot] < spot:
            placings.children[<int>parents[spot]] |= bit(spot)
        else:
            roots |= bit(spot)
    with nogil:
        _place_letter(placings, 0, roots, clock)
        _part_pairs(placings, clock)
    return 0


cdef inline void free_placings(LayoutTable* placings) noexcept nogil:
    free(placings.letters)
    free(placings.memory)


cdef inline int _place_letter(
    LayoutTable* placings, int letter, Spots ready, Clock* clock
) except -1 nogil:
    """Put this letter, and those after it, on the spots whose parents have theirs."""
    cdef Spots options = ready, others
    cdef int spot
    tick(clock, 4)
    if not ready:
        return _keep_layout(placings)
    others = placings.neighbours[letter]
    while others:
        options &= ~placings.clashes[placings.spot_of[lowest_bit(others)]]
        others &= others - 1
    while options:
        spot = lowest_bit(options)
        options &= options - 1
        placings.letter_at[spot], placings.spot_of[letter] = letter, spot
        _place_letter(placings, letter + 1, ready ^ bit(spot) | placings.children[spot], clock)
    return 0


cdef inline int _keep_layout(LayoutTable* placings) except -1 nogil:
    cdef size_t size = placings.spots
    placings.letters = <uint8_t*>grown(placings.letters, &placings.room, placings.count + 1, size)
    memcpy(placings.letters + placings.count * size, placings.letter_at, size)
    placings.count += 1
    return 0


cdef inline int _part_pairs(LayoutTable* placings, Clock* clock) except -1 nogil:
    cdef size_t first, layout
    cdef int pair, word
    cdef LayoutBits* apart
    placings.strips = (placings.count + STRIP_BITS - 1) // STRIP_BITS
    placings.memory = zeroed(placings.strips * placings.pairs, sizeof(LayoutBits))
    placings.apart = <LayoutBits*>line_aligned(placings.memory)
    for first in range(0, placings.count, 64):
        tick(clock, 32 * placings.spots)
        apart = placings.apart + first // STRIP_BITS * placings.pairs
        word = first // 64 % STRIP_WORDS
        for pair in range(placings.pairs):
            apart[pair].bits[word] = bits_below(min(placings.count - first, <size_t>64))
        for layout in range(first, min(first + 64, placings.count)):
            _strike_sharers(placings, layout, apart, word)
    return 0


cdef inline void _strike_sharers(
    LayoutTable* placings, size_t layout, LayoutBits* apart, int word
) noexcept nogil:
    cdef const uint8_t* letters = placings.letters + layout * placings.spots
    cdef Spots others
    cdef int spot, pair
    for spot in range(placings.spots):
        others = placings.clashes[spot] & bits_below(spot)
        while others:
            pair = pair_of(letters[spot], letters[lowest_bit(others)])
            apart[pair].bits[word] &= ~bit(layout % 64)
            others &= others - 1
