"""The commands that publish a site, and print its messages."""

import argparse
import os
from datetime import date, timedelta
from pathlib import Path

from letterloom import InputError, daily
from letterloom._base import limits, wall_clock
from letterloom._base.files import name_of
from letterloom._base.messages import capitalized, in_force
from letterloom._base.text import counted, listed, printable
from letterloom.cli import class_sets, options
from letterloom.cli.options import ROOT
from letterloom.cli.out_files import write_out
from letterloom.cli.output import ANSWERED, note, progress_bar, report
from letterloom.words import capitals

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


def add_publish_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="a new folder, or a site to extend")
    options.add_start(parser, "the site's, or today")
    options.add_number(parser, "--days", "release so many from the start", limits.SITE_DAYS)
    options.add_number(parser, "--ahead", "or so many from today", limits.SITE_DAYS)
    options.add_json(parser)
    group = parser.add_argument_group(
        "settings, which the site remembers; '' clears a line, a link or a file"
    )
    options.add_games(group)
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
    note_any_english(daily.SiteFiles(args.folder))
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


def note_any_english(files: daily.SiteFiles) -> None:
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
