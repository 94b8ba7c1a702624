# The kernel's chains as the objects that callers get.

cdef extern from "Python.h":
    int set_field "PyObject_GenericSetAttr"(object, object, object) except -1  # frozen or not

cdef enum:
    FETCHED_AHEAD = 64

cdef object blank = object.__new__


@cython.final
cdef class SolutionMaker:
    """Makes the solutions of a position. Each word is spelled once, however many have it."""

    cdef Index index
    cdef object box, true_levels
    cdef tuple played, played_levels
    cdef dict spelled

    def __cinit__(self, position):
        self.index = (<Options?>position.options).sieve.index
        self.box, self.true_levels = position.box, position.true_levels or None
        self.played, self.played_levels = position.played, position.played_levels
        self.spelled = {}

    cdef void expect(self, Moves* moves, const int* words, int count) noexcept:
        """Fetch some playable words from memory at once, and not each as it is spelled."""
        cdef uint32_t number
        cdef int i
        for i in range(min(count, FETCHED_AHEAD)):
            number = moves.words[words[i]].number
            prefetch(&self.index.lengths[number])
            prefetch(&self.index.levels[number])
            prefetch(&self.index.text[self.index.offsets[number]])

    cdef object solution(self, const uint32_t* numbers, int length):
        cdef object level
        cdef int i, before = len(self.played)
        cdef tuple words = PyTuple_New(before + length), levels = PyTuple_New(before + length)
        for i in range(before):
            _fill(words, i, self.played[i])
            _fill(levels, i, self.played_levels[i])
        for i in range(length):
            word, level = self._word(numbers[i]), self.index.levels[numbers[i]] & ~BLOCKED
            if self.true_levels is not None:
                level = self.true_levels.get(word, level)
            _fill(words, before + i, word)
            _fill(levels, before + i, level)
        solution = blank(Solution)
        set_field(solution, "box", self.box)
        set_field(solution, "words", words)
        set_field(solution, "levels", levels)
        return solution

    cdef str _word(self, number):
        word = self.spelled.get(number)
        if word is None:
            word = self.spelled[number] = self.index.word(number)
        return word


cdef inline void _fill(tuple fresh, int place, item) noexcept:
    Py_INCREF(item)
    PyTuple_SET_ITEM(fresh, place, item)


cdef struct Outcome:  # all that is kept of a search until its answer is made
    uint32_t* ranked  # as in an OptimumSearch
    size_t used
    bint is_proven
    int min_words, min_steps
    Spots unreachable


cdef inline int record_outcome(
    Outcome* outcome, OptimumSearch* search, BoxSearch* solver, bint is_exhaustive
) except -1 nogil:
    """The outcome takes over the search's solutions."""
    cdef int words = search.best.rank.words
    cdef int longest = max(1, solver.moves.most_steps) if solver.moves.rows else LONGEST
    if words and not search.used:
        search.ranked, search.used = <uint32_t*>allocated(1 + words, sizeof(uint32_t)), 1 + words
        search.ranked[0] = words
        memcpy(search.ranked + 1, search.best.numbers, words * sizeof(uint32_t))
    is_exhaustive &= solver.moves.has_every_tracing
    outcome[0] = Outcome(
        search.ranked, search.used, search.is_optimal and is_exhaustive, search.min_words,
        search.min_steps, _unreachable(solver) if search.is_unsolvable else 0,
    )
    search.ranked = NULL
    if not is_exhaustive:
        outcome.min_steps = spots_to_go(solver)
        outcome.min_words = (outcome.min_steps + longest - 1) // longest
    elif search.best.order == BY_FAMILIARITY and not search.is_optimal:
        outcome.min_steps = spots_to_go(solver)  # what was proven holds only for the familiar words
    return 0


cdef inline Spots _unreachable(BoxSearch* solver) noexcept nogil:
    """The spots that are not visited yet, and that no move visits."""
    cdef Spots done = solver.starts[0].visited
    cdef int i
    for i in range(solver.start_count):
        done &= solver.starts[i].visited
    for i in range(solver.moves.count):
        done |= solver.moves.list[i].visited
    return solver.moves.all_spots & ~done


cdef object answer_of(Outcome* outcome, SolutionMaker speller, position):
    cdef list solutions = []
    cdef size_t place = 0
    while place < outcome.used:
        solutions.append(speller.solution(outcome.ranked + place + 1, outcome.ranked[place]))
        place += 1 + outcome.ranked[place]
    answer = blank(Answer)
    set_field(answer, "box", speller.box)
    set_field(answer, "solutions", tuple(solutions))
    set_field(answer, "proven", outcome.is_proven)
    set_field(answer, "min_words", len(speller.played) + outcome.min_words)
    set_field(answer, "min_letters", position.played_letters + outcome.min_steps)
    set_field(answer, "unreachable", _letters_on(speller.box.letters, outcome.unreachable))
    return answer


cdef str _letters_on(str letters, Spots spots):
    if not spots:
        return ""
    return "".join({letter: None for spot, letter in enumerate(letters) if spots & bit(spot)})
