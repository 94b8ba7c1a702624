"""Survey boxes: the share that needs 1, 2, 3... words, and the record holders.

With --exact, every box is settled as far as one and two words go, which takes some minutes.

Examples:
  letterloom survey boxes --exact --alphabet ABCDEFGHIJKLMN
  letterloom survey boxes --sample 10000 --shape cube-edges
  letterloom survey boxes --sample 100000 --seed 1 --out shares.csv --out shares.svg
  letterloom survey boxes --letters AIERTKMULBOH
  letterloom survey boxes --range 0:148728580000 --scheduler tcp://127.0.0.1:8786
"""

import argparse
import re
from collections.abc import Iterator

from letterloom._base.errors import InputError, use
from letterloom._base.text import counted, listed, quoted
from letterloom.cli import _options
from letterloom.cli._output import ANSWERED
from letterloom.cli.survey import _running
from letterloom.survey import BoxCensus, BoxSurvey, ExactCensus, ExactSurvey
from letterloom.survey.internal import percent
from letterloom.words import UNKNOWN, normalize


def add_arguments(parser: argparse.ArgumentParser) -> None:
    sample = _options.whole_number(1, 10**12)
    parser.add_argument("--sample", type=sample, metavar="N", help="so many boxes at random")
    parser.add_argument("--seed", default="0", help="for the sample (default: 0)")
    parser.add_argument("--letters", help="every layout of these 12 letters")
    parser.add_argument("--range", type=_span, metavar="FROM:TO", help="these boxes, TO excluded")
    parser.add_argument("--exact", action="store_true", help="every box, up to two words")
    parser.add_argument("--alphabet", metavar="LETTERS", help="for --exact (default: the list's)")
    parser.add_argument("--shape", default="4x3", help="for --sample or --exact (default: 4x3)")
    level = _options.whole_number(1, UNKNOWN)
    parser.add_argument("--level", type=level, metavar="N", help="only words up to this level")
    _running.add_running(parser)
    _options.add_word_list(parser)


def _span(text: str) -> range:
    match = re.fullmatch(r"([0-9]{1,18})(?::|-|\.\.)([0-9]{1,18})", re.sub("[,_]", "", text))
    if not match:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a range like 0:1000000")
    return range(*map(int, match.groups()))


def run(args: argparse.Namespace) -> int:
    choices = ("exact", "sample", "letters", "range")
    chosen = [f"--{name}" for name in choices if getattr(args, name) not in (None, False)]
    if len(chosen) != 1:
        cause = f"{listed(chosen)} each choose the boxes" if chosen else "no boxes were chosen"
        raise InputError(cause, f"use one of {listed((f'--{name}' for name in choices), 'or')}")
    if args.alphabet is not None and not args.exact:
        raise InputError("only an exact survey takes an alphabet", use(exact=True))
    words = _options.word_list(args)
    words = words.up_to(args.level) if args.level else words
    if args.exact:
        exact = ExactSurvey(alphabet=_typed(args.alphabet, args), shape=args.shape, words=words)
        text = _exact_text(_running.run_and_write(exact, args))
    else:
        letters = _typed(args.letters, args)
        survey = BoxSurvey(
            sample=args.sample,
            seed=args.seed,
            letters=letters,
            span=args.range,
            shape=args.shape,
            words=words,
        )
        text = _shares_text(_running.run_and_write(survey, args))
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


def _shares_text(census: BoxCensus) -> Iterator[str]:
    yield counted(census.boxes, "box", "boxes") + ", a sample (95% intervals)" * census.is_sample
    for one in census.shares:
        interval = f"  ({percent(one.low)} to {percent(one.high)})" * census.is_sample
        yield f"  {one.label:<12}{one.boxes:>16,}{percent(one.share):>12}{interval}"
    records = {"Most two-word solutions": census.most_two_word, "Most words": census.most_words}
    for title, holders in records.items():
        if holders:
            yield title
            yield from (f"  {one.board}  {one.value:,}" for one in holders)
