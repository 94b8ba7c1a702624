"""Refusing a request, always as JSON of one shape with a message that a person can act on."""

import asyncio
import json
from collections.abc import Iterable
from difflib import get_close_matches
from ipaddress import ip_address
from typing import Any, Literal, get_type_hints
from urllib.parse import urlsplit

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from letterloom._base.errors import InputError, LetterloomError, NotFoundError
from letterloom._base.limits import MEGABYTE
from letterloom._base.text import listed, printable, quoted
from letterloom.square import Rules
from letterloom.web._workers import BusyError

_KEYS = {"max_level": "level"}  # the others are named as in Python
PREFIX = "/api/v1/"

Kind = Literal["bad-input", "no-such-route", "too-large", "none-found", "limit", "busy"]
MOST_BYTES = 2 * MEGABYTE  # NYT's page, as a browser saves it, is well under this
SECONDS = 20.0


class Remedy(BaseModel):
    """Something that would help. A form can word it from `action` and `options` instead."""

    text: str
    action: Literal["set", "unset", "raise", "lower", "change", "do"]
    options: dict[str, Any] = Field(description="Keys of the request, and any values to set.")


class Explanation(BaseModel):
    error: str = Field(description="The cause and the remedies as one message.")
    cause: str
    remedies: list[Remedy]


def explain(error: LetterloomError, request: Request | None = None) -> Explanation:
    """The error with those of its remedies that a caller of this route can follow."""
    keys = _keys_of(request)

    def spell(option: str, value: object) -> str:
        key = _KEYS.get(option, option)
        return (f'"{key}"' if value is None else f'"{key}": {json.dumps(value)}') * (key in keys)

    remedies = [
        {
            "text": printable(text),
            "action": remedy.action,
            "options": {_KEYS.get(name, name): value for name, value in remedy.options.items()},
        }
        for remedy in error.remedies
        if (text := remedy.worded(spell))
    ]
    texts = {"error": printable(error.worded(spell)), "cause": printable(error.cause)}
    return Explanation.model_validate(texts | {"remedies": remedies})


def _keys_of(request: Request | None) -> list[str]:
    """The keys that the request's route takes, with those of any rules."""
    body = get_type_hints(request.scope["endpoint"]).get("body") if request else None
    keys = [*body.model_fields] if body else []
    return keys + [*Rules(add_drop=True).to_dict()] * ("rules" in keys)


class Refusal(Explanation):
    """`error` is for people, and the rest for programs."""

    kind: Kind


RESPONSES: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal, "description": description}
    for status, description in {
        400: "The request is malformed.",
        408: "The request took too long to arrive.",
        413: "The request is too large.",
        422: "The request is sound, but nothing meets it, or nothing was found in time.",
        429: "Too many searches are waiting. Try again shortly.",
    }.items()
}


def refuse(status: int, kind: Kind, cause: str, *remedies: str) -> JSONResponse:
    """A refusal of the server's own, whose remedies are plain advice."""
    return _response(status, kind, explain(LetterloomError(cause, *remedies)))


def _response(status: int, kind: Kind, explanation: Explanation) -> JSONResponse:
    body = Refusal(kind=kind, **dict(explanation)).model_dump()
    return JSONResponse(body, status, headers={"Retry-After": "1"} if kind == "busy" else None)


def add_handlers(app: FastAPI) -> None:
    @app.exception_handler(LetterloomError)
    async def library(request: Request, error: LetterloomError) -> JSONResponse:
        explanation = explain(error, request)
        if isinstance(error, InputError):
            return _response(400, "bad-input", explanation)
        if isinstance(error, BusyError):
            return _response(429, "busy", explanation)
        kind: Kind = "none-found" if isinstance(error, NotFoundError) else "limit"
        return _response(422, kind, explanation)

    @app.exception_handler(RequestValidationError)
    async def validation(request: Request, error: RequestValidationError) -> JSONResponse:
        return _response(400, "bad-input", explain(_mistake_in(request, error)))

    @app.exception_handler(HTTPException)
    async def http(request: Request, error: HTTPException) -> JSONResponse:
        kind: Kind = "no-such-route" if error.status_code in (404, 405) else "bad-input"
        _, is_api, route = request.url.path.partition(PREFIX)
        if is_api and kind == "no-such-route":
            return _wrong_route(request, route)
        response = refuse(error.status_code, kind, error.detail.lower())
        response.headers.update(error.headers or {})
        return response


def _wrong_route(request: Request, route: str) -> JSONResponse:
    routes = [path.removeprefix(PREFIX) for path in request.app.openapi()["paths"]]
    if route in routes:
        cause = f"{route} does not take {request.method}"
        response = refuse(405, "no-such-route", cause, "send a JSON object by POST")
        response.headers["Allow"] = "POST"
        return response
    remedies = [f"use {close}" for close in get_close_matches(route, routes, 1)]
    cause = f"the route {quoted(route)} was not found"
    return refuse(404, "no-such-route", cause, *remedies, f"see {PREFIX}openapi.json")


def _mistake_in(request: Request, error: RequestValidationError) -> InputError:
    """What is wrong with a malformed request: pydantic's complaint, and the key concerned."""
    faults = error.errors()
    if faults[0]["type"] == "json_invalid":
        place = faults[0]["loc"][1]
        return InputError("the request is not valid JSON", f"mend it at character {place}")
    if not isinstance(error.body, dict) or len(faults[0]["loc"]) < 2:
        return InputError("the request is not a JSON object", "send one, as application/json")
    if "format" in error.body and "version" in error.body:
        return InputError("the request is a bare puzzle file", 'put it under "puzzle"')
    # A misspelt key is also a missing one, and the spelling is the cause.
    for fault in faults:
        if fault["type"] == "extra_forbidden":
            key, keys = fault["loc"][-1], _keys_of(request)
            if key in keys:
                return InputError(
                    f"{quoted(key)} is in the wrong place", 'put rules inside "rules"'
                )
            likely = listed(map(json.dumps, get_close_matches(key, keys, 1, 0.75) or keys), "or")
            return InputError(f"this route has no key {quoted(key)}", f"use {likely}")
    # A value that may be of several types has a fault for each, and the deepest was meant.
    own = [fault for fault in faults if fault["loc"][1] == faults[0]["loc"][1]]
    fault = max(own, key=lambda fault: (len(fault["loc"]), not fault["type"].endswith("_type")))
    if isinstance(refusal := fault.get("ctx", {}).get("error"), InputError):
        return refusal
    key = next(step for step in reversed(fault["loc"]) if step in _keys_of(request))
    is_short = fault["type"] != "missing" and not isinstance(fault["input"], list | dict)
    given = f", not {json.dumps(fault['input'])[:40]}" * is_short
    return InputError(f'"{key}": {fault["msg"][0].lower()}{fault["msg"][1:]}{given}')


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
