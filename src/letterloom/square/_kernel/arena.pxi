# Memory that needs no freeing by hand.

@cython.final
cdef class Arena:
    """Zeroed memory that lives as long as its owner."""

    cdef list blocks

    def __cinit__(self):
        self.blocks = []

    cdef void* allocate(self, size_t count, size_t size) except NULL:
        cdef Allocation block = Allocation()
        block.memory = calloc(count + 1, size)
        if block.memory == NULL:
            raise MemoryError
        self.blocks.append(block)
        return block.memory


@cython.final
cdef class Allocation:
    cdef void* memory

    def __dealloc__(self):
        free(self.memory)
