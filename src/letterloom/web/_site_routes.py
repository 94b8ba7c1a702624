"""The addresses that a published site has as files, and the studio's pages."""

import mimetypes
from collections.abc import Callable
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import Literal

from fastapi import APIRouter, FastAPI, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from letterloom import browser
from letterloom._base.documents import Document
from letterloom._base.errors import InputError
from letterloom.daily import Site
from letterloom.daily.internal import (
    INDEX,
    LEVELS,
    MANIFEST,
    NOTICES,
    PUBLIC_FILE,
    WORDS,
    Look,
    ServedDays,
    SiteFolder,
    compact,
    index_page,
    last_due,
    level_file,
    notices_text,
    public_part,
    word_file,
)
from letterloom.web._workers import Workers
from letterloom.words import WordList

_ARCHIVE = timedelta(366)


def add_published_site(app: FastAPI, folder: Path) -> None:
    """The site's own files, and no others. This goes last, as it takes every other address."""

    def levels() -> bytes:
        settings = SiteFolder(folder).settings
        return level_file(settings.words, settings.banned)

    _add_days(
        app,
        site=lambda: SiteFolder(folder).for_visitors(),
        read=lambda day, game: SiteFolder(folder).read(day, game).document,
        files={LEVELS: levels},
    )
    app.mount("/", _SiteFiles(directory=folder, html=True))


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


def add_site(app: FastAPI, title: str, seed: int | str | None, words: WordList) -> None:
    index, days = index_page(title, "assets", Look()), ServedDays(seed, words)

    def site() -> Site:
        first = date.today() - _ARCHIVE
        return Site(title=title, seed="", first=first, last=last_due(first))

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    @app.api_route(f"/{INDEX}", methods=["GET", "HEAD"], include_in_schema=False)
    async def home() -> HTMLResponse:
        return HTMLResponse(index)

    @app.get(f"/{NOTICES}", include_in_schema=False)
    async def notices() -> PlainTextResponse:
        return PlainTextResponse(notices_text())

    _add_days(
        app,
        site=site,
        read=lambda day, game: days.read(day, game).document,
        files={WORDS: cache(lambda: word_file(words)), LEVELS: lambda: level_file(words)},
    )


def _add_days(
    app: FastAPI,
    *,
    site: Callable[[], Site],
    read: Callable[[date, str], Document],
    files: dict[str, Callable[[], bytes]],
) -> None:
    # Workers of their own keep the games open while the studio's searches queue.
    router, worker = APIRouter(include_in_schema=False), Workers(lanes=1)

    async def respond(work: Callable[[], bytes], media_type: str, request: Request) -> Response:
        try:
            content = await worker.run(work, request)
        except InputError:  # its message may name this machine's files
            cause = f"{request.url.path} is damaged; 'letterloom proof' or 'publish' says how"
            raise HTTPException(500, cause) from None
        return Response(content, media_type=media_type, headers={"Cache-Control": "no-cache"})

    @router.get(f"/{MANIFEST}")
    async def manifest(request: Request) -> Response:
        return await respond(lambda: compact(public_part(site())), "application/json", request)

    @router.get("/days/{day}-{game}.json")
    async def puzzle(day: date, game: Literal["box", "square"], request: Request) -> Response:
        def document() -> bytes:
            if not (now := site()).first <= day <= now.last:
                raise HTTPException(404, f"there are puzzles from {now.first} to {now.last}")
            return compact(read(day, game))

        return await respond(document, "application/json", request)

    async def packed(request: Request) -> Response:
        return await respond(files[request.url.path.split("/")[-1]], "application/gzip", request)

    for name in files:
        router.get(f"/{name}")(packed)
    app.include_router(router)


def own_address(request: Request) -> str:
    return str(request.url_for("studio", path="/")).removesuffix("studio/")


class _FreshFiles(StaticFiles):
    """Browsers ask before they reuse a script, so that after an upgrade none mixes two releases."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        response.headers["X-Content-Type-Options"] = "nosniff"
        if path.endswith(".svg"):
            response.headers["Content-Security-Policy"] = "script-src 'none'"
        return response


class _SiteFiles(_FreshFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        name = INDEX if path == "." else Path(path).as_posix()
        # What is not plainly public comes only through the routes, however its address is spelt.
        has_route = name in (MANIFEST, LEVELS) or name.startswith("days/")
        if has_route or not PUBLIC_FILE.fullmatch(name):
            raise HTTPException(404)
        return await super().get_response(path, scope)
