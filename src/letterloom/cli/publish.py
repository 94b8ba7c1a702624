"""Write the daily games as a static site, which works on any file host and under any path.

Run it again to extend the site. A day that is already there never changes.

Examples:
  letterloom publish site
  letterloom publish site --start 2027-01-01 --days 31 --title "Breakfast puzzles"
"""

import argparse
from datetime import date

from letterloom._base.files import name_of
from letterloom._base.text import counted, quoted
from letterloom.cli import _options
from letterloom.cli._output import ANSWERED, note, print_json
from letterloom.cli._progress import progress_bar
from letterloom.daily import publish
from letterloom.daily.internal import DAYS, MOST_DAYS, SEED, TITLE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="a new folder, or a site to extend")
    parser.add_argument(
        "--start", type=_day, metavar="DATE", help="the first day (default: the site's, or today)"
    )
    parser.add_argument(
        "--days",
        type=_options.whole_number(1, MOST_DAYS),
        metavar="N",
        help=f"how many from the start (default: {DAYS}; when extending, {DAYS} from today)",
    )
    parser.add_argument("--title", help=f"the site's name (default: as it is, or {TITLE})")
    parser.add_argument("--seed", help=f"any text; another gives other puzzles (default: {SEED})")
    _options.add_json(parser)
    _options.add_word_list(parser)


def run(args: argparse.Namespace) -> int:
    words = _options.word_list(args)
    with progress_bar("Publishing") as progress:
        site = publish(
            args.folder,
            start=args.start,
            days=args.days,
            title=args.title,
            seed=args.seed,
            words=words,
            progress=progress,
        )
    if args.json:
        print_json(site.to_dict() | {"days": site.days})
    else:
        days = counted(site.days, "day")
        print(f"{name_of(args.folder)} has {days}, from {site.first} to {site.last}.")
    if site.last < date.today():
        note("Its last day has passed, so players will see only the archive; raise --days.")
    return ANSWERED


def _day(text: str) -> date:
    try:
        return date.today() if text == "today" else date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a date like 2027-01-31") from None
