# Memory for the kernels. Running out raises MemoryError, with or without the GIL.

from libc.stdlib cimport calloc, malloc, realloc

cdef extern from *:
    """
    #if defined(__GNUC__)
    #define ll_prefetch(address) __builtin_prefetch(address)
    #else
    #define ll_prefetch(address) ((void)(address))
    #endif
    """
    void prefetch "ll_prefetch"(const void* address) noexcept nogil


cdef inline int out_of_memory() except -1 nogil:
    with gil:
        raise MemoryError


cdef inline void* zeroed(size_t count, size_t size) except NULL nogil:
    cdef void* memory = calloc(count + 1, size)
    if not memory:
        out_of_memory()
    return memory


cdef inline void* allocated(size_t count, size_t size) except NULL nogil:
    cdef void* memory = malloc((count + 1) * size)
    if not memory:
        out_of_memory()
    return memory


cdef inline void* grown(void* memory, size_t* room, size_t needed, size_t size) except NULL nogil:
    """The array with room for `needed` items. On failure the old one is still valid."""
    if memory and needed <= room[0]:
        return memory
    needed = max(needed, room[0] + room[0] // 2, <size_t>1024)
    memory = realloc(memory, needed * size)
    if not memory:
        out_of_memory()
    room[0] = needed
    return memory


cdef inline void* line_aligned(void* memory) noexcept nogil:
    """The first cache line of memory that has 64 bytes to spare."""
    return <void*>((<size_t>memory + 63) & ~<size_t>63)
