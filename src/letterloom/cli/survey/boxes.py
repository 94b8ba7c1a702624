"""Survey classic boxes: the share that needs 1, 2, 3... words, and the record holders.

Examples:
  letterloom survey boxes --sample 100000 --seed 1 --out shares.csv --out shares.svg
  letterloom survey boxes --letters AIERTKMULBOH
  letterloom survey boxes --range 0:148728580000 --scheduler tcp://127.0.0.1:8786
"""

import argparse
import re

from letterloom._base.text import counted, quoted
from letterloom.cli import _options
from letterloom.cli._output import ANSWERED
from letterloom.cli.survey import _running
from letterloom.survey import BoxCensus, BoxSurvey
from letterloom.survey.internal import percent
from letterloom.words import UNKNOWN, normalize


def add_arguments(parser: argparse.ArgumentParser) -> None:
    sample = _options.whole_number(1, 10**12)
    parser.add_argument("--sample", type=sample, metavar="N", help="so many boxes at random")
    parser.add_argument("--seed", default="0", help="for the sample (default: 0)")
    parser.add_argument("--letters", help="every layout of these 12 letters")
    parser.add_argument("--range", type=_span, metavar="FROM:TO", help="these boxes, TO excluded")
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
    words = _options.word_list(args)
    survey = BoxSurvey(
        sample=args.sample,
        seed=args.seed,
        letters=args.letters
        and normalize(args.letters, fold_accents=args.fold_accents, language=args.language),
        span=args.range,
        words=words.up_to(args.level) if args.level else words,
    )
    census = _running.run_and_write(survey, args)
    if not args.json:
        _print(census)
    return ANSWERED


def _print(census: BoxCensus) -> None:
    print(counted(census.boxes, "box", "boxes") + ", a sample (95% intervals)" * census.is_sample)
    for one in census.shares:
        interval = f"  ({percent(one.low)} to {percent(one.high)})" * census.is_sample
        print(f"  {one.label:<12}{one.boxes:>16,}{percent(one.share):>12}{interval}")
    records = {"Most two-word solutions": census.most_two_word, "Most words": census.most_words}
    for title, holders in records.items():
        if holders:
            print(title, *(f"  {one.board}  {one.value:,}" for one in holders), sep="\n")
