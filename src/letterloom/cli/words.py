"""The command that shows a word list."""

import argparse
from collections import Counter

from letterloom._base.text import counted
from letterloom.cli import options
from letterloom.cli.options import ROOT
from letterloom.cli.output import ANSWERED, print_json
from letterloom.words import EVERYDAY, UNKNOWN

_SAMPLE = 8


def add_words_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="default: the built-in list")
    parser.add_argument("--list", action="store_true", help="print every word")
    options.add_number(parser, "--level", "only words up to this level", UNKNOWN, UNKNOWN)
    options.add_json(parser)
    options.add_word_list(parser)


@ROOT.command("show what was understood from a word list", add_words_arguments)
def run_words(args: argparse.Namespace) -> int:
    """Show what was understood from a word list: its layout, its words, and what was left out.

    Examples:
      letterloom words /usr/share/dict/words
      letterloom words /usr/share/dict/spanish --language es --fold-accents
      letterloom words --level 20 --list
    """
    args.words = args.words if args.file is None else args.file
    source = options.word_list(args)
    levels = source.levels(args.level)
    words = list(levels)
    alphabet = "".join(sorted(set("".join(words).replace("ς", "σ"))))
    layout = source.report.layout if source.report else "the built-in list"
    sample = words[:: max(1, len(words) // _SAMPLE)][:_SAMPLE]
    by_level = Counter(levels.values())
    if args.json:
        summary = {
            "count": len(words),
            "layout": layout,
            "alphabet": alphabet,
            "levels": dict(sorted(by_level.items())),
            "left_out": options.left_out_of(source),
            "language": source.language,
            "sample": sample,
        }
        print_json(summary | ({"words": words} if args.list else {}))
    elif args.list:
        print(*words, sep="\n")
    else:
        everyday = sum(count for level, count in by_level.items() if level <= EVERYDAY)
        unknown = by_level[UNKNOWN]
        rarer = len(words) - everyday - unknown
        print(f"{counted(len(words), 'word')}: {layout}")
        print(f"Alphabet     {alphabet}")
        print(f"Familiarity  {everyday:,} everyday, {rarer:,} rarer, {unknown:,} unknown")
        if words and unknown == len(words) and not source.language:
            print("             This does not look like English; --language names its language.")
        print(f"Sample       {' '.join(sample)}")
    return ANSWERED
