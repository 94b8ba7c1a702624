# Counting hidden sets, boards and unique boards.

cdef enum:
    MAX_DERANGEMENTS = 265  # of six words
    MAX_PATTERNS = 6561  # 9 derangements at each of 4 indexes; larger boards are too rare to matter

cdef enum Fairness:
    NOT_YET_KNOWN
    FAIR
    UNFAIR


cdef class Counter(BoardWalk):
    cdef Grouper by_list
    cdef int64_t hidden_sets, boards, unique
    cdef bint set_is_counted

    def __cinit__(self, rules, *_):
        self.by_list = Grouper(rules, self.clock, self.lexicon)

    def count(self, units, int pieces, int64_t stride):
        cdef int64_t total = <int64_t>self.lexicon.candidate_count * pieces, unit, done = 0
        cdef int64_t start = units.start, step = units.step, length = len(units)
        if length and not (0 <= start < total < <int64_t>1 << 31 and step > 0 < stride <= total):
            raise ValueError("the units are out of range")
        self.hidden_sets = self.boards = self.unique = 0
        self.pieces = pieces
        try:
            with nogil:
                while done < length:
                    unit = (start + done * step) % total * stride % total
                    self.piece = unit % pieces
                    self.walk_from(unit // pieces)
                    done += 1
        except OutOfTime:
            self.forget_board()
        return self.hidden_sets, self.boards, self.unique, done

    cdef int visit_set(self) except -1 nogil:
        cdef int plan
        self.set_is_counted = False
        for plan in range(self.plan_count):
            if self.lay_out(self.plans[plan]):
                self.walk_boards()
        return False

    cdef int visit_board(self) except -1 nogil:
        """A board that fits several plans counts under the first."""
        cdef int index, unbalanced = 0, plan = 0
        for index in range(self.rules.size):
            unbalanced |= (self.flows[index] != 0) << index
        while unbalanced & ~self.plans[plan]:
            plan += 1
        if self.plans[plan] == self.plan:
            self.unique += self.has_one_grouping(self.by_list)
            self.boards += 1
            self.hidden_sets += not self.set_is_counted
            self.set_is_counted = True
        return False


@cython.final
cdef class PerfectCounter(Counter):
    """Under the perfect rules, a board is one derangement at each index, chosen independently.

    That pattern alone decides whether it is fair, so only a few boards need their words looked up.
    """

    cdef Grouper by_pattern
    cdef int derangement_count
    cdef uint8_t lenders[MAX_DERANGEMENTS][MAX_SIZE]
    cdef Bits loans[MAX_DERANGEMENTS]  # the same, as a bit for each borrower and lender
    cdef int fitting[MAX_SIZE][MAX_DERANGEMENTS + 1]
    cdef int fitting_count[MAX_SIZE]
    cdef int pattern[MAX_SIZE]
    cdef uint8_t fairness[MAX_PATTERNS]

    def __cinit__(self, rules, *_):
        cdef int group, lender
        self.by_pattern = Grouper(rules, self.clock, None)
        for order in permutations(range(self.rules.size)):
            if any([group == lender for group, lender in enumerate(order)]):
                continue
            for group, lender in enumerate(order):
                self.lenders[self.derangement_count][group] = lender
                self.loans[self.derangement_count] |= bit(8 * group + lender)
            self.derangement_count += 1

    cdef int visit_set(self) except -1 nogil:
        cdef int index
        cdef bint fits
        for index in range(self.rules.size):
            if self.rules.size == 4:  # as constants, these get the loops unrolled
                fits = self.list_derangements(index, 4, 9)
            else:
                fits = self.list_derangements(index, self.rules.size, self.derangement_count)
            if not fits:
                return False
        self.multiply(0, 0)
        self.hidden_sets += 1
        return False

    cdef inline bint list_derangements(self, int index, int size, int total) noexcept nogil:
        cdef int group, lender, letter, derangement, count = 0
        cdef Bits possible = 0
        for lender in range(size):
            letter = letter_at(self.chosen[lender].candidate.code, index)
            for group in range(size):
                possible |= (
                    self.chosen[group].candidate.takes[index] >> letter & 1
                ) << 8 * group + lender
        for derangement in range(total):
            self.fitting[index][count] = derangement
            count += self.loans[derangement] & ~possible == 0
        self.fitting_count[index] = count
        return count

    cdef int multiply(self, int index, int64_t number) except -1 nogil:
        cdef int place
        cdef int64_t longer
        self.clock.tick(1)
        for place in range(self.fitting_count[index]):
            self.pattern[index] = self.fitting[index][place]
            longer = number * self.derangement_count + self.pattern[index]
            if index + 1 < self.rules.size:
                self.multiply(index + 1, longer)
            else:
                self.unique += self.is_fair(longer) or self.pattern_is_unique(self.by_list)
                self.boards += 1
        return 0

    cdef inline int is_fair(self, int64_t number) except -1 nogil:
        if number >= MAX_PATTERNS:
            return False
        if self.fairness[number] == NOT_YET_KNOWN:
            self.fairness[number] = FAIR if self.pattern_is_unique(self.by_pattern) else UNFAIR
        return self.fairness[number] == FAIR

    cdef int pattern_is_unique(self, Grouper grouper) except -1 nogil:
        cdef int size = self.rules.size, group, index, lender
        for group in range(size):
            for index in range(size):
                lender = self.lenders[self.pattern[index]][group]
                grouper.clues[group * size + index] = with_letter(
                    self.chosen[group].candidate.code,
                    index,
                    letter_at(self.chosen[lender].candidate.code, index),
                )
        return grouper.is_unique()
