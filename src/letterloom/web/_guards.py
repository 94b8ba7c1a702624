"""Refusing a request that is too large or too slow, or that names a host which is not ours."""

import asyncio
from collections.abc import Iterable
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from letterloom._base.limits import MEGABYTE
from letterloom._base.text import quoted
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


class KnownHosts:
    """Against DNS rebinding. Besides these names, it takes `localhost` and numeric addresses."""

    def __init__(self, app: ASGIApp, names: Iterable[str]) -> None:
        self._app, self._names = app, {"localhost", *map(_host_in, names)} - {""}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            host = _host_in(Headers(scope=scope).get("host", "localhost"))
            if not (host in self._names or _is_numeric(host)):
                cause = f"this server does not answer to the name {quoted(host)}"
                refusal = refuse(400, "bad-input", cause, "start it with that as an allowed host")
                return await refusal(scope, receive, send)
        return await self._app(scope, receive, send)


def _host_in(address: str) -> str:
    try:
        return urlsplit(address if "//" in address else f"//{address}").hostname or ""
    except ValueError:
        return ""


def _is_numeric(host: str) -> bool:
    try:
        return bool(ip_address(host))
    except ValueError:
        return False
