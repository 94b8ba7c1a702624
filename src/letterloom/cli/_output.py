"""Printing: results go to standard output, everything else to standard error."""

from __future__ import annotations

import os
import sys

ANSWERED, NO, BAD_INPUT, OUT_OF_TIME = 0, 1, 2, 3

_STYLES = {
    "bold": "1", "dim": "2", "underline": "4", "red": "31", "green": "32", "yellow": "33",
    "blue": "34", "purple": "35", "cyan": "36",
}  # fmt: skip
_VIRTUAL_TERMINAL_PROCESSING = 4


def print_json(value: object) -> None:
    import json

    print(json.dumps(value))


def note(message: str) -> None:
    print(message, file=sys.stderr)


def styled(text: str, *styles: str) -> str:
    """Text in colour, if standard output is a terminal that wants it."""
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    if plain or not styles or not sys.stdout.isatty() or not _obeys_colour_codes():
        return text
    return f"\x1b[{';'.join(_STYLES[style] for style in styles)}m{text}\x1b[0m"


def _obeys_colour_codes() -> bool:
    """The classic Windows console shows the codes themselves, unless it is asked not to."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        console = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        return bool(
            kernel.GetConsoleMode(console, ctypes.byref(mode))
            and kernel.SetConsoleMode(console, mode.value | _VIRTUAL_TERMINAL_PROCESSING)
        )
    return True


def symbol(fancy: str, plain: str) -> str:
    """The fancy text if standard output's encoding has it."""
    try:
        fancy.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return plain
    return fancy
