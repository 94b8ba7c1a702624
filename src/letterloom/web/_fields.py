"""The parts of requests and answers that both games use."""

from typing import Annotated, Any, Literal

from fastapi import Response
from pydantic import BaseModel, ConfigDict, Field

from letterloom._base.limits import WORD_LETTERS

Word = Annotated[str, Field(max_length=WORD_LETTERS)]
Words = Annotated[list[Word], Field(max_length=200)]
Title = Annotated[str, Field(max_length=200)]
Seed = Annotated[
    int | Annotated[str, Field(max_length=200)], Field(description="Any number or text.")
]
Level = Annotated[int, Field(ge=1, le=100, description="Familiarity: 35 is everyday English.")]
Seconds = Annotated[float, Field(gt=0, le=10, description="How long to search, in seconds.")]
Difficulty = Literal["easy", "medium", "hard"]
Address = Annotated[
    str, Field(max_length=2000, description="The site that the link opens on; it is not contacted.")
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
FILE_RESPONSE: dict[int | str, dict[str, Any]] = {
    200: {"description": "The file.", "content": {media: {} for media, _ in _MEDIA.values()}}
}


class Body(BaseModel):
    """A misspelt key is refused, since ignoring it would answer another question."""

    model_config = ConfigDict(extra="forbid", strict=True)


class Link(BaseModel):
    link: str


def attachment(content: str | bytes, stem: str, format: str) -> Response:
    media, suffix = _MEDIA[format]
    disposition = {"Content-Disposition": f'attachment; filename="{stem}.{suffix}"'}
    return Response(content, media_type=media, headers=disposition)
