"""How hard a puzzle of either game is, and a run of them that gets harder."""

GRADES = ("easy", "medium", "hard")
RISING = "rising"


def rising_grade(number: int, count: int) -> str:
    """Of so many puzzles, counted from 0, a third have each grade, easiest first."""
    return GRADES[len(GRADES) * number // count]
