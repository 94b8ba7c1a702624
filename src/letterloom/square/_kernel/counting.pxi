# Counting hidden sets, boards and unique boards, under any rules.

cdef class BoardCounter(BoardWalk):
    cdef GroupingSearch uniqueness_check
    cdef int64_t hidden_sets, boards, unique
    cdef int64_t by_cost[MAX_CLUES + 1]
    cdef bint set_is_counted, wants_costs

    def __cinit__(self, rules, *_):
        self.uniqueness_check = new_grouping_search(rules, &self.clock, self.lexicon)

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
            if self.prepare_cells(self.plans[plan]):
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
            self.tally_board(self.has_one_grouping(self.uniqueness_check), self.cost)
        return False

    cdef inline void tally_board(self, bint is_unique, int cost) noexcept nogil:
        self.hidden_sets += not self.set_is_counted
        self.boards += 1
        self.by_cost[cost] += 1
        self.unique += is_unique
        self.set_is_counted = True


# Quicker counting where each index is changed once in a group, and all are balanced.
#
# Such a board is one trade of letters at each index, chosen independently. That pattern alone
# decides whether it is fair, so only a few boards need their words looked up.

cdef enum:
    MAX_TRADES = 265  # the derangements of six words
    MAX_PATTERNS = 331776  # 24 trades at each of 4 indexes; larger boards are too rare to matter

cdef enum Verdict:
    NOT_YET_KNOWN
    REPEATS_A_WORD
    UNFAIR
    FAIR

cdef struct LetterTrade:  # a shared letter belongs to the first hidden word that has it
    PackedWord owners  # byte g: the owner of group g's own letter
    PackedWord lenders  # byte g: the owner of the letter that it borrows
    Bits loans  # the same, as bit 8g + lender


def list_trades(size, shared_letters):
    """Every way for some words to deal out their letters so that none keeps its own."""
    sharings = product(*map(range, range(1, size + 1))) if shared_letters else [range(size)]
    return [
        (owners, lenders)
        for owners in sharings
        if all([owners[owner] == owner for owner in owners])
        for lenders in sorted(set(permutations(owners)))
        if all(map(ne, owners, lenders))
    ]


@cython.final
cdef class PatternCounter(BoardCounter):
    cdef GroupingSearch fairness_check
    cdef LetterTrade trades[MAX_TRADES]
    cdef int trade_count
    cdef int fitting[MAX_SIZE][MAX_TRADES + 1]
    cdef int fitting_count[MAX_SIZE]
    cdef int pattern[MAX_SIZE]
    cdef uint8_t* verdicts  # by the number of a pattern

    def __cinit__(self, rules, *_):
        cdef int group
        cdef LetterTrade* trade
        self.fairness_check = new_grouping_search(rules, &self.clock, None)
        self.verdicts = <uint8_t*>self.arena.allocate(MAX_PATTERNS, 1)
        trades = list_trades(self.rules.size, self.rules.shared_letters)
        if len(trades) > MAX_TRADES:
            raise ValueError("there are too many trades")
        for owners, lenders in trades:
            trade = &self.trades[self.trade_count]
            self.trade_count += 1
            for group in range(self.rules.size):
                trade.owners = with_letter(trade.owners, group, owners[group])
                trade.lenders = with_letter(trade.lenders, group, lenders[group])
                trade.loans |= bit(8 * group + lenders[group])

    cdef int visit_set(self) except -1 nogil:
        cdef int index
        cdef bint fits
        for index in range(self.rules.size):
            if self.rules.size == 4 and self.trade_count == 9:  # constants get the loops unrolled
                fits = self.list_fitting_trades(index, 4, 9)
            else:
                fits = self.list_fitting_trades(index, self.rules.size, self.trade_count)
            if not fits:
                return False
        self.set_is_counted = False
        return self.count_patterns(0, 0, 0)

    cdef inline bint list_fitting_trades(self, int index, int size, int trades) noexcept nogil:
        cdef int group, lender, letter, trade, count = 0
        cdef PackedWord owners = self.trades[0].owners
        cdef Bits possible = 0, misfit
        for lender in range(size):
            letter = letter_at(self.chosen[lender].candidate.code, index)
            for group in range(size):
                possible |= (
                    self.chosen[group].candidate.takes[index] >> letter & 1
                ) << 8 * group + lender
        for group in range(size if self.rules.shared_letters else 0):
            lender = self.letter_owner(self.chosen[group].candidate.code, index)
            owners = with_letter(owners, group, lender)
        for trade in range(trades):
            self.fitting[index][count] = trade
            misfit = self.trades[trade].loans & ~possible | self.trades[trade].owners ^ owners
            count += misfit == 0
        self.fitting_count[index] = count
        return count

    cdef int count_patterns(self, int index, int64_t number, int cost) except -1 nogil:
        cdef int place, verdict, dearer
        cdef int64_t longer
        tick(&self.clock, 1)
        for place in range(self.fitting_count[index]):
            self.pattern[index] = self.fitting[index][place]
            longer = number * self.trade_count + self.pattern[index]
            dearer = cost + self.cost_of_trade(index) if self.wants_costs else 0
            if index + 1 < self.rules.size:
                self.count_patterns(index + 1, longer, dearer)
                continue
            verdict = self.verdict(longer)
            if verdict != REPEATS_A_WORD:
                self.tally_board(verdict == FAIR or self.is_unique_in_list(), dearer)
        return False

    cdef inline int verdict(self, int64_t number) except -1 nogil:
        if number >= MAX_PATTERNS:
            return self.judge_pattern()
        if self.verdicts[number] == NOT_YET_KNOWN:
            self.verdicts[number] = self.judge_pattern()
        return self.verdicts[number]

    cdef int judge_pattern(self) except -1 nogil:
        cdef const PackedWord* clues = self.fairness_check.clues
        cdef int one, other, size = self.rules.size
        self.spell_pattern(self.fairness_check.clues)
        for one in range(size * size if self.rules.shared_letters else 0):
            for other in range(one):
                if clues[one] == clues[other]:
                    return REPEATS_A_WORD
            for other in range(size):
                if clues[one] == self.chosen[other].candidate.code:
                    return REPEATS_A_WORD
        return FAIR if self.fairness_check.is_unique() else UNFAIR

    cdef int is_unique_in_list(self) except -1 nogil:
        self.spell_pattern(self.uniqueness_check.clues)
        return self.uniqueness_check.is_unique()

    cdef int cost_of_trade(self, int index) noexcept nogil:
        cdef int group, cost = 0
        for group in range(self.rules.size):
            cost += self.lexicon.costs[self.lexicon.find(self.clue_at(group, index))]
        return cost

    cdef void spell_pattern(self, PackedWord* clues) noexcept nogil:
        cdef int size = self.rules.size, group, index
        for group in range(size):
            for index in range(size):
                clues[group * size + index] = self.clue_at(group, index)

    cdef inline PackedWord clue_at(self, int group, int index) noexcept nogil:
        cdef int lender = letter_at(self.trades[self.pattern[index]].lenders, group)
        cdef int letter = letter_at(self.chosen[lender].candidate.code, index)
        return with_letter(self.chosen[group].candidate.code, index, letter)
