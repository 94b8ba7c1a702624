"""The addresses that a published site has as files, and the studio's pages."""

import mimetypes
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import Any, Literal

from fastapi import APIRouter, FastAPI, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles

from letterloom import browser
from letterloom._base.documents import Document
from letterloom.daily import Site
from letterloom.daily.internal import (
    INDEX,
    LEVELS,
    MANIFEST,
    NOTICES,
    WORDS,
    Look,
    ServedDays,
    index_page,
    level_file,
    notices_text,
    word_file,
)
from letterloom.web._workers import Workers
from letterloom.words import WordList

_REACH = timedelta(366)


def add_published_site(app: FastAPI, folder: Path) -> None:
    """The folder as a file host would serve it. This goes last, as it takes every other address."""
    app.mount("/", _FreshFiles(directory=folder, html=True))


def add_studio(app: FastAPI) -> None:
    # Windows takes these from its registry, where other programs often leave them wrong.
    for suffix, media in {
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
    }.items():
        mimetypes.add_type(media, suffix)
    app.mount("/assets", _FreshFiles(directory=browser.ASSETS))
    app.mount("/studio", _FreshFiles(directory=browser.STUDIO, html=True), name="studio")


def add_site(app: FastAPI, title: str, seed: str, words: WordList) -> None:
    router = APIRouter(include_in_schema=False)
    index = index_page(title, "assets", Look(), has_studio=True)
    compressed_list = cache(lambda: word_file(words))
    # Workers of their own keep the games open while the studio's searches queue.
    days, worker = ServedDays(seed, words), Workers(lanes=1)

    def site() -> Site:
        today = date.today()
        return Site(title=title, seed=seed, first=today - _REACH, last=today + _REACH)

    @router.api_route("/", methods=["GET", "HEAD"])
    @router.api_route(f"/{INDEX}", methods=["GET", "HEAD"])
    async def home() -> HTMLResponse:
        return HTMLResponse(index)

    @router.get(f"/{MANIFEST}")
    async def manifest() -> Document:
        return site().to_dict()

    @router.get(f"/{WORDS}")
    async def full_list(request: Request) -> Response:
        return Response(await worker.run(compressed_list, request), media_type="application/gzip")

    @router.get(f"/{LEVELS}")
    async def levels(request: Request) -> Response:
        file = await worker.run(lambda: level_file(words), request)
        return Response(file, media_type="application/gzip")

    @router.get("/days/{day}-{game}.json")
    async def puzzle(day: date, game: Literal["box", "square"], request: Request) -> Response:
        if not site().first <= day <= site().last:
            raise HTTPException(404, "only days within a year of today have puzzles")
        file = await worker.run(lambda: days.path(day, game).read_bytes(), request)
        return Response(file, media_type="application/json")

    @router.get(f"/{NOTICES}")
    async def notices() -> PlainTextResponse:
        return PlainTextResponse(notices_text())

    app.include_router(router)


def own_address(request: Request) -> str:
    return str(request.url_for("studio", path="/")).removesuffix("studio/")


class _FreshFiles(StaticFiles):
    """Browsers ask before they reuse a script, so that after an upgrade none mixes two releases."""

    def file_response(self, *args: Any, **options: Any) -> Response:
        response = super().file_response(*args, **options)
        response.headers["Cache-Control"] = "no-cache"
        return response
