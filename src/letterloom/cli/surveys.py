"""The commands that run surveys."""

import argparse
import logging
import re
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from letterloom import survey
from letterloom._base.documents import header, to_json
from letterloom._base.errors import InputError, use, without
from letterloom._base.files import check_place
from letterloom._base.text import counted, listed, percent, quoted
from letterloom.cli import options, square_options
from letterloom.cli.box_options import board_arguments
from letterloom.cli.options import ROOT
from letterloom.cli.out_files import check_out, write_out
from letterloom.cli.output import ANSWERED, note, print_json, progress_bar
from letterloom.cli.square_options import print_board
from letterloom.survey import BoxCensus, ExactCensus, HardestBox, SquareCensus, Survey
from letterloom.words import UNKNOWN, capitals, normalize

_SURVEY = ROOT.group(
    "survey", "run searches that are too long for one sitting", "boxes --sample 100000"
)
Census = TypeVar("Census", BoxCensus, ExactCensus, HardestBox, SquareCensus)


def add_boxes_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_number(parser, "--sample", "so many boxes at random", 10**12)
    parser.add_argument("--seed", default="0", help="for --sample or --hardest (default: 0)")
    parser.add_argument("--letters", help="every layout of these 12 letters")
    parser.add_argument("--range", type=_span, metavar="FROM:TO", help="these boxes, TO excluded")
    parser.add_argument("--exact", action="store_true", help="every box, up to two words")
    parser.add_argument("--alphabet", metavar="LETTERS", help="for --exact (default: the list's)")
    parser.add_argument("--hardest", action="store_true", help="search for the hardest box")
    options.add_number(parser, "--searches", f"for --hardest (default: {survey.SEARCHES})")
    parser.add_argument(
        "--best",
        choices=("words", "letters"),
        default="words",
        help="measure a box by its fewest words (the default) or letters",
    )
    parser.add_argument(
        "--shape", default="4x3", help="not for --letters or --range (default: 4x3)"
    )
    options.add_number(parser, "--level", "only words up to this level", UNKNOWN)
    add_running(parser)
    options.add_word_list(parser)


def _span(text: str) -> range:
    match = re.fullmatch(r"([0-9]{1,18})(?::|-|\.\.)([0-9]{1,18})", re.sub("[,_]", "", text))
    if not match:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a range like 0:1000000")
    return range(*map(int, match.groups()))


@_SURVEY.command("how many words or letters boxes need, and the hardest", add_boxes_arguments)
def run_boxes(args: argparse.Namespace) -> int:
    """Survey boxes: the share that needs 1, 2, 3... words, and the record holders.

    With --exact, every box is settled as far as one and two words go, which takes some minutes.
    With --hardest, a search of a minute or two looks for the box that needs the most.

    Examples:
      letterloom survey boxes --exact --alphabet ABCDEFGHIJKLMN
      letterloom survey boxes --sample 10000 --shape cube-edges
      letterloom survey boxes --sample 100000 --seed 1 --out shares.csv --out shares.svg
      letterloom survey boxes --letters AIERTKMULBOH --best letters
      letterloom survey boxes --hardest --best letters --seed 1
      letterloom survey boxes --range 0:148728580000 --scheduler tcp://127.0.0.1:8786
    """
    choices = ("exact", "hardest", "sample", "letters", "range")
    chosen = [f"--{name}" for name in choices if getattr(args, name) not in (None, False)]
    if len(chosen) != 1:
        cause = f"{listed(chosen)} each choose the boxes" if chosen else "no boxes were chosen"
        raise InputError(cause, f"use one of {listed((f'--{name}' for name in choices), 'or')}")
    if args.alphabet is not None and not args.exact:
        raise InputError("only an exact survey takes an alphabet", use(exact=True))
    if args.searches and not args.hardest:
        raise InputError("the number of searches is for the hardest box", use(hardest=True))
    if args.exact and args.best == "letters":
        raise InputError("an exact survey counts only words", without("best"), use(sample=None))
    words = options.word_list(args)
    words = words.up_to(args.level) if args.level else words
    if args.exact:
        exact = survey.ExactSurvey(
            alphabet=_typed(args.alphabet, args), shape=args.shape, words=words
        )
        text = _exact_text(run_and_write(exact, args))
    elif args.hardest:
        searches = args.searches or survey.SEARCHES
        hardest = survey.HardestSurvey(
            best=args.best, seed=args.seed, searches=searches, shape=args.shape, words=words
        )
        text = _hardest_text(run_and_write(hardest, args))
    else:
        letters = _typed(args.letters, args)
        boxes = survey.BoxSurvey(
            sample=args.sample,
            seed=args.seed,
            letters=letters,
            span=args.range,
            shape=args.shape,
            words=words,
            best=args.best,
        )
        text = _shares_text(run_and_write(boxes, args))
    if not args.json:
        print(*text, sep="\n")
    return ANSWERED


def _typed(letters: str | None, args: argparse.Namespace) -> str | None:
    return letters and normalize(letters, fold_accents=args.fold_accents, language=args.language)


def _exact_text(census: ExactCensus) -> Iterator[str]:
    yield f"{counted(census.boxes, 'box', 'boxes')}, all of them"
    counts = {
        "solved in 1 word": census.in_one,
        "in 1 or 2 words": census.in_two,
        "in just one such way": census.unique,
    }
    for label, boxes in counts.items():
        yield f"  {label:<22}{boxes:>16,}{percent(boxes / census.boxes):>12}"
    if census.holders:
        yield "Most two-word solutions"
        yield from (f"  {board}  {census.most_solutions:,}" for board in census.holders)


def _hardest_text(hardest: HardestBox) -> Iterator[str]:
    solution = hardest.solution
    yield f"The hardest box found, by {hardest.best}: {board_arguments(solution.box)}"
    words = counted(len(solution.words), "word")
    yield f"Its best solution has {words} and {solution.letters} letters:"
    yield textwrap.indent(textwrap.fill(capitals(" ".join(solution.words)), 78), "  ")
    yield "A harder box may exist. Another --seed or more --searches may find one."


def _shares_text(census: BoxCensus) -> Iterator[str]:
    yield counted(census.boxes, "box", "boxes") + ", a sample (95% intervals)" * census.is_sample
    for one in census.shares:
        interval = f"  ({percent(one.low)} to {percent(one.high)})" * census.is_sample
        yield f"  {one.label:<12}{one.boxes:>16,}{percent(one.share):>12}{interval}"
    records = {
        "Most two-word solutions": census.most_two_word,
        "Most words": census.most_words,
        "Most letters": census.most_letters,
    }
    for title, holders in records.items():
        if holders:
            yield title
            yield from (f"  {one.board}  {one.value:,}" for one in holders)


def add_squares_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_number(parser, "--top", "boards", default=3)
    options.add_number(parser, "--shards", "parts of the search", default=survey.SHARDS)
    square_options.add_common(parser)
    add_running(parser)
    square_options.add_rules(parser)
    square_options.add_steering(parser)


@_SURVEY.command("exact counts and best boards under any variant", add_squares_arguments)
def run_squares(args: argparse.Namespace) -> int:
    """Survey Levenshtein squares under any variant: the exact counts and the best boards.

    Examples:
      letterloom survey squares --level 35 --any-index --out counts.json
      letterloom survey squares --two-changes --shards 100000 --scheduler tcp://127.0.0.1:8786
    """
    squares = survey.SquareSurvey(
        square_options.steered_rules(args),
        words=options.word_list(args),
        steering=square_options.given_steering(args),
        common=square_options.given_common(args),
        top=args.top,
        shards=args.shards,
    )
    census = run_and_write(squares, args)
    if not args.json:
        count = census.count
        print(
            f"{count.hidden_sets:,} hidden sets, {count.boards:,} boards, {count.unique:,} unique"
        )
        for found in census.best.boards:
            print(f"\n{found.common} of {len(found.board.clues)} clues are common")
            print_board(found.board)
    return ANSWERED


def add_running(parser: argparse.ArgumentParser) -> None:
    options.add_json(parser)
    options.add_out(parser, (".json", ".csv", ".svg", ".png"), "the results as data or as a plot")
    group = parser.add_argument_group("running")
    group.add_argument("--checkpoint", metavar="FILE", help="default: one in the cache folder")
    options.add_number(group, "--workers", "how many to use (default: one for each core)", 1024)
    group.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")


def run_and_write(work: Survey[Census], args: argparse.Namespace) -> Census:
    check_place(args.checkpoint or "")
    for path in args.out:
        check_out(path, args, to_json(header("box-census", 1)) * path.lower().endswith(".json"))
    if not (checkpoint := args.checkpoint or survey.default_checkpoint(work)):
        note("The cache cannot be written, so this run cannot be resumed; name a --checkpoint.")
    with _notes_from_the_log(), progress_bar("Surveying") as progress:
        census = survey.run(
            work,
            checkpoint=checkpoint,
            workers=args.workers,
            scheduler=args.scheduler,
            progress=progress,
        )
    write_out({path: _contents(census, path) for path in args.out}, args)
    if args.json:
        print_json(census.to_dict())
    return census


def _contents(census: Census, path: str) -> str | bytes:
    match path.lower().rpartition(".")[2]:
        case "json":
            return to_json(census.to_dict())
        case "csv":
            return census.to_csv()
        case "svg":
            return census.plot().to_svg()
    return census.plot().to_png()


@contextmanager
def _notes_from_the_log() -> Iterator[None]:
    log, notes = logging.getLogger("letterloom.survey"), logging.StreamHandler()
    log.setLevel(logging.INFO)
    log.addHandler(notes)
    try:
        yield
    finally:
        log.removeHandler(notes)
