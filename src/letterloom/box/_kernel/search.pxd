# What the kernel of all layouts shares with this one.

from cpython.pythread cimport PyThread_type_lock
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from letterloom.words._kernel cimport Index


cdef struct WordOutline:  # all that a box of different letters needs to know of a word
    uint32_t classes
    uint8_t first, last, length, level


cdef struct Block:
    uint32_t prefix  # the classes of the letters with which every word of the block begins
    int opening  # the row of the first two of them, or 0
    int joint  # the last of them, or CLASSES if there is none or a word may end there
    uint32_t nexts  # the classes that may come next
    uint8_t is_built, has_outlines  # its rows and outlines are filled when a box first needs them


cdef struct SieveBlocks:
    PyThread_type_lock lock  # held to count a search or to build; a built block never changes
    Block* list
    int count, classes, searches
    bint is_wide  # whether work on this list may use AVX2
    uint8_t class_of[256]
    uint64_t* rows  # by row, then block
    void* memory
    WordOutline* outlines
    Py_ssize_t size  # this and what follows are the word list's
    const uint8_t* lengths
    const uint8_t* levels
    const uint8_t* text
    const uint32_t* offsets


cdef class Sieve:
    cdef Index index
    cdef SieveBlocks blocks
