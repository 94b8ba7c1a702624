# The walk through the boards of one set of hidden words, under any rules.
#
# A cell is one group at one index, and its options are the clues whose first change is there. Cells
# are filled an index at a time, balanced indexes first. An index is balanced exactly when each
# letter is put in as often as it is taken out.

cdef enum:
    FOREIGN = MAX_SIZE  # the owner of a letter that no hidden word has at that index
    NO_LIMIT = 1 << 30

cdef struct ClueOption:
    uint64_t order  # within its cell
    int word, cost, cell, group
    bint is_double
    int indexes[2]
    uint64_t flows[2]  # at those indexes, a byte for each owner: +1 put in, -1 taken out
    Bits puts_in, takes_out  # the same at the balanced indexes, as a bit for each owner

cdef struct Cell:
    int index, group
    int start, stop  # its options
    int clues_after  # at most how many clues its group gets from later cells, besides a double
    bint double_after
    uint64_t gains_after, losses_after  # at most how far later cells move the flow at its index
    int common_after[MAX_SIZE]  # at most how many common ones each group gets from them
    Bits due  # the required words that have their last chance here


cdef inline bint none_negative(uint64_t counts) noexcept nogil:
    """For a sum of small counts, one a byte. The lowest negative one sets its byte's top bit."""
    return counts & 0x8080808080808080ULL == 0


cdef int by_order(const void* one, const void* other) noexcept nogil:
    cdef uint64_t first = (<const ClueOption*>one).order, second = (<const ClueOption*>other).order
    return (first > second) - (first < second)


cdef class BoardWalk(HiddenSetWalk):
    cdef ClueOption* options
    cdef int option_count
    cdef Cell cells[MAX_CLUES]
    cdef int plan

    cdef int clues[MAX_SIZE][MAX_SIZE]
    cdef int held[MAX_SIZE]
    cdef bint has_double[MAX_SIZE]
    cdef uint64_t flows[MAX_SIZE]
    cdef uint8_t* on_board  # by word
    cdef int cost, most_cost
    cdef int64_t last_step  # the walk gives up after this step
    cdef bint gave_up

    def __cinit__(self, *_):
        cdef size_t size = self.rules.size, letters = self.lexicon.letter_count
        cdef size_t each = min(<size_t>self.lexicon.word_count, size * size * letters * letters)
        self.options = <ClueOption*>self.arena.allocate(size * each, sizeof(ClueOption))
        self.on_board = <uint8_t*>self.arena.allocate(self.lexicon.word_count, 1)
        self.most_cost = NO_LIMIT
        self.last_step = <int64_t>NO_LIMIT * NO_LIMIT

    cdef int visit_board(self) except -1 nogil:
        """What to do with a whole board. True leaves the other boards of its set unvisited."""
        return False

    cdef int walk_boards(self) except -1 nogil:
        cdef int group, stopped
        for group in range(self.rules.size):
            self.on_board[self.chosen[group].candidate.word] = True
        stopped = self.enter_cell(0)
        for group in range(self.rules.size):
            self.on_board[self.chosen[group].candidate.word] = False
        return stopped

    cdef void forget_board(self) noexcept:
        """Clear what a walk left behind when time ran out."""
        self.cost = 0
        memset(self.held, 0, sizeof(self.held))
        memset(self.has_double, 0, sizeof(self.has_double))
        memset(self.flows, 0, sizeof(self.flows))
        memset(self.on_board, 0, self.lexicon.word_count)

    cdef bint prepare_cells(self, int plan) noexcept nogil:
        """List the options under a plan. False if that already shows that there is no board."""
        if not self.list_needs(self.rules.size, plan):
            return False
        self.plan = plan
        self.list_options()
        return self.drop_unmatched_options() and self.note_what_cells_offer()

    cdef void list_options(self) noexcept nogil:
        cdef int size = self.rules.size, cell = 0, is_free, index, group, later
        cdef int order[MAX_SIZE]
        for is_free in range(2):
            for index in range(size):
                if self.plan >> index & 1 == is_free:
                    order[cell] = index
                    cell += 1
        self.option_count = 0
        for cell in range(size * size):
            index, group = order[cell // size], cell % size
            self.cells[cell].index, self.cells[cell].group = index, group
            self.list_single_changes(cell)
            if self.rules.two_changes or self.rules.transpose:
                for later in range(cell // size + 1, size):
                    self.list_double_changes(cell, order[later])
        self.clock.work += self.option_count

    cdef inline Bits letters_for(self, PackedWord hidden, int index) noexcept nogil:
        cdef Bits alphabet = ~<Bits>0 >> 64 - self.lexicon.letter_count
        cdef Bits offered = letters_offered(&self.stages[self.rules.size], self.plan, index)
        return alphabet & offered & ~bit(letter_at(hidden, index))

    cdef inline void list_single_changes(self, int cell) noexcept nogil:
        cdef const Candidate* hidden = self.chosen[self.cells[cell].group].candidate
        cdef int index = self.cells[cell].index
        cdef Bits letters = self.letters_for(hidden.code, index) & hidden.takes[index]
        while letters:
            self.list_option(cell, with_letter(hidden.code, index, lowest_bit(letters)), index)
            letters &= letters - 1

    cdef void list_double_changes(self, int cell, int other) noexcept nogil:
        cdef PackedWord hidden = self.chosen[self.cells[cell].group].candidate.code, half_done
        cdef int index = self.cells[cell].index
        cdef Bits firsts = self.letters_for(hidden, index), seconds
        cdef Bits all_seconds = self.letters_for(hidden, other)
        if not self.rules.two_changes:
            firsts &= bit(letter_at(hidden, other))
            all_seconds &= bit(letter_at(hidden, index))
        self.clock.work += popcount(firsts) * popcount(all_seconds) >> 3
        while firsts:
            half_done, seconds = with_letter(hidden, index, lowest_bit(firsts)), all_seconds
            while seconds:
                self.list_option(cell, with_letter(half_done, other, lowest_bit(seconds)), other)
                seconds &= seconds - 1
            firsts &= firsts - 1

    cdef inline void list_option(self, int cell, PackedWord clue, int other) noexcept nogil:
        cdef int word = self.lexicon.find_clue(clue), change, index, gained, lost
        if word < 0:
            return
        cdef ClueOption* option = &self.options[self.option_count]
        cdef PackedWord hidden = self.chosen[self.cells[cell].group].candidate.code
        self.option_count += 1
        option.word, option.cost = word, self.lexicon.costs[word]
        option.cell, option.group = cell, self.cells[cell].group
        option.is_double = clue_kind(&self.rules, hidden, clue) == TWO_CHANGES
        option.indexes[0], option.indexes[1] = self.cells[cell].index, other
        option.flows[1] = option.puts_in = option.takes_out = 0
        for change in range(1 + (other != option.indexes[0])):
            index = option.indexes[change]
            gained, lost = self.letter_owner(clue, index), self.letter_owner(hidden, index)
            option.flows[change] = bit(8 * gained) - bit(8 * lost)
            if not self.plan >> index & 1:
                option.puts_in |= bit(8 * index + gained)
                option.takes_out |= bit(8 * index + lost)

    cdef inline int letter_owner(self, PackedWord word, int index) noexcept nogil:
        """The first hidden word that has this word's letter at the index."""
        cdef int group
        for group in range(self.rules.size):
            if letter_at(self.chosen[group].candidate.code ^ word, index) == 0:
                return group
        return FOREIGN

    cdef bint drop_unmatched_options(self) noexcept nogil:
        """Drop options that no others could balance. False if that leaves a group too few."""
        cdef Bits put_in, taken_out
        cdef int place, kept, group
        cdef int left[MAX_SIZE]
        cdef const ClueOption* option
        while True:
            put_in = taken_out = 0
            memset(left, 0, sizeof(left))
            for place in range(self.option_count):
                put_in |= self.options[place].puts_in
                taken_out |= self.options[place].takes_out
                left[self.options[place].group] += 1
            for group in range(self.rules.size):
                if left[group] < self.rules.size:
                    return False
            if put_in == taken_out:
                return True
            kept = 0
            for place in range(self.option_count):
                option = &self.options[place]
                if not (option.puts_in | option.takes_out) & (put_in ^ taken_out):
                    self.options[kept] = option[0]
                    kept += 1
            self.option_count = kept

    cdef bint note_what_cells_offer(self) noexcept nogil:
        """Note, from the last cell back, what is still to be had. False if a word is not."""
        cdef int size = self.rules.size, place = self.option_count, number, clues_here, common_here
        cdef int per_cell = size if self.rules.any_index else 1
        cdef int clues[MAX_SIZE]
        cdef int common[MAX_SIZE]
        cdef bint has_double[MAX_SIZE]
        cdef Bits offered = 0, due
        cdef uint64_t gains = 0, losses = 0
        cdef Cell* cell
        cdef const ClueOption* option
        for number in range(size):
            clues[number] = common[number] = has_double[number] = 0
            offered |= self.required_bits(self.chosen[number].candidate.word)
        for number in range(size * size - 1, -1, -1):
            cell = &self.cells[number]
            if cell.group == size - 1:
                gains = losses = 0
            cell.stop, cell.gains_after, cell.losses_after = place, gains, losses
            cell.clues_after, cell.double_after = clues[cell.group], has_double[cell.group]
            memcpy(cell.common_after, common, size * sizeof(int))
            clues_here = common_here = due = 0
            while place and self.options[place - 1].cell == number:
                place -= 1
                option = &self.options[place]
                clues_here += not option.is_double
                common_here += not option.cost
                has_double[cell.group] |= option.is_double
                due |= self.required_bits(option.word)
            cell.start, cell.due = place, due & ~offered
            offered |= due
            if not self.plan >> cell.index & 1:
                self.add_leeway(cell, per_cell, &gains, &losses)
            clues[cell.group] += min(clues_here, per_cell)
            common[cell.group] += min(common_here, per_cell)
        for number in range(size):
            if clues[number] + has_double[number] < size:
                return False
        return offered == bit(self.lexicon.required_count) - 1

    cdef inline void add_leeway(
        self, const Cell* cell, int most, uint64_t* gains, uint64_t* losses
    ) noexcept nogil:
        """Add how often a cell can put each letter in, and take its own out."""
        cdef int lost = self.letter_owner(self.chosen[cell.group].candidate.code, cell.index)
        cdef int place, gained
        cdef uint64_t own_gains = 0
        for place in range(cell.start, cell.stop):
            gained = self.letter_owner(self.lexicon.codes[self.options[place].word], cell.index)
            own_gains += <uint64_t>(letter_at(own_gains, gained) < most) << 8 * gained
        gains[0] += own_gains
        losses[0] += <uint64_t>min(most, cell.stop - cell.start) << 8 * lost

    cdef inline Bits required_bits(self, int word) noexcept nogil:
        cdef Bits bits = 0
        cdef int place
        for place in range(self.lexicon.required_count):
            bits |= <Bits>(self.lexicon.required[place] == word) << place
        return bits

    cdef void sort_options(self) noexcept nogil:
        cdef int number
        cdef const Cell* cell
        for number in range(self.rules.size * self.rules.size):
            cell = &self.cells[number]
            qsort(self.options + cell.start, cell.stop - cell.start, sizeof(ClueOption), by_order)

    cdef int enter_cell(self, int cell) except -1 nogil:
        if cell == self.rules.size * self.rules.size:
            return self.visit_board()
        tick(&self.clock, 1)
        if self.clock.work > self.last_step:
            self.gave_up = True
            return True
        if self.fill_cell(cell, self.cells[cell].start):
            return True
        return self.rules.any_index and self.leave_cell(cell)

    cdef int fill_cell(self, int cell, int start) except -1 nogil:
        """Take one or more of a cell's options. One comes first, to spread a group's changes."""
        cdef int place, stopped, group = self.cells[cell].group
        cdef const ClueOption* option
        if self.held[group] == self.rules.size:
            return False
        tick(&self.clock, 1)
        for place in range(start, self.cells[cell].stop):
            option = &self.options[place]
            if self.on_board[option.word] or option.is_double and self.has_double[group]:
                continue
            self.clues[group][self.held[group]] = option.word
            self.apply_option(option, 1)
            stopped = self.leave_cell(cell) or (
                self.rules.any_index and self.fill_cell(cell, place + 1)
            )
            self.apply_option(option, -1)
            if stopped:
                return True
            if self.clock.work > self.last_step:
                self.gave_up = True
                return True
        return False

    cdef inline void apply_option(self, const ClueOption* option, int times) noexcept nogil:
        self.on_board[option.word] += times
        self.held[option.group] += times
        self.has_double[option.group] += times * option.is_double
        self.cost += times * option.cost
        self.flows[option.indexes[0]] += times * option.flows[0]
        self.flows[option.indexes[1]] += times * option.flows[1]

    cdef inline int leave_cell(self, int number) except -1 nogil:
        """Go on to the next cell, if a board can still come of it."""
        cdef const Cell* cell = &self.cells[number]
        cdef int size = self.rules.size, group, cost = self.cost
        cdef Bits due = cell.due
        cdef uint64_t flow = self.flows[cell.index]
        cdef int doubles = cell.double_after and not self.has_double[cell.group]
        if self.held[cell.group] + cell.clues_after + doubles < size:
            return False
        if not self.plan >> cell.index & 1 and not (
            none_negative(cell.gains_after + flow) and none_negative(cell.losses_after - flow)
        ):
            return False
        while due:
            if not self.on_board[self.lexicon.required[lowest_bit(due)]]:
                return False
            due &= due - 1
        if self.most_cost != NO_LIMIT:
            for group in range(size):
                cost += max(0, size - self.held[group] - cell.common_after[group])
            if cost > self.most_cost:
                return False
        return self.enter_cell(number + 1)

    cdef int has_one_grouping(self, GroupingSearch grouper) except -1 nogil:
        cdef int clue, size = self.rules.size
        for clue in range(size * size):
            grouper.clues[clue] = self.lexicon.codes[self.clues[clue // size][clue % size]]
        return grouper.is_unique()

    cdef tuple spell_board(self):
        words = self.lexicon.words
        return tuple([
            (
                words[self.chosen[group].candidate.word],
                tuple([words[self.clues[group][clue]] for clue in range(self.rules.size)]),
            )
            for group in range(self.rules.size)
        ])
