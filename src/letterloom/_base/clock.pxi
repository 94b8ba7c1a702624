# The clock of every kernel. It counts work, which is the same on every machine, and only now and
# then takes the GIL to look at the deadline.
#
# A look may raise any exception, so whoever ticks must free its memory on the way out.

from cpython.object cimport PyObject
from libc.stdint cimport INT64_MAX, int64_t

from letterloom._base.deadline import OutOfEffortError, OutOfTimeError


cdef struct Clock:
    int64_t work
    int64_t next_look, interval
    int64_t allowance  # the work past which a tick raises OutOfEffortError
    PyObject* deadline  # borrowed: the clock's owner keeps it alive


cdef inline Clock new_clock(deadline, int64_t first_look, int64_t interval) noexcept:
    return Clock(0, first_look, interval, INT64_MAX, <PyObject*>deadline)


cdef inline void allow_up_to(Clock* clock, int64_t allowance) noexcept nogil:
    clock.allowance, clock.next_look = allowance, min(clock.next_look, allowance)


cdef inline int tick(Clock* clock, int64_t work) except -1 nogil:
    clock.work += work
    return _look(clock) if clock.work > clock.next_look else 0


cdef inline int _look(Clock* clock) except -1 with gil:
    if (<object>clock.deadline).expired():
        raise OutOfTimeError
    if clock.work > clock.allowance:
        raise OutOfEffortError
    clock.next_look = min(clock.work + clock.interval, clock.allowance)
    return 0
