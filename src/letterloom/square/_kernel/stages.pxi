# The hidden words chosen so far, and a quick test of whether a last word could complete them.
#
# A plan is a set of indexes that are free of balance. Rules that allow some have several plans.

cdef struct Stage:  # the walk with some number of words chosen
    Bits shown[MAX_SIZE]  # at each index, the letters that those words have
    Bits taken[MAX_SIZE]  # and the letters that they can take
    Bits* allowed  # the candidates that may still join them
    Bits* branches  # those that are tried next

cdef struct Chosen:
    const Candidate* candidate
    int place
    Bits* lenders  # a row for each index: those whose letter it can borrow there
    Bits* lending  # row k: those that can lend to it at more than k indexes
    Bits* borrowing  # row k: those that can borrow from it at more than k indexes

cdef struct Loans:  # for one word, at most how many of its clues with one change...
    int borrowed  # can borrow their letter
    int lent  # can have the letter that they lose taken by another word's
    int matched  # can do both

cdef struct Sieve:
    Bits offered[MAX_SIZE]  # at each index, the letters that the last word may take
    Bits welcome[MAX_SIZE]  # and the letters that it should bring
    int loans_wanted  # under `any_index`, at how many indexes it must bring one


cdef inline Bits letters_offered(const Stage* stage, int plan, int index) noexcept nogil:
    return ~<Bits>0 if plan >> index & 1 else stage.shown[index]


cdef inline Loans count_loans(
    const Stage* stage, const Chosen* chosen, int depth, int member, int plan, int size
) noexcept nogil:
    cdef const Candidate* candidate = chosen[member].candidate
    cdef Loans loans = Loans(0, 0, 0)
    cdef int index, other, borrowed, lent
    for index in range(size):
        borrowed = popcount(candidate.takes[index] & letters_offered(stage, plan, index))
        lent = borrowed if plan >> index & 1 else 0
        for other in range(0 if plan >> index & 1 else depth):
            lent += chosen[other].candidate.takes[index] >> letter_at(candidate.code, index) & 1
        loans.borrowed += borrowed
        loans.lent += lent
        loans.matched += min(borrowed, lent)
    return loans


cdef inline int count_swaps(const Stage* stage, const Candidate* word, int plan) noexcept nogil:
    """How many of its exchanges put both letters where they can be borrowed."""
    cdef Bits swaps = word.swaps
    cdef int one, other, count = 0
    while swaps:
        one, other = lowest_bit(swaps) >> 3, lowest_bit(swaps) & 7
        count += (
            letters_offered(stage, plan, one) >> letter_at(word.code, other)
            & letters_offered(stage, plan, other) >> letter_at(word.code, one)
            & 1
        )
        swaps &= swaps - 1
    return count


cdef inline void set_sieve(
    Sieve* sieve, const Stage* stage, const Chosen* chosen, int plan, bint any_index, int size
) noexcept nogil:
    cdef const Candidate* newest = chosen[size - 2].candidate
    cdef int index, member
    cdef Bits takes
    sieve.loans_wanted = size - newest.extras
    for index in range(size):
        sieve.offered[index] = letters_offered(stage, plan, index)
        if any_index:
            sieve.welcome[index] = newest.takes[index] & ~sieve.offered[index]
            sieve.loans_wanted -= popcount(newest.takes[index] & sieve.offered[index])
            continue
        sieve.welcome[index] = ~<Bits>0 if plan >> index & 1 else stage.taken[index]
        for member in range(size - 1):
            takes = chosen[member].candidate.takes[index]
            sieve.welcome[index] &= ~<Bits>0 if takes & sieve.offered[index] else takes


cdef inline bint passes_by_index(
    const Sieve* sieve, const Candidate* last, int size
) noexcept nogil:
    cdef Bits fits = 1
    cdef int index
    for index in range(size):
        fits &= sieve.welcome[index] >> letter_at(last.code, index)
        fits &= last.takes[index] & sieve.offered[index] != 0
    return fits


cdef inline bint passes_in_total(
    const Sieve* sieve, const Candidate* last, int size
) noexcept nogil:
    cdef int index, lent = 0, clues = last.extras
    for index in range(size):
        lent += sieve.welcome[index] >> letter_at(last.code, index) & 1
    if lent < sieve.loans_wanted:
        return False
    for index in range(size):
        clues += popcount(last.takes[index] & sieve.offered[index])
    return clues >= size
