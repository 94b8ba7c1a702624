"""Naming the cause when a command line is not what its user meant."""

import argparse
import os
import re
from collections.abc import Container, Iterable, Mapping
from difflib import get_close_matches
from glob import glob

from letterloom._base.errors import InputError, use
from letterloom._base.text import listed, quoted

LINK_MARK = "#play/"
_PICTURES = (".pdf", ".png", ".svg")
_PUZZLES = (".json", ".jsonl", ".html", ".htm", ".webarchive")
_ENDINGS = (*_PICTURES, *_PUZZLES, ".csv", ".txt")
_LONG_DASHES = "–—−"


def is_file_name(argument: str) -> bool:
    """Sides may be parted by dots, as in AIE.RTK.MUL.PNG, so a doubtful name must be a real one."""
    stem, ending = os.path.splitext(argument.lower())
    may_be_sides = "." in stem and stem.replace(".", "").isalpha()
    known = _PUZZLES if may_be_sides else _ENDINGS
    return ending in known or (bool(ending) and os.path.isfile(argument))


def is_picture_name(argument: str) -> bool:
    return argument.lower().endswith(_PICTURES)


def refuse_files(arguments: Iterable[str], expected: str) -> None:
    """For arguments that should be letters or words, which a file's name would pass for."""
    for argument in arguments:
        if LINK_MARK in argument:
            raise InputError(
                "that is a share link",
                "turn it into a file with 'letterloom share LINK --out FILE'",
            )
        if is_file_name(argument):
            is_output = is_picture_name(argument) or not os.path.exists(argument)
            raise InputError(
                f"{quoted(argument)} is a file's name, and {expected}",
                *[use("to write it", out=argument)] * is_output,
                "leave it out",
            )


def expanded(paths: Iterable[str]) -> list[str]:
    """The paths with wildcards filled in, which the shells of Windows leave to the program."""
    return [
        found
        for path in paths
        for found in ([path] if os.path.exists(path) else sorted(glob(path)) or [path])
    ]


def parse(parser: argparse.ArgumentParser, arguments: list[str], args: argparse.Namespace) -> None:
    """Fill in `args`, or name the flag that was probably meant."""
    flags, see_help = re.findall(r"--[\w-]+", parser.format_usage()), f"see '{parser.prog} --help'"
    for argument in arguments:  # word processors and phones make one dash of two hyphens
        flag = f"--{argument.lstrip(_LONG_DASHES + '-')}"
        if argument.startswith(tuple(_LONG_DASHES)) and flag in (*flags, "--out"):
            raise InputError(f"{quoted(argument)} begins with a long dash", f"type {flag}")
    unused = parser.parse_known_intermixed_args(arguments, args)[1]
    if flag := next((one.partition("=")[0] for one in unused if one.startswith("-")), ""):
        likely = (f"use {one}" for one in _closest(f"--{flag.lstrip('-')}", flags))
        raise InputError(f"'{parser.prog}' has no option {quoted(flag)}", *likely, see_help)
    if unused:
        cause = f"'{parser.prog}' has no use for {quoted(' '.join(unused))}"
        raise InputError(cause, "put its option before it", see_help)


def unknown_command(name: str, group: str, commands: Mapping[str, Container[str]]) -> InputError:
    """`commands` has those of the group, each with any of its own."""
    deeper = [f"'{group} {outer} {name}'" for outer, inner in commands.items() if name in inner]
    choices = ["--help"] if name == "help" else deeper or _closest(name, commands) or commands
    return InputError(f"'{group}' has no command {quoted(name)}", f"use {listed(choices, 'or')}")


def _closest(name: str, names: Iterable[str]) -> list[str]:
    return get_close_matches(name, names, 1, 0.8)
