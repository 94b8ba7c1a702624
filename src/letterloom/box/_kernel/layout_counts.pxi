# Counting chains on all layouts at once.
#
# Chains are found once, as if no two letters shared a side. The layouts that play a word are those
# that part each of its pairs, and those that play a chain play all its words. Chains are counted
# in batches, a strip of layouts at a time, so that the bits of their words stay in the cache.

cdef enum:
    LONGEST_CHAIN = 8
    BATCH_WORDS = 4096
    BATCH_LINKS = 1 << 16
    BATCH_PAIRS = 1 << 16
    LONGEST_ROUTE = 255


cdef struct ChainBatch:
    LayoutBits playing[BATCH_WORDS]  # which layouts of the strip in hand play each word
    LayoutBits waiting[MOST_PLANES]
    int length, chain_count, word_count
    uint16_t links[BATCH_LINKS]  # the words of each chain
    int moves[BATCH_WORDS]
    int routes[BATCH_WORDS + 1]  # where the pairs of each word begin
    uint16_t pairs[BATCH_PAIRS]


cdef struct LayoutCount:
    LayoutTable placings
    Board board  # the letters in hand, with a side for each
    Moves moves
    SieveBlocks* sieve
    Clock clock
    Counters* counters
    Spots goal
    int chain[LONGEST_CHAIN]
    ChainBatch* batch
    void* batch_memory
    uint16_t* places  # for each move, 1 + its place in the batch, or 0
    size_t place_room


cdef inline int start_layout_count(LayoutCount* spread, SieveBlocks* sieve) except -1 nogil:
    spread.sieve, spread.batch_memory = sieve, allocated(sizeof(ChainBatch) + 64, 1)
    spread.batch = <ChainBatch*>line_aligned(spread.batch_memory)
    return 0


cdef inline void free_layout_count(LayoutCount* spread) noexcept nogil:
    free_placings(&spread.placings)
    free_moves(&spread.moves)
    free(spread.batch_memory)
    free(spread.places)


cdef inline int count_chains(
    LayoutCount* spread, Counters* counters, int length, Spots goal
) except -1 nogil:
    """Count the chains that have visited the goal with their last word, and not before."""
    cdef ChainBatch* batch = spread.batch
    cdef size_t count = spread.moves.count
    spread.places = <uint16_t*>grown(spread.places, &spread.place_room, count, sizeof(uint16_t))
    memset(spread.places, 0, count * sizeof(uint16_t))
    spread.counters, spread.goal = counters, goal
    counters.depth = counters.total = 0
    batch.length = length
    batch.chain_count = batch.word_count = batch.routes[0] = 0
    _extend_chains(spread, 0, spread.moves.spots, goal)
    return _count_batch(spread)


cdef inline int _extend_chains(
    LayoutCount* spread, int depth, int spot, Spots missing
) except -1 nogil:
    cdef Moves* moves = &spread.moves
    cdef int number, left = spread.batch.length - depth - 1
    cdef Spots rest
    if not left:
        return _end_chains(spread, depth, spot, missing)
    tick(&spread.clock, 4 * (moves.end[spot] - moves.begin[spot]))
    for number in range(moves.begin[spot], moves.end[spot]):
        spread.chain[depth], rest = number, missing & ~moves.list[number].visited
        if (left > 1 or may_finish(moves, moves.list[number].last, rest)) and rest:
            _extend_chains(spread, depth + 1, moves.list[number].last, rest)
    return 0


cdef inline int _end_chains(
    LayoutCount* spread, int depth, int spot, Spots missing
) except -1 nogil:
    cdef int chunk
    cdef uint64_t hits
    for chunk in range(first_chunk(&spread.moves, spot), end_chunk(&spread.moves, spot)):
        hits = moves_visiting(&spread.moves, chunk, spot, missing)
        while hits:
            spread.chain[depth] = 64 * chunk + lowest_bit(hits)
            _enlist_chain(spread)
            hits &= hits - 1
    return 0


cdef inline int _enlist_chain(LayoutCount* spread) except -1 nogil:
    cdef ChainBatch* batch = spread.batch
    cdef int i
    if (
        (batch.chain_count + 1) * batch.length > BATCH_LINKS
        or batch.word_count + batch.length > BATCH_WORDS
        or batch.routes[batch.word_count] + batch.length * LONGEST_ROUTE > BATCH_PAIRS
    ):
        _count_batch(spread)
    for i in range(batch.length):
        if not spread.places[spread.chain[i]]:
            _enlist_word(spread, spread.chain[i])
        batch.links[batch.chain_count * batch.length + i] = spread.places[spread.chain[i]] - 1
    batch.chain_count += 1
    return 0


cdef inline int pair_at(LayoutCount* spread, int move, int step) noexcept nogil:
    cdef uint32_t number = spread.moves.words[move].number
    cdef const uint8_t* word = spread.sieve.text + spread.sieve.offsets[number]
    cdef Spots* spots_of = spread.board.spots_of
    return pair_of(lowest_bit(spots_of[word[step]]), lowest_bit(spots_of[word[step + 1]]))


cdef inline void _enlist_word(LayoutCount* spread, int move) noexcept nogil:
    cdef ChainBatch* batch = spread.batch
    cdef int i, begin = batch.routes[batch.word_count], steps = spread.moves.list[move].steps
    for i in range(steps):
        batch.pairs[begin + i] = pair_at(spread, move, i)
    batch.moves[batch.word_count] = move
    batch.word_count += 1
    batch.routes[batch.word_count], spread.places[move] = begin + steps, batch.word_count


cdef inline int _count_batch(LayoutCount* spread) except -1 nogil:
    cdef ChainBatch* batch = spread.batch
    cdef size_t strip
    cdef int i
    make_room_for(spread.counters, batch.chain_count)
    for strip in range(spread.placings.strips if batch.chain_count else 0):
        tick(&spread.clock, batch.chain_count * batch.length + batch.routes[batch.word_count] // 2)
        if spread.sieve.is_wide:
            _count_strip_wide(spread, strip)
        else:
            _count_strip(spread, strip)
    for i in range(batch.word_count):
        spread.places[batch.moves[i]] = 0
    batch.chain_count = batch.word_count = 0
    return 0


cdef inline void _count_strip(LayoutCount* spread, size_t strip) noexcept nogil:
    cdef ChainBatch* batch = spread.batch
    cdef const LayoutBits* apart = spread.placings.apart + strip * spread.placings.pairs
    cdef LayoutBits* planes = planes_of(spread.counters, strip)
    cdef const uint16_t* links = batch.links
    cdef int word, chain, i, length = batch.length
    cdef LayoutBits playing
    for word in range(batch.word_count):
        copy_strip(&playing, &apart[batch.pairs[batch.routes[word]]])
        for i in range(batch.routes[word] + 1, batch.routes[word + 1]):
            keep_common(&playing, &apart[batch.pairs[i]])
        copy_strip(&batch.playing[word], &playing)
    for chain in range(batch.chain_count):
        copy_strip(&playing, &batch.playing[links[0]])
        for i in range(1, length):
            keep_common(&playing, &batch.playing[links[i]])
        add_strip(planes, batch.waiting, chain, &playing)
        links += length
    add_waiting(planes, batch.waiting, batch.chain_count, spread.counters.depth)


cdef inline Wide _count_strip_wide(LayoutCount* spread, size_t strip) noexcept nogil:
    _count_strip(spread, strip)
