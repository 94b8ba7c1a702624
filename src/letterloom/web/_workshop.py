"""What every route of the API works with."""

from typing import Annotated

from fastapi import Depends, Request

from letterloom._base.parallel import worker_count
from letterloom.web._workers import Workers
from letterloom.words import WordList

_LEAST_THREADS = 4  # so that on a small machine, a slow search or two leave room for quick ones
_MOST_THREADS = 8


class Workshop:
    def __init__(self, words: WordList) -> None:
        self.words = words
        self.run = Workers(min(max(_LEAST_THREADS, worker_count()), _MOST_THREADS)).run


async def _workshop(request: Request) -> Workshop:
    workshop: Workshop = request.app.state.workshop
    return workshop


Shop = Annotated[Workshop, Depends(_workshop)]
