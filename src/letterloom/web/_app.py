"""Putting the application together."""

from collections.abc import Iterable

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from letterloom import __version__
from letterloom._base.files import StrPath
from letterloom._base.parallel import worker_count
from letterloom.daily import SiteFiles
from letterloom.web import _box_routes, _square_routes
from letterloom.web._guards import BodyLimit, KnownHosts
from letterloom.web._refusals import PREFIX, RESPONSES, add_handlers
from letterloom.web._site_routes import add_pages
from letterloom.web._workers import Workers
from letterloom.words import WordList

_MOST_LANES = 4  # much of a slow search is Python, which more threads would only share


def create_app(
    *,
    title: str = "letterloom",
    seed: int | str | None = None,
    words: WordList | None = None,
    site: StrPath | None = None,
    hosts: Iterable[str] | None = None,
) -> FastAPI:
    """The site at `/`, the studio at `/studio/` and the API at `/api/v1/`, under any mount.

    With `site`, a published folder, the games are that site's and the list is by default its own.
    With `hosts`, it answers only to those names, the site's own, `localhost` and numeric addresses.
    """
    files = SiteFiles(site, title=title, seed=seed, words=words)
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
