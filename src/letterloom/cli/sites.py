"""The commands that serve, publish, proof, print and share."""

import argparse
import logging
import os
import socket
import textwrap
import webbrowser
from contextlib import nullcontext, suppress
from datetime import date, timedelta
from itertools import groupby, zip_longest
from pathlib import Path

from letterloom import InputError, daily
from letterloom._base import limits, wall_clock
from letterloom._base.documents import to_json
from letterloom._base.files import name_of, read_text
from letterloom._base.messages import capitalized, in_force, message, written
from letterloom._base.text import counted, listed, printable, quoted
from letterloom.cli import class_sets, options
from letterloom.cli.options import ROOT
from letterloom.cli.out_files import write_out
from letterloom.cli.output import ANSWERED, note, print_json, progress_bar, report, styled
from letterloom.cli.single_pages import is_page, write_pages
from letterloom.cli.slips import expanded, is_picture_name
from letterloom.words import capitals

_MOST_CONNECTIONS = 512
_CHAT_CHARACTERS = 2000  # the most that Discord takes in a message
_WAYS_TO_SHARE = """\
This link opens only on this computer, while 'letterloom serve' runs. For other people:
  add --out PAGE.html for one file that plays in a browser, to attach or to upload; or
  give --site with the address of any site that 'letterloom publish' has made."""
_SETTINGS = {
    "title": ("TEXT", "the site's name (default: letterloom)"),
    "seed": ("TEXT", "any text (default: a secret one)"),
    "messages": ("FILE", "a language of your own, or other wording: see 'letterloom messages'"),
    "logo": ("FILE", "a picture beside the title"),
    "colour": ("COLOUR", "for buttons and links, such as teal or '#1d7f7b'"),
    "stylesheet": ("FILE", "your own CSS, which comes after ours"),
    "head": ("FILE", "your own HTML for the page's head, such as a <meta> or a <script>"),
    "byline": ("TEXT", "such as 'Set by the Gazette', at the foot of every page"),
    "footer": ("TEXT", "a line below that"),
    "address": ("URL", "where the site will be, for its feed and its picture in chat apps"),
    "sponsor": ("TEXT", "such as 'With thanks to Ada's Bakery', on every page"),
    "sponsor_link": ("URL", "where that line leads"),
}


def add_serve_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "site", nargs="?", metavar="DIR", help="a published site, in place of days made on demand"
    )
    parser.add_argument(
        "--host", default="127.0.0.1", help="the address to listen on (default: this machine only)"
    )
    parser.add_argument(
        "--port",
        type=options.whole_number(0, 65535),
        default=8000,
        help="0 takes any that is free (default: 8000)",
    )
    parser.add_argument(
        "--allow-host",
        action="append",
        default=[],
        metavar="NAME",
        help="a name by which a proxy or a network reaches it; may be repeated",
    )
    parser.add_argument("--open", action="store_true", help="open the site in your browser")
    parser.add_argument("--title", help="the site's name")
    parser.add_argument("--seed", help="any text (default: a secret one for this machine)")
    _add_games(parser)
    options.add_word_list(parser)


def _add_games(group: argparse._ActionsContainer) -> None:
    choices = ("box", "square", "both")
    group.add_argument("--games", type=str.lower, choices=choices, help="default: both")


@ROOT.command("play and make puzzles in your browser", add_serve_arguments)
def run_serve(args: argparse.Namespace) -> int:
    """Serve the daily games, the Make page and the JSON API, until Ctrl-C.

    Examples:
      letterloom serve --open
      letterloom serve site
      letterloom serve --port 9000 --words spanish.txt
    """
    import uvicorn  # slow to load, and --help has no need of it

    from letterloom.web import create_app

    if args.site and (args.title, args.seed, args.games) != (None, None, None):
        raise InputError(
            "a published site has its own title and days", "leave out --title, --seed and --games"
        )
    words = options.own_list(args)
    hosts = [args.host, *args.allow_host]
    app = create_app(
        title="letterloom" if args.title is None else args.title,
        seed=args.seed,
        words=words,
        games=args.games or "both",
        site=args.site,
        hosts=hosts,
    )
    _note_any_english(daily.SiteFiles(args.site, words=words))
    config = uvicorn.Config(
        app, log_level="warning", limit_concurrency=_MOST_CONNECTIONS, timeout_graceful_shutdown=1
    )
    server = uvicorn.Server(config)
    # A search that Ctrl-C cuts short is no fault, but uvicorn would print its traceback.
    logging.getLogger("uvicorn.error").addFilter(lambda _: not server.should_exit)
    with _listen(args.host, args.port) as listener, suppress(KeyboardInterrupt):
        host, port = listener.getsockname()[:2]
        address = f"http://{f'[{host}]' if ':' in host else host}:{port}/"
        print(f"Play at {address}\nMake puzzles at {address}#make\nCtrl-C stops.", flush=True)
        if args.open:
            webbrowser.open(address)
        server.run([listener])
    return ANSWERED


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=_MOST_CONNECTIONS)
    except (OSError, ValueError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (")[0].lower()
        raise InputError(
            f"cannot listen on {quoted(host)}, port {port}: {cause}", "try another --port or --host"
        ) from None
    # Connections inherit this. Without it, each small answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def add_publish_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="a new folder, or a site to extend")
    _add_start(parser, "the site's, or today")
    options.add_number(parser, "--days", "release so many from the start", limits.SITE_DAYS)
    options.add_number(parser, "--ahead", "or so many from today", limits.SITE_DAYS)
    options.add_json(parser)
    group = parser.add_argument_group(
        "settings, which the site remembers; '' clears a line, a link or a file"
    )
    _add_games(group)
    for name, (metavar, meaning) in _SETTINGS.items():
        group.add_argument(f"--{name.replace('_', '-')}", metavar=metavar, help=meaning)
    group = parser.add_argument_group("the words that are chosen, which it remembers too")
    yes_or_no = argparse.BooleanOptionalAction
    group.add_argument("--children", action=yes_or_no, help=options.CHILDREN_HELP)
    group.add_argument(
        "--spelling",
        type=str.lower,
        metavar="NAME",
        help="keep to american or british; '' for either",
    )
    group = parser.add_argument_group("changing days to come")
    options.add_words(group, {"--ban": "keep words off the site", "--unban": "let them back on"})
    meaning = "give it other puzzles"
    group.add_argument(
        "--redo", type=options.calendar_date, action="append", metavar="DATE", help=meaning
    )
    group.add_argument("--only", choices=("box", "square"), help="the one game to redo")
    meaning = "make a puzzle file that day's box or square"
    group.add_argument("--set", nargs=2, action="append", metavar=("DATE", "FILE"), help=meaning)
    meaning = "put the words of a list into those days' puzzles; '' for no theme"
    group.add_argument("--theme", nargs=3, metavar=("FIRST", "LAST", "FILE"), help=meaning)
    meaning = "what they show (default: the file's name)"
    group.add_argument("--theme-name", metavar="TEXT", help=meaning)
    meaning = "let --redo and --set change a day that has begun; or go on without lost settings"
    group.add_argument("--force", action="store_true", help=meaning)
    options.add_word_list(parser)


def _add_start(parser: argparse.ArgumentParser, usual: str) -> None:
    meaning = f"the first day (default: {usual})"
    parser.add_argument("--start", type=options.calendar_date, metavar="DATE", help=meaning)


@ROOT.command("write the daily games as a static site", add_publish_arguments)
def run_publish(args: argparse.Namespace) -> int:
    """Write the daily games as a static site, which works on any file host and under any path.

    It releases the days that have begun anywhere and two more, so run it every day; or give
    --ahead if you upload by hand. The seed, the bans and the days to come stay in DIR.private: keep
    that folder, and do not upload it.

    A run does all that was asked, or nothing. A day that has begun changes only if --redo or --set
    names it, with --force.

    Examples:
      letterloom publish site --ahead 31 --title "Breakfast puzzles"
      letterloom publish site --ban MOIST --redo 2027-02-01 --only square
      letterloom publish site --set 2027-02-14 valentine.json
      letterloom publish site --theme 2027-10-25 2027-10-31 halloween.txt
    """
    try:
        set_days = [(options.calendar_date(when), file) for when, file in args.set or ()]
    except argparse.ArgumentTypeError as error:
        raise InputError(error, "give --set the date and then the file") from None
    as_given = ("start", "days", "ahead", "only", "force", "children", "spelling", "games")
    with progress_bar("Publishing") as progress:
        site = daily.publish(
            args.folder,
            words=options.named_list(args),
            ban=options.typed_words(args.ban, args),
            unban=options.typed_words(args.unban, args),
            redo=args.redo or (),
            set=set_days,
            theme=_theme(args),
            progress=progress,
            **{name: getattr(args, name) for name in (*as_given, *_SETTINGS)},
        )
    assert site.changes
    days = f"{counted(site.days, 'day')}, from {site.first} to {site.last}"
    lines = [f"{name_of(args.folder)} has {days if site.days else f'no days before {site.first}'}."]
    lines += [f"Changed {_games(site.changes.changed)}."] * bool(site.changes.changed)
    report(args, site.to_dict() | {"days": site.days} | site.changes.to_dict(), *lines)
    _note_theme(site.changes)
    _note_kept(site.changes, args)
    _note_what_is_next(site, site.changes, args)
    _note_any_english(daily.SiteFiles(args.folder))
    return ANSWERED


def _theme(args: argparse.Namespace) -> daily.Theme | None:
    if not args.theme:
        if args.theme_name is not None:
            raise InputError("--theme-name names a theme", "add --theme FIRST LAST FILE")
        return None
    *days, path = args.theme
    try:
        first, last = map(options.calendar_date, days)
    except argparse.ArgumentTypeError as error:
        raise InputError(error, "give --theme the first day, the last and then the file") from None
    if args.theme_name is None and path == "-":
        raise InputError("a theme from standard input has no name", "add --theme-name TEXT")
    name = capitalized(Path(path).stem) if args.theme_name is None else args.theme_name
    words = class_sets.entries_of(path, args) if path else ()
    return daily.Theme(name=name, words=words, first=first, last=last)


def _note_theme(changes: daily.Changes) -> None:
    for _, cause in changes.unused:
        if cause:
            note(f"Left out: {printable(cause)}")
    if spare := [capitals(word) for word, cause in changes.unused if not cause]:
        note(f"No puzzle of the theme has {listed(spare, 'or', most=30)}.")
    if changes.unthemed:
        note(
            "These have no theme, as they have begun, you set them, or no word that fits was left: "
            f"{_games(changes.unthemed)}."
        )


def _note_kept(changes: daily.Changes, args: argparse.Namespace) -> None:
    days = [name for name, _ in changes.kept if name.startswith("days/")]
    if days:
        shelf = name_of(daily.private_folder(args.folder) / "kept")
        note(f"{shelf} has the former {listed(days, most=4)}; --set puts one back.")
    for name, copy in changes.kept:
        if name not in days:
            note(f"{name} had been edited, and is replaced. Your version is {name_of(copy)}.")
    if len(changes.kept) > len(days):
        note(
            "To carry a change over, give styles as --stylesheet FILE, tags as --head FILE, and "
            "wording as --messages FILE, --byline or --footer."
        )


def _note_any_english(files: daily.SiteFiles) -> None:
    if (code := files.words.language) in (None, "en"):
        return
    with files.worded():
        lacking = sorted(in_force().untranslated)
    if lacking:
        note(
            f"Language {code} lacks {counted(len(lacking), 'message')}, so the site has English "
            f"for {listed(lacking, most=2)}. Run 'letterloom messages --language {code} --out "
            f"{code}.ftl', translate that file, and publish with --messages {code}.ftl."
        )


def add_messages_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", metavar="CODE", help="such as es (default: en)")
    parser.add_argument("-o", "--out", metavar="FILE", help="write to a file, not the screen")


@ROOT.command("print all that a site says, to translate or reword", add_messages_arguments)
def run_messages(args: argparse.Namespace) -> int:
    """Print all that a site says as one Fluent file, to edit and give to 'publish --messages'.

    It is in English for a language that we do not ship. To reword a site, keep only the messages
    that you change. If the file exists, its messages stay and the missing ones are added.

    Examples:
      letterloom messages --language it --out it.ftl
    """
    if args.out in (None, "-"):
        print(daily.message_template(args.language), end="")
    else:
        keep = args.out if os.path.isfile(args.out) else None
        remark = ", keeping the messages that it had" if keep else ""
        write_out({args.out: daily.message_template(args.language, keep=keep)}, args, remark)
    return ANSWERED


def _note_what_is_next(site: daily.Site, changes: daily.Changes, args: argparse.Namespace) -> None:
    private, is_in_advance = name_of(daily.private_folder(args.folder)), args.days or args.ahead
    if args.ban and not (changes.changed or changes.spared):
        note("The ban is noted. No puzzle to come had to be replaced.")
    if changes.spared:
        note(
            "An unwanted word stays in puzzles that have begun or that you set: "
            f"{_games(changes.spared)}. --redo DATE replaces one, with --force if it has begun."
        )
    if changes.foreign:
        note(
            f"These are still to come, in the site's former language: {_games(changes.foreign)}. "
            "--redo DATE replaces them."
        )
    if changes.lacks_licence:
        note(
            "No licence was found for the dictionary, so notices.txt has none. Put its README or "
            "LICENSE file beside it, and publish with --words again."
        )
    if is_in_advance and not (changes.added or changes.changed or args.ban or args.unban):
        further = max(site.last - wall_clock.today(), timedelta()).days + 31
        note(f"No day was added. To extend the site by a month, give --ahead {further}.")
    if changes.origin == "remembered":
        note(f"It has the seed, bans and settings in {private}; delete that too to start afresh.")
    elif changes.origin != "existing":
        note(f"Keep {private}, and do not upload it: it has the seed, bans and days to come.")
    if changes.origin == "migrated":
        reseeded = " The old seed was public, so new days have another." * (args.seed is None)
        note(f"Delete from your host the files that have left the site's folder.{reseeded}")
    if changes.origin != "existing" and not is_in_advance:
        note("Run this every day to release the next. If you upload by hand, give --ahead 31.")
    if site.last < wall_clock.today():
        note("Its last day has passed, so players will see only the archive; give --ahead.")


def _games(games: tuple[tuple[date, str], ...]) -> str:
    return listed((f"the {game} of {when}" for when, game in sorted(games)), most=8)


def add_proof_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="a published site")
    _add_start(parser, "today")
    options.add_number(parser, "--days", "how many", default=14)
    parser.add_argument("--flagged", action="store_true", help="only the days that have a flag")
    meaning = "list all that a box's hints and reviews can show"
    parser.add_argument("--every-word", action="store_true", help=meaning)
    options.add_out(parser, (".html", ".pdf"), "the proof as a page or to print")
    options.add_font(parser)
    options.add_json(parser)


@ROOT.command("read a site's coming days before its players do", add_proof_arguments)
def run_proof(args: argparse.Namespace) -> int:
    """Read a site's coming days: the puzzles, their answers and grades, and what to look at twice.

    It flags rare, repeated, unsuitable and banned words. To change a day, see
    'letterloom publish --help'.

    Examples:
      letterloom proof site
      letterloom proof site --days 365 --flagged
      letterloom proof site --days 31 --out proof.html --out proof.pdf
    """
    with progress_bar("Making days") as progress:
        proof = daily.proof(
            args.folder, start=args.start, days=args.days, flagged=args.flagged, progress=progress
        )
    for path in args.out:
        render = proof.to_pdf if path.lower().endswith(".pdf") else proof.to_html
        write_out({path: render(every_word=args.every_word)}, args)
    with daily.SiteFiles(args.folder).worded():
        shown = () if args.out or args.json else proof.entries
        for day, entries in groupby(shown, lambda entry: entry.day):
            print(styled(f"{capitalized(written(day, 'EEEE'))} {day}", "bold"))
            for entry in entries:
                _print_proof(entry, args.every_word)
            print()
    report(args, proof.to_dict(), proof.summary)
    return ANSWERED


def _print_proof(proof: daily.ProofEntry, every_word: bool) -> None:
    print(printable(f"  {message('proof-game', game=proof.game, grade=proof.grade)}"))
    width = max([19, *map(len, proof.board)])
    for row, answer in zip_longest(proof.board, proof.answer, fillvalue=""):
        print(printable(f"    {row:<{width}}   {answer}"))
    if every_word and proof.game == "box":
        print(textwrap.indent(textwrap.fill(" ".join(proof.words), 92), "    "))
    for flag in proof.flags:
        print(styled(printable(f"  ! {flag}"), "red"))


def add_booklet_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sources", nargs="+", metavar="FILE", help="puzzle files, or a site")
    options.add_out(parser, (".pdf",), "the book")
    options.add_title(parser, "default: the site's, or Word puzzles")
    options.add_font(parser)
    parser.add_argument("--each", metavar="FILE", help="the class's list that they were made for")
    class_sets.add_book(parser)
    _add_start(parser, "a site's first")
    options.add_number(parser, "--days", "of a site (default: all that are released)")
    options.add_audience(parser)
    options.add_word_list(parser)


@ROOT.command("print puzzles, or a site's days, as one book", add_booklet_arguments)
def run_booklet(args: argparse.Namespace) -> int:
    """Print puzzle files, or a site's days, as one numbered book with the rules and a key.

    Examples:
      letterloom booklet boxes-*.json squares.json --title "Class 5B" --hints bank --out book.pdf
      letterloom booklet boxes.jsonl --title "A Box a Day" --paper 6x9 --large-print --out book.pdf
      letterloom booklet site --start 2027-02-01 --days 28 --paper letter --out february.pdf
    """
    if not args.out:
        raise InputError("the book needs a file to go to", "add --out BOOK.pdf")
    if args.print_list and not args.each:
        raise InputError("--print-list needs the class's list", "add --each FILE")
    sources, words = expanded(args.sources), options.own_list(args)
    site = next(filter(os.path.isdir, sources), None)
    files = daily.SiteFiles(site, words=words)
    words = files.words if site else words
    title = args.title
    if title is None:
        title = daily.read_site(site).title if site else ""
    puzzles = [
        puzzle
        for source in sources
        for puzzle in daily.read_puzzles(source, start=args.start, days=args.days, words=words)
    ]
    options.fold_as_players_do(args, words)
    entries = class_sets.entries_of(args.each, args) if args.each else ()
    with files.worded() if site else nullcontext():
        class_sets.write_book(puzzles, args.out, title, words, args, entries)
    return ANSWERED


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
