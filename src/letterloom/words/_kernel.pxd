from libc.stdint cimport uint8_t, uint32_t

cdef enum:
    BLOCKED = 128  # set in a word's level byte
    LONGEST = 64


cdef class Index:
    cdef readonly str alphabet
    cdef readonly Py_ssize_t size
    cdef const uint8_t[::1] _data
    cdef const uint8_t* lengths
    cdef const uint8_t* levels
    cdef const uint8_t* text
    cdef uint32_t* offsets
    cdef Py_UCS4 letters[256]

    cpdef str word(self, Py_ssize_t number)
    cdef Py_ssize_t _lower_bound(self, const uint8_t* codes, int length, Py_ssize_t low) noexcept
    cdef int _compare(self, Py_ssize_t number, const uint8_t* codes, int length) noexcept
