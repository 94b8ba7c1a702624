# The kernel's chains as the objects that callers get.

cdef extern from "Python.h":
    int set_field "PyObject_GenericSetAttr"(object, object, object) except -1  # frozen or not

cdef enum:
    FETCHED_AHEAD = 64

cdef object blank = object.__new__


@cython.final
cdef class Speller:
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


cdef object answer_of(Quest* quest, Solver* solver, position):
    cdef Speller speller = Speller.__new__(Speller, position)
    cdef bint is_exhaustive = solver.moves.has_every_tracing and position.is_exhaustive
    cdef int min_words = quest.min_words, min_steps = quest.min_steps
    cdef int longest = max(1, solver.moves.most_steps) if solver.moves.rows else LONGEST
    cdef list solutions = []
    cdef size_t place = 0
    while place < quest.used:
        solutions.append(speller.solution(quest.ranked + place + 1, quest.ranked[place]))
        place += 1 + quest.ranked[place]
    if not solutions and quest.best.rank.words:
        solutions.append(speller.solution(quest.best.numbers, quest.best.rank.words))
    if not is_exhaustive:
        min_steps = spots_to_go(solver)
        min_words = (min_steps + longest - 1) // longest
    elif quest.best.order == BY_FAMILIARITY and not quest.is_optimal:
        min_steps = spots_to_go(solver)  # what was proven holds only for the familiar words
    unreachable = _unreachable(solver, speller.box) if quest.is_unsolvable else ""
    answer = blank(Answer)
    set_field(answer, "box", speller.box)
    set_field(answer, "solutions", tuple(solutions))
    set_field(answer, "proven", <bint>(quest.is_optimal and is_exhaustive))
    set_field(answer, "min_words", len(speller.played) + min_words)
    set_field(answer, "min_letters", position.played_letters + min_steps)
    set_field(answer, "unreachable", unreachable)
    return answer


cdef str _unreachable(Solver* solver, box):
    """The letters that are not visited yet, and that no move visits."""
    cdef Spots done = solver.starts[0].visited
    cdef dict letters = {}
    cdef int i
    for i in range(solver.start_count):
        done &= solver.starts[i].visited
    for i in range(solver.moves.spots):
        if not done & bit(i) and not uses_of(&solver.moves, i):
            letters[box.letters[i]] = None
    return "".join(letters)
