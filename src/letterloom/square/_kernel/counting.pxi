# Counting hidden sets, boards and unique boards, under any rules.

cdef class Counter(BoardWalk):
    cdef Grouper by_list
    cdef int64_t hidden_sets, boards, unique
    cdef int64_t by_cost[MAX_CLUES + 1]
    cdef bint set_is_counted, wants_costs

    def __cinit__(self, rules, *_):
        self.by_list = new_grouper(rules, &self.clock, self.lexicon)

    def count(self, units, int pieces, int64_t stride, bint by_common):
        cdef int64_t total = <int64_t>self.lexicon.candidate_count * pieces, unit, done = 0
        cdef int64_t start = units.start, step = units.step, length = len(units)
        if length and not (0 <= start < total < <int64_t>1 << 31 and step > 0 < stride <= total):
            raise ValueError("the units are out of range")
        self.hidden_sets = self.boards = self.unique = 0
        memset(self.by_cost, 0, sizeof(self.by_cost))
        self.pieces, self.wants_costs = pieces, by_common
        try:
            with nogil:
                while done < length:
                    unit = (start + done * step) % total * stride % total
                    self.piece = unit % pieces
                    self.walk_from(unit // pieces)
                    done += 1
        except OutOfTimeError:
            self.forget_board()
        costs = range(self.rules.size * self.rules.size, -1, -1) if by_common else ()
        return self.hidden_sets, self.boards, self.unique, *[self.by_cost[n] for n in costs], done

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
            self.tally_board(self.has_one_grouping(self.by_list), self.cost)
        return False

    cdef inline void tally_board(self, bint is_unique, int cost) noexcept nogil:
        self.hidden_sets += not self.set_is_counted
        self.boards += 1
        self.by_cost[cost] += 1
        self.unique += is_unique
        self.set_is_counted = True
