"""Printing: results go to standard output; notes, errors and progress to standard error."""

import argparse
import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import TYPE_CHECKING

from letterloom._base.errors import Spelling

if TYPE_CHECKING:
    from rich.progress import Progress

ANSWERED, NO, BAD_INPUT, OUT_OF_TIME = 0, 1, 2, 3

_STYLES = {
    "bold": "1", "dim": "2", "underline": "4", "red": "31", "green": "32", "yellow": "33",
    "blue": "34", "purple": "35", "cyan": "36",
}  # fmt: skip
_FLAGS = {"max_level": "level", "span": "range"}  # the others are named as in Python
_PATIENCE = 0.7
_LOG_INTERVAL = 10


def print_json(value: object) -> None:
    print(json.dumps(value))


def report(args: argparse.Namespace, document: object, *lines: str) -> None:
    """Print a result as JSON if `--json` was given, and otherwise as these lines."""
    for line in [json.dumps(document)] if args.json else lines:
        print(line)


def note(message: str) -> None:
    print(message, file=sys.stderr)


def styled(text: str, *styles: str) -> str:
    """Text in colour, if standard output is a terminal that wants it."""
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    if plain or not styles or not sys.stdout.isatty():
        return text
    return f"\x1b[{';'.join(_STYLES[style] for style in styles)}m{text}\x1b[0m"


def symbol(fancy: str, plain: str) -> str:
    """The fancy text if standard output's encoding has it."""
    try:
        fancy.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return plain
    return fancy


def flag(option: str, value: object = None) -> str:
    """An argument of the library as it is typed, such as `--min-length 4`."""
    name = _FLAGS.get(option, option).replace("_", "-")
    return f"--{name}" if value is None or value is True else f"--{name} {value}"


def flags_of(args: argparse.Namespace) -> Spelling:
    """Spells the options that this command has, and no others."""
    return lambda option, value: flag(option, value) * (_FLAGS.get(option, option) in args)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """A `progress(done, total)` callback. Without a terminal it writes a line now and then."""
    started = logged = time.monotonic()

    @cache
    def bar() -> "Progress":
        from rich.console import Console  # slow to load, so only for work that proves long
        from rich.progress import Progress

        shown = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
        shown.add_task(label)
        return stack.enter_context(shown) if sys.stderr.isatty() else shown

    def update(done: int, total: int) -> None:
        nonlocal logged
        if (now := time.monotonic()) - started > _PATIENCE:
            [task] = bar().tasks
            bar().update(task.id, completed=done, total=total)
            if not sys.stderr.isatty() and now - logged > _LOG_INTERVAL and task.time_remaining:
                logged = now
                note(f"{label}: {done / total:.1%}, about {task.time_remaining:,.0f} s left")

    with ExitStack() as stack:
        yield update
