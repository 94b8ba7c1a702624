"""The API's routes for squares, and what they take and give."""

from dataclasses import replace
from typing import Annotated, Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel, BeforeValidator, Field

from letterloom import square
from letterloom._base.deadline import TimeLimit
from letterloom._base.documents import Document
from letterloom._base.errors import InputError, LimitError, NotFoundError, higher
from letterloom.daily import play_document
from letterloom.web import _requests
from letterloom.web._refusals import Remedy, explain
from letterloom.web._requests import Body, Link, PuzzleFile, Server, Title, Words, post
from letterloom.words import WordList

_BOARD = (
    "bale: pale bile base ball\nfeel: reel fuel fell fees\n"
    "pins: fins pans pies pint\nrust: bust rest runt ruse"
)

Pasted = Annotated[str, Field(max_length=100_000, examples=[_BOARD])]


Rules = Annotated[
    square.Rules,
    BeforeValidator(
        lambda given: square.Rules.from_dict(given) if isinstance(given, dict) else given
    ),
]
router = APIRouter(prefix="/square", tags=["square"])


class SquareSource(Body):
    puzzle: PuzzleFile | Pasted = Field(
        description="A puzzle file; or as text, that, Connections JSON, CSV or pasted words."
    )
    rules: Rules | None = Field(
        None, description="By default the file's, or the strictest that the board keeps."
    )
    title: Title | None = None

    def read(self, words: WordList) -> square.Puzzle:
        if isinstance(self.puzzle, dict):
            puzzles = [square.Puzzle.from_dict(self.puzzle)]
        else:
            puzzles = square.parse_puzzles(self.puzzle, self.rules, words=words)
        if len(puzzles) > 1:
            raise InputError(f"the text holds {len(puzzles):,} puzzles", "give one")
        [puzzle] = puzzles
        title = puzzle.title if self.title is None else self.title
        return replace(puzzle, rules=self.rules or puzzle.rules, title=title)


class SquareCheck(SquareSource):
    time_limit: _requests.Seconds = _requests.SECONDS


class SquareExport(SquareSource):
    format: Literal["json", "connections", "csv", "text", "svg", "png", "pdf"] = "json"
    answers: bool = Field(False, description="Whether an SVG or PNG is the answer picture.")
    hints: _requests.Hints = None


class SquareShare(SquareSource):
    site: _requests.Address | None = None


class SquareSolve(Body):
    clues: Words | Pasted = Field(description="The clues, as a list or pasted in any layout.")
    rules: Rules = square.Rules()
    top: Annotated[int, Field(ge=1, le=1000)] = 20
    time_limit: _requests.Seconds = _requests.SECONDS


class SquareGenerate(_requests.ForAudience):
    rules: Rules | None = Field(None, description="By default the strictest that has good boards.")
    difficulty: _requests.Difficulty | None = None
    level: _requests.Level | None = None
    around: Words = Field([], description="Words that must be hidden.")
    secret: Title | None = Field(None, description="A name or phrase for the new letters to spell.")
    ban: Words = Field([], description="Words that must not be on the board.")
    seed: _requests.Seed | None = Field(None, description="By default a new one.")
    count: Annotated[int, Field(ge=1, le=50)] = 1
    time_limit: _requests.Seconds = _requests.SECONDS


class SquareGroupings(BaseModel):
    groupings: list[list[square.Group]]
    complete: bool = Field(description="There are no more than these.")


class SquarePuzzles(BaseModel):
    puzzles: list[PuzzleFile]
    seed: int | str = Field(description="It gives these puzzles again.")
    shortfall: str | None = Field(description="Why there are fewer than were asked for.")
    shortfall_cause: str | None = None
    shortfall_remedies: list[Remedy] = []


class SquareReport(BaseModel):
    puzzle: PuzzleFile
    valid: bool
    unique: bool
    fair: bool
    verdicts: list[square.Verdict]
    groupings: list[list[square.Group]]
    decoys: list[square.Group]
    tallies: list[dict[str, int]]
    giveaways: list[square.Giveaway]
    blocked: list[str]
    difficulty: _requests.Difficulty | None
    steps: list[str] = Field(description="How a person could solve it.")


@post(router, "/solve")
def solve_square(body: SquareSolve, server: Server) -> SquareGroupings:
    """Every way to split shuffled clues into groups."""
    given = body.clues
    clues = square.parse_clues(given, body.rules) if isinstance(given, str) else given
    found = square.solve(
        clues, body.rules, words=server.words, top=body.top, time_limit=body.time_limit
    )
    return SquareGroupings(**found.to_dict())


@post(router, "/check")
def check_square(body: SquareCheck, server: Server) -> SquareReport:
    """Which rules a board keeps, whether it is unique and fair, and what gives it away."""
    puzzle = body.read(server.words)
    report = square.check(puzzle, words=server.words, time_limit=body.time_limit)
    return SquareReport(
        puzzle=play_document(puzzle),
        difficulty=report.grade.difficulty.value if report.grade else None,
        steps=[step.reason for step in report.grade.steps] if report.grade else [],
        **report.to_dict(),
    )


@post(router, "/generate")
def generate_squares(body: SquareGenerate, server: Server) -> SquarePuzzles:
    """Fair puzzles from a seed: `count` of them, or as many as the pool and the time allow."""
    deadline = TimeLimit(body.time_limit)
    puzzles: list[Document] = []
    stream = square.generate(
        body.rules,
        words=body.suited(server.words),
        steering=square.Steering(level=body.level, around=body.around, ban=body.ban),
        **body.model_dump(include={"seed", "difficulty", "secret", "time_limit"}),
    )
    try:
        while len(puzzles) < body.count:
            if deadline.expired():
                raise LimitError("time ran out", higher("time_limit"), "loosen the rules")
            puzzles.append(play_document(next(stream)))
    except (NotFoundError, LimitError) as error:
        if not puzzles:
            raise
        why = explain(error, server.request)
        return SquarePuzzles(
            puzzles=puzzles,
            seed=stream.seed,
            shortfall=why.error,
            shortfall_cause=why.cause,
            shortfall_remedies=why.remedies,
        )
    return SquarePuzzles(puzzles=puzzles, seed=stream.seed, shortfall=None)


@post(router, "/export")
def export_square(body: SquareExport, server: Server) -> Response:
    """A puzzle file, Connections JSON, CSV, text, a picture, or a sheet to print."""
    if body.format == "pdf" and body.hints:
        return server.booklet(body.read(server.words), body.hints)

    def file() -> str | bytes:
        puzzle = body.read(server.words)
        [content] = square.export_files(puzzle, "file", body.format, answers=body.answers).values()
        return content

    kind = "connections" if body.format == "connections" else "square"
    stem = f"{kind}-answer" if body.answers else kind
    return _requests.attachment(file, stem, body.format)


@post(router, "/share")
def share_square(body: SquareShare, server: Server) -> Link:
    """A link that opens the square on `site`, or else on this server."""
    return server.link(body.read(server.words), body.site)
