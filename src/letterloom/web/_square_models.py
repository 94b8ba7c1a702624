"""What the square routes take and give."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from letterloom import square
from letterloom._base.errors import InputError
from letterloom.web._fields import (
    SECONDS,
    Address,
    Body,
    Difficulty,
    Level,
    PuzzleFile,
    Seconds,
    Seed,
    Title,
    Words,
)
from letterloom.web._wording import Remedy
from letterloom.words import WordList

_BOARD = (
    "bale: pale bile base ball\nfeel: reel fuel fell fees\n"
    "pins: fins pans pies pint\nrust: bust rest runt ruse"
)

Pasted = Annotated[str, Field(max_length=100_000, examples=[_BOARD])]


class Variant(Body):
    """The rules. With nothing loosened, a board is perfect."""

    size: Annotated[int, Field(ge=3, le=6, description="Clues that are given decide this.")] = 4
    any_index: bool = False
    two_changes: bool = False
    transpose: bool = False
    shared_letters: bool = False
    unbalanced: Annotated[int, Field(ge=0, le=6)] = 0

    def read(self) -> square.Rules:
        return square.Rules(**self.model_dump())


class SquareSource(Body):
    puzzle: PuzzleFile | Pasted = Field(
        description="A puzzle file; or as text, that, Connections JSON, CSV or pasted words."
    )
    rules: Variant | None = Field(
        None, description="By default the file's, or the strictest that the board keeps."
    )
    title: Title | None = None

    def read(self, words: WordList) -> square.Puzzle:
        rules = self.rules.read() if self.rules else None
        if isinstance(self.puzzle, dict):
            puzzles = [square.Puzzle.from_dict(self.puzzle)]
        else:
            puzzles = square.parse_puzzles(self.puzzle, rules, words=words)
        if len(puzzles) > 1:
            raise InputError(f"the text holds {len(puzzles):,} puzzles", "give one")
        [puzzle] = puzzles
        title = puzzle.title if self.title is None else self.title
        return replace(puzzle, rules=rules or puzzle.rules, title=title)


class SquareCheck(SquareSource):
    time_limit: Seconds = SECONDS


class SquareExport(SquareSource):
    format: Literal["json", "connections", "csv", "text", "svg", "png", "pdf"] = "json"
    answers: bool = Field(False, description="Whether an SVG or PNG is the answer picture.")


class SquareShare(SquareSource):
    site: Address | None = None


class SquareSolve(Body):
    clues: Words | Pasted = Field(description="The clues, as a list or pasted in any layout.")
    rules: Variant = Variant()
    top: Annotated[int, Field(ge=1, le=1000)] = 20
    time_limit: Seconds = SECONDS


class SquareGenerate(Body):
    rules: Variant = Variant()
    difficulty: Difficulty | None = None
    level: Level | None = None
    around: Words = Field([], description="Words that must be hidden.")
    ban: Words = Field([], description="Words that must not be on the board.")
    seed: Seed = 0
    count: Annotated[int, Field(ge=1, le=50)] = 1
    time_limit: Seconds = SECONDS


class SquareGroup(BaseModel):
    hidden: str
    clues: list[str]


class SquareGroupings(BaseModel):
    groupings: list[list[SquareGroup]]
    complete: bool = Field(description="There are no more than these.")


class SquarePuzzles(BaseModel):
    puzzles: list[PuzzleFile]
    shortfall: str | None = Field(description="Why there are fewer than were asked for.")
    shortfall_cause: str | None = None
    shortfall_remedies: list[Remedy] = []


class SquareReport(BaseModel):
    puzzle: PuzzleFile
    valid: bool
    unique: bool
    fair: bool
    verdicts: list[square.Verdict]
    groupings: list[list[SquareGroup]]
    decoys: list[SquareGroup]
    tallies: list[dict[str, int]]
    giveaways: list[square.Giveaway]
    blocked: list[str]
    difficulty: Difficulty | None
    steps: list[str] = Field(description="How a person could solve it.")
