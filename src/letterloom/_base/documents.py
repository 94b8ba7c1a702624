"""Text and JSON from outside, and the header that every stored document carries."""

import json
import re
from collections.abc import Mapping
from copy import copy
from enum import Enum
from itertools import accumulate
from typing import Any, TypeVar

from letterloom._base import limits
from letterloom._base.errors import InputError
from letterloom._base.text import quoted

Document = dict[str, Any]
Value = TypeVar("Value")

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list"}
_HOLDS = {
    "box": "a box",
    "square": "a square",
    "squares": "several squares",
    "site": "a site's calendar",
    "survey": "a survey's checkpoint",
    "player": "a player's saved games",
}
_INVISIBLE = r"[\u00ad\u200b-\u200f\u2060\ufeff]|\x1b\[[0-9;]*m"
_FENCE = r"(?m:^```\w*$)|```(?:json|csv|text)?"
_TITLE = r'"title"\s*:\s*"(?:[^"\\\n]|\\.)*+"'  # may hold any of those, as joined emoji do
_COMMENTS_ABOVE = r"(?:\s*+(?://|#).*+\n)*+"


def parse_json(text: str, name: str, *, allow_more: bool = False) -> Any:
    """The JSON value in `text`; with `allow_more`, the one that it starts with."""
    text = text.strip()
    if not text:
        raise InputError(f"{name} is empty", "save or download it again")
    try:
        value, end = json.JSONDecoder().raw_decode(text)
    except json.JSONDecodeError as error:
        if text[0] in "[{" and _depths(text)[-1] > 0:
            raise InputError(f"{name} is cut off", "save or download it again") from None
        near = quoted(text[max(0, error.pos - 12) : error.pos + 8])
        raise InputError(
            f"{name} is not valid JSON", f"mend line {error.lineno}, at {near}"
        ) from None
    except RecursionError:
        raise _too_deep(name) from None
    except ValueError:
        raise InputError(f"{name} holds a number that is too long", "mend it") from None
    if end < len(text) and not allow_more:
        raise InputError(f"{name} goes on after its JSON ends", "keep one document a file")
    if max(_depths(text[:end])) > limits.JSON_DEPTH:
        raise _too_deep(name)
    return value


def _depths(text: str) -> list[int]:
    brackets = re.sub(r"[^][{}]+", "", _STRING.sub("", text))
    return list(accumulate((1 if bracket in "[{" else -1 for bracket in brackets), initial=0))


def _too_deep(name: str) -> InputError:
    return InputError(f"{name} nests more than {limits.JSON_DEPTH} deep", "check that it is right")


def to_json(document: Mapping[str, Any]) -> str:
    """A document as the text of a file."""
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


def compact(document: Mapping[str, Any]) -> bytes:
    """A document as a file that only programs read."""
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()


def as_document(value: object, *names: str) -> Document:
    """These attributes of a value, or else all its fields, ready for JSON."""
    return {name: _plain(getattr(value, name)) for name in names or vars(value)}


class FieldsAsJson:
    """For a dataclass whose document is just its fields."""

    def to_dict(self) -> Document:
        return as_document(self)


def _plain(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return [*map(_plain, value)]
    if hasattr(value, "to_dict"):
        return value.to_dict()
    return value.value if isinstance(value, Enum) else copy(value)


def header(kind: str, version: int) -> Document:
    """The first two keys of a stored document, such as `letterloom-box`, version 1."""
    return {"format": f"letterloom-{kind}", "version": version}


def held_by(document: object) -> str | None:
    """What one of our documents holds, such as "a box"."""
    found = document.get("format") if isinstance(document, dict) else None
    return next((held for kind, held in _HOLDS.items() if found == f"letterloom-{kind}"), None)


def check_header(document: object, kind: str, newest: int, name: str) -> Document:
    """The document, if it is of this kind and of a version that this release can read."""
    found = document.get("format") if isinstance(document, dict) else None
    if not isinstance(document, dict) or found != f"letterloom-{kind}":
        if (held := held_by(document)) and kind in _HOLDS:
            raise InputError(f"{name} holds {held}, not {_HOLDS[kind]}", "give the right file")
        other = f" but {quoted(found)}" if found else ""
        raise InputError(f"{name} is not a letterloom-{kind} document{other}", "check the file")
    version = field(document, "version", int, name)
    if not 1 <= version <= newest:
        raise InputError(
            f"{name} has format version {version}, and this release reads up to {newest}",
            "upgrade letterloom",
        )
    return document


def field(
    document: Mapping[str, Any],
    key: str,
    kind: type[Value],
    name: str,
    default: Value | None = None,
) -> Value:
    """One value of a document, of the right type. Without a default, it must be there."""
    value = document.get(key)
    if value is None:
        value = default
    if kind is int and isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not kind:
        wanted = _KINDS.get(kind, "an object")
        raise InputError(f'"{key}" in {name} must be {wanted}', "mend the file")
    return value


def texts(document: Mapping[str, Any], key: str, name: str) -> list[str]:
    """A list of strings in a document; empty if it is missing."""
    values: list[Any] = field(document, key, list, name, [])
    if not all(isinstance(value, str) for value in values):
        raise InputError(f'"{key}" in {name} must be a list of words', "mend the file")
    return values


def unwrapped(text: str) -> str:
    """Without invisible characters, colours, code fences and the comments above the text.

    Every line keeps its number, for messages.
    """
    if not text.isascii() or "\x1b" in text or "```" in text:
        text = re.sub(f"({_TITLE})|{_INVISIBLE}|{_FENCE}", r"\1", text)
    above = re.match(_COMMENTS_ABOVE, text)
    return "\n" * above[0].count("\n") + text[above.end() :] if above else text


def refuse_link(text: str, name: str) -> None:
    if re.match(r"\s*https?://\S*#play/", text):
        raise InputError(f"{name} is a share link", "turn it back into a puzzle file first")
