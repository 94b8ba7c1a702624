# Finding the best unique boards, by branch and bound. Candidates come most familiar first.

cdef enum:
    # A rank is compared item by item, lowest first. After these come the hidden words, in order.
    COST
    HIGHEST_LEVEL
    LEVEL_SUM
    FIRST_WORD
    RANK_LENGTH = FIRST_WORD + MAX_SIZE

cdef struct Rank:
    int64_t items[RANK_LENGTH]


cdef inline bint ranks_before(const Rank* one, const Rank* other) noexcept nogil:
    cdef int item
    for item in range(RANK_LENGTH):
        if one.items[item] != other.items[item]:
            return one.items[item] < other.items[item]
    return False


@cython.final
cdef class BestBoardSearch(BoardWalk):
    cdef GroupingSearch uniqueness_check
    cdef object leaderboard
    cdef int* levels
    cdef int least_cost  # cheaper boards are already known
    cdef int64_t patience  # the steps that one hidden set may take
    cdef Rank cutoff, rank
    cdef int best_clues[MAX_SIZE][MAX_SIZE]
    cdef int best_cost

    def __cinit__(
        self, rules, lexicon, deadline, levels, leaderboard, int least_cost, int64_t patience
    ):
        self.uniqueness_check = new_grouping_search(rules, &self.clock, self.lexicon)
        self.leaderboard, self.least_cost, self.patience = leaderboard, least_cost, patience
        self.levels = <int*>self.arena.allocate(self.lexicon.word_count, sizeof(int))
        for word in range(self.lexicon.word_count):
            self.levels[word] = levels[word]

    def search(self, roots):
        cdef int root, done = 0
        try:
            for root in roots:
                if not 0 <= root < self.lexicon.candidate_count:
                    raise ValueError("the root is out of range")
                self.read_cutoff()
                with nogil:
                    self.walk_from(root)
                done += 1
        except OutOfTimeError:
            self.forget_board()
        return done

    cdef read_cutoff(self):
        cutoff = self.leaderboard.cutoff or (NO_LIMIT - 1,)
        memset(&self.cutoff, 0, sizeof(Rank))
        for item in range(min(len(cutoff), RANK_LENGTH)):
            self.cutoff.items[item] = cutoff[item]

    cdef tuple spell_rank(self):
        return tuple([self.rank.items[item] for item in range(FIRST_WORD + self.rules.size)])

    cdef bint is_hopeless_from(self, int depth, int place) noexcept nogil:
        """Rank the best that could follow: the most familiar of the candidates that are left."""
        cdef int member, later = (self.first_block << 6) - 1, stop = self.lexicon.candidate_count
        memset(&self.rank, 0, sizeof(Rank))
        for member in range(depth):
            self.add_to_rank(member, self.chosen[member].place)
        self.add_to_rank(depth, place)
        for member in range(depth + 1, self.rules.size):
            later = next_member(self.stages[depth].allowed, later + 1, stop)
            if later >= stop:
                return True
            self.add_to_rank(member, later)
        return not self.is_worth_extending(depth)

    cdef inline void add_to_rank(self, int members, int place) noexcept nogil:
        cdef int word = self.lexicon.candidates[place].word
        cdef int64_t* words = self.rank.items + FIRST_WORD
        self.rank.items[HIGHEST_LEVEL] = max(self.rank.items[HIGHEST_LEVEL], self.levels[word])
        self.rank.items[LEVEL_SUM] += self.levels[word]
        while members and words[members - 1] > word:
            words[members] = words[members - 1]
            members -= 1
        words[members] = word

    cdef bint is_worth_extending(self, int depth) noexcept nogil:
        cdef int member, cost = 0
        for member in range(depth):
            cost += self.chosen[member].candidate.least_cost
        self.rank.items[COST] = max(cost, self.least_cost)
        return ranks_before(&self.rank, &self.cutoff)

    cdef int visit_set(self) except -1 nogil:
        cdef int plan, place
        cdef int64_t least_cost = self.rank.items[COST]
        self.rank.items[COST] = self.cutoff.items[COST]
        self.most_cost = self.cutoff.items[COST] - (not ranks_before(&self.rank, &self.cutoff))
        self.rank.items[COST] = least_cost
        self.best_cost, self.gave_up = NO_LIMIT, False
        for plan in range(self.plan_count):
            if self.most_cost >= least_cost and self.prepare_cells(self.plans[plan]):
                for place in range(self.option_count):
                    self.options[place].order = (
                        <uint64_t>self.options[place].cost << 32 | self.options[place].word
                    )
                self.sort_options()
                self.last_step = self.clock.work + self.patience
                self.walk_boards()
        if self.gave_up or self.best_cost != NO_LIMIT:
            self.report()
        return False

    cdef int visit_board(self) except -1 nogil:
        if self.cost <= self.most_cost and self.has_one_grouping(self.uniqueness_check):
            memcpy(self.best_clues, self.clues, sizeof(self.clues))
            self.best_cost, self.most_cost = self.cost, self.cost - 1
        return self.most_cost < self.rank.items[COST]

    cdef int report(self) except -1 with gil:
        if self.gave_up and self.most_cost >= self.rank.items[COST]:
            self.leaderboard.doubt(self.spell_rank())
        if self.best_cost != NO_LIMIT:
            memcpy(self.clues, self.best_clues, sizeof(self.clues))
            self.rank.items[COST] = self.best_cost
            self.leaderboard.offer(self.spell_rank(), self.spell_board())
        self.read_cutoff()
        return 0
