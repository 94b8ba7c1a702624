"""The command that turns a puzzle into a link or a page, and back."""

import argparse

from letterloom import InputError, daily
from letterloom._base.documents import to_json
from letterloom._base.files import name_of, read_text
from letterloom.cli import options
from letterloom.cli.options import ROOT
from letterloom.cli.out_files import write_out
from letterloom.cli.output import ANSWERED, note, print_json, report
from letterloom.cli.single_pages import is_page, write_pages
from letterloom.cli.slips import is_picture_name

_CHAT_CHARACTERS = 2000  # the most that Discord takes in a message
_WAYS_TO_SHARE = """\
This link opens only on this computer, while 'letterloom serve' runs. For other people:
  add --out PAGE.html for one file that plays in a browser, to attach or to upload; or
  give --site with the address of any site that 'letterloom publish' has made."""


def add_share_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="FILE", help="a puzzle file, - for input, or a link")
    parser.add_argument("--site", metavar="URL", help="that it opens on (default: your own server)")
    parser.add_argument(
        "-o", "--out", metavar="FILE", help="write to a file; PAGE.html is a page that plays it"
    )
    options.add_json(parser)
    options.add_word_list(parser)


@ROOT.command("turn a puzzle file into a page or a link, or back", add_share_arguments)
def run_share(args: argparse.Namespace) -> int:
    """Print the share link of a box or a square, or turn a link back into a puzzle file.

    A link holds the whole puzzle, and opens on any published or served site. With
    --out PAGE.html you need no site: that one file plays the puzzle, or the set, from disk.

    Examples:
      letterloom share birthday.json --out birthday.html
      letterloom share birthday.json --site https://example.org/games/
      letterloom share "https://example.org/games/#play/2/eNp..." --out birthday.json
    """
    if args.out and is_picture_name(args.out):
        raise InputError(
            f"share writes text, and {name_of(args.out)} names a picture",
            "end it in .txt, or print with 'letterloom box draw' or 'letterloom square export'",
        )
    is_link = daily.is_link(args.source) or args.source.startswith(("http://", "https://"))
    text = args.source if is_link else read_text(args.source)
    is_link = is_link or daily.is_link(text)
    as_page, words = args.out and is_page(args.out), options.own_list(args)
    if args.site and as_page:
        raise InputError("a page needs no site", "leave out --site")
    if args.site and is_link:
        raise InputError("--site is for making a link", "to move one, replace what is before #")
    if is_link:
        puzzles = [daily.read_link(text)]
    else:
        puzzles = daily.parse_puzzles(text, words=words, name=name_of(args.source))
    if as_page:
        write_pages(puzzles, [args.out], words, args)
        report(args, {"files": [args.out]})
        return ANSWERED
    if is_link:
        document = puzzles[0].to_dict()
        result = to_json(document)
    else:
        site = {"site": args.site} if args.site else {}
        links = [daily.share_link(puzzle, words=words, **site) for puzzle in puzzles]
        document, result = {"links": links}, "".join(f"{link}\n" for link in links)
        if (longest := max(map(len, links))) > _CHAT_CHARACTERS:
            note(
                f"A link has {longest:,} characters, and some chat apps take only "
                f"{_CHAT_CHARACTERS:,}. Send it by email, or send the puzzle file."
            )
        if not args.site:
            note(_WAYS_TO_SHARE)
    if args.out not in (None, "-"):
        write_out({args.out: to_json(document) if args.json else result}, args)
    elif args.json or "format" in document:
        print_json(document)  # in ASCII, so that no title can act on a terminal
    else:
        print(result, end="")
    return ANSWERED
