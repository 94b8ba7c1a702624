"""Print the share link of a box or a square, or turn a link back into a puzzle file.

A link holds the whole puzzle, and opens on any published or served site.

Examples:
  letterloom share birthday.json --site https://example.org/games/
  letterloom share "https://example.org/games/#play/1/eNp..." --out birthday.json
"""

import argparse

from letterloom._base.documents import to_json
from letterloom._base.errors import InputError
from letterloom._base.files import name_of, read_text
from letterloom.cli import _options
from letterloom.cli._days import puzzles_in
from letterloom.cli._out_files import write_out
from letterloom.cli._output import ANSWERED, note, print_json
from letterloom.cli._slips import is_picture_name
from letterloom.daily import read_link, share_link
from letterloom.daily.internal import CHAT_CHARACTERS, LOCAL_SITE, MARK


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="FILE", help="a puzzle file, - for input, or a link")
    parser.add_argument(
        "--site", metavar="URL", help=f"the site that the link opens on (default: {LOCAL_SITE})"
    )
    parser.add_argument("-o", "--out", metavar="FILE", help="write to a file, not the screen")
    _options.add_json(parser)
    _options.add_word_list(parser)


def run(args: argparse.Namespace) -> int:
    if args.out and is_picture_name(args.out):
        raise InputError(
            f"share writes text, and {name_of(args.out)} names a picture",
            "end it in .txt, or print with 'letterloom box draw' or 'letterloom square export'",
        )
    is_link = MARK.search(args.source) or args.source.startswith(("http://", "https://"))
    text = args.source if is_link else read_text(args.source)
    if is_link or (MARK.search(text) and not text.lstrip().startswith(("{", "["))):
        if args.site:
            raise InputError("--site is for making a link", "to move one, replace what is before #")
        document = read_link(text).to_dict()
        result = to_json(document)
    else:
        words, site = _options.word_list(args), args.site or LOCAL_SITE
        puzzles = puzzles_in(text, name_of(args.source), words)
        links = [share_link(puzzle, site=site, words=words) for puzzle in puzzles]
        document, result = {"links": links}, "".join(f"{link}\n" for link in links)
        if (longest := max(map(len, links))) > CHAT_CHARACTERS:
            note(
                f"A link has {longest:,} characters, and some chat apps take only "
                f"{CHAT_CHARACTERS:,}. Send it by email, or send the puzzle file."
            )
        if not args.site:
            note("This opens where 'letterloom serve' runs. For other people, give --site.")
    if args.out not in (None, "-"):
        write_out({args.out: to_json(document) if args.json else result}, args)
    elif args.json or "format" in document:
        print_json(document)  # in ASCII, so that no title can act on a terminal
    else:
        print(result, end="")
    return ANSWERED
