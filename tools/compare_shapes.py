"""Sample boxes of many shapes, print the table of docs/findings.md, and draw its plot."""

import argparse
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from letterloom._base.picture import Picture
from letterloom._base.picture.shapes import FAINT, INK, PAPER, Rectangle, Shape, Text
from letterloom.box import Shape as BoxShape
from letterloom.survey import BoxCensus, BoxSurvey, run

GROUPS = {
    "Twelve letters on more and more sides": ["2x6", "3x4", "4x3", "6x2", "12x1"],
    "Four sides with more and more letters": ["4x1", "4x2", "4x3", "4x4", "4x5", "4x6"],
    "Three letters on each of more and more sides": ["2x3", "3x3", "4x3", "5x3", "6x3", "8x3"],
    "Letters on the edges and squares of cubes": ["cube-edges", "tesseract-squares"],
}
COLOURS = {
    "1 word": "#fde9a9", "2": "#bfe0b0", "3": "#7cc4b4", "4": "#4a9fbf", "5": "#3570a8",
    "6 or more": "#33407f", "no solution": "#d9d6de",
}  # fmt: skip
DARK = ("5", "6 or more")
WIDTH, LEFT, BAR, ROW = 720, 215, 480, 24
PLOT = Path(__file__).parents[1] / "docs/images/shapes.svg"


@cache
def sampled(shape: str, workers: int | None) -> BoxCensus:
    size = 2000 if BoxShape.parse(shape).spots <= 18 else 400
    return run(BoxSurvey(sample=size, seed=1, shape=shape), workers=workers)


def shares(census: BoxCensus) -> list[float]:
    """One for each colour."""
    short = [census.by_words.get(words, 0) for words in range(1, len(COLOURS) - 1)]
    long = sum(census.by_words.values()) - sum(short)
    return [boxes / census.boxes for boxes in (*short, long, census.unsolvable)]


def table_row(census: BoxCensus) -> str:
    solved = sum(census.by_words.values())
    words = sum(length * boxes for length, boxes in census.by_words.items())
    cells = [
        f"`{census.shape}`",
        BoxShape.parse(census.shape).spots,
        f"{solved / census.boxes:.1%}",
        f"{sum(shares(census)[:2]):.1%}",
        f"{words / solved:.1f}" if solved else "",
    ]
    return f"| {' | '.join(map(str, cells))} |"


def legend(y: float) -> Iterator[Shape]:
    x = 24.0
    for label, colour in COLOURS.items():
        yield Rectangle((x, y - 7), (14, 14), fill=colour)
        yield Text(label, (x + 20, y), size=13, anchor="start")
        x += 42 + 7 * len(label)


def bar(census: BoxCensus, y: float) -> Iterator[Shape]:
    spots, x = BoxShape.parse(census.shape).spots, float(LEFT)
    yield Text(f"{census.shape} ({spots})", (LEFT - 10, y), size=13, anchor="end")
    for (label, colour), share in zip(COLOURS.items(), shares(census), strict=True):
        if share:
            yield Rectangle((x, y - 9), (BAR * share, 18), fill=colour)
        if share >= 0.07:
            ink = PAPER if label in DARK else INK
            yield Text(f"{share:.0%}", (x + BAR * share / 2, y), size=11, fill=ink)
        x += BAR * share


def plot(groups: dict[str, list[BoxCensus]]) -> Picture:
    title = "The fewest words that solve a random box"
    note = "Shares of a sample of each shape, with its number of letters in brackets"
    shapes: list[Shape] = [
        Text(title, (24, 28), size=19, bold=True, anchor="start"),
        Text(note, (24, 54), size=13, fill=FAINT, anchor="start"),
        *legend(82),
    ]
    y = 106
    for heading, censuses in groups.items():
        shapes.append(Text(heading, (24, y := y + 14), size=14, bold=True, anchor="start"))
        for census in censuses:
            shapes.extend(bar(census, y := y + ROW))
        y += ROW
    return Picture(WIDTH, y, shapes, title)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", type=int)
    workers = parser.parse_args().workers
    groups = {title: [sampled(one, workers) for one in shapes] for title, shapes in GROUPS.items()}
    censuses = (census for group in groups.values() for census in group)
    print(*dict.fromkeys(map(table_row, censuses)), sep="\n")
    plot(groups).save(PLOT)
