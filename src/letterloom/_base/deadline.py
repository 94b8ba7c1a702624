"""When a search must stop."""

from __future__ import annotations

from time import monotonic

from letterloom._base.errors import InputError


class Deadline:
    """A time limit, which another thread or the deadline that it is `within` can bring forward.

    Kernels call `expired` every few milliseconds. As that runs Python code, it also raises
    KeyboardInterrupt in the main thread after Ctrl-C.
    """

    def __init__(self, seconds: float | None = None, within: Deadline | None = None) -> None:
        if seconds is not None and not seconds >= 0:
            raise InputError(f"a time limit is a number of seconds, 0 or more, not {seconds}")
        self._end = float("inf") if seconds is None else monotonic() + seconds
        self._within = within

    def expired(self) -> bool:
        return monotonic() >= self._end or (self._within is not None and self._within.expired())

    def cancel(self) -> None:
        self._end = float("-inf")
