# The playable words of thousands of boxes, from one pass over the list.
#
# Each pair of letters has a bit for each box on which the second may follow the first. The boxes
# that play a word have all its pairs. In a sorted list, a word begins as the one before it did, so
# only its last pairs are new, and a beginning that no box plays rules out all its words.

cdef enum:
    MOST_JOINT = 64 * 64  # boxes
    MOST_PLAYABLE = 1 << 24  # words of all those; with more, each box is sifted alone


cdef struct WordNumbers:
    uint32_t* list
    size_t count, room


cdef struct JointSieve:
    SieveBlocks* sieve
    int boxes, width  # the second in 64-bit words, and a whole number of cache lines
    uint64_t* following  # by class, or CLASSES at the start of a word, then by the next class
    uint64_t* playing  # by length: the boxes that play so much of the word in hand
    void* memory
    WordNumbers* playable  # by box
    size_t total
    bint has_failed


cdef inline int start_joint_sieve(JointSieve* joint, SieveBlocks* sieve, int boxes) except -1 nogil:
    """It must be zeroed. Call `free_joint_sieve` even if this fails."""
    cdef int pairs = (CLASSES + 1) * CLASSES
    joint.playable = <WordNumbers*>zeroed(boxes, sizeof(WordNumbers))
    joint.sieve, joint.boxes, joint.width = sieve, boxes, (boxes + 511) // 512 * 8
    joint.memory = zeroed(pairs + LONGEST + 1, joint.width * sizeof(uint64_t))
    joint.following = <uint64_t*>line_aligned(joint.memory)
    joint.playing = joint.following + pairs * joint.width
    memset(joint.playing, -1, joint.width * sizeof(uint64_t))
    return 0


cdef inline void free_joint_sieve(JointSieve* joint) noexcept nogil:
    """Leaves it zeroed."""
    cdef int box
    for box in range(joint.boxes):
        free(joint.playable[box].list)
    free(joint.playable)
    free(joint.memory)
    memset(joint, 0, sizeof(JointSieve))


cdef inline void add_box(JointSieve* joint, int box, Board* board) noexcept nogil:
    cdef uint32_t follows[CLASSES + 1]
    cdef uint64_t* bits = joint.following + (box >> 6)
    cdef uint32_t after
    cdef int before
    find_follows(follows, board, joint.sieve.classes)
    for before in range(CLASSES + 1):
        after = follows[before]
        while after:
            bits[(before * CLASSES + lowest_bit(after)) * joint.width] |= bit(box & 63)
            after &= after - 1


cdef inline int sift_jointly(JointSieve* joint) except -1 nogil:
    """Fill `playable`, unless that takes too much memory; then nothing is left of the sieve."""
    outline_all(joint.sieve)
    if joint.sieve.is_wide:
        _pass_over_list_wide(joint)
    else:
        _pass_over_list(joint)
    if joint.has_failed:
        free_joint_sieve(joint)
    return 0


cdef inline void _pass_over_list(JointSieve* joint) noexcept nogil:
    cdef SieveBlocks* sieve = joint.sieve
    cdef const uint8_t* word
    cdef const uint8_t* last = NULL
    cdef int number, length, place, played = 0, read = 0  # letters of the last word
    for number in range(sieve.size):
        word, length, place = sieve.text + sieve.offsets[number], sieve.lengths[number], 0
        while place < min(read, length) and word[place] == last[place]:
            place += 1
        if place > played:
            continue
        while place < length and _play_letter(joint, word, place):
            place += 1
        last, played, read = word, place, min(place + 1, length)
        if played == length and not _hand_out(joint, number, joint.playing + length * joint.width):
            joint.has_failed = True
            return


cdef inline Wide _pass_over_list_wide(JointSieve* joint) noexcept nogil:
    _pass_over_list(joint)


cdef inline bint _play_letter(JointSieve* joint, const uint8_t* word, int place) noexcept nogil:
    """Whether any box is left."""
    cdef const uint8_t* class_of = joint.sieve.class_of
    cdef int before = class_of[word[place - 1]] if place else CLASSES
    cdef Py_ssize_t i, lanes = joint.width // 8 * LANES_PER_LINE
    cdef Lanes* pair = <Lanes*>joint.following + (before * CLASSES + class_of[word[place]]) * lanes
    cdef Lanes* playing = <Lanes*>joint.playing + place * lanes
    cdef Lanes left = playing[0] & pair[0]
    cdef uint64_t is_left = 0
    for i in range(lanes):
        playing[lanes + i] = playing[i] & pair[i]
        left |= playing[lanes + i]
    for i in range(8 // LANES_PER_LINE):
        is_left |= (<uint64_t*>&left)[i]
    return is_left != 0


cdef inline bint _hand_out(JointSieve* joint, int number, const uint64_t* boxes) noexcept nogil:
    """Add a word to the lists of some boxes. False if there is no room."""
    cdef uint64_t i, left, places = 0
    cdef WordNumbers* words
    for i in range(<uint64_t>joint.width):
        places |= <uint64_t>(boxes[i] != 0) << i
    while places:
        i = lowest_bit(places)
        left, places = boxes[i], places & (places - 1)
        while left:
            words, left = &joint.playable[64 * i + lowest_bit(left)], left & (left - 1)
            if words.count == words.room and not _add_room(joint, words):
                return False
            words.list[words.count] = number
            words.count += 1
    return True


cdef inline bint _add_room(JointSieve* joint, WordNumbers* words) noexcept nogil:
    cdef size_t room = max(<size_t>400, 3 * words.room)
    cdef void* larger = NULL
    joint.total += room - words.room
    if joint.total <= MOST_PLAYABLE:
        larger = realloc(words.list, room * sizeof(uint32_t))
    if larger:
        words.list, words.room = <uint32_t*>larger, room
    return larger != NULL


cdef inline int list_joint_moves(
    Moves* moves, Board* board, JointSieve* joint, int box, Clock* clock
) except -1 nogil:
    """As `list_moves`, for one of the boxes."""
    cdef SiftedWords sifted
    sifted.sieve, sifted.count = joint.sieve, joint.playable[box].count
    sifted.numbers, sifted.outlines = joint.playable[box].list, NULL
    return add_moves(moves, board, &sifted, clock)
