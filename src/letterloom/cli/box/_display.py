"""Boxes and solutions as terminal text and as JSON."""

from __future__ import annotations

from collections.abc import Iterable

from letterloom._base.text import counted, listed
from letterloom.box import Answer, Box, Solution
from letterloom.box.internal import Arrangement, Point, arrange, between, options_of
from letterloom.cli._output import ANSWERED, NO, OUT_OF_TIME, styled, symbol
from letterloom.cli._wording import flag
from letterloom.words.internal import capitals

RARE_FROM = 60  # SCOWL's levels from here on are beyond an ordinary spelling dictionary


def box_text(box: Box, visited: Iterable[int] = ()) -> str:
    """The box as a box. Visited letters are in lower case, so that colour is never needed."""
    done = set(visited)
    letters = [
        styled(letter, "dim") if spot in done else styled(capitals(letter), "bold")
        for spot, letter in enumerate(box.letters)
    ]
    plan = arrange(box.shape)
    sides = [" ".join(letters[spot] for spot in side) for side in box.shape.sides]
    if plan.kind == "ring" or (plan.kind == "polygon" and len(sides) > 8):
        return "\n".join(f"  side {number:<2}  {side}" for number, side in enumerate(sides, 1))
    return _on_a_grid(plan, letters)


def _on_a_grid(plan: Arrangement, letters: list[str]) -> str:
    points = [*plan.spots, *(end for ends in plan.frame for end in ends)]
    left, top = min(x for x, _ in points), min(y for _, y in points)
    span = max(y for _, y in points) - top
    is_square = plan.kind == "polygon" and len(plan.frame) in (2, 4)
    rows = {"net": 16, "cube": 12}.get(plan.kind, 4 if is_square else 10)

    def cell(point: Point) -> tuple[int, int]:
        stretch = 4 if is_square else 2.25
        x, y = (point[0] - left) / span * rows * stretch, (point[1] - top) / span * rows
        return int(y + 0.501), int(x + 0.501)

    while len({*map(cell, plan.spots)} - {cell(end) for ends in plan.frame for end in ends}) < len(
        letters
    ) and not (plan.kind == "cube" or rows > 60):
        rows += 2
    grid: dict[tuple[int, int], str] = {}
    for start, end in plan.frame:
        (y0, x0), (y1, x1) = cell(start), cell(end)
        mark = "─" if y0 == y1 else "│" if x0 == x1 else "·"
        steps = abs(x1 - x0) if y0 == y1 else abs(y1 - y0)
        grid |= {cell(between(start, end, n / steps)): mark for n in range(steps and steps + 1)}
    corners = {cell(end) for ends in plan.frame for end in ends}
    grid |= {corner: _joint(grid, corner) for corner in corners}
    plain = str.maketrans("─│·┌┐└┘├┤┬┴┼", "-|.+++++++++")
    grid = {at: styled(symbol(mark, mark.translate(plain)), "dim") for at, mark in grid.items()}
    for y, x in map(cell, plan.spots):
        grid |= {(y, x - 1): " ", (y, x + 1): " "}
    grid |= dict(zip(map(cell, plan.spots), letters, strict=True))
    width = max(x for _, x in grid) + 1
    lines = ("".join(grid.get((y, x), " ") for x in range(-2, width)) for y in range(rows + 1))
    return "\n".join(line.rstrip() for line in lines)


def _joint(grid: dict[tuple[int, int], str], corner: tuple[int, int]) -> str:
    y, x = corner
    up, down = (grid.get((y + step, x)) == "│" for step in (-1, 1))
    left, right = (grid.get((y, x + step)) == "─" for step in (-1, 1))
    if not ((up or down) and (left or right)):
        return "·"
    return ("┌┐┬", "└┘┴", "├┤┼")[up + (up and down)][left + (left and right)]


def board_arguments(box: Box) -> str:
    """What to type to name this box."""
    return " ".join([str(box), *(flag(name, value) for name, value in options_of(box).items())])


def marked(word: str, level: int) -> str:
    return capitals(word) + ("*" if level >= RARE_FROM else "")


def solutions_text(solutions: Iterable[Solution], mark_rare: bool = True) -> str:
    rows = [
        (" - ".join(map(marked, one.words, one.levels if mark_rare else [0] * len(one.words))), one)
        for one in solutions
    ]
    width = max(len(chain) for chain, _ in rows)
    lines = [
        f"  {styled(chain.ljust(width), *['bold'] * (row == 0))}   "
        f"{counted(len(one.words), 'word')}, {one.letters} letters ({one.typed} typed)"
        for row, (chain, one) in enumerate(rows)
    ]
    if any("*" in chain for chain, _ in rows):
        lines.append(styled("  * a rare word", "dim"))
    return "\n".join(lines)


def status_of(answer: Answer) -> int:
    return ANSWERED if answer.solutions else NO if answer.proven else OUT_OF_TIME


def no_solution_text(answer: Answer, is_narrowed: bool) -> str:
    if not answer.proven:
        return "No solution was found within the limits; raise --time-limit or --memory-limit."
    if answer.unreachable:
        return f"No solution: no playable word has {listed(capitals(answer.unreachable), 'or')}."
    if is_narrowed:
        return "No solution within these conditions; loosen them, or take back a word."
    return "No solution: every letter is in some playable word, but no chain has them all."
