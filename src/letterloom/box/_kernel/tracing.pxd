# Finding the moves of a box: each word that passes the sieve, in each way that it can be traced.

from libc.stdint cimport int64_t, uint8_t, uint32_t
from libc.stdlib cimport qsort

from letterloom._base.bits cimport bit, lowest_bit
from letterloom._base.clock cimport Clock, tick
from letterloom._base.memory cimport grown
from letterloom.box._kernel.board cimport MOST_SPOTS, Board, Spots
from letterloom.box._kernel.moves cimport Move, Moves, Word, index_moves
from letterloom.box._kernel.sieve cimport (
    BLOCK_WORDS, Blocks, Outline, Strike, fetch_rows, outline_of, survivors,
)
from letterloom.words.internal cimport BLOCKED

cdef enum:
    MOST_MOVES = 1 << 22
    MOST_TRACINGS = 1 << 15  # of one word


cdef inline int _add_move(Moves* moves, Spots visited, int first, int last) except -1 nogil:
    if <size_t>moves.count == moves.room:
        moves.list = <Move*>grown(moves.list, &moves.room, moves.count + 1, sizeof(Move))
    cdef Move* move = &moves.list[moves.count]
    move.visited, move.first, move.last = visited, first, last
    moves.count += 1
    return 0


cdef inline int _compare_moves(const void* one, const void* other) noexcept nogil:
    cdef const Move* a = <const Move*>one
    cdef const Move* b = <const Move*>other
    if a.visited != b.visited:
        return -1 if a.visited < b.visited else 1
    return (a.first - b.first) * MOST_SPOTS + a.last - b.last


cdef inline int _trace(
    Moves* moves, Board* board, const uint8_t* word, int length, int most, Clock* clock
) except -1 nogil:
    """Add a move for each different tracing of the word, or for `most` if there are more."""
    cdef int base = moves.count, place, i, grown_from, kept, spot
    cdef Spots options = board.spots_of[word[0]]
    cdef Move tracing
    cdef Move* found
    while options:
        _add_move(moves, options & -options, lowest_bit(options), lowest_bit(options))
        options &= options - 1
    for place in range(1, length):
        grown_from = moves.count
        for i in range(base, grown_from):
            tracing = moves.list[i]
            options = board.spots_of[word[place]] & ~board.clashes[tracing.last]
            while options:
                spot = lowest_bit(options)
                _add_move(moves, tracing.visited | bit(spot), tracing.first, spot)
                options &= options - 1
        found, kept = moves.list + grown_from, 0
        tick(clock, 32 * (moves.count - grown_from))
        qsort(found, moves.count - grown_from, sizeof(Move), _compare_moves)
        for i in range(moves.count - grown_from):
            if not kept or _compare_moves(&found[i], &found[kept - 1]):
                found[kept] = found[i]
                kept += 1
        moves.has_every_tracing &= kept <= most
        moves.count = base + min(kept, most)
        for i in range(min(kept, most)):
            # An even spread that shifts from word to word, so that no copy is always passed over.
            moves.list[base + i] = found[
                (<int64_t>i * kept + moves.word_count % kept) // most if kept > most else i
            ]
    return 0


cdef inline bint _is_wanted(Board* board, Outline* word) noexcept nogil:
    return (
        (word.length >= board.min_length)
        & (not word.level & ~board.max_level & BLOCKED)
        & (word.level & ~BLOCKED <= board.max_level & ~BLOCKED)
    )


cdef inline void _add_sieved(
    Moves* moves, Board* board, uint32_t number, Outline* word
) noexcept nogil:
    """Add a word that is known to be playable, in just one way. There must be room for it."""
    cdef Spots visited = 0
    cdef int byte
    for byte in range(4):
        visited |= board.spots_of_classes[byte][word.classes >> 8 * byte & 255]
    moves.list[moves.count] = Move(
        visited, moves.count, board.spot_of[word.first], board.spot_of[word.last], word.length - 1
    )
    moves.words[moves.count] = Word(number, moves.count)
    moves.word_count = moves.count = moves.count + _is_wanted(board, word)


cdef inline int _add_traced(
    Moves* moves, Board* board, Blocks* sieve, uint32_t number, int most, Clock* clock
) except -1 nogil:
    cdef int i, length = sieve.lengths[number], first_move = moves.count
    _trace(moves, board, sieve.text + sieve.offsets[number], length, most, clock)
    for i in range(first_move, moves.count):
        moves.list[i].word, moves.list[i].steps = moves.word_count, length - 1
    moves.words[moves.word_count] = Word(number, first_move)
    moves.word_count += moves.count > first_move
    return 0


cdef inline int _add_block(
    Moves* moves, Board* board, Blocks* sieve, Strike* strike, uint32_t* passed, int count,
    int most, Clock* clock,
) except -1 nogil:
    cdef Outline outline
    cdef int i
    moves.words = <Word*>grown(
        moves.words, &moves.word_room, moves.word_count + count + 1, sizeof(Word)
    )
    moves.list = <Move*>grown(moves.list, &moves.room, moves.count + count, sizeof(Move))
    for i in range(count):
        outline = outline_of(sieve, strike, passed[i])
        if moves.count > MOST_MOVES - MOST_TRACINGS:
            moves.has_every_tracing = False
        elif board.is_sieved_exactly:
            _add_sieved(moves, board, passed[i], &outline)
        elif _is_wanted(board, &outline):
            _add_traced(moves, board, sieve, passed[i], most, clock)
    return 0


cdef inline int find_moves(
    Moves* moves, Board* board, Blocks* sieve, Strike* strike, int* blocks, int count, Clock* clock
) except -1 nogil:
    cdef uint32_t passed[2][BLOCK_WORDS + 1]
    cdef int i, found, waiting, candidates = 0, most = MOST_TRACINGS
    while True:
        moves.count = moves.word_count = waiting = 0
        moves.has_every_tracing = True
        # Three blocks are in hand at once, so that memory is fetched well before it is read.
        for i in range(count + 1):
            if i + 1 < count:
                fetch_rows(sieve, strike, blocks[i + 1])
            found = survivors(sieve, strike, blocks[i], passed[i % 2]) if i < count else 0
            _add_block(moves, board, sieve, strike, passed[1 - i % 2], waiting, most, clock)
            waiting, candidates = found, candidates + found
        if moves.has_every_tracing or most < MOST_TRACINGS or not board.has_repeats:
            break
        # Too many to hold: give each word an equal share, which is enough to find good chains.
        most = max(4, min(MOST_MOVES // 4 // candidates, 256))
    moves.words[moves.word_count].first_move = moves.count
    _mark_required(moves, board)
    return index_moves(moves, board)


cdef inline void _mark_required(Moves* moves, Board* board) noexcept nogil:
    cdef int required, i
    for required in range(board.required_count):
        for i in range(moves.count):
            if moves.words[moves.list[i].word].number == board.required[required]:
                moves.list[i].visited |= bit(board.spots + required)
