"""A sorted word list in one buffer: every length, then every level, then every letter.

A letter is one byte, its place in the alphabet, so comparing bytes compares words.
"""

from cpython.unicode cimport PyUnicode_4BYTE_KIND, PyUnicode_FromKindAndData
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcmp, memcpy

cdef Py_UCS4 SIGMA = "σ"
cdef Py_UCS4 FINAL_SIGMA = "ς"


def quick_checksum(const uint8_t[::1] data not None, uint64_t state):
    """In the place of zlib's CRC, which took a twelfth of a whole solve to check the index."""
    cdef uint64_t chunk, odd = 0x9E3779B97F4A7C15ULL
    cdef Py_ssize_t step, size = data.shape[0]
    for step in range(size // 8):
        memcpy(&chunk, &data[8 * step], 8)
        state = (state ^ state >> 32 ^ chunk) * odd
    for step in range(size - size % 8, size):
        state = (state ^ state >> 32 ^ data[step]) * odd
    return ((state ^ state >> 32 ^ <uint64_t>size) * odd) >> 32


cdef class Index:
    def __cinit__(self, str alphabet not None, Py_ssize_t size, const uint8_t[::1] data not None):
        cdef Py_ssize_t number, offset = 0
        if not 0 <= 2 * size <= data.shape[0] < 2**31 or len(alphabet) > 255:
            raise ValueError("damaged index")
        self.alphabet, self.size, self._data = alphabet, size, data
        self.lengths = &data[0]
        self.levels = self.lengths + size
        self.text = self.levels + size
        for number in range(256):
            self.letters[number] = alphabet[number] if number < len(alphabet) else "?"
        self.offsets = <uint32_t*>malloc((size + 1) * sizeof(uint32_t))
        if not self.offsets:
            raise MemoryError
        for number in range(size):
            if not 1 <= self.lengths[number] <= LONGEST:
                raise ValueError("damaged index")
            self.offsets[number] = offset
            offset += self.lengths[number]
        if 2 * size + offset != data.shape[0]:
            raise ValueError("damaged index")

    def __dealloc__(self):
        free(self.offsets)

    cpdef str word(self, Py_ssize_t number):
        if not 0 <= number < self.size:
            raise IndexError(number)
        cdef Py_UCS4 spelled[LONGEST]
        cdef int place, length = self.lengths[number]
        for place in range(length):
            spelled[place] = self.letters[self.text[self.offsets[number] + place]]
        if spelled[length - 1] == SIGMA:
            spelled[length - 1] = FINAL_SIGMA
        return PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, spelled, length)

    def level(self, Py_ssize_t number):
        if not 0 <= number < self.size:
            raise IndexError(number)
        return self.levels[number] & ~BLOCKED

    def find(self, str word not None):
        cdef uint8_t codes[LONGEST]
        cdef Py_ssize_t code, place, length = len(word)
        if length > LONGEST:
            return -1
        for place, letter in enumerate(word.replace("ς", "σ")):
            code = self.alphabet.find(letter)
            if code < 0:
                return -1
            codes[place] = code
        place = self._lower_bound(codes, length, 0)
        return place if place < self.size and self._compare(place, codes, length) == 0 else -1

    def select(self, int length, int max_level):
        cdef Py_ssize_t number
        cdef dict found = {}
        for number in range(self.size):
            if length in (0, self.lengths[number]) and self.levels[number] & ~BLOCKED <= max_level:
                found[self.word(number)] = self.levels[number] & ~BLOCKED
        return found

    def levels_in(self, Index other not None, uint8_t unknown):
        cdef bytearray levels = bytearray([unknown]) * self.size
        cdef uint8_t translated[256]
        cdef uint8_t codes[LONGEST]
        cdef Py_ssize_t number, place, at = 0
        cdef int length
        cdef bint known
        for place in range(256):
            translated[place] = other.alphabet.find(self.letters[place]) & 255
        for number in range(self.size):
            length, known = self.lengths[number], True
            for place in range(length):
                codes[place] = translated[self.text[self.offsets[number] + place]]
                known &= codes[place] != 255
            if known:
                at = other._lower_bound(codes, length, at)
                if at < other.size and other._compare(at, codes, length) == 0:
                    levels[number] = other.levels[at] & ~BLOCKED
        return levels

    cdef Py_ssize_t _lower_bound(self, const uint8_t* codes, int length, Py_ssize_t low) noexcept:
        # Galloping from `low` makes a pass over another sorted list nearly linear.
        cdef Py_ssize_t middle, high = low, stride = 1
        while high < self.size and self._compare(high, codes, length) < 0:
            low = high + 1
            high += stride
            stride *= 2
        high = min(high, self.size)
        while low < high:
            middle = (low + high) // 2
            if self._compare(middle, codes, length) < 0:
                low = middle + 1
            else:
                high = middle
        return low

    cdef int _compare(self, Py_ssize_t number, const uint8_t* codes, int length) noexcept:
        cdef int own = self.lengths[number]
        cdef int order = memcmp(self.text + self.offsets[number], codes, min(own, length))
        return order if order else own - length
