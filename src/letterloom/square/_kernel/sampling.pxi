# Drawing fair boards at random. Effort is counted in steps, so every machine draws the same ones.

cdef enum:
    SHUFFLES = 6  # tries for different boards of one hidden set
    STEPS_PER_SHUFFLE = 6000
    CHOOSY_UNMATCHED = 3
    TRIES_FOR_A_SWAP = 64  # for a first word that has one


@cython.final
cdef class BoardSampler(BoardWalk):
    cdef GroupingSearch fairness_check
    cdef Bits* unspent  # the candidates that may be in a set that has not been met
    cdef set met
    cdef list drawn
    cdef uint64_t state
    cdef int64_t last_draw_step
    cdef bint is_choosy, wants_traps, wants_swap, set_is_new, has_fair_board

    def __cinit__(self, rules, *_):
        self.fairness_check = new_grouping_search(rules, &self.clock, None)
        self.met = set()
        self.unspent = self.new_rows(1)
        for place in range(self.lexicon.candidate_count):
            add_member(self.unspent, place)

    def draw(
        self, int root, uint64_t seed, int64_t steps, bint is_choosy, bint wants_traps,
        bint wants_swap,
    ):
        cdef int stopped, _try
        if not 0 <= root < self.lexicon.candidate_count:
            raise ValueError("the root is out of range")
        self.drawn, self.state, self.last_draw_step = [], seed, self.clock.work + steps
        self.is_choosy = is_choosy and self.rules.two_changes
        self.wants_traps = is_choosy and wants_traps
        self.wants_swap = is_choosy and wants_swap
        for _try in range(TRIES_FOR_A_SWAP if self.wants_swap else 0):
            if not self.lexicon.candidates[root].swaps:
                root = self.random_below(self.lexicon.candidate_count)
        # Sets that lean on clues with two changes are slow to search, and seldom have a board.
        self.most_unmatched = CHOOSY_UNMATCHED if self.is_choosy else MAX_CLUES
        memcpy(self.stages[0].allowed, self.unspent, self.blocks * sizeof(Bits))
        discard_member(self.stages[0].allowed, root)
        with nogil:
            stopped = self.extend(0, root)
        if stopped or self.is_choosy or self.wants_traps or self.wants_swap:
            return self.drawn
        discard_member(self.unspent, root)
        return None

    cdef inline uint32_t random_below(self, uint32_t bound) noexcept nogil:
        self.state = self.state * 6364136223846793005ULL + 1442695040888963407ULL  # Knuth's MMIX
        return (self.state >> 32) * bound >> 32

    cdef int first_to_try(self) noexcept nogil:
        return self.random_below(self.lexicon.candidate_count)

    cdef bint is_worth_extending(self, int depth) noexcept nogil:
        """Two hidden words that are two letters apart can share a clue, which is a trap.

        With two changes, any that are so much alike seldom have a fair board.
        """
        cdef PackedWord newest = self.chosen[depth - 1].candidate.code
        cdef int member
        if self.wants_swap and not self.can_swap_first(depth):
            return False
        if self.wants_traps and depth == 2:
            return popcount(differences(newest, self.chosen[0].candidate.code)) == 2
        for member in range(depth - 1 if self.is_choosy else 0):
            if popcount(differences(newest, self.chosen[member].candidate.code)) < 3:
                return False
        return True

    cdef bint can_swap_first(self, int depth) noexcept nogil:
        """Whether the first word has an exchange whose two letters the others can still lend.

        The second word must lend one of them, and the third the other.
        """
        cdef const Candidate* first = self.chosen[0].candidate
        cdef const Bits* shown = self.stages[depth].shown
        cdef Bits swaps = first.swaps
        cdef int one, other, lent
        while swaps:
            one, other = lowest_bit(swaps) >> 3, lowest_bit(swaps) & 7
            lent = shown[one] >> letter_at(first.code, other) & 1
            lent += shown[other] >> letter_at(first.code, one) & 1
            if lent + self.rules.unbalanced >= min(2, depth - 1):
                return True
            swaps &= swaps - 1
        return False

    cdef bint shows_swap(self) noexcept nogil:
        cdef PackedWord first = self.chosen[0].candidate.code
        cdef int clue
        for clue in range(self.rules.size):
            if popcount(differences(first, self.lexicon.codes[self.clues[0][clue]])) == 2:
                return True
        return False

    cdef int extend(self, int depth, int place) except -1 nogil:
        return self.clock.work > self.last_draw_step or HiddenSetWalk.extend(self, depth, place)

    cdef int visit_set(self) except -1 nogil:
        cdef int plan, _shuffle, first = self.random_below(self.plan_count)
        self.set_is_new = self.has_fair_board = False
        for plan in range(self.plan_count):
            if not self.prepare_cells(self.plans[(first + plan) % self.plan_count]):
                continue
            for _shuffle in range(SHUFFLES):
                if not self.walk_shuffled():
                    break
                if not self.set_is_new and not self.gave_up:  # it was met before
                    return False
            if self.has_fair_board:
                return True
        return False

    cdef int walk_shuffled(self) except -1 nogil:
        cdef int place
        for place in range(self.option_count):  # no ties, which qsort may put either way
            self.options[place].order = <uint64_t>self.random_below(NO_LIMIT) << 32 | place
        self.sort_options()
        self.last_step, self.gave_up = self.clock.work + STEPS_PER_SHUFFLE, False
        return self.walk_boards()

    cdef int visit_board(self) except -1 nogil:
        if self.wants_swap and not self.shows_swap():
            return False
        if not self.set_is_new and not self.record_set():
            return True
        if not self.has_one_grouping(self.fairness_check):
            return False
        self.has_fair_board = True
        return self.keep_board()

    cdef int record_set(self) except -1 with gil:
        hidden = frozenset([self.chosen[member].place for member in range(self.rules.size)])
        self.set_is_new = hidden not in self.met
        self.met.add(hidden)
        return self.set_is_new

    cdef int keep_board(self) except -1 with gil:
        self.drawn.append(self.spell_board())
        return True
