"""What the API's routes share: the parts of requests, where work is done, and files as answers."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, wraps
from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from letterloom import Fonts, box, square
from letterloom._base.fonts import omission
from letterloom._base.limits import TITLE_CHARACTERS, WORD_LETTERS
from letterloom.daily import booklet, share_link
from letterloom.words import WordList

Word = Annotated[str, Field(max_length=WORD_LETTERS)]
Words = Annotated[list[Word], Field(max_length=200)]
Title = Annotated[str, Field(max_length=TITLE_CHARACTERS)]
Seed = Annotated[
    int | Annotated[str, Field(max_length=200)], Field(description="Any number or text.")
]
Level = Annotated[int, Field(ge=1, le=100, description="Familiarity: 35 is everyday English.")]
Seconds = Annotated[float, Field(gt=0, le=10, description="How long to search, in seconds.")]
Difficulty = Literal["easy", "medium", "hard"]
Address = Annotated[
    str, Field(max_length=2000, description="The site that the link opens on; it is not contacted.")
]
Hints = Annotated[
    Literal["none", "letters", "bank"] | None,
    Field(description="Makes a PDF a booklet, with this level of help and the puzzle's message."),
]
PuzzleFile = Annotated[dict[str, Any], Field(description="The contents of a puzzle file.")]

SECONDS = 5.0

_MEDIA = {
    "json": ("application/json", "json"),
    "connections": ("application/json", "json"),
    "csv": ("text/csv", "csv"),
    "text": ("text/plain", "txt"),
    "svg": ("image/svg+xml", "svg"),
    "png": ("image/png", "png"),
    "pdf": ("application/pdf", "pdf"),
}
_NOTE = "Letterloom-Note"
_NOTE_MEANING = "What a PNG or PDF had to leave out, percent-encoded."
_FILE_RESPONSE = {
    "description": "The file.",
    "content": {media: {} for media, _ in _MEDIA.values()},
    "headers": {_NOTE: {"description": _NOTE_MEANING, "schema": {"type": "string"}}},
}
_AS_FILE: dict[str, Any] = {"response_class": Response, "responses": {200: _FILE_RESPONSE}}


class Body(BaseModel):
    """A misspelt key is refused, since ignoring it would answer another question."""

    model_config = ConfigDict(extra="forbid", strict=True)


class ForAudience(Body):
    children: bool = Field(False, description="Choose only words that a ten-year-old knows.")
    spelling: Literal["american", "british"] | None = None

    def suited(self, words: WordList) -> WordList:
        """What the request does not ask for stays as the server's list has it."""
        return words.for_audience(
            children=self.children or words.audience.children,
            spelling=self.spelling or words.audience.spelling,
        )


class Link(BaseModel):
    link: str


def attachment(render: Callable[[], str | bytes], stem: str, format: str) -> Response:
    media, suffix = _MEDIA[format]
    headers = {"Content-Disposition": f'attachment; filename="{stem}.{suffix}"'}
    with Fonts() as fonts:
        content = render()
    if fonts.left_out:
        headers[_NOTE] = quote(omission(fonts.left_out))
    return Response(content, media_type=media, headers=headers)


@dataclass(frozen=True)
class _Server:
    """The word list that the server was started with, and its address, for one request."""

    request: Request

    @property
    def words(self) -> WordList:
        words: WordList = self.request.app.state.words
        return words

    def booklet(self, puzzle: box.Puzzle | square.Puzzle, hints: str) -> Response:
        render = partial(booklet, [puzzle], title=puzzle.title, hints=hints, words=self.words)
        return attachment(render, "box" if isinstance(puzzle, box.Puzzle) else "square", "pdf")

    def link(self, puzzle: box.Puzzle | square.Puzzle, site: str | None) -> Link:
        own = str(self.request.url_for("site_file", path=""))
        return Link(link=share_link(puzzle, site=site or own, words=self.words))


async def _server(request: Request) -> _Server:
    return _Server(request)


Server = Annotated[_Server, Depends(_server)]


def post(router: APIRouter, path: str) -> Callable[[Callable[..., object]], None]:
    """A decorator that makes `work(body, server)` a route, which runs on the server's workers."""

    def add(work: Callable[..., object]) -> None:
        @wraps(work)
        async def route(body: Body, server: Server) -> object:
            request = server.request
            return await request.app.state.workers.run(lambda: work(body, server), request)

        router.post(path, **_AS_FILE if work.__annotations__["return"] is Response else {})(route)

    return add
