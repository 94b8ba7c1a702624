# Finding the moves of a box: each word that passes the sieve, in each way that it can be traced.

from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free, qsort

from letterloom._base.bits cimport bit, lowest_bit, popcount
from letterloom._base.clock cimport Clock, tick
from letterloom._base.memory cimport allocated, grown
from letterloom._base.wide cimport Wide
from letterloom.box._kernel.board cimport MOST_SPOTS, Board, Spots
from letterloom.box._kernel.moves cimport Move, Moves, Word, index_moves
from letterloom.box._kernel.sieve cimport (
    BLOCK_WORDS, ROW_WORDS, Blocks, Outline, Passed, Strike, choose_rows, outline_of, select_blocks,
    sift,
)
from letterloom.words.internal cimport BLOCKED

cdef enum:
    MOST_MOVES = 1 << 22
    MOST_TRACINGS = 1 << 15  # of one word


cdef struct Sifting:
    Blocks* sieve
    Board* board
    Strike strike
    Passed* passed
    int blocks
    uint32_t* numbers  # of the words that passed
    int count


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


cdef inline void _add_sieved(Moves* moves, Sifting* sifting) noexcept nogil:
    """Add words that are known to be playable, each in just one way. There must be room."""
    cdef Board* board = sifting.board
    cdef Outline word
    cdef Spots visited
    cdef uint32_t number
    cdef int i, byte, count = 0
    for i in range(sifting.count):
        number = sifting.numbers[i]
        word, visited = outline_of(sifting.sieve, &sifting.strike, number), 0
        for byte in range(4):
            visited |= board.spots_of_classes[byte][word.classes >> 8 * byte & 255]
        moves.list[count] = Move(
            visited, count, board.spot_of[word.first], board.spot_of[word.last], word.length - 1
        )
        moves.words[count] = Word(number, count)
        count += _is_wanted(board, &word)
    moves.word_count = moves.count = count


cdef inline int _add_traced(
    Moves* moves, Sifting* sifting, int most, Clock* clock
) except -1 nogil:
    cdef Blocks* sieve = sifting.sieve
    cdef Outline word
    cdef uint32_t number
    cdef const uint8_t* letters
    cdef int i, move, first_move
    moves.count = moves.word_count = 0
    moves.has_every_tracing = True
    for i in range(sifting.count):
        number, first_move = sifting.numbers[i], moves.count
        word = outline_of(sieve, &sifting.strike, number)
        if moves.count > MOST_MOVES - MOST_TRACINGS:
            moves.has_every_tracing = False
        elif _is_wanted(sifting.board, &word):
            letters = sieve.text + sieve.offsets[number]
            _trace(moves, sifting.board, letters, word.length, most, clock)
            for move in range(first_move, moves.count):
                moves.list[move].word, moves.list[move].steps = moves.word_count, word.length - 1
            moves.words[moves.word_count] = Word(number, first_move)
            moves.word_count += moves.count > first_move
    return 0


cdef inline int find_moves(Moves* moves, Board* board, Blocks* sieve, Clock* clock) except -1:
    """Fill the moves, which are zeroed or those of another box. Lets go of the GIL meanwhile."""
    cdef Sifting sifting
    sifting.sieve, sifting.board, sifting.numbers = sieve, board, NULL
    choose_rows(&sifting.strike, board, sieve.classes)
    sifting.passed = <Passed*>allocated(sieve.count, sizeof(Passed))
    try:
        sifting.blocks = select_blocks(sieve, &sifting.strike, sifting.passed)
        with nogil:
            sift(sieve, &sifting.strike, sifting.passed, sifting.blocks)
            _list_numbers(&sifting)
            _add_words(moves, &sifting, clock)
            _mark_required(moves, board)
            index_moves(moves, board, sieve.is_wide)
    finally:
        free(sifting.passed)
        free(sifting.numbers)
    return 0


cdef inline int _list_numbers(Sifting* sifting) except -1 nogil:
    sifting.numbers = <uint32_t*>allocated(sifting.blocks * BLOCK_WORDS + 4, sizeof(uint32_t))
    if sifting.sieve.is_wide:
        _unpack_wide(sifting)
    else:
        _unpack(sifting)
    return 0


cdef inline void _unpack(Sifting* sifting) noexcept nogil:
    cdef uint32_t* numbers = sifting.numbers
    cdef uint32_t* end = numbers
    cdef uint64_t left
    cdef int i, word, place, first
    for i in range(sifting.blocks):
        for word in range(ROW_WORDS):
            left, first = sifting.passed[i].bits[word], sifting.passed[i].block * BLOCK_WORDS
            numbers, end = end, end + popcount(left)
            while True:  # four at a time, even if some are not there: a branch would cost more
                for place in range(4):
                    numbers[place] = first + 64 * word + lowest_bit(left | bit(63))
                    left &= left - 1
                numbers += 4
                if not left:
                    break
    sifting.count = end - sifting.numbers


cdef inline Wide _unpack_wide(Sifting* sifting) noexcept nogil:
    _unpack(sifting)


cdef inline int _add_words(Moves* moves, Sifting* sifting, Clock* clock) except -1 nogil:
    cdef int count = sifting.count
    moves.words = <Word*>grown(moves.words, &moves.word_room, count + 1, sizeof(Word))
    moves.list = <Move*>grown(moves.list, &moves.room, count, sizeof(Move))
    if sifting.board.is_sieved_exactly and count <= MOST_MOVES:
        moves.has_every_tracing = True
        _add_sieved(moves, sifting)
    else:
        _add_traced(moves, sifting, MOST_TRACINGS, clock)
    if sifting.board.has_repeats and not moves.has_every_tracing:
        # Too many to hold: give each word an equal share, which is enough to find good chains.
        _add_traced(moves, sifting, max(4, min(MOST_MOVES // 4 // count, 256)), clock)
    moves.words[moves.word_count].first_move = moves.count
    return 0


cdef inline void _mark_required(Moves* moves, Board* board) noexcept nogil:
    cdef int required, i
    for required in range(board.required_count):
        for i in range(moves.count):
            if moves.words[moves.list[i].word].number == board.required[required]:
                moves.list[i].visited |= bit(board.spots + required)
