"""The API's routes for boxes, and what they take and give. Docstrings go into the schema."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from letterloom import box
from letterloom._base.errors import InputError
from letterloom.box import MIN_LENGTH, Filters
from letterloom.daily import play_document, share_link
from letterloom.web._requests import (
    FILE_RESPONSE,
    SECONDS,
    Address,
    Body,
    Difficulty,
    Level,
    Link,
    PuzzleFile,
    Seconds,
    Seed,
    Server,
    Title,
    Words,
    attachment,
)
from letterloom.web._site_routes import own_address
from letterloom.words import WordList

_MEGABYTES = 256  # for one search's tables
_BOARD = "AIE-RTK-MUL-BOH"
_ONE_SOURCE = 'give either "board", with its options, or "puzzle"'

ShapeName = Annotated[str, Field(max_length=200, description="Such as 4x3 or cube-edges.")]
MinLength = Annotated[int, Field(ge=2, le=64)]
router = APIRouter(prefix="/box", tags=["box"])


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

    def filters(self, puzzle: box.Puzzle, words: WordList) -> Filters:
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


# These describe what each result's `to_dict` gives, where that is not just its fields.


class BoxSolution(BaseModel):
    words: list[str]
    letters: int = Field(description="Letters traversed: one that joins two words counts once.")
    typed: int
    levels: list[int]


class BoxAnswer(BaseModel):
    board: str
    solutions: list[BoxSolution]
    proven: bool = Field(description="The first solution is the best, or there is none.")
    unreachable: list[str] = Field([], description="Letters that no playable word visits.")


class BoxHints(BaseModel):
    hints: list[box.Hint]


class BoxVerdict(BaseModel):
    solved: bool
    message: str
    fault: box.Fault | None
    unused: list[str]


class BoxPuzzle(BaseModel):
    puzzle: PuzzleFile


class BoxDesign(BoxPuzzle):
    added_letters: list[str]
    added_words: list[str]
    shortcuts: int | None


@router.post("/read")
async def read_box(body: BoxSource, server: Server) -> BoxPuzzle:
    """A board, NYT's data or a saved page as a puzzle file, with its drawing under `play`."""
    return await server.run(lambda: BoxPuzzle(puzzle=play_document(body.read(server.words))))


@router.post("/solve")
async def solve_box(body: BoxSolve, server: Server) -> BoxAnswer:
    """The best solutions. If time runs out, those found so far, and `proven` is false."""

    def work() -> BoxAnswer:
        puzzle = body.read(server.words)
        options = body.model_dump(include={"best", "top", "max_words", "time_limit"})
        answer = box.solve(puzzle, **options, **body.filters(puzzle, server.words))
        return BoxAnswer(**answer.to_dict())

    return await server.run(work)


@router.post("/hints")
async def hint_box(body: BoxSearch, server: Server) -> BoxHints:
    """Hints to the best way to finish, each giving away more. None if there is no way."""

    def work() -> BoxHints:
        puzzle = body.read(server.words)
        options = body.model_dump(include={"best", "max_words", "time_limit"})
        hints = box.hints(puzzle, **options, **body.filters(puzzle, server.words))
        return BoxHints(hints=hints)

    return await server.run(work)


@router.post("/check")
async def check_box(body: BoxCheck, server: Server) -> BoxVerdict:
    """Judge the words `played`: the first broken rule, the unused letters, or how good they are."""

    def work() -> BoxVerdict:
        puzzle = body.read(server.words)
        filters = body.filters(puzzle, server.words)
        verdict = box.check(puzzle, (), time_limit=body.time_limit, **filters)
        return BoxVerdict(**verdict.to_dict())

    return await server.run(work)


@router.post("/make")
async def make_box(body: BoxMake, server: Server) -> BoxDesign:
    """A box on which the words can be played. If there is none, a 422 says why."""

    def work() -> BoxDesign:
        design = box.make(body.words, words=server.words, **body.model_dump(exclude={"words"}))
        return BoxDesign(puzzle=play_document(design.puzzle), **design.to_dict())

    return await server.run(work)


@router.post("/generate")
async def generate_box(body: BoxGenerate, server: Server) -> BoxPuzzle:
    """A puzzle to order, from a seed."""

    def work() -> BoxPuzzle:
        options = body.model_dump(exclude={"title", "level"})
        puzzle = next(box.generate(words=server.words, max_level=body.level, **options))
        return BoxPuzzle(puzzle=play_document(replace(puzzle, title=body.title)))

    return await server.run(work)


@router.post("/export", response_class=Response, responses=FILE_RESPONSE)
async def export_box(body: BoxExport, server: Server) -> Response:
    """A puzzle file, a picture, or a sheet to print."""

    def file() -> str | bytes:
        return box.export(body.read(server.words), body.format, body.chain)

    stem = "box-answer" if body.chain else "box"
    return await server.run(lambda: attachment(file, stem, body.format))


@router.post("/share")
async def share_box(body: BoxShare, server: Server, request: Request) -> Link:
    """A link that opens the box on `site`, or else on this server."""
    site = body.site or own_address(request)
    return Link(
        link=await server.run(
            lambda: share_link(body.read(server.words), site=site, words=server.words)
        )
    )
