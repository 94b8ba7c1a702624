"""The application: the API's routes and a site's files."""

import json
import mimetypes
import zlib
from collections.abc import Iterable
from functools import partial

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.middleware.gzip import GZipMiddleware

from letterloom import InputError, NotFoundError, __version__, browser
from letterloom._base.files import StrPath
from letterloom._base.parallel import worker_count
from letterloom.daily import SiteFiles
from letterloom.web import _box_routes, _square_routes
from letterloom.web._refusals import PREFIX, RESPONSES, BodyLimit, KnownHosts, add_handlers
from letterloom.web._workers import Workers
from letterloom.words import WordList

_MOST_LANES = 4  # much of a slow search is Python, which more threads would only share
# Browsers ask before they reuse a file, so that after an upgrade none mixes two releases.
_HEADERS = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}
# Windows takes these from its registry, where other programs often leave them wrong.
_MEDIA = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(
    *,
    title: str = "letterloom",
    seed: int | str | None = None,
    words: WordList | None = None,
    games: str = "both",
    site: StrPath | None = None,
    hosts: Iterable[str] | None = None,
) -> FastAPI:
    """The site at `/` and the API at `/api/v1/`, under any mount.

    With `site`, a published folder, the games are that site's and the list is by default its own.
    With `hosts`, it answers only to those names, the site's own, `localhost` and numeric addresses.
    """
    files = SiteFiles(site, title=title, seed=seed, words=words, games=games)
    app = FastAPI(
        title="letterloom",
        summary="Solve, make and share Letter Boxed puzzles and Levenshtein squares.",
        version=__version__,
        openapi_url=f"{PREFIX}openapi.json",
        docs_url=None,  # both of FastAPI's viewers load from a CDN
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.words, app.state.workers = files.words, Workers(min(worker_count(), _MOST_LANES))
    for routes in (_box_routes, _square_routes):
        app.include_router(routes.router, prefix=PREFIX.rstrip("/"), responses=RESPONSES)
    add_pages(app, files)
    add_handlers(app)
    app.add_middleware(GZipMiddleware, minimum_size=2048, compresslevel=5)
    app.add_middleware(BodyLimit)
    if hosts is not None:
        app.add_middleware(KnownHosts, names=[*hosts, files.address])
    return app


def add_pages(app: FastAPI, files: SiteFiles) -> None:
    """This goes last, as it takes every other address."""
    for suffix, media in _MEDIA.items():
        mimetypes.add_type(media, suffix)

    assets = {f"assets/{name}": name for name in browser.asset_names()}
    workers = Workers(lanes=1)  # of their own, to keep the games open while searches queue

    def read(path: str) -> bytes:
        with files.worded():
            return browser.asset(assets[path]) if path in assets else files.read(path)

    @app.api_route("/{path:path}", methods=["GET", "HEAD"], include_in_schema=False)
    async def site_file(path: str, request: Request) -> Response:
        path = path or "index.html"
        try:
            content = await workers.run(partial(read, path), request)
        except NotFoundError as error:
            raise HTTPException(404, error.cause) from None
        except (InputError, OSError):  # its message may name this machine's files
            raise HTTPException(500, f"{path} is damaged; 'letterloom proof' says how") from None
        if path == "site.json":  # the forms then offer what needs the engine
            content = json.dumps(json.loads(content) | {"has_api": True}).encode()
        media, packing = mimetypes.guess_type(path)
        headers = _HEADERS | {"ETag": f'"{zlib.crc32(content):x}-{len(content)}"'}
        if path.endswith(".svg"):
            headers["Content-Security-Policy"] = "script-src 'none'"
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return Response(status_code=304, headers=headers)
        return Response(content, 200, headers, "application/gzip" if packing else media)
