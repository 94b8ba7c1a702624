# The walk through the sets of hidden words that might have a board.
#
# Balance gives the words chosen so far some needs, such as "a word whose first letter BALE can
# borrow". Each need is a row of candidates, one of which must still be chosen. The walk branches
# on the shortest row, and finds the last word as the intersection of them all.
#
# A plan is a set of indexes that are free of balance. Rules that allow some have several plans.

cdef struct PartialSet:  # the walk with some number of words chosen
    Bits shown[MAX_SIZE]  # at each index, the letters that those words have
    Bits taken[MAX_SIZE]  # and the letters that they can take
    Bits* allowed  # the candidates that may still join them
    Bits* branches  # those that are tried next

cdef struct ChosenWord:
    const Candidate* candidate
    int place
    Bits* lenders  # a row for each index: those whose letter it can borrow there
    Bits* lending  # row k: those that can lend to it at more than k indexes
    Bits* borrowing  # row k: those that can borrow from it at more than k indexes

cdef struct LoanCounts:  # for one word, at most how many of its clues with one change...
    int borrowed  # can borrow their letter
    int lent  # can have the letter that they lose taken by another word's
    int matched  # can do both

cdef struct LastWordSieve:
    Bits offered[MAX_SIZE]  # at each index, the letters that the last word may take
    Bits welcome[MAX_SIZE]  # and the letters that it should bring
    int loans_wanted  # under `any_index`, at how many indexes it must bring one


cdef inline Bits letters_offered(const PartialSet* stage, int plan, int index) noexcept nogil:
    return ~<Bits>0 if plan >> index & 1 else stage.shown[index]


cdef inline LoanCounts count_loans(
    const PartialSet* stage, const ChosenWord* chosen, int depth, int member, int plan, int size
) noexcept nogil:
    cdef const Candidate* candidate = chosen[member].candidate
    cdef LoanCounts loans = LoanCounts(0, 0, 0)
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


cdef inline int count_swaps(
    const PartialSet* stage, const Candidate* word, int plan
) noexcept nogil:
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
    LastWordSieve* sieve, const PartialSet* stage, const ChosenWord* chosen,
    int plan, bint any_index, int size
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
    const LastWordSieve* sieve, const Candidate* last, int size
) noexcept nogil:
    cdef Bits fits = 1
    cdef int index
    for index in range(size):
        fits &= sieve.welcome[index] >> letter_at(last.code, index)
        fits &= last.takes[index] & sieve.offered[index] != 0
    return fits


cdef inline bint passes_in_total(
    const LastWordSieve* sieve, const Candidate* last, int size
) noexcept nogil:
    cdef int index, lent = 0, clues = last.extras
    for index in range(size):
        lent += sieve.welcome[index] >> letter_at(last.code, index) & 1
    if lent < sieve.loans_wanted:
        return False
    for index in range(size):
        clues += popcount(last.takes[index] & sieve.offered[index])
    return clues >= size


cdef enum:
    MAX_PLANS = 20  # 6 choose 3
    MAX_NEEDS = 2 * MAX_CLUES


cdef class HiddenSetWalk:
    """One thread's walk. Methods that return an int return True to end it."""

    cdef Arena arena
    cdef object deadline
    cdef Clock clock
    cdef Lexicon lexicon
    cdef Rules rules
    cdef int first_block, blocks  # the part of each row that is in use
    cdef int piece, pieces  # which second words belong to this walk

    cdef int most_unmatched  # a way to pass over unpromising sets

    cdef int plans[MAX_PLANS]
    cdef int plan_count
    cdef PartialSet stages[MAX_SIZE + 1]
    cdef ChosenWord chosen[MAX_SIZE]
    cdef const Bits** needs
    cdef int need_count
    cdef Bits* scratch

    def __cinit__(self, rules, Lexicon lexicon not None, deadline, *_):
        cdef int plan, depth, size = lexicon.rules.size
        self.arena, self.lexicon = Arena(), lexicon
        self.deadline, self.clock = deadline, new_clock(deadline, -1, WORK_BETWEEN_LOOKS)
        self.rules, self.blocks, self.pieces = lexicon.rules, lexicon.blocks, 1
        self.most_unmatched = MAX_CLUES
        for plan in range(1 << size):
            if popcount(plan) == self.rules.unbalanced:
                self.plans[self.plan_count] = plan
                self.plan_count += 1
        for depth in range(size):
            self.stages[depth].allowed = self.new_rows(1)
            self.stages[depth].branches = self.new_rows(1)
            self.chosen[depth].lenders = self.new_rows(size)
            self.chosen[depth].lending = self.new_rows(size)
            self.chosen[depth].borrowing = self.new_rows(size)
        self.scratch = self.new_rows(1)
        self.needs = <const Bits**>self.arena.allocate(
            MAX_NEEDS + lexicon.demand_count, sizeof(Bits*)
        )

    cdef Bits* new_rows(self, size_t count) except NULL:
        return <Bits*>self.arena.allocate(count * self.blocks, sizeof(Bits))

    cdef int visit_set(self) except -1 nogil:
        """What to do with a whole set of hidden words."""
        return False

    cdef bint is_hopeless_from(self, int depth, int place) noexcept nogil:
        """Whether neither this candidate nor any later one is worth choosing next."""
        return False

    cdef bint is_worth_extending(self, int depth) noexcept nogil:
        return True

    cdef int first_to_try(self) noexcept nogil:
        return 0

    cdef int walk_from(self, int root) except -1 nogil:
        """Visit the sets in which this candidate is the earliest."""
        cdef Bits* allowed = self.stages[0].allowed
        self.first_block = root >> 6
        memset(allowed, 0xFF, self.blocks * sizeof(Bits))
        allowed[self.blocks - 1] >>= -self.lexicon.candidate_count & 63
        allowed[self.first_block] &= ~(bit(root & 63) - 1)
        discard_member(allowed, root)
        return not self.is_hopeless_from(0, root) and self.extend(0, root)

    cdef int extend(self, int depth, int place) except -1 nogil:
        """Choose a candidate, and go on from there in every way."""
        cdef int start, stop = self.lexicon.candidate_count
        tick(&self.clock, 1)
        self.choose(depth, place)
        depth += 1
        if not self.is_worth_extending(depth):
            return False
        if depth == self.rules.size:
            return self.visit_set()
        if not self.find_branches(depth):
            return False
        start = self.first_to_try()
        return self.branch(depth, start, stop) or start > 0 and self.branch(depth, 0, start)

    cdef inline int branch(self, int depth, int start, int stop) except -1 nogil:
        cdef PartialSet* stage = &self.stages[depth]
        cdef int tried = 0
        cdef int place = next_member(stage.branches, max(start, self.first_block << 6), stop)
        while place < stop:
            discard_member(stage.allowed, place)  # so that no set is met twice
            if self.is_hopeless_from(depth, place):
                return False
            if (depth > 1 or tried % self.pieces == self.piece) and self.extend(depth, place):
                return True
            tried += 1
            place = next_member(stage.branches, place + 1, stop)
        return False

    cdef inline void choose(self, int depth, int place) noexcept nogil:
        cdef const Candidate* candidate = &self.lexicon.candidates[place]
        cdef PartialSet* stage = &self.stages[depth]
        cdef int index
        self.chosen[depth].candidate, self.chosen[depth].place = candidate, place
        for index in range(self.rules.size):
            stage[1].shown[index] = stage.shown[index] | bit(letter_at(candidate.code, index))
            stage[1].taken[index] = stage.taken[index] | candidate.takes[index]
        if self.has_rows(depth):
            self.fill_rows(&self.chosen[depth])

    cdef inline bint has_rows(self, int member) noexcept nogil:
        """The last two words change so often that checking sets beats making their rows."""
        return member < self.rules.size - 2

    cdef void fill_rows(self, ChosenWord* chosen) noexcept nogil:
        cdef int index, block, blocks = self.blocks
        cdef Bits letters
        cdef Bits* lenders
        cdef const Bits* row
        self.clock.work += blocks
        memset(chosen.lenders, 0, self.rules.size * blocks * sizeof(Bits))
        for index in range(self.rules.size):
            lenders, letters = chosen.lenders + index * blocks, chosen.candidate.takes[index]
            while letters:
                row = self.lexicon.row(self.lexicon.having, index, lowest_bit(letters))
                for block in range(self.first_block, blocks):
                    lenders[block] |= row[block]
                letters &= letters - 1
            if self.rules.any_index:
                row = self.lexicon.row(
                    self.lexicon.taking, index, letter_at(chosen.candidate.code, index)
                )
                self.count_row(chosen.lending, lenders, index)
                self.count_row(chosen.borrowing, row, index)

    cdef void count_row(self, Bits* more_than, const Bits* row, int rows_so_far) noexcept nogil:
        """Count one more row, so that row k has those that were in more than k."""
        cdef int count, block, blocks = self.blocks
        cdef Bits* counted
        memset(more_than + rows_so_far * blocks, 0, blocks * sizeof(Bits))
        for count in range(rows_so_far, 0, -1):
            counted = more_than + count * blocks
            for block in range(self.first_block, blocks):
                counted[block] |= counted[block - blocks] & row[block]
        for block in range(self.first_block, blocks):
            more_than[block] |= row[block]

    cdef inline bint find_branches(self, int depth) noexcept nogil:
        """Find candidates of which every board has one. False if there can be no board."""
        cdef PartialSet* stage = &self.stages[depth]
        cdef bint possible = False
        cdef int plan, block
        for plan in range(self.plan_count):
            if not self.list_needs(depth, self.plans[plan]):
                continue
            if possible:
                self.meet_needs(depth, self.plans[plan], self.scratch)
                for block in range(self.first_block, self.blocks):
                    stage.branches[block] |= self.scratch[block]
            else:
                self.rule_out_clashes(depth)
                self.meet_needs(depth, self.plans[plan], stage.branches)
            possible = True
        return possible

    cdef inline void rule_out_clashes(self, int depth) noexcept nogil:
        cdef Bits* allowed = self.stages[depth].allowed
        cdef PackedWord code = self.chosen[depth - 1].candidate.code
        cdef int index, block, first = self.first_block, blocks = self.blocks
        cdef const Bits* row
        self.clock.work += blocks >> 3
        memcpy(allowed, self.stages[depth - 1].allowed, blocks * sizeof(Bits))
        for index in range(0 if self.rules.shared_letters else self.rules.size):
            row = self.lexicon.row(self.lexicon.having, index, letter_at(code, index))
            for block in range(first, blocks):
                allowed[block] &= ~row[block]

    cdef inline void meet_needs(self, int depth, int plan, Bits* branches) noexcept nogil:
        """The last word must meet every need. Before that, one need is enough to branch on."""
        cdef const Bits* allowed = self.stages[depth].allowed
        cdef int need, block, first = self.first_block, blocks = self.blocks
        cdef const Bits* row
        if depth < self.rules.size - 1:
            self.keep_shortest_need(allowed)
        memcpy(branches, allowed, blocks * sizeof(Bits))
        for need in range(self.need_count):
            row = self.needs[need]
            for block in range(first, blocks):
                branches[block] &= row[block]
        if depth < self.rules.size - 1:
            return
        if self.rules.size == 4:  # as a constant, the usual size gets its loops unrolled
            self.sift_last_words(plan, branches, 4)
        else:
            self.sift_last_words(plan, branches, self.rules.size)

    cdef inline void sift_last_words(self, int plan, Bits* branches, int size) noexcept nogil:
        """Drop the last words that fail the needs for which there are no rows."""
        cdef const Candidate* candidate
        cdef Bits untested, kept, fits
        cdef int block
        cdef LastWordSieve sieve
        set_sieve(&sieve, &self.stages[size - 1], self.chosen, plan, self.rules.any_index, size)
        for block in range(self.first_block, self.blocks):
            untested, kept = branches[block], 0
            while untested:
                candidate = &self.lexicon.candidates[(block << 6) + lowest_bit(untested)]
                if self.rules.any_index:
                    fits = passes_in_total(&sieve, candidate, size)
                else:
                    fits = passes_by_index(&sieve, candidate, size)
                kept |= fits << lowest_bit(untested)
                untested &= untested - 1
            branches[block] = kept

    cdef void keep_shortest_need(self, const Bits* allowed) noexcept nogil:
        cdef int need, block, length, shortest = self.lexicon.candidate_count + 1
        for need in range(self.need_count):
            length = 0
            for block in range(self.first_block, self.blocks):
                length += popcount(allowed[block] & self.needs[need][block])
            if length < shortest:
                shortest, self.needs[0] = length, self.needs[need]
        self.need_count = min(self.need_count, 1)

    cdef inline void add_need(self, const Bits* row) noexcept nogil:
        self.needs[self.need_count] = row
        self.need_count += 1

    cdef inline bint list_needs(self, int depth, int plan) noexcept nogil:
        """List what the chosen words need. False if the words still to come are too few."""
        self.need_count = 0
        if self.lexicon.demand_count and not self.list_demands(depth):
            return False
        if self.rules.any_index:
            if depth == self.rules.size:
                return self.has_enough_loans(plan)
            return self.list_needs_in_total(depth, plan)
        if self.rules.size == 4 and depth == 3:  # constants again, for the busiest case
            return self.list_needs_by_index(3, plan, 4)
        return self.list_needs_by_index(depth, plan, self.rules.size)

    cdef bint list_demands(self, int depth) noexcept nogil:
        cdef int demand, member, still_to_hide = 0
        cdef const Bits* row
        for demand in range(self.lexicon.demand_count):
            row = self.lexicon.demands + demand * self.blocks
            for member in range(depth):
                if has_member(row, self.chosen[member].place):
                    break
            else:
                self.add_need(row)
                still_to_hide += demand >= self.lexicon.required_count
        return max(still_to_hide, min(self.need_count, 1)) <= self.rules.size - depth

    cdef inline bint list_needs_by_index(self, int depth, int plan, int size) noexcept nogil:
        """At a balanced index, each word borrows one letter and lends one."""
        cdef const PartialSet* stage = &self.stages[depth]
        cdef int index, member, lacking, to_come = size - depth
        cdef Bits untaken
        for index in range(size):
            if plan >> index & 1:
                continue
            lacking = 0
            for member in range(depth):
                lacking += self.chosen[member].candidate.takes[index] & stage.shown[index] == 0
            if max(lacking, popcount(stage.shown[index] & ~stage.taken[index])) > to_come:
                return False
        for index in range(size if to_come else 0):
            if plan >> index & 1:
                continue
            for member in range(min(depth, size - 2)):
                if not self.chosen[member].candidate.takes[index] & stage.shown[index]:
                    self.add_need(self.chosen[member].lenders + index * self.blocks)
            untaken = stage.shown[index] & ~stage.taken[index]
            while untaken:
                self.add_need(self.lexicon.row(self.lexicon.taking, index, lowest_bit(untaken)))
                untaken &= untaken - 1
        return True

    cdef bint list_needs_in_total(self, int depth, int plan) noexcept nogil:
        """Each word borrows a letter for each clue, at whatever index, and lends as many."""
        cdef const ChosenWord* chosen
        cdef int member, to_borrow, to_lend, size = self.rules.size
        cdef LoanCounts loans
        # The rows do not know what a clue with two changes could borrow.
        cdef bint counts_lending = not (self.rules.two_changes or self.rules.transpose)
        for member in range(depth):
            chosen = &self.chosen[member]
            loans = count_loans(&self.stages[depth], self.chosen, depth, member, plan, size)
            to_borrow = size - chosen.candidate.extras - loans.borrowed
            to_lend = (size - loans.lent) * counts_lending
            if not (
                self.need_share(to_borrow, depth, member, chosen.lending)
                and self.need_share(to_lend, depth, member, chosen.borrowing)
            ):
                return False
        return True

    cdef bint has_enough_loans(self, int plan) noexcept nogil:
        """The same for a whole set, in which a word changes an index only as often as it lends."""
        cdef int size = self.rules.size, member, all_spare = 0, unmatched = 0
        cdef const PartialSet* stage = &self.stages[size]
        cdef int spares[MAX_SIZE]
        cdef LoanCounts loans
        for member in range(size):  # clues with two changes, which the loans leave out
            spares[member] = count_swaps(stage, self.chosen[member].candidate, plan)
            spares[member] += self.rules.two_changes
            all_spare += spares[member]
        for member in range(size - 1, -1, -1):
            loans = count_loans(stage, self.chosen, size, member, plan, size)
            if min(loans.borrowed + spares[member], loans.matched + 2 * all_spare) < size:
                return False
            unmatched += max(0, size - loans.matched)
        return unmatched <= self.most_unmatched

    cdef inline bint need_share(self, int loans, int depth, int member, Bits* rows) noexcept nogil:
        """One of the words to come must be party to at least an even share of the loans."""
        cdef int to_come = self.rules.size - depth
        if loans <= 0:
            return True
        if loans > to_come * (self.rules.size - self.rules.unbalanced):
            return False
        if self.has_rows(member):
            self.add_need(rows + (loans - 1) // to_come * self.blocks)
        return True
