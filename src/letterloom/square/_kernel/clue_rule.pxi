# Words as numbers, and the clue rule.

ctypedef uint64_t PackedWord  # byte i numbers the letter at index i

cdef enum:
    MIN_SIZE = 3
    MAX_SIZE = 6
    MAX_CLUES = 36
    MAX_LETTERS = 64  # in a search, a set of letters is one machine word
    OTHER_LETTER = 255  # stands for every letter that no clue shows

cdef enum ClueKind:
    UNRELATED
    ONE_CHANGE  # one index differs
    EXCHANGE  # two letters are exchanged, and the rules allow that in any number of clues
    TWO_CHANGES  # two indexes differ, which the rules allow once in a group

cdef struct Rules:
    int size
    bint any_index
    bint two_changes
    bint transpose
    bint shared_letters
    int unbalanced


cdef Rules read_rules(rules) except *:
    cdef Rules read = Rules(
        rules.size,
        rules.any_index,
        rules.two_changes,
        rules.transpose,
        rules.shared_letters,
        rules.unbalanced,
    )
    if not (MIN_SIZE <= read.size <= MAX_SIZE and 0 <= read.unbalanced <= read.size):
        raise ValueError("the rules are out of range")
    return read


cdef PackedWord encode(str word, dict numbers, int size) except? 0:
    if len(word) != size:
        raise ValueError("a word has the wrong length")
    cdef PackedWord code = 0
    cdef int index
    word = letters_of(word)
    for index in range(size):
        code = with_letter(code, index, numbers.get(word[index], OTHER_LETTER))
    return code


cdef dict number_letters(words):
    letters = sorted(set(letters_of("".join(words))))
    return {letter: number for number, letter in enumerate(letters)}


cdef inline int letter_at(PackedWord word, int index) noexcept nogil:
    return word >> 8 * index & 0xFF


cdef inline PackedWord with_letter(PackedWord word, int index, int letter) noexcept nogil:
    return word & ~(<PackedWord>0xFF << 8 * index) | <PackedWord>letter << 8 * index


cdef inline PackedWord swapped(PackedWord word, int one, int other) noexcept nogil:
    cdef PackedWord half_done = with_letter(word, one, letter_at(word, other))
    return with_letter(half_done, other, letter_at(word, one))


cdef inline Bits differences(PackedWord one, PackedWord other) noexcept nogil:
    """The top bit of each byte in which two words differ."""
    cdef Bits low = 0x7F7F7F7F7F7F7F7FULL, unequal = one ^ other
    return ((unequal & low) + low | unequal) & ~low


cdef inline int first_index(Bits differing) noexcept nogil:
    return lowest_bit(differing) >> 3


cdef inline ClueKind clue_kind(
    const Rules* rules, PackedWord hidden, PackedWord clue
) noexcept nogil:
    cdef Bits differing = differences(hidden, clue)
    cdef Bits later = differing & (differing - 1)
    if not later:
        return ONE_CHANGE if differing else UNRELATED
    if not (rules.transpose or rules.two_changes) or has_several(later):
        return UNRELATED
    if rules.transpose and swapped(hidden, first_index(differing), first_index(later)) == clue:
        return EXCHANGE
    return TWO_CHANGES if rules.two_changes else UNRELATED
