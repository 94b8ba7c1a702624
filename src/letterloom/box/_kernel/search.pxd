# What the kernel of all layouts shares with this one.

from letterloom.box._kernel.blocks cimport Blocks
from letterloom.words._kernel cimport Index


cdef class Sieve:
    cdef Index index
    cdef Blocks blocks
