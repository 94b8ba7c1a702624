"""Every refusal is JSON of one shape, with a message that a person can act on."""

from difflib import get_close_matches
from typing import Any, Literal

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from letterloom._base.errors import InputError, LetterloomError, NotFoundError
from letterloom._base.text import quoted
from letterloom.web._mistakes import mistake_in
from letterloom.web._wording import Explanation, explain
from letterloom.web._workers import BusyError

PREFIX = "/api/v1/"

Kind = Literal["bad-input", "no-such-route", "too-large", "none-found", "limit", "busy"]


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
        return _response(400, "bad-input", explain(mistake_in(request, error)))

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
