"""What every route of the API works with."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, FastAPI, Request

from letterloom._base.parallel import worker_count
from letterloom.web._workers import Result, Workers
from letterloom.words import WordList

_MOST_LANES = 4  # much of a slow search is Python, which more threads would only share


@dataclass(frozen=True)
class Workshop:
    words: WordList
    workers: Workers
    request: Request

    async def run(self, work: Callable[[], Result]) -> Result:
        return await self.workers.run(work, self.request)


def add_workshop(app: FastAPI, words: WordList) -> None:
    app.state.words, app.state.workers = words, Workers(min(worker_count(), _MOST_LANES))


async def _workshop(request: Request) -> Workshop:
    return Workshop(request.app.state.words, request.app.state.workers, request)


Shop = Annotated[Workshop, Depends(_workshop)]
