"""Writing a page that needs no host: for any `--out` that ends in .html, and the `app` command."""

import argparse
from collections.abc import Sequence
from typing import Any

from letterloom._base.errors import InputError
from letterloom._base.text import counted
from letterloom.cli import options
from letterloom.cli.options import ROOT
from letterloom.cli.out_files import write_out
from letterloom.cli.output import ANSWERED
from letterloom.words import WordList

ENDINGS = (".html", ".htm")


def is_page(path: str) -> bool:
    return path.lower().endswith(ENDINGS)


def write_pages(
    puzzles: Sequence[Any], paths: Sequence[str], words: WordList | None, args: argparse.Namespace
) -> None:
    """Each of the `paths` that names a page gets all the puzzles."""
    if pages := [*filter(is_page, paths)]:
        from letterloom.daily import puzzle_page  # a box command otherwise needs nothing of it

        page = puzzle_page(puzzles, title=getattr(args, "title", None) or "", words=words)
        remark = f", which plays {counted(len(puzzles), 'puzzle')} in a browser, with no network"
        write_out(dict.fromkeys(pages, page), args, remark)


def add_app_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_out(parser, ENDINGS, "the page")
    options.add_word_list(parser)


@ROOT.command("write Practice, Solve and Make as one HTML file", add_app_arguments)
def run_app(args: argparse.Namespace) -> int:
    """Write a site's Practice, Solve and Make pages as one file, which needs only a browser.

    Examples:
      letterloom app --out letterloom.html
    """
    from letterloom.daily import app_page

    if not args.out:
        raise InputError("the page needs a file to go to", "add --out letterloom.html")
    write_out(dict.fromkeys(args.out, app_page(words=options.own_list(args))), args)
    return ANSWERED
