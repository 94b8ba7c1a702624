"""The API's routes for boxes, and what they take and give. Docstrings go into the schema."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict, Field

from letterloom import box
from letterloom._base.documents import Document
from letterloom._base.errors import InputError
from letterloom.box import MIN_LENGTH, Filters
from letterloom.daily import play_document
from letterloom.web import _requests
from letterloom.web._requests import Body, Link, PuzzleFile, Server, Title, Words, post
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
    level: _requests.Level | None = None
    time_limit: _requests.Seconds = _requests.SECONDS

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

    def put_to(
        self, search: Callable[..., box.Answer | box.Explanation], server: Server
    ) -> Document:
        puzzle = self.read(server.words)
        options = self.model_dump(include={"best", "top", "max_words", "time_limit"})
        return search(puzzle, **options, **self.filters(puzzle, server.words)).to_dict()


class BoxCheck(BoxPosition):
    model_config = _example(board=_BOARD, played=["kilometer", "rhubarb"])


class BoxOrder(_requests.ForAudience):
    shape: ShapeName = "4x3"
    repeats: bool = False
    min_length: MinLength = MIN_LENGTH
    title: Title = ""


class BoxMake(BoxOrder):
    model_config = _example(words=["pragmatic", "cakewalk"])

    words: Words
    seed: _requests.Seed = 0


class BoxGenerate(BoxOrder):
    seed: _requests.Seed | None = Field(None, description="By default a new one.")
    difficulty: _requests.Difficulty | None = None
    unique: bool = Field(False, description="No other familiar solution is as short.")
    theme: Words = Field([], description="Words to draw the solution from.")
    level: _requests.Level | None = None


class BoxExport(BoxSource):
    format: Literal["json", "svg", "png", "pdf"] = "json"
    chain: Words = Field([], description="Words whose path an SVG or PNG shows.")
    hints: _requests.Hints = None


class BoxShare(BoxSource):
    site: _requests.Address | None = None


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


class BoxExplanation(BoxAnswer):
    reason: str = Field(description="Why nothing shorter exists, in one sentence.")
    reach: list[int] = Field(description="The most spots that 1, 2, 3... words visit.")
    reach_proven: bool
    reach_chains: list[box.Reach]


class BoxHints(BaseModel):
    hints: list[box.Hint]


class BoxVerdict(BaseModel):
    solved: bool
    message: str
    fault: box.Fault | None
    unused: list[str]


class BoxPuzzle(BaseModel):
    puzzle: PuzzleFile


class BoxGenerated(BoxPuzzle):
    seed: int | str = Field(description="It gives this puzzle again.")


class BoxDesign(BoxPuzzle):
    added_letters: list[str]
    added_words: list[str]
    shortcuts: int | None


@post(router, "/read")
def read_box(body: BoxSource, server: Server) -> BoxPuzzle:
    """A board, NYT's data or a saved page as a puzzle file, with its drawing under `play`."""
    return BoxPuzzle(puzzle=play_document(body.read(server.words)))


@post(router, "/solve")
def solve_box(body: BoxSolve, server: Server) -> BoxAnswer:
    """The best solutions. If time runs out, those found so far, and `proven` is false."""
    return BoxAnswer(**body.put_to(box.solve, server))


@post(router, "/explain")
def explain_box(body: BoxSolve, server: Server) -> BoxExplanation:
    """The best solutions, and why there is nothing shorter. They share the time limit."""
    return BoxExplanation(**body.put_to(box.explain, server))


@post(router, "/hints")
def hint_box(body: BoxSearch, server: Server) -> BoxHints:
    """Hints to the best way to finish, each giving away more. None if there is no way."""
    puzzle = body.read(server.words)
    options = body.model_dump(include={"best", "max_words", "time_limit"})
    hints = box.hints(puzzle, **options, **body.filters(puzzle, server.words))
    return BoxHints(hints=hints)


@post(router, "/check")
def check_box(body: BoxCheck, server: Server) -> BoxVerdict:
    """Judge the words `played`: the first broken rule, the unused letters, or how good they are."""
    puzzle = body.read(server.words)
    filters = body.filters(puzzle, server.words)
    verdict = box.check(puzzle, (), time_limit=body.time_limit, **filters)
    return BoxVerdict(**verdict.to_dict())


@post(router, "/make")
def make_box(body: BoxMake, server: Server) -> BoxDesign:
    """A box on which the words can be played. If there is none, a 422 says why."""
    options = body.model_dump(exclude={"words", "children", "spelling"})
    design = box.make(body.words, words=body.suited(server.words), **options)
    return BoxDesign(puzzle=play_document(design.puzzle), **design.to_dict())


@post(router, "/generate")
def generate_box(body: BoxGenerate, server: Server) -> BoxGenerated:
    """A puzzle to order, from a seed."""
    options = body.model_dump(exclude={"title", "level", "children", "spelling"})
    run = box.generate(words=body.suited(server.words), max_level=body.level, **options)
    return BoxGenerated(puzzle=play_document(replace(next(run), title=body.title)), seed=run.seed)


@post(router, "/export")
def export_box(body: BoxExport, server: Server) -> Response:
    """A puzzle file, a picture, or a sheet to print."""
    puzzle, stem = body.read(server.words), "box-answer" if body.chain else "box"
    if body.format == "pdf" and body.hints:
        return server.booklet(puzzle, body.hints)
    return _requests.attachment(
        partial(box.export, puzzle, body.format, body.chain), stem, body.format
    )


@post(router, "/share")
def share_box(body: BoxShare, server: Server) -> Link:
    """A link that opens the box on `site`, or else on this server."""
    return server.link(body.read(server.words), body.site)
