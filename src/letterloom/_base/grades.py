"""How hard a puzzle of either game is, and a run of them that gets harder."""

from letterloom._base.errors import InputError
from letterloom._base.text import listed, quoted

GRADES = ("easy", "medium", "hard")
RISING = "rising"


def check_grade(grade: str | None, name: str = "the puzzle") -> str | None:
    if grade and grade not in GRADES:
        cause = f"{name} has the difficulty {quoted(grade)}"
        raise InputError(cause, f"use {listed(GRADES, 'or')}")
    return grade or None


def rising_grade(number: int, count: int) -> str:
    """Of so many puzzles, counted from 0, a third have each grade, easiest first."""
    return GRADES[len(GRADES) * number // count]
