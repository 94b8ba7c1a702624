"""What the box routes take and give."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from letterloom import box
from letterloom._base.errors import InputError
from letterloom.box.internal import MIN_LENGTH, keywords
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
from letterloom.words import WordList

_MEGABYTES = 256  # for one search's tables
_BOARD = "AIE-RTK-MUL-BOH"
_ONE_SOURCE = 'give either "board", with its options, or "puzzle"'

ShapeName = Annotated[str, Field(max_length=200, description="Such as 4x3 or cube-edges.")]
MinLength = Annotated[int, Field(ge=2, le=64)]


def _example(**values: Any) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [values]})


class BoxSource(Body):
    """Give a `board`, which the next four keys describe, or else a `puzzle`."""

    model_config = _example(board=_BOARD)

    board: Annotated[str, Field(max_length=1000)] | None = None
    shape: ShapeName | None = None
    repeats: bool = False
    joined: bool = False
    min_length: MinLength = MIN_LENGTH
    puzzle: PuzzleFile | str | None = Field(
        None, description="A puzzle file or NYT's data, or the text of one, or of a saved page."
    )

    def read(self, words: WordList) -> box.Puzzle:
        options = {"shape", "repeats", "joined", "min_length"}
        if self.board is not None and self.puzzle is None:
            given = self.model_dump(include=options)
            return box.Puzzle(box=box.Box.parse(self.board, language=words.language, **given))
        if self.puzzle is None:
            raise InputError("the request names no box", _ONE_SOURCE)
        if extra := self.model_dump(include={"board", *options}, exclude_defaults=True):
            raise InputError(f'"{next(iter(extra))}" does not go with "puzzle"', _ONE_SOURCE)
        if isinstance(self.puzzle, str):
            return box.Puzzle.parse(self.puzzle)
        return box.Puzzle.from_dict(self.puzzle)


class BoxPosition(BoxSource):
    played: Words = Field([], description="The words played so far.")
    ban: Words = Field([], description="Words to leave out.")
    allow: Words = Field([], description="Words to add to the list.")
    include: Words = Field([], description="Words that a solution must have.")
    level: Level | None = None
    time_limit: Seconds = SECONDS

    def filters(self, puzzle: box.Puzzle, words: WordList) -> keywords.Filters:
        return {
            "words": None if puzzle.dictionary else words,
            "played": self.played,
            "ban": self.ban,
            "allow": self.allow,
            "include": self.include,
            "max_level": self.level,
            "memory_limit": _MEGABYTES,
        }


class BoxSearch(BoxPosition):
    best: Literal["familiar", "words", "letters"] = "familiar"
    max_words: Annotated[int, Field(ge=1, le=500)] | None = None


class BoxSolve(BoxSearch):
    top: Annotated[int, Field(ge=1, le=100)] = 1


class BoxCheck(BoxPosition):
    model_config = _example(board=_BOARD, played=["kilometer", "rhubarb"])


class BoxOrder(Body):
    shape: ShapeName = "4x3"
    repeats: bool = False
    min_length: MinLength = MIN_LENGTH
    seed: Seed = 0
    title: Title = ""


class BoxMake(BoxOrder):
    model_config = _example(words=["pragmatic", "cakewalk"])

    words: Words


class BoxGenerate(BoxOrder):
    difficulty: Difficulty | None = None
    unique: bool = Field(False, description="No other familiar solution is as short.")
    theme: Words = Field([], description="Words to draw the solution from.")
    level: Level | None = None


class BoxExport(BoxSource):
    format: Literal["json", "svg", "png", "pdf"] = "json"
    chain: Words = Field([], description="Words whose path an SVG or PNG shows.")


class BoxShare(BoxSource):
    site: Address | None = None


# Answers are read from each result's `to_dict`. Letters are a list there, and text here.
Letters = Annotated[str, BeforeValidator(lambda letters: "".join(letters))]


class BoxSolution(BaseModel):
    words: list[str]
    letters: int = Field(description="Letters traversed: one that joins two words counts once.")
    typed: int
    levels: list[int]


class BoxAnswer(BaseModel):
    board: str
    solutions: list[BoxSolution]
    proven: bool = Field(description="The first solution is the best, or there is none.")
    unreachable: Letters = Field("", description="Letters that no playable word visits.")


class BoxHint(BaseModel):
    kind: str
    text: str


class BoxHints(BaseModel):
    hints: list[BoxHint]


class BoxFault(BaseModel):
    rule: str
    word: int
    letter: int
    message: str


class BoxVerdict(BaseModel):
    solved: bool
    message: str
    fault: BoxFault | None
    unused: Letters


class BoxPuzzle(BaseModel):
    puzzle: PuzzleFile


class BoxDesign(BoxPuzzle):
    added_letters: Letters
    added_words: list[str]
    shortcuts: int | None
