# The words of one search and the tables about them. Read-only once built, so threads share it.

cdef enum:
    BARRED = 2  # the cost of a word that may not be a clue; a common one costs 0 and others 1

cdef struct HashSlot:
    PackedWord code
    int word  # its place in the list, plus one; 0 in an empty entry

cdef struct Candidate:  # a word that might be hidden
    PackedWord code
    Bits takes[MAX_SIZE]  # at each index, the other letters that make it a clue
    Bits swaps  # bit 8i + j: exchanging the letters at indexes i and j makes it a clue
    int word
    int extras  # at most how many of its clues differ from it at two indexes
    int least_cost  # of its clues together


@cython.final
cdef class Lexicon:
    cdef Arena arena
    cdef Rules rules
    cdef list words
    cdef int word_count, letter_count
    cdef PackedWord* codes
    cdef uint8_t* costs
    cdef HashSlot* table
    cdef int table_shift
    cdef uint64_t table_mask

    cdef Candidate* candidates
    cdef readonly int candidate_count
    cdef int blocks  # the length of a row, which has one bit for each candidate
    cdef Bits* having  # by index and letter, the row of those that have it there
    cdef Bits* taking  # and the row of those that can take it there

    cdef int required[MAX_SIZE + MAX_CLUES]
    cdef int required_count, demand_count
    cdef Bits* demands  # rows that must each hold one of the hidden words

    def __cinit__(self, rules, list words, bytes costs, hidden, around, required, bint reorder):
        self.arena = Arena()
        self.rules = read_rules(rules)
        self.words = list(words)
        self.word_count = len(words)
        if len(costs) != len(words) or len(required) > MAX_SIZE + MAX_CLUES:
            raise ValueError("the arguments do not match")
        self.costs = <uint8_t*>self.arena.allocate(self.word_count, 1)
        memcpy(self.costs, <const char*>costs, self.word_count)
        self.index_words()
        places = {word: place for place, word in enumerate(words)}
        self.choose_candidates([places[word] for word in hidden], reorder)
        self.fill_rows()
        self.fill_demands([places[word] for word in around], [places[word] for word in required])

    cdef index_words(self):
        numbers = number_letters(self.words)
        self.letter_count = len(numbers)
        if self.letter_count > MAX_LETTERS:
            raise ValueError("there are too many letters")
        cdef int word, table_bits = len(self.words).bit_length() + 2
        cdef uint64_t slot
        self.table_shift, self.table_mask = 64 - table_bits, bit(table_bits) - 1
        self.table = <HashSlot*>self.arena.allocate(bit(table_bits), sizeof(HashSlot))
        self.codes = <PackedWord*>self.arena.allocate(self.word_count, sizeof(PackedWord))
        for word in range(self.word_count):
            self.codes[word] = encode(self.words[word], numbers, self.rules.size)
            slot = self.slot_of(self.codes[word])
            self.table[slot].code, self.table[slot].word = self.codes[word], word + 1

    cdef inline uint64_t slot_of(self, PackedWord code) noexcept nogil:
        cdef uint64_t slot = code * 0x9E3779B97F4A7C15ULL >> self.table_shift
        while self.table[slot].word and self.table[slot].code != code:
            slot = slot + 1 & self.table_mask
        return slot

    cdef inline int find(self, PackedWord code) noexcept nogil:
        """The word's place in the list, or -1."""
        return self.table[self.slot_of(code)].word - 1

    cdef inline int find_clue(self, PackedWord code) noexcept nogil:
        cdef int word = self.find(code)
        return word if word >= 0 and self.costs[word] < BARRED else -1

    cdef choose_candidates(self, list hidden, bint least_flexible_first):
        """Keep the words that have enough clues."""
        cdef Candidate* tried = <Candidate*>self.arena.allocate(len(hidden), sizeof(Candidate))
        cdef int place, index
        cdef int64_t flexibility
        kept = []
        for place in range(len(hidden)):
            if self.describe_candidate(&tried[place], hidden[place]):
                flexibility = least_flexible_first
                for index in range(self.rules.size):
                    flexibility *= 1 + popcount(tried[place].takes[index])
                kept.append((flexibility, place))
        kept.sort()
        self.candidate_count = len(kept)
        self.candidates = <Candidate*>self.arena.allocate(len(kept), sizeof(Candidate))
        for place in range(self.candidate_count):
            self.candidates[place] = tried[<int>kept[place][1]]

    cdef bint describe_candidate(self, Candidate* candidate, int word) noexcept:
        """Fill in what clues the word has, and say whether they are enough for a group."""
        cdef PackedWord code = self.codes[word]
        cdef int size = self.rules.size, clues = 0, common = 0
        cdef int index, other, letter, clue, common_here
        candidate.code, candidate.word = code, word
        for index in range(size):
            common_here = 0
            for letter in range(self.letter_count):
                clue = self.find_clue(with_letter(code, index, letter))
                if clue >= 0 and clue != word:
                    candidate.takes[index] |= bit(letter)
                    common_here += self.costs[clue] == 0
            if self.rules.any_index:
                clues += popcount(candidate.takes[index])
                common += common_here
            else:
                clues += candidate.takes[index] != 0
                common += common_here != 0
            for other in range(index if self.rules.transpose else 0):
                clue = self.find_clue(swapped(code, index, other))
                if clue >= 0 and clue != word:
                    candidate.swaps |= bit(8 * index + other)
        candidate.extras = self.rules.two_changes + popcount(candidate.swaps)
        candidate.least_cost = max(0, size - common - candidate.extras)
        return clues + candidate.extras >= size

    cdef Bits* new_rows(self, size_t count) except NULL:
        return <Bits*>self.arena.allocate(count * self.blocks, sizeof(Bits))

    cdef inline Bits* row(self, Bits* rows, int index, int letter) noexcept nogil:
        return rows + <size_t>(index * self.letter_count + letter) * self.blocks

    cdef fill_rows(self):
        cdef int place, index, letter
        cdef Candidate* candidate
        self.blocks = (self.candidate_count + 63) // 64
        self.having = self.new_rows(self.rules.size * self.letter_count)
        self.taking = self.new_rows(self.rules.size * self.letter_count)
        for place in range(self.candidate_count):
            candidate = &self.candidates[place]
            for index in range(self.rules.size):
                add_member(self.row(self.having, index, letter_at(candidate.code, index)), place)
                for letter in range(self.letter_count):
                    if candidate.takes[index] & bit(letter):
                        add_member(self.row(self.taking, index, letter), place)

    cdef fill_demands(self, list around, list required):
        """A word to build around must be hidden; a required one may be a clue instead."""
        cdef int demand, place
        cdef PackedWord wanted, code
        cdef bint may_be_clue
        words = required + around
        self.required_count, self.demand_count = len(required), len(words)
        self.demands = self.new_rows(self.demand_count)
        for demand in range(self.demand_count):
            wanted, may_be_clue = self.codes[<int>words[demand]], demand < self.required_count
            if may_be_clue:
                self.required[demand] = words[demand]
            for place in range(self.candidate_count):
                code = self.candidates[place].code
                if code == wanted or may_be_clue and clue_kind(&self.rules, code, wanted):
                    add_member(self.demands + demand * self.blocks, place)
