# Bits and bit counting for the kernels, without assuming an instruction that some CPUs lack.

from libc.stdint cimport uint64_t

cdef extern from *:
    """
    #include <stdint.h>
    #if defined(_MSC_VER)
    #include <intrin.h>
    static inline int ll_lowest_bit(uint64_t x) {
        unsigned long index;
        _BitScanForward64(&index, x);
        return (int)index;
    }
    #else
    static inline int ll_lowest_bit(uint64_t x) { return __builtin_ctzll(x); }
    #endif

    /* Compilers turn this into one instruction wherever the target has it. */
    static inline int ll_popcount(uint64_t x) {
        x -= (x >> 1) & 0x5555555555555555ULL;
        x = (x & 0x3333333333333333ULL) + ((x >> 2) & 0x3333333333333333ULL);
        return (int)((((x + (x >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56);
    }
    """
    int lowest_bit "ll_lowest_bit"(uint64_t x) noexcept nogil  # x must not be 0
    int popcount "ll_popcount"(uint64_t x) noexcept nogil


cdef inline uint64_t bit(int number) noexcept nogil:
    return <uint64_t>1 << number


cdef inline uint64_t bits_below(int number) noexcept nogil:
    return bit(number) - 1 if number < 64 else ~<uint64_t>0
