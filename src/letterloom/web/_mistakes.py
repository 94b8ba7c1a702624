"""What is wrong with a malformed request, in the caller's terms and not in pydantic's."""

import json
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError

from letterloom._base.errors import InputError
from letterloom._base.text import counted, listed, quoted
from letterloom.web._wording import body_of, models_in

Fault = Mapping[str, Any]
Path = list[str | int]

_TYPES = {
    "string_type": "text",
    "list_type": "a list",
    "int_type": "a whole number",
    "float_type": "a number",
    "bool_type": "true or false",
    "dict_type": "an object",
    "model_attributes_type": "an object",
}
_BOUNDS = {"gt": "over", "ge": "at least", "le": "at most"}


def mistake_in(request: Request, error: RequestValidationError) -> InputError:
    faults: Sequence[Fault] = error.errors()
    if faults[0]["type"] == "json_invalid":
        return InputError(
            "the request is not valid JSON", f"mend it at character {faults[0]['loc'][1]}"
        )
    if faults[0]["loc"][0] != "body":
        return InputError(f"{quoted(faults[0]['input'])} is not a {faults[0]['loc'][-1]}")
    if not isinstance(error.body, dict):
        return InputError("the request is not a JSON object", "send one, as application/json")
    if "format" in error.body and "version" in error.body:
        return InputError("the request is a bare puzzle file", 'put it under "puzzle"')
    # A misspelt key is also a missing one, and the spelling is the cause.
    first = next((fault for fault in faults if fault["type"] == "extra_forbidden"), faults[0])
    path = _path(first, error.body)
    if first["type"] == "extra_forbidden":
        return _unknown_key(path, body_of(request))
    if first["type"] == "missing":
        return InputError(f"the request has no {_named([first['loc'][-1]])}", "add it")
    # A value that may be of several types has a fault for each, and one of them was meant.
    own = [fault for fault in faults if _path(fault, error.body)[: len(path)] == path]
    meant = [one for one in own if one["type"] not in _TYPES or _path(one, error.body) != path]
    faults = meant[:1] or own
    return InputError(f"{_named(_path(faults[0], error.body))} {_complaint(faults)}")


def _path(fault: Fault, body: Any) -> Path:
    """The keys and places that lead to the value, without pydantic's names for types."""
    path: Path = []
    for step in fault["loc"][1:]:
        if step in body if isinstance(body, dict) else isinstance(step, int):
            path.append(step)
            body = body[step]
    return path


def _named(path: Path) -> str:
    steps = (f"item {step + 1}" if isinstance(step, int) else f'"{step}"' for step in path[::-1])
    return " of ".join(steps)


def _complaint(faults: Sequence[Fault]) -> str:
    kind, value, limits = faults[0]["type"], faults[0]["input"], faults[0].get("ctx", {})
    if kind in _TYPES:
        wanted = listed((_TYPES[fault["type"]] for fault in faults), "or")
    elif kind in ("too_long", "string_too_long"):
        size = counted(len(value), "character" if isinstance(value, str) else "item")
        return f"has {size}, and the limit is {limits['max_length']:,}"
    elif kind == "literal_error":
        wanted = limits["expected"].replace("'", '"')
    elif bound := next((bound for bound in _BOUNDS if bound in limits), None):
        wanted = f"{_BOUNDS[bound]} {limits[bound]:g}"
    else:
        return f"cannot be read: {faults[0]['msg'].lower()}"
    return f"must be {wanted}, not {_shown(value)}"


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return f"the text {quoted(value)}" if isinstance(value, str) else json.dumps(value)[:40]


def _unknown_key(path: Path, model: Any) -> InputError:
    *outer, key = map(str, path)
    for step in outer:
        [model, *_] = models_in(model.model_fields[step].annotation)
    cause = f"{_named([*outer]) or 'this route'} has no key {quoted(key)}"
    for name, field in model.model_fields.items():
        if any(key in inner.model_fields for inner in models_in(field.annotation)):
            return InputError(cause, f'put it inside "{name}"')
    keys = get_close_matches(key, model.model_fields, 1, 0.75) or model.model_fields
    return InputError(cause, f"use {listed(map(json.dumps, keys), 'or')}")
