# The ways to split some clues into groups. A set of clues is one bit for each.

cdef struct Reach:  # what one hidden word could explain
    Code hidden
    Bits clues
    Bits rivals[MAX_SIZE]  # a group holds at most one clue of each of these sets


@cython.final
cdef class Grouper:
    cdef Arena arena
    cdef Clock* clock  # its owner's
    cdef Rules rules
    cdef Lexicon lexicon  # None if any string may be hidden
    cdef Code clues[MAX_CLUES]
    cdef int clue_count
    cdef Reach* reaches
    cdef int reach_count, reach_room

    cdef Bits path[MAX_SIZE]
    cdef int64_t found, wanted
    cdef int depth_wanted
    cdef list kept  # None if the paths are only counted

    def __cinit__(self, rules, Lexicon lexicon):
        self.arena = Arena()
        self.lexicon = lexicon
        self.rules = read_rules(rules)
        self.clue_count = self.rules.size * self.rules.size
        self.make_room(0)

    cdef make_room(self, int hidden_words):
        # What `gather` finds is one change or one exchange away from a clue.
        cdef int size = self.rules.size
        self.reach_room = max(hidden_words, size * size * size * (MAX_LETTERS + size))
        self.reaches = <Reach*>self.arena.take(self.reach_room, sizeof(Reach))

    cdef int is_unique(self) except -1 nogil:
        self.gather()
        self.found, self.wanted, self.depth_wanted = 0, 2, self.rules.size
        tick(self.clock, self.clue_count)
        self.split(bit(self.clue_count) - 1, 0)
        return self.found == 1

    cdef void gather(self) noexcept nogil:
        """Find every hidden word that has a group.

        Unless a group has an exchange, it has two clues with one change each. If they change
        different indexes, they spell the hidden word between them.
        """
        cdef int one, other, index
        cdef int alike[MAX_SIZE]
        cdef Bits differing, later
        cdef Code clue
        self.reach_count = 0
        for one in range(self.clue_count):
            clue = self.clues[one]
            memset(alike, 0, sizeof(alike))
            for other in range(one):
                differing = differences(clue, self.clues[other])
                later = differing & (differing - 1)
                if several(later) or not differing:
                    continue
                if later:
                    self.cross(clue, self.clues[other], first_index(differing))
                    self.cross(clue, self.clues[other], first_index(later))
                else:
                    alike[first_index(differing)] += 1
            for index in range(self.rules.size if self.rules.any_index else 0):
                if alike[index] == self.rules.size - 1 - self.rules.two_changes:
                    self.vary(clue, index)
                for other in range(index if self.rules.transpose else 0):
                    self.propose(swapped(clue, index, other))

    cdef inline void cross(self, Code clue, Code other, int index) noexcept nogil:
        self.propose(with_letter(clue, index, letter_at(other, index)))

    cdef void vary(self, Code clue, int index) noexcept nogil:
        """Try every letter at an index where many clues differ and nowhere else."""
        cdef int letter, other
        if self.lexicon is not None:
            for letter in range(self.lexicon.letter_count):
                self.propose(with_letter(clue, index, letter))
            return
        self.propose(with_letter(clue, index, OTHER_LETTER))
        for other in range(self.clue_count):
            self.cross(clue, self.clues[other], index)

    cdef inline void propose(self, Code hidden) noexcept nogil:
        cdef int known
        for known in range(self.reach_count):
            if self.reaches[known].hidden == hidden:
                return
        if self.lexicon is None or self.lexicon.find(hidden) >= 0:
            self.consider(hidden)

    cdef bint consider(self, Code hidden) noexcept nogil:
        """Keep the hidden word if it has a group."""
        cdef Reach* reach = &self.reaches[self.reach_count]
        cdef Kinship kind
        cdef int clue
        memset(reach, 0, sizeof(Reach))
        reach.hidden = hidden
        for clue in range(self.clue_count):
            kind = kinship(&self.rules, hidden, self.clues[clue])
            if kind == UNRELATED:
                continue
            reach.clues |= bit(clue)
            if kind == DOUBLE:
                reach.rivals[0] |= bit(clue)
            elif not self.rules.any_index:
                reach.rivals[first_index(differences(hidden, self.clues[clue]))] |= bit(clue)
        if not self.has_group(reach, reach.clues):
            return False
        self.reach_count += 1
        return True

    cdef inline bint has_group(self, const Reach* reach, Bits among) noexcept nogil:
        cdef Bits unrivalled = reach.clues & among
        cdef int index, members = 0
        for index in range(self.rules.size):
            members += reach.rivals[index] & among != 0
            unrivalled &= ~reach.rivals[index]
        return members + popcount(unrivalled) >= self.rules.size

    cdef inline bint explains(self, const Reach* reach, Bits group) noexcept nogil:
        return group & ~reach.clues == 0 and self.has_group(reach, group)

    cdef int split(self, Bits left, int depth) except -1 nogil:
        """Go through the groupings of the clues that are left. True once there are enough."""
        cdef Bits once = 0, twice = 0
        cdef int place
        if depth == self.depth_wanted:
            self.found += 1
            if self.kept is not None:
                self.keep()
            return self.found >= self.wanted
        for place in range(self.reach_count):
            if self.has_group(&self.reaches[place], left):
                twice |= once & self.reaches[place].clues
                once |= self.reaches[place].clues
        if left & ~once:
            return False
        return self.place_clue(lowest_bit(left & ~twice or left), left, depth)

    cdef int place_clue(self, int clue, Bits left, int depth) except -1 nogil:
        cdef int place
        cdef Bits reached
        tick(self.clock, self.reach_count)
        for place in range(self.reach_count):
            reached = self.reaches[place].clues & left
            if reached & bit(clue) and self.join(place, clue, 0, reached, left, depth):
                return True
        return False

    cdef int join(
        self, int place, int clue, Bits group, Bits options, Bits left, int depth
    ) except -1 nogil:
        """Add a clue to a group around one hidden word, and complete it in every way."""
        cdef int index, earlier, missing
        group |= bit(clue)
        options &= ~bit(clue)
        missing = self.rules.size - popcount(group)
        if not missing:
            tick(self.clock, 1 + place)
            for earlier in range(place):  # a group counts once, however many words explain it
                if self.explains(&self.reaches[earlier], group):
                    return False
            self.path[depth] = group
            return self.split(left & ~group, depth + 1)
        for index in range(self.rules.size):
            if self.reaches[place].rivals[index] & bit(clue):
                options &= ~self.reaches[place].rivals[index]
        while popcount(options) >= missing:
            if self.join(place, lowest_bit(options), group, options, left, depth):
                return True
            options &= options - 1
        return False

    cdef int keep(self) except -1 with gil:
        self.kept.append(tuple([self.path[depth] for depth in range(self.depth_wanted)]))
        return 0


cdef Grouper new_grouper(rules, Clock* clock, Lexicon lexicon):
    cdef Grouper grouper = Grouper(rules, lexicon)
    grouper.clock = clock
    return grouper


@cython.final
cdef class Table:
    """One set of clues as Python sees it. At first, any string may be a hidden word."""

    cdef object deadline
    cdef Clock clock
    cdef Grouper grouper
    cdef dict numbers
    cdef readonly list hidden

    def __cinit__(self, rules, clues, deadline):
        self.deadline, self.clock = deadline, new_clock(deadline, -1, WORK_BETWEEN_LOOKS)
        cdef Grouper grouper = new_grouper(rules, &self.clock, None)
        cdef int place, index, size = grouper.rules.size
        if len(clues) != grouper.clue_count:
            raise ValueError("the number of clues is wrong")
        self.grouper, self.numbers = grouper, number_letters(clues)
        for place in range(grouper.clue_count):
            grouper.clues[place] = encode(clues[place], self.numbers, size)
        grouper.gather()
        letters = {number: letter for letter, number in self.numbers.items()}
        self.hidden = []
        for place in range(grouper.reach_count):
            code = grouper.reaches[place].hidden
            spelled = [letters.get(letter_at(code, index), "?") for index in range(size)]
            self.hidden.append("".join(spelled))

    def allow_only(self, list words):
        cdef Grouper grouper = self.grouper
        codes = [encode(word, self.numbers, grouper.rules.size) for word in words]
        if len(words) > grouper.reach_room:
            grouper.make_room(len(words))
        grouper.reach_count = 0
        self.hidden = [word for word, code in zip(words, codes) if grouper.consider(code)]

    def hidden_words(self, Bits group):
        return [
            self.hidden[place]
            for place in range(self.grouper.reach_count)
            if self.grouper.explains(&self.grouper.reaches[place], group)
        ]

    def groups(self, int64_t most):
        cdef Grouper grouper = self.start(most, 1)
        cdef int clue
        with nogil:
            for clue in range(grouper.clue_count):
                if grouper.place_clue(clue, bit(grouper.clue_count) - bit(clue), 0):
                    break
        return [group for (group,) in grouper.kept]

    def groupings(self, int64_t most, Bits without=0):
        cdef Bits left = bit(self.grouper.clue_count) - 1 & ~without
        if popcount(left) % self.grouper.rules.size:
            raise ValueError("the clues cannot make whole groups")
        cdef Grouper grouper = self.start(most, popcount(left) // self.grouper.rules.size)
        with nogil:
            grouper.split(left, 0)
        return grouper.kept

    cdef Grouper start(self, int64_t most, int depth):
        self.grouper.kept = []
        self.grouper.found, self.grouper.wanted, self.grouper.depth_wanted = 0, most, depth
        return self.grouper
