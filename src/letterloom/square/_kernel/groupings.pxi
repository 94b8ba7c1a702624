# The ways to split some clues into groups. A set of clues is one bit for each.

cdef struct HiddenWordFit:  # what one hidden word could explain
    PackedWord hidden
    Bits clues
    Bits rivals[MAX_SIZE]  # a group holds at most one clue of each of these sets


@cython.final
cdef class GroupingSearch:
    cdef Arena arena
    cdef Clock* clock  # its owner's
    cdef Rules rules
    cdef Lexicon lexicon  # None if any string may be hidden
    cdef PackedWord clues[MAX_CLUES]
    cdef int clue_count
    cdef HiddenWordFit* hidden_fits
    cdef int fit_count, fit_room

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
        # What `find_hidden_words` finds is one change or one exchange away from a clue.
        cdef int size = self.rules.size
        self.fit_room = max(hidden_words, size * size * size * (MAX_LETTERS + size))
        self.hidden_fits = <HiddenWordFit*>self.arena.allocate(self.fit_room, sizeof(HiddenWordFit))

    cdef int is_unique(self) except -1 nogil:
        self.find_hidden_words()
        self.found, self.wanted, self.depth_wanted = 0, 2, self.rules.size
        tick(self.clock, self.clue_count)
        self.split_into_groups(bit(self.clue_count) - 1, 0)
        return self.found == 1

    cdef void find_hidden_words(self) noexcept nogil:
        """Find every hidden word that has a group.

        Unless a group has an exchange, it has two clues with one change each. If they change
        different indexes, they spell the hidden word between them.
        """
        cdef int one, other, index
        cdef int alike[MAX_SIZE]
        cdef Bits differing, later
        cdef PackedWord clue
        self.fit_count = 0
        for one in range(self.clue_count):
            clue = self.clues[one]
            memset(alike, 0, sizeof(alike))
            for other in range(one):
                differing = differences(clue, self.clues[other])
                later = differing & (differing - 1)
                if has_several(later) or not differing:
                    continue
                if later:
                    self.propose_crossing(clue, self.clues[other], first_index(differing))
                    self.propose_crossing(clue, self.clues[other], first_index(later))
                else:
                    alike[first_index(differing)] += 1
            for index in range(self.rules.size if self.rules.any_index else 0):
                if alike[index] == self.rules.size - 1 - self.rules.two_changes:
                    self.propose_every_letter(clue, index)
                for other in range(index if self.rules.transpose else 0):
                    self.propose(swapped(clue, index, other))

    cdef inline void propose_crossing(
        self, PackedWord clue, PackedWord other, int index
    ) noexcept nogil:
        self.propose(with_letter(clue, index, letter_at(other, index)))

    cdef void propose_every_letter(self, PackedWord clue, int index) noexcept nogil:
        """Try every letter at an index where many clues differ and nowhere else."""
        cdef int letter, other
        if self.lexicon is not None:
            for letter in range(self.lexicon.letter_count):
                self.propose(with_letter(clue, index, letter))
            return
        self.propose(with_letter(clue, index, OTHER_LETTER))
        for other in range(self.clue_count):
            self.propose_crossing(clue, self.clues[other], index)

    cdef inline void propose(self, PackedWord hidden) noexcept nogil:
        cdef int known
        for known in range(self.fit_count):
            if self.hidden_fits[known].hidden == hidden:
                return
        if self.lexicon is None or self.lexicon.find(hidden) >= 0:
            self.keep_if_fit(hidden)

    cdef bint keep_if_fit(self, PackedWord hidden) noexcept nogil:
        """Keep the hidden word if it has a group."""
        cdef HiddenWordFit* fit = &self.hidden_fits[self.fit_count]
        cdef ClueKind kind
        cdef int clue
        memset(fit, 0, sizeof(HiddenWordFit))
        fit.hidden = hidden
        for clue in range(self.clue_count):
            kind = clue_kind(&self.rules, hidden, self.clues[clue])
            if kind == UNRELATED:
                continue
            fit.clues |= bit(clue)
            if kind == TWO_CHANGES:
                fit.rivals[0] |= bit(clue)
            elif not self.rules.any_index:
                fit.rivals[first_index(differences(hidden, self.clues[clue]))] |= bit(clue)
        if not self.has_group(fit, fit.clues):
            return False
        self.fit_count += 1
        return True

    cdef inline bint has_group(self, const HiddenWordFit* fit, Bits among) noexcept nogil:
        cdef Bits unrivalled = fit.clues & among
        cdef int index, members = 0
        for index in range(self.rules.size):
            members += fit.rivals[index] & among != 0
            unrivalled &= ~fit.rivals[index]
        return members + popcount(unrivalled) >= self.rules.size

    cdef inline bint explains(self, const HiddenWordFit* fit, Bits group) noexcept nogil:
        return group & ~fit.clues == 0 and self.has_group(fit, group)

    cdef int split_into_groups(self, Bits left, int depth) except -1 nogil:
        """Go through the groupings of the clues that are left. True once there are enough."""
        cdef Bits once = 0, twice = 0
        cdef int place
        if depth == self.depth_wanted:
            self.found += 1
            if self.kept is not None:
                self.keep_grouping()
            return self.found >= self.wanted
        for place in range(self.fit_count):
            if self.has_group(&self.hidden_fits[place], left):
                twice |= once & self.hidden_fits[place].clues
                once |= self.hidden_fits[place].clues
        if left & ~once:
            return False
        return self.place_clue(lowest_bit(left & ~twice or left), left, depth)

    cdef int place_clue(self, int clue, Bits left, int depth) except -1 nogil:
        cdef int place
        cdef Bits reached
        tick(self.clock, self.fit_count)
        for place in range(self.fit_count):
            reached = self.hidden_fits[place].clues & left
            if reached & bit(clue) and self.complete_group(place, clue, 0, reached, left, depth):
                return True
        return False

    cdef int complete_group(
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
                if self.explains(&self.hidden_fits[earlier], group):
                    return False
            self.path[depth] = group
            return self.split_into_groups(left & ~group, depth + 1)
        for index in range(self.rules.size):
            if self.hidden_fits[place].rivals[index] & bit(clue):
                options &= ~self.hidden_fits[place].rivals[index]
        while popcount(options) >= missing:
            if self.complete_group(place, lowest_bit(options), group, options, left, depth):
                return True
            options &= options - 1
        return False

    cdef int keep_grouping(self) except -1 with gil:
        self.kept.append(tuple([self.path[depth] for depth in range(self.depth_wanted)]))
        return 0


cdef GroupingSearch new_grouping_search(rules, Clock* clock, Lexicon lexicon):
    cdef GroupingSearch grouper = GroupingSearch(rules, lexicon)
    grouper.clock = clock
    return grouper


@cython.final
cdef class ClueTable:
    """One set of clues as Python sees it. At first, any string may be a hidden word."""

    cdef object deadline
    cdef Clock clock
    cdef GroupingSearch grouper
    cdef dict numbers
    cdef readonly list hidden

    def __cinit__(self, rules, clues, deadline):
        self.deadline, self.clock = deadline, new_clock(deadline, -1, WORK_BETWEEN_LOOKS)
        cdef GroupingSearch grouper = new_grouping_search(rules, &self.clock, None)
        cdef int place, index, size = grouper.rules.size
        if len(clues) != grouper.clue_count:
            raise ValueError("the number of clues is wrong")
        self.grouper, self.numbers = grouper, number_letters(clues)
        for place in range(grouper.clue_count):
            grouper.clues[place] = encode(clues[place], self.numbers, size)
        grouper.find_hidden_words()
        letters = {number: letter for letter, number in self.numbers.items()}
        self.hidden = []
        for place in range(grouper.fit_count):
            code = grouper.hidden_fits[place].hidden
            spelled = [letters.get(letter_at(code, index), "?") for index in range(size)]
            self.hidden.append("".join(spelled))

    def allow_only(self, list words):
        cdef GroupingSearch grouper = self.grouper
        codes = [encode(word, self.numbers, grouper.rules.size) for word in words]
        if len(words) > grouper.fit_room:
            grouper.make_room(len(words))
        grouper.fit_count = 0
        self.hidden = [word for word, code in zip(words, codes) if grouper.keep_if_fit(code)]

    def hidden_words(self, Bits group):
        return [
            self.hidden[place]
            for place in range(self.grouper.fit_count)
            if self.grouper.explains(&self.grouper.hidden_fits[place], group)
        ]

    def groups(self, int64_t most):
        cdef GroupingSearch grouper = self.start_search(most, 1)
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
        cdef int groups = popcount(left) // self.grouper.rules.size
        cdef GroupingSearch grouper = self.start_search(most, groups)
        with nogil:
            grouper.split_into_groups(left, 0)
        return grouper.kept

    cdef GroupingSearch start_search(self, int64_t most, int depth):
        self.grouper.kept = []
        self.grouper.found, self.grouper.wanted, self.grouper.depth_wanted = 0, most, depth
        return self.grouper
