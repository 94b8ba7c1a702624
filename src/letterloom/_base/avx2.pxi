# Using AVX2 where the CPU has it, from one source and with no flag for the compiler.
#
# Write a loop over `Lanes`, and call it from a second function that returns `Wide`. That one is
# compiled for AVX2 with the loop inside it, and may be called only if `cpu_is_wide()`.

from libc.stdint cimport uint64_t

cdef extern from *:
    """
    #include <stdint.h>
    #if defined(__GNUC__)
    typedef uint64_t ll_lanes __attribute__((vector_size(32), aligned(8), may_alias));
    #else
    typedef uint64_t ll_lanes;
    #endif
    #define LL_LANES_PER_LINE ((int)(64 / sizeof(ll_lanes)))

    #if defined(__GNUC__) && defined(__x86_64__)
    #define LL_WIDE __attribute__((target("avx2,bmi,bmi2,popcnt"), flatten)) void
    #define ll_cpu_is_wide() (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") \\
        && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"))
    #else
    #define LL_WIDE void
    #define ll_cpu_is_wide() 0
    #endif
    """
    ctypedef uint64_t Lanes "ll_lanes"  # as many bits as the compiler will take at once
    ctypedef void Wide "LL_WIDE"
    enum: LANES_PER_LINE "LL_LANES_PER_LINE"  # in a cache line, of 512 bits
    bint cpu_is_wide "ll_cpu_is_wide"() noexcept nogil
