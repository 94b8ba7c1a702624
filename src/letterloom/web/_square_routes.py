"""The API's routes for squares. Docstrings here appear in the OpenAPI schema."""

from fastapi import APIRouter, Request, Response

from letterloom import square
from letterloom._base.deadline import TimeLimit
from letterloom._base.documents import Document
from letterloom._base.errors import LimitError, NotFoundError, higher
from letterloom.daily import share_link
from letterloom.daily.internal import playable_square
from letterloom.square.internal import render
from letterloom.web import _square_models as models
from letterloom.web._fields import FILE_RESPONSE, Link, attachment
from letterloom.web._site_routes import own_address
from letterloom.web._wording import explain
from letterloom.web._workshop import Shop

router = APIRouter(prefix="/square", tags=["square"])


@router.post("/solve")
async def solve_square(body: models.SquareSolve, shop: Shop) -> models.SquareGroupings:
    """Every way to split shuffled clues into groups."""

    def work() -> models.SquareGroupings:
        clues = square.parse_clues(body.clues) if isinstance(body.clues, str) else body.clues
        found = square.solve(
            clues, body.rules.read(), words=shop.words, top=body.top, time_limit=body.time_limit
        )
        return models.SquareGroupings(**found.to_dict())

    return await shop.run(work)


@router.post("/check")
async def check_square(body: models.SquareCheck, shop: Shop) -> models.SquareReport:
    """Which rules a board keeps, whether it is unique and fair, and what gives it away."""

    def work() -> models.SquareReport:
        puzzle = body.read(shop.words)
        report = square.check(puzzle, words=shop.words, time_limit=body.time_limit)
        return models.SquareReport(
            puzzle=playable_square(puzzle),
            difficulty=report.grade.difficulty.value if report.grade else None,
            steps=[step.reason for step in report.grade.steps] if report.grade else [],
            **report.to_dict(),
        )

    return await shop.run(work)


@router.post("/generate")
async def generate_squares(body: models.SquareGenerate, shop: Shop) -> models.SquarePuzzles:
    """Fair puzzles from a seed: `count` of them, or as many as the pool and the time allow."""

    def work() -> models.SquarePuzzles:
        deadline = TimeLimit(body.time_limit)
        puzzles: list[Document] = []
        stream = square.generate(
            body.rules.read(),
            words=shop.words,
            steering=square.Steering(level=body.level, around=body.around, ban=body.ban),
            **body.model_dump(include={"seed", "difficulty", "time_limit"}),
        )
        try:
            while len(puzzles) < body.count:
                if deadline.expired():
                    raise LimitError("time ran out", higher("time_limit"), "loosen the rules")
                puzzles.append(playable_square(next(stream)))
        except (NotFoundError, LimitError) as error:
            if not puzzles:
                raise
            why = explain(error, shop.request)
            return models.SquarePuzzles(
                puzzles=puzzles,
                shortfall=why.error,
                shortfall_cause=why.cause,
                shortfall_remedies=why.remedies,
            )
        return models.SquarePuzzles(puzzles=puzzles, shortfall=None)

    return await shop.run(work)


@router.post("/export", response_class=Response, responses=FILE_RESPONSE)
async def export_square(body: models.SquareExport, shop: Shop) -> Response:
    """A puzzle file, Connections JSON, CSV, text, a picture, or a sheet to print."""

    def file() -> str | bytes:
        return render([body.read(shop.words)], body.format, body.answers, None)

    kind = "connections" if body.format == "connections" else "square"
    stem = f"{kind}-answer" if body.answers else kind
    return await shop.run(lambda: attachment(file, stem, body.format))


@router.post("/share")
async def share_square(body: models.SquareShare, shop: Shop, request: Request) -> Link:
    """A link that opens the square on `site`, or else on this server."""
    site = body.site or own_address(request)
    return Link(link=await shop.run(lambda: share_link(body.read(shop.words), site=site)))
