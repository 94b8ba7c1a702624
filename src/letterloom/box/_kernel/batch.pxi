# Many boxes of one shape in one call: all are read first, and then searched without the GIL.

cdef enum:
    WORK_OF_A_BOX = 4000  # counted towards the next look at the deadline, however easy the box


cdef enum Measure:  # as in MEASURES
    FEWEST_WORDS, FEWEST_LETTERS, PAIRS


@cython.final
cdef class Batch:
    cdef Options options
    cdef object position, deadline
    cdef Board board  # of the box in hand
    cdef Prover prover
    cdef Clock clock
    cdef int* codes  # by box, then spot
    cdef JointSieve joint  # of the boxes around the one in hand, if they are enough
    cdef int size, done

    def __cinit__(self, position, list lettering not None, deadline):
        cdef int spot, spots, number
        cdef str letters
        self.position, self.options, self.deadline = position, <Options?>position.options, deadline
        if position.starts or position.required:
            raise ValueError("a batch is of fresh boxes")
        read_rules(&self.board, position, self.options)
        self.clock = new_clock(deadline, WORK_BETWEEN_LOOKS, WORK_BETWEEN_LOOKS * 16)
        self.size, spots = len(lettering), self.board.spots
        self.codes = <int*>allocated(<size_t>self.size * spots, sizeof(int))
        for number, letters in enumerate(lettering):
            if len(letters) != spots:
                raise ValueError("not a letter for each spot")
            for spot in range(spots):
                self.codes[number * spots + spot] = code_of(self.options.sieve.index, letters[spot])

    def __dealloc__(self):
        free_joint_sieve(&self.joint)
        free_prover(&self.prover)
        free(self.codes)

    def optima(self, list boxes not None, Order order, int top, int most_words):
        cdef Outcome* outcomes = <Outcome*>zeroed(self.size, sizeof(Outcome))
        cdef SolutionMaker speller = SolutionMaker.__new__(SolutionMaker, self.position)
        cdef OptimumSearch search
        cdef list answers = []
        cdef int number
        self.done, search.ranked = 0, NULL
        try:
            while self.done < self.size:
                try:
                    with nogil:
                        while self.done < self.size:
                            start_optimum_search(&search, order, top, most_words)
                            self._take_up()
                            find_optimum(&search, &self.prover, &self.board)
                            record_outcome(&outcomes[self.done], &search, &self.prover.solver, True)
                            self._go_on()
                except OutOfEffortError:  # for runners-up
                    record_outcome(&outcomes[self.done], &search, &self.prover.solver, True)
                    self._go_on()
            for number, speller.box in zip(range(self.size), boxes):
                answers.append(answer_of(&outcomes[number], speller, self.position))
            return answers
        finally:
            for number in range(self.size):
                free(outcomes[number].ranked)
            free(outcomes)
            free(search.ranked)

    def measure(self, Measure measure, most_effort=None):
        cdef int64_t* values = <int64_t*>zeroed(self.size, sizeof(int64_t))
        cdef int64_t effort = INT64_MAX if most_effort is None else most_effort
        cdef int number
        self.done = 0
        try:
            while self.done < self.size:
                try:
                    with nogil:
                        while self.done < self.size:
                            values[self.done] = self._measured(measure, effort)
                            self._go_on()
                except OutOfEffortError:
                    self._go_on()
            return [values[number] for number in range(self.size)]
        finally:
            free(values)

    cdef int _take_up(self) except -1 nogil:
        """List the moves of the next box."""
        cdef BoxSearch* solver = &self.prover.solver
        cdef Clock clock = new_clock_like(&self.clock)
        cdef int place = self.done % MOST_JOINT
        if not place:
            self._sift_ahead(min(MOST_JOINT, self.size - self.done))
        self._read(self.done)
        free_prover(&self.prover)
        clock.interval = clock.next_look = WORK_BETWEEN_LOOKS
        start_prover(&self.prover, &self.board, self.options, clock, 1)
        if self.joint.boxes:
            return list_joint_moves(&solver.moves, &self.board, &self.joint, place, &solver.clock)
        return list_moves(&solver.moves, &self.board, &self.options.sieve.blocks, &solver.clock)

    cdef int _sift_ahead(self, int count) except -1 nogil:
        cdef int place
        free_joint_sieve(&self.joint)
        if count < self.options.strategy.plan.least_joint or self.board.spots > SMALL_BOX:
            return 0
        start_joint_sieve(&self.joint, &self.options.sieve.blocks, count)
        for place in range(count):
            self._read(self.done + place)
            add_box(&self.joint, place, &self.board)
        return sift_jointly(&self.joint)

    cdef void _read(self, int number) noexcept nogil:
        cdef size_t spots = self.board.spots
        memcpy(self.board.codes, self.codes + number * spots, spots * sizeof(int))
        place_letters(&self.board)

    cdef int _go_on(self) except -1 nogil:
        self.done += 1
        return tick(&self.clock, WORK_OF_A_BOX + self.prover.solver.clock.work)

    cdef int64_t _measured(self, Measure measure, int64_t most_effort) except -1 nogil:
        cdef BoxSearch* solver = &self.prover.solver
        cdef int steps
        self._take_up()
        self.prover.most_effort = most_effort
        if measure == PAIRS:
            index_moves(&solver.moves)
            return count_pairs(&solver.moves)
        if measure == FEWEST_WORDS:
            return least_length(&self.prover, &self.board, BY_WORDS)
        steps = least_length(&self.prover, &self.board, BY_LETTERS)
        return steps + 1 if steps else 0
