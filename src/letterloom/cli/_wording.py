"""The library's errors and remedies, in terms of the command's flags."""

from __future__ import annotations

import argparse

from letterloom._base.errors import Spelling

_FLAGS = {"max_level": "level", "span": "range"}  # the others are named as in Python


def flag(option: str, value: object = None) -> str:
    """An argument of the library as it is typed, such as `--min-length 4`."""
    name = _FLAGS.get(option, option).replace("_", "-")
    return f"--{name}" if value is None or value is True else f"--{name} {value}"


def flags_of(args: argparse.Namespace) -> Spelling:
    """Spells the options that this command has, and no others."""
    return lambda option, value: flag(option, value) * (_FLAGS.get(option, option) in args)
