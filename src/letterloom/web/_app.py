"""Putting the application together."""

from collections.abc import Iterable
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from letterloom import __version__
from letterloom._base.files import StrPath
from letterloom.daily.internal import TITLE, clean_title, read_settings, read_site
from letterloom.web import _box_routes, _square_routes
from letterloom.web._body_limit import BodyLimit
from letterloom.web._hosts import KnownHosts
from letterloom.web._refusals import PREFIX, RESPONSES, add_handlers
from letterloom.web._site_routes import add_published_site, add_site, add_studio
from letterloom.web._workshop import add_workshop
from letterloom.words import WordList
from letterloom.words.internal import or_builtin


def create_app(
    *,
    title: str = TITLE,
    seed: int | str | None = None,
    words: WordList | None = None,
    site: StrPath | None = None,
    hosts: Iterable[str] | None = None,
) -> FastAPI:
    """The site at `/`, the studio at `/studio/` and the API at `/api/v1/`, under any mount.

    With `site`, a published folder, the games are that site's and the list is by default its own.
    With `hosts`, it answers only to those names, the site's own, `localhost` and numeric addresses.
    """
    address = ""
    if site is not None:
        read_site(Path(site))
        settings = read_settings(Path(site), words)
        words, address = settings.words, settings.look.address
    app = FastAPI(
        title="letterloom",
        summary="Solve, make and share Letter Boxed puzzles and Levenshtein squares.",
        version=__version__,
        openapi_url=f"{PREFIX}openapi.json",
        docs_url=None,  # both of FastAPI's viewers load from a CDN
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    add_workshop(app, or_builtin(words))
    for routes in (_box_routes, _square_routes):
        app.include_router(routes.router, prefix=PREFIX.rstrip("/"), responses=RESPONSES)
    add_studio(app)
    if site is None:
        add_site(app, clean_title(title), seed, or_builtin(words))
    else:
        add_published_site(app, Path(site))
    add_handlers(app)
    app.add_middleware(GZipMiddleware, minimum_size=2048, compresslevel=5)
    app.add_middleware(BodyLimit)
    if hosts is not None:
        app.add_middleware(KnownHosts, names=[*hosts, address])
    return app
