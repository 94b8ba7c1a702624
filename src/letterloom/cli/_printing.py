"""Titles and fonts, for the commands that write pictures and sheets."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager

from letterloom._base.fonts import Fonts, omission, waits_for_shaping
from letterloom._base.limits import check_title
from letterloom.cli._options import checked_by
from letterloom.cli._output import note


def add_title(parser: argparse._ActionsContainer, meaning: str, default: str | None = None) -> None:
    parser.add_argument("--title", type=checked_by(check_title), default=default, help=meaning)


def add_font(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--font",
        action="append",
        default=[],
        metavar="FILE",
        help="for a script that PDFs and PNGs lack, such as Chinese; may be repeated",
    )


@contextmanager
def fonts_in_use(paths: list[str]) -> Iterator[None]:
    """The fonts are opened before any work, and a note follows on what they could not draw."""
    with Fonts(*paths) as fonts:
        yield
    if fonts.left_out:
        remedy = "add --font FILE with a font that has it"
        if waits_for_shaping("".join(fonts.left_out)):
            remedy = f"run 'pip install uharfbuzz', and {remedy}"
        note(f"letterloom: {omission(fonts.left_out)}; {remedy}")
