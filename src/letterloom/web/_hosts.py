"""Answering only to our own names, so that another site cannot read ours by DNS rebinding."""

from collections.abc import Iterable
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from letterloom._base.text import quoted
from letterloom.web._refusals import refuse


class KnownHosts:
    """Besides the names given, it takes `localhost` and any numeric address."""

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
