"""The API's routes for boxes. Docstrings here appear in the OpenAPI schema."""

from fastapi import APIRouter, Request, Response

from letterloom import box
from letterloom.box.internal import render
from letterloom.daily import share_link
from letterloom.daily.internal import drawn_box
from letterloom.web import _box_models as models
from letterloom.web._fields import FILE_RESPONSE, Link, attachment
from letterloom.web._site_routes import own_address
from letterloom.web._workshop import Shop

router = APIRouter(prefix="/box", tags=["box"])


@router.post("/read")
async def read_box(body: models.BoxSource, shop: Shop) -> models.BoxPuzzle:
    """A board, NYT's data or a saved page as a puzzle file, with its drawing under `play`."""
    return await shop.run(lambda: models.BoxPuzzle(puzzle=drawn_box(body.read(shop.words))))


@router.post("/solve")
async def solve_box(body: models.BoxSolve, shop: Shop) -> models.BoxAnswer:
    """The best solutions. If time runs out, those found so far, and `proven` is false."""

    def work() -> models.BoxAnswer:
        puzzle = body.read(shop.words)
        options = body.model_dump(include={"best", "top", "max_words", "time_limit"})
        answer = box.solve(puzzle, **options, **body.filters(puzzle, shop.words))
        return models.BoxAnswer(**answer.to_dict())

    return await shop.run(work)


@router.post("/hints")
async def hint_box(body: models.BoxSearch, shop: Shop) -> models.BoxHints:
    """Hints to the best way to finish, each giving away more. None if there is no way."""

    def work() -> models.BoxHints:
        puzzle = body.read(shop.words)
        options = body.model_dump(include={"best", "max_words", "time_limit"})
        hints = box.hints(puzzle, **options, **body.filters(puzzle, shop.words))
        return models.BoxHints(hints=[models.BoxHint(**hint.to_dict()) for hint in hints])

    return await shop.run(work)


@router.post("/check")
async def check_box(body: models.BoxCheck, shop: Shop) -> models.BoxVerdict:
    """Judge the words `played`: the first broken rule, the unused letters, or how good they are."""

    def work() -> models.BoxVerdict:
        puzzle = body.read(shop.words)
        filters = body.filters(puzzle, shop.words)
        verdict = box.check(puzzle, (), time_limit=body.time_limit, **filters)
        return models.BoxVerdict(**verdict.to_dict())

    return await shop.run(work)


@router.post("/make")
async def make_box(body: models.BoxMake, shop: Shop) -> models.BoxDesign:
    """A box on which the words can be played. If there is none, a 422 says why."""

    def work() -> models.BoxDesign:
        design = box.make(body.words, words=shop.words, **body.model_dump(exclude={"words"}))
        return models.BoxDesign(puzzle=drawn_box(design.puzzle), **design.to_dict())

    return await shop.run(work)


@router.post("/generate")
async def generate_box(body: models.BoxGenerate, shop: Shop) -> models.BoxPuzzle:
    """A puzzle to order, from a seed."""

    def work() -> models.BoxPuzzle:
        options = body.model_dump(exclude={"title", "level"})
        puzzle = next(box.generate(words=shop.words, max_level=body.level, **options))
        return models.BoxPuzzle(puzzle=drawn_box(puzzle.replace(title=body.title)))

    return await shop.run(work)


@router.post("/export", response_class=Response, responses=FILE_RESPONSE)
async def export_box(body: models.BoxExport, shop: Shop) -> Response:
    """A puzzle file, a picture, or a sheet to print."""

    def file() -> str | bytes:
        return render(body.read(shop.words), body.format, body.chain)

    stem = "box-answer" if body.chain else "box"
    return await shop.run(lambda: attachment(file, stem, body.format))


@router.post("/share")
async def share_box(body: models.BoxShare, shop: Shop, request: Request) -> Link:
    """A link that opens the box on `site`, or else on this server."""
    site = body.site or own_address(request)
    return Link(
        link=await shop.run(lambda: share_link(body.read(shop.words), site=site, words=shop.words))
    )
