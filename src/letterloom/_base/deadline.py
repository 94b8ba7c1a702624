"""When work must stop. At its own TimeLimit a search gives what it has; a Deadline aborts it."""

from collections.abc import Callable
from contextvars import ContextVar
from time import monotonic
from typing import Self

from letterloom._base.errors import InputError, LimitError

Progress = Callable[[int, int], None]  # hears of long work: how much is done, and of how much

_in_force: ContextVar[tuple["Deadline", ...]] = ContextVar("letterloom deadlines", default=())


class OutOfTimeError(Exception):
    """How a kernel says that its TimeLimit has expired. What it had found still stands."""


class OutOfEffortError(Exception):
    """A kernel has done the work that it was allowed, at the same point on every machine."""


class Deadline:
    """Aborts the work in a `with` block after so many seconds, or once any thread cancels it.

        with Deadline(5) as deadline:
            puzzle = next(box.generate(unique=True))

    The work then raises LimitError. It never gives a lesser result, so a seed keeps its meaning.
    """

    def __init__(self, seconds: float | None = None) -> None:
        self._end = _end_after(seconds)
        self._is_cancelled = False

    def cancel(self) -> None:
        """Stop the work now."""
        self._is_cancelled = True

    def check(self) -> None:
        """Raise LimitError if the work is to stop. Searches call this every few milliseconds."""
        if self._is_cancelled:
            raise LimitError("the work was cancelled")
        if monotonic() >= self._end:
            raise LimitError("the deadline passed", "allow longer", "ask for less")

    def __enter__(self) -> Self:
        _in_force.set((*_in_force.get(), self))
        return self

    def __exit__(self, *_: object) -> None:
        _in_force.set(tuple(other for other in _in_force.get() if other is not self))


def check_deadlines() -> None:
    """Every loop that can run for long calls this, or asks a TimeLimit, which does."""
    for deadline in _in_force.get():
        deadline.check()


class TimeLimit:
    """A search's own limit, which another thread or the limit that it is `within` can end early.

    Kernels call `expired` every few milliseconds. As that runs Python code, it is also where a
    Deadline or Ctrl-C raises.
    """

    def __init__(self, seconds: float | None = None, within: "TimeLimit | None" = None) -> None:
        self._end = _end_after(seconds)
        self._within = within

    def expired(self) -> bool:
        check_deadlines()
        return monotonic() >= self._end or (self._within is not None and self._within.expired())

    def end_now(self) -> None:
        self._end = float("-inf")


def _end_after(seconds: float | None) -> float:
    if seconds is not None and not seconds >= 0:
        raise InputError(f"a time limit is a number of seconds, 0 or more, not {seconds}")
    return float("inf") if seconds is None else monotonic() + seconds
