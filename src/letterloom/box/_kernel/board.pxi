# A box as the kernel sees it, with the rules for which words may be played on it.

ctypedef uint64_t Spots  # a set of spots, a bit each

cdef enum:
    MOST_SPOTS = 64
    UNLIMITED = 60000  # as a number of words or steps
    CLASSES = 32  # of letters, as the sieve tells them apart


cdef struct Board:
    int spots
    bint has_repeats
    int codes[MOST_SPOTS]  # each spot's letter in the list's alphabet, or -1
    Spots clashes[MOST_SPOTS]  # the spots that share a side with each, itself included
    Spots spots_of[256]
    bint has_a_class_each  # of the letters of the list's alphabet
    bint is_sieved_exactly  # that, and no repeats; then these two are filled:
    uint8_t spot_of[CLASSES]
    Spots spots_of_classes[4][256]
    int min_length, max_level  # with the BLOCKED bit in max_level if such words may be played
    int required_count
    uint32_t required[MOST_SPOTS]


cdef inline int read_board(
    Board* board, Index index, str letters, tuple clashes, required
) except -1:
    cdef int spot
    if not 2 <= len(letters) == len(clashes) <= MOST_SPOTS - len(required):
        raise ValueError("too many or too few spots")
    board.spots, board.required_count = len(letters), len(required)
    board.has_a_class_each = len(index.alphabet) <= CLASSES
    for spot in range(board.spots):
        board.clashes[spot] = <Spots>clashes[spot] | bit(spot)
        board.codes[spot] = code_of(index, letters[spot])
    for spot in range(board.required_count):
        board.required[spot] = required[spot]
    place_letters(board)
    return 0


cdef inline int code_of(Index index, Py_UCS4 letter) noexcept:
    return PyUnicode_FindChar(index.alphabet, letter, 0, 256, 1)


cdef inline void place_letters(Board* board) noexcept nogil:
    """Work out all that follows from `codes`."""
    cdef int spot, code, half
    cdef Spots* table
    memset(board.spots_of, 0, sizeof(board.spots_of))
    board.has_repeats = False
    for spot in range(board.spots):
        code = board.codes[spot]
        if code >= 0:
            board.has_repeats |= board.spots_of[code] != 0
            board.spots_of[code] |= bit(spot)
    board.is_sieved_exactly = not board.has_repeats and board.has_a_class_each
    for code in range(CLASSES if board.is_sieved_exactly else 0):
        board.spot_of[code] = lowest_bit(board.spots_of[code]) if board.spots_of[code] else 0
        table, half = board.spots_of_classes[code // 8], 1 << code % 8
        table[0] = 0
        for spot in range(half):
            table[half + spot] = table[spot] | board.spots_of[code]


cdef inline void admit_words(
    Board* board, int min_length, int max_level, bint allow_blocked
) noexcept nogil:
    board.min_length = max(2, min_length)
    board.max_level = max(0, min(max_level, BLOCKED - 1)) | (BLOCKED if allow_blocked else 0)
