"""Write the daily games as a static site, which works on any file host and under any path.

It releases the days that have begun anywhere on Earth and two more, so run it every day; or give
--ahead if you upload by hand. The seed, the bans and the days to come stay in DIR.private: keep
that folder, and do not upload it.

A day changes only with --ban, --redo or --set, and once it has begun only with --force.

Examples:
  letterloom publish site --ahead 31 --title "Breakfast puzzles"
  letterloom publish site --ban MOIST --redo 2027-02-01 --only square
  letterloom publish site --set 2027-02-14 valentine.json
"""

import argparse
from datetime import date, timedelta
from pathlib import Path

from letterloom._base.errors import InputError
from letterloom._base.files import name_of, read_text
from letterloom._base.text import counted, listed
from letterloom.cli import _options
from letterloom.cli._days import day, puzzles_in
from letterloom.cli._output import ANSWERED, note, print_json
from letterloom.cli._progress import progress_bar
from letterloom.daily.internal import (
    GAMES,
    MOST_DAYS,
    TITLE,
    Edits,
    Order,
    Outcome,
    Puzzle,
    Slot,
    carry_out,
    private_folder,
    read_settings,
)
from letterloom.words import WordList

_LOOK = {
    "logo": ("FILE", "a picture beside the title"),
    "colour": ("COLOUR", "for buttons and links, such as teal or '#1d7f7b'"),
    "byline": ("TEXT", "such as 'Set by the Gazette', at the foot of every page"),
    "footer": ("TEXT", "a line below that"),
    "address": ("URL", "where the site will be, so that chat apps can show its picture"),
}
_MOST_NAMED = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="a new folder, or a site to extend")
    parser.add_argument(
        "--start", type=day, metavar="DATE", help="the first day (default: the site's, or today)"
    )
    number = _options.whole_number(1, MOST_DAYS)
    parser.add_argument("--days", type=number, metavar="N", help="release so many from the start")
    parser.add_argument("--ahead", type=number, metavar="N", help="or so many from today")
    _options.add_json(parser)
    group = parser.add_argument_group("settings, which the site remembers; '' clears the last five")
    group.add_argument("--title", help=f"the site's name (default: {TITLE})")
    group.add_argument("--seed", help="any text (default: a secret one)")
    for name, (metavar, meaning) in _LOOK.items():
        group.add_argument(f"--{name}", metavar=metavar, help=meaning)
    _add_edits(parser.add_argument_group("changing days to come"))
    _options.add_word_list(parser)


def _add_edits(group: argparse._ActionsContainer) -> None:
    for name, meaning in (("ban", "keep words off the site"), ("unban", "let them back on")):
        group.add_argument(
            f"--{name}", nargs="+", action="extend", default=[], metavar="WORD", help=meaning
        )
    group.add_argument(
        "--redo",
        type=day,
        action="append",
        default=[],
        metavar="DATE",
        help="give it other puzzles",
    )
    group.add_argument("--only", choices=GAMES, help="the one game to redo")
    group.add_argument(
        "--set",
        nargs=2,
        action="append",
        default=[],
        metavar=("DATE", "FILE"),
        help="make a puzzle file that day's box or square",
    )
    group.add_argument(
        "--force",
        action="store_true",
        help="also change days that have begun, or go on after a loss",
    )


def run(args: argparse.Namespace) -> int:
    if args.days and args.ahead:
        raise InputError("--days and --ahead both say how far to go", "give one of them")
    if args.only and not args.redo:
        raise InputError("--only names the game to redo", "add --redo DATE")
    folder, words = Path(args.folder), _options.own_list(args)
    edits = Edits(
        ban=_options.typed_words(args.ban, args),
        unban=_options.typed_words(args.unban, args),
        redo=tuple((day, game) for day in args.redo for game in GAMES if args.only in (None, game)),
        set=tuple(
            _set_puzzle(when, file, read_settings(folder, words).words) for when, file in args.set
        ),
        force=args.force,
    )
    order = Order(
        start=args.start,
        days=args.days,
        ahead=args.ahead,
        title=args.title,
        seed=args.seed,
        words=words,
        look={name: value for name in _LOOK if (value := getattr(args, name)) is not None},
        edits=edits,
    )
    with progress_bar("Publishing") as progress:
        outcome = carry_out(order, folder, progress)
    _report(outcome, order, args)
    return ANSWERED


def _set_puzzle(when: str, file: str, words: WordList) -> tuple[date, Puzzle]:
    try:
        chosen = day(when)
    except argparse.ArgumentTypeError as error:
        raise InputError(error, "give --set the date and then the file") from None
    puzzles = puzzles_in(read_text(file), name_of(file), words)
    if len(puzzles) > 1:
        many = f"{name_of(file)} holds {len(puzzles):,} puzzles"
        raise InputError(many, "pick one with 'letterloom square export --number N'")
    return chosen, puzzles[0]


def _report(outcome: Outcome, order: Order, args: argparse.Namespace) -> None:
    site = outcome.site
    if args.json:
        changed = [{"day": str(when), "game": game} for when, game in outcome.changed]
        print_json(site.to_dict() | {"days": site.days, "added": outcome.added, "changed": changed})
    else:
        days = f"{counted(site.days, 'day')}, from {site.first} to {site.last}"
        print(
            f"{name_of(args.folder)} has {days if site.days else f'no days before {site.first}'}."
        )
        if outcome.changed:
            print(f"Changed {_slots(outcome.changed)}.")
    if order.edits.ban and not outcome.changed:
        note("The ban is noted. No puzzle to come had to be replaced.")
    if outcome.spared:
        note(f"A banned word stays in days that have begun: {_slots(outcome.spared)}.")
    if not (outcome.added or order.edits) and (order.days or order.ahead):
        further = max(site.last - date.today(), timedelta()).days + 31
        note(f"No day was added. To extend the site by a month, give --ahead {further}.")
    for name in outcome.edited_files:
        note(f"{name} has been edited, so it is left as it is; delete it to get the current one.")
    private = name_of(private_folder(Path(args.folder)))
    if outcome.is_new and outcome.found_settings:
        note(f"It has the seed, bans and settings in {private}; delete that too to start afresh.")
    elif outcome.is_new or outcome.is_migrated:
        note(f"Keep {private}, and do not upload it: it has the seed, bans and days to come.")
    if outcome.is_migrated:
        reseeded = " The old seed was public, so new days have another." * (order.seed is None)
        note(f"Delete from your host the files that have left the site's folder.{reseeded}")
    if (outcome.is_new or outcome.is_migrated) and not (order.days or order.ahead):
        note("Run this every day to release the next. If you upload by hand, give --ahead 31.")
    if site.last < date.today():
        note("Its last day has passed, so players will see only the archive; give --ahead.")


def _slots(slots: list[Slot]) -> str:
    names = [f"the {game} of {when}" for when, game in sorted(slots)]
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED:,} more"]
    return listed(names)
