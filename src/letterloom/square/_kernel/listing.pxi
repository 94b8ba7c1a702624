# Writing out every unique board, as a line of JSON. One hidden set may have billions, so the text
# is handed over as the walk goes.

cdef enum:
    TEXT_BYTES = 1 << 16  # are gathered before they are handed over
    WORD_BYTES = 12 * MAX_SIZE + 3  # in quotes, with every letter as two escapes, and a final 0
    LINE_BYTES = (MAX_SIZE + MAX_CLUES) * (WORD_BYTES + 32)


@cython.final
cdef class BoardLister(BoardCounter):
    cdef object write
    cdef char* quoted  # by word
    cdef char* text
    cdef int used

    def __cinit__(self, rules, lexicon, deadline, quote, write):
        cdef bytes spelled
        cdef int word
        self.write, self.text = write, <char*>self.arena.allocate(TEXT_BYTES + LINE_BYTES, 1)
        self.quoted = <char*>self.arena.allocate(self.lexicon.word_count, WORD_BYTES)
        for word in range(self.lexicon.word_count):
            spelled = quote(self.lexicon.words[word]).encode("ascii")
            if len(spelled) >= WORD_BYTES:
                raise ValueError("the word is too long")
            memcpy(self.quoted + <size_t>word * WORD_BYTES, <const char*>spelled, len(spelled))

    def write_all(self):
        cdef int root
        for root in range(self.lexicon.candidate_count):
            *_, is_done = self.count(range(root, root + 1), 1, 1, False)
            self.flush_text()
            if not is_done:
                return False
        return True

    cdef int visit_board(self) except -1 nogil:
        cdef int64_t before = self.unique
        cdef int group
        BoardCounter.visit_board(self)
        if self.unique > before:
            for group in range(self.rules.size):
                self.add_text(b", " if group else b'{"groups": [')
                self.add_group(group)
            self.add_text(b"]}\n")
        if self.used >= TEXT_BYTES:
            self.flush_text()
        return False

    cdef inline void add_group(self, int group) noexcept nogil:
        """Its clues go in the order of the first index that each changes."""
        cdef const Candidate* hidden = self.chosen[group].candidate
        cdef const char* before = b', "clues": ['
        cdef int index, clue, word
        self.add_text(b'{"hidden": ')
        self.add_text(self.quoted + <size_t>hidden.word * WORD_BYTES)
        for index in range(self.rules.size):
            for clue in range(self.rules.size):
                word = self.clues[group][clue]
                if lowest_bit(self.lexicon.codes[word] ^ hidden.code) >> 3 == index:
                    self.add_text(before)
                    self.add_text(self.quoted + <size_t>word * WORD_BYTES)
                    before = b", "
        self.add_text(b"]}")

    cdef inline void add_text(self, const char* text) noexcept nogil:
        cdef char* end = self.text + self.used
        while text[0]:
            end[0], end, text = text[0], end + 1, text + 1
        self.used = end - self.text

    cdef int flush_text(self) except -1 with gil:
        text, self.used = self.text[:self.used].decode("ascii"), 0
        if text:
            self.write(text)
        return False
