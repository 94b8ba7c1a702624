"""The grades of a puzzle."""

from enum import StrEnum

from letterloom._base.errors import InputError
from letterloom._base.text import listed, quoted


class Difficulty(StrEnum):
    """How hard a board is for a person."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def parse_difficulty(text: str) -> Difficulty:
    try:
        return Difficulty(str(text).strip().lower())
    except ValueError:
        choices = listed(Difficulty, "or")
        raise InputError(f"there is no difficulty {quoted(text)}", f"use {choices}") from None
