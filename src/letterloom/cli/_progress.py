"""A progress bar on standard error, shown only once the work has proved to be long."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

_PATIENCE = 0.7
_LOG_INTERVAL = 10


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """A `progress(done, total)` callback. Without a terminal it writes a line now and then."""
    started = time.monotonic()
    show: Callable[[int, int], None] | None = None

    def report(done: int, total: int) -> None:
        nonlocal show
        if show is None and time.monotonic() - started > _PATIENCE:
            show = _bar(label, stack) if sys.stderr.isatty() else _log(label, done)
        if show:
            show(done, total)

    with ExitStack() as stack:
        yield report


def _bar(label: str, stack: ExitStack) -> Callable[[int, int], None]:
    from rich.console import Console
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = stack.enter_context(bar).add_task(label)
    return lambda done, total: bar.update(task, completed=done, total=total)


def _log(label: str, done_before: int) -> Callable[[int, int], None]:
    started = logged = time.monotonic()

    def log(done: int, total: int) -> None:
        nonlocal logged
        if time.monotonic() - logged > _LOG_INTERVAL and done > done_before:
            logged = time.monotonic()
            left = (logged - started) * (total - done) / (done - done_before)
            print(f"{label}: {done / total:.1%}, about {left:,.0f} s left", file=sys.stderr)

    return log
