"""What an editor would ask of a published site: its ramp, and how varied it is.

python benchmarks/week.py SITE
"""

import json
import sys
from collections import Counter
from datetime import date
from itertools import combinations
from pathlib import Path
from statistics import mean, median

from letterloom import box, square
from letterloom.square._making.judging import toughness
from letterloom.square._model.board import traps
from letterloom.words import WordList
from letterloom.words._marks import inflected_in

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
YEAR = 365


def print_ramp(weekdays, boxes, squares):
    print(
        "| day | score | short solutions | toughness | traps | decoys | most decoys | giveaways |\n"
        + "| --- " * 8
        + "|"
    )
    for number, name in enumerate(WEEKDAYS):
        own = [place for place, weekday in enumerate(weekdays[:YEAR]) if weekday == number]
        ratings = [box.rate(boxes[place]) for place in own]
        reports = [square.check(squares[place]) for place in own]
        cells = [
            name,
            f"{median(rating.score for rating in ratings):.2f}",
            f"{median(rating.short_solutions for rating in ratings):,.0f}",
            f"{mean(toughness(report.grade, report.rules) for report in reports):.1f}",
            f"{mean(len(traps(squares[n].board, squares[n].rules)) for n in own):.1f}",
            f"{mean(len(report.decoys) for report in reports):.1f}",
            f"{max(len(report.decoys) for report in reports)}",
            f"{sum(bool(report.giveaways or report.runs) for report in reports)}",
        ]
        print(f"| {' | '.join(cells)} |")


def repeats(days, within):
    """How many things come again within so many days."""
    last, total = {}, 0
    for number, things in enumerate(days):
        total += sum(number - last.get(thing, -within - 1) <= within for thing in things)
        last |= dict.fromkeys(things, number)
    return total


def print_variety(boxes, squares):
    words = [word for puzzle in boxes for word in puzzle.solution]
    hidden = [sorted(puzzle.board.hidden) for puzzle in squares]
    years = [squares[start : start + YEAR] for start in range(0, len(squares), YEAR)]
    clues = [Counter(clue for puzzle in year for clue in puzzle.layout) for year in years]
    figures = {
        "inflected answer words": len([w for w in words if w in inflected_in(WordList.builtin())]),
        "boxes with an S": f"{mean('s' in puzzle.box.letters for puzzle in boxes):.0%}",
        "answer words again in a year": repeats([puzzle.solution for puzzle in boxes], YEAR),
        "groups again in a year": repeats([puzzle.board.groups for puzzle in squares], YEAR),
        "hidden words again in 14 days": repeats(hidden, 14),
        "three hidden words again in a year": repeats(
            [[*combinations(h, 3)] for h in hidden], YEAR
        ),
        "different clues each year": [len(shown) for shown in clues],
        "showings of the commonest clue each year": [max(shown.values()) for shown in clues],
        "balanced squares each year": [sum(not p.rules.unbalanced for p in y) for y in years],
        "perfect squares each year": [sum(p.rules.is_perfect for p in year) for year in years],
    }
    print(f"\n{len(boxes):,} days", *(f"{name}: {n}" for name, n in figures.items()), sep="\n")


if __name__ == "__main__":
    site = Path(sys.argv[1])
    first = date.fromisoformat(json.loads((site / "site.json").read_text())["first"])
    boxes = [box.Puzzle.from_file(path) for path in sorted(site.glob("days/*-box.json"))]
    squares = [square.Puzzle.from_file(path) for path in sorted(site.glob("days/*-square.json"))]
    print_ramp([(first.weekday() + day) % 7 for day in range(len(boxes))], boxes, squares)
    print_variety(boxes, squares)
