"""The library's errors and remedies, in terms of the keys that a route takes."""

import json
from typing import Any, Literal, get_args, get_type_hints

from fastapi import Request
from pydantic import BaseModel, Field

from letterloom._base.errors import LetterloomError, Spelling
from letterloom._base.text import printable

_KEYS = {"max_level": "level"}  # the others are named as in Python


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
    spell = _keys_of(request)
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


def _keys_of(request: Request | None) -> Spelling:
    models = models_in(body_of(request)) if request else []
    keys = {key for model in models for key in model.model_fields}

    def spell(option: str, value: object) -> str:
        key = _KEYS.get(option, option)
        return (f'"{key}"' if value is None else f'"{key}": {json.dumps(value)}') * (key in keys)

    return spell


def body_of(request: Request) -> Any:
    """The model of what the request's route takes, if it takes any."""
    return get_type_hints(request.scope["endpoint"]).get("body")


def models_in(kind: Any) -> list[type[BaseModel]]:
    """The models in a type, outermost first."""
    fields = getattr(kind, "model_fields", {})
    inner = [*get_args(kind), *(field.annotation for field in fields.values())]
    return [kind] * bool(fields) + [model for one in inner for model in models_in(one)]
