"""A column of numbers beside the words of a list: how they are written, and what they mean."""

import re
from collections.abc import Iterable

NUMBER = re.compile(r"[-+]?[.,]?\d[\d.,'’ \u00a0\u202f]{0,40}(?:[eE][-+]?\d{1,3})?%?")
_ENOUGH = 20  # numbers to judge their spread by


def parse_numbers(cells: list[str]) -> list[float | None]:
    """One column has one style: a mark that is always followed by three digits groups them."""
    cells = [re.sub(r"['’\s%]", "", cell) if NUMBER.fullmatch(cell) else "" for cell in cells]
    for mark in ".,":
        grouped = re.compile(rf"[-+]?[1-9]\d{{0,2}}(?:\{mark}\d{{3}})+(?:[^\d{mark}]\d+)?")
        if all(grouped.fullmatch(cell) for cell in cells if mark in cell):
            cells = [cell.replace(mark, "") for cell in cells]
    return [to_float(cell.replace(",", ".")) for cell in cells]


def to_float(text: str) -> float | None:
    try:
        return max(-1e300, min(float(text), 1e300))
    except ValueError:
        return None


def guess_meaning(column: Iterable[float | None]) -> str:
    """Ranks are whole, start near 1, spread evenly and seldom tie. Frequencies pile up low down."""
    numbers = [number for number in column if number is not None]
    rising = sorted(numbers)
    if len(numbers) < 2 or numbers == rising[::-1] or not all(map(float.is_integer, numbers)):
        return "frequency"
    # The largest may be a total, so it is left out of the judgement.
    least, median, high = rising[0], rising[len(rising) // 2], rising[-2]
    distinct = len(set(numbers)) / len(numbers)
    if len(numbers) < _ENOUGH:
        are_ranks = distinct == 1 and least >= 0 and max(median, high) <= len(numbers) + 1
    else:
        are_ranks = (distinct > 0.9 or numbers == rising) and 0 <= 5 * least <= high <= 10 * median
    return "rank" if are_ranks else "frequency"
