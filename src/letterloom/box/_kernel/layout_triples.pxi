# Counting chains of three words on all layouts at once, without visiting each.
#
# Openings of two words that end on one spot and miss the same letters have the same endings. So on
# each layout the openings and the endings are counted apart, and multiplied.

cdef enum:
    FACTOR_PLANES = 32
    EFFORT_PER_OPENING = 3


cdef struct Opening:
    int first, second


cdef struct PartialCount:
    LayoutBits planes[FACTOR_PLANES]
    LayoutBits waiting[FACTOR_PLANES]
    int count, depth


cdef struct Triples:
    LayoutBits* playing  # which layouts of the strip in hand play each word
    Opening* openings  # by bucket, which is a spot and the subset key of what is missing
    int* begins  # of each bucket, and last their end


cdef inline int count_triples(LayoutCount* spread, Counters* counters, Spots goal) except -1 nogil:
    cdef Triples triples = Triples(NULL, NULL, NULL)
    cdef void* memory = allocated(spread.moves.count + 1, sizeof(LayoutBits))
    cdef int bucket, buckets = spread.moves.spots << KEY_SPOTS
    cdef size_t strip
    triples.playing = <LayoutBits*>line_aligned(memory)
    spread.counters, spread.goal = counters, goal
    counters.depth = counters.total = 0
    try:
        triples.begins = <int*>zeroed(buckets + 1, sizeof(int))
        _sort_openings(spread, &triples)
        for bucket in range(buckets):
            triples.begins[bucket + 1] += triples.begins[bucket]
        triples.openings = <Opening*>allocated(triples.begins[buckets], sizeof(Opening))
        _sort_openings(spread, &triples)
        for strip in range(spread.placings.strips):
            tick(&spread.clock, buckets + EFFORT_PER_OPENING * <int64_t>triples.begins[buckets])
            if spread.sieve.is_wide:
                _count_triples_wide(spread, &triples, strip)
            else:
                _count_triples(spread, &triples, strip)
    finally:
        free(memory)
        free(triples.openings)
        free(triples.begins)
    return 0


cdef inline int _sort_openings(LayoutCount* spread, Triples* triples) except -1 nogil:
    """A counting sort: a first pass sizes the buckets, and a second fills each from its end."""
    cdef Moves* moves = &spread.moves
    cdef int first, second, spot, joint
    cdef int* bucket
    cdef Spots missing
    for first in range(moves.count):
        joint = moves.list[first].last
        tick(&spread.clock, 8 + moves.end[joint] - moves.begin[joint])
        for second in range(moves.begin[joint], moves.end[joint]):
            spot, missing = moves.list[second].last, _missing(spread, Opening(first, second))
            if missing and may_finish(moves, spot, missing):
                bucket = triples.begins + (spot << KEY_SPOTS) + subset_key(moves, missing)
                bucket[0] += -1 if triples.openings else 1
                if triples.openings:
                    triples.openings[bucket[0]] = Opening(first, second)
    return 0


cdef inline Spots _missing(LayoutCount* spread, Opening opening) noexcept nogil:
    cdef const Move* moves = spread.moves.list
    return spread.goal & ~(moves[opening.first].visited | moves[opening.second].visited)


cdef inline void _count_triples(LayoutCount* spread, Triples* triples, size_t strip) noexcept nogil:
    cdef PartialCount openings, endings
    cdef Spots missing
    cdef int move, bucket, begin = 0
    for move in range(spread.moves.count):
        _find_playing(spread, strip, move, &triples.playing[move])
    for bucket in range(spread.moves.spots << KEY_SPOTS):
        while begin < triples.begins[bucket + 1]:
            missing = _missing(spread, triples.openings[begin])
            _take_openings(spread, triples, begin, triples.begins[bucket + 1], missing, &openings)
            _take_endings(&spread.moves, triples, bucket >> KEY_SPOTS, missing, &endings)
            if not strip:
                make_room_for(spread.counters, <int64_t>openings.count * endings.count)
            _add_product(spread.counters, strip, &openings, &endings)
            begin += openings.count


cdef inline Wide _count_triples_wide(
    LayoutCount* spread, Triples* triples, size_t strip
) noexcept nogil:
    _count_triples(spread, triples, strip)


cdef inline void _find_playing(
    LayoutCount* spread, size_t strip, int move, LayoutBits* found
) noexcept nogil:
    cdef const LayoutBits* apart = spread.placings.apart + strip * spread.placings.pairs
    cdef int step
    memset(found, -1, sizeof(LayoutBits))
    for step in range(spread.moves.list[move].steps):
        keep_common(found, &apart[pair_at(spread, move, step)])


cdef inline void _take_openings(
    LayoutCount* spread, Triples* triples, int begin, int end, Spots missing, PartialCount* factor
) noexcept nogil:
    """Count those that miss just these spots, and move them to the front."""
    cdef Opening* openings = triples.openings + begin
    cdef Opening opening
    cdef LayoutBits playing
    cdef int place
    factor.count = factor.depth = 0
    for place in range(end - begin):
        opening = openings[place]
        if _missing(spread, opening) == missing:
            openings[place], openings[factor.count] = openings[factor.count], opening
            copy_strip(&playing, &triples.playing[opening.first])
            keep_common(&playing, &triples.playing[opening.second])
            _add_to_factor(factor, &playing)
    add_waiting(factor.planes, factor.waiting, factor.count, factor.depth)


cdef inline void _take_endings(
    Moves* moves, Triples* triples, int spot, Spots missing, PartialCount* factor
) noexcept nogil:
    cdef int chunk
    cdef uint64_t hits
    cdef LayoutBits playing
    factor.count = factor.depth = 0
    for chunk in range(first_chunk(moves, spot), end_chunk(moves, spot)):
        hits = moves_visiting(moves, chunk, spot, missing)
        while hits:
            copy_strip(&playing, &triples.playing[64 * chunk + lowest_bit(hits)])
            _add_to_factor(factor, &playing)
            hits &= hits - 1
    add_waiting(factor.planes, factor.waiting, factor.count, factor.depth)


cdef inline void _add_to_factor(PartialCount* factor, LayoutBits* strip) noexcept nogil:
    if (factor.count + 1) >> factor.depth:
        memset(&factor.planes[factor.depth], 0, sizeof(LayoutBits))
        factor.depth += 1
    add_strip(factor.planes, factor.waiting, factor.count, strip)
    factor.count += 1


cdef inline void _add_product(
    Counters* counters, size_t strip, PartialCount* one, PartialCount* other
) noexcept nogil:
    """Long multiplication, a binary digit of `other` at a time."""
    cdef LayoutBits* planes = planes_of(counters, strip)
    cdef LayoutBits term, carry
    cdef int shift, digit
    for shift in range(other.depth):
        memset(&carry, 0, sizeof(LayoutBits))
        for digit in range(counters.depth - shift):
            if digit < one.depth:
                copy_strip(&term, &one.planes[digit])
                keep_common(&term, &other.planes[shift])
            elif digit == one.depth:
                memset(&term, 0, sizeof(LayoutBits))
            add_three(&planes[shift + digit], &term, &carry)
