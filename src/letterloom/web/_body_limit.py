"""Bounds on how large a request may be, and how long it may take to arrive."""

import asyncio

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from letterloom._base.limits import MEGABYTE
from letterloom.web._refusals import refuse

MOST_BYTES = 2 * MEGABYTE  # NYT's page, as a browser saves it, is well under this
SECONDS = 20.0


class BodyLimit:
    """Reads the whole body before the application sees it, whatever length it claims to have."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        try:
            async with asyncio.timeout(SECONDS):
                body = await _read(receive)
        except TimeoutError:
            late = f"the request did not arrive within {SECONDS:g} seconds"
            return await refuse(408, "limit", late, "send it again")(scope, receive, send)
        if len(body) > MOST_BYTES:
            large = f"a request holds at most {MOST_BYTES // MEGABYTE} MB"
            return await refuse(413, "too-large", large, "send less")(scope, receive, send)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, replay, send)


async def _read(receive: Receive) -> bytes:
    body = bytearray()
    while len(body) <= MOST_BYTES:
        message = await receive()
        body += message.get("body", b"")
        if not message.get("more_body"):
            break
    return bytes(body)
