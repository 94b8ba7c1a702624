"""The message catalogue, en.ftl: formatted for Python, and compiled for the browser.

Fluent and Babel are slow to import, so they load when a message is first needed.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle
    from fluent.syntax import ast

_CATALOGUE = Path(__file__).with_name("en.ftl")


def message(id: str, /, **values: str | int | Sequence[str]) -> str:
    """The message with its values filled in. A sequence becomes a list, as in "A, B and C"."""
    from babel.lists import format_list

    bundle = _bundle()
    locale = bundle.locales[0].replace("-", "_")
    arguments = {
        name: value if isinstance(value, str | int) else format_list(value, locale=locale)
        for name, value in values.items()
    }
    pattern = bundle.get_message(id).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise ValueError(f"message {id}: {errors[0]}")
    return str(text)


@cache
def catalogue_json() -> str:
    """Every message by its id, in the form that browser/assets/shared/messages.js reads."""
    compiled = {id: _compile(pattern) for id, pattern in _patterns().items()}
    return json.dumps(compiled, ensure_ascii=False, separators=(",", ":"))


@cache
def _resource() -> ast.Resource:
    from fluent.syntax import parse

    return parse(_CATALOGUE.read_text(encoding="utf-8"), with_spans=False)


def _patterns() -> dict[str, ast.Pattern]:
    from fluent.syntax import ast

    patterns = {}
    for entry in _resource().body:
        if isinstance(entry, ast.Message) and entry.value and entry.id.name not in patterns:
            patterns[entry.id.name] = entry.value
        elif not isinstance(entry, ast.BaseComment):
            raise ValueError(f"not a message with an id of its own: {entry.to_json()}")
    return patterns


@cache
def _bundle() -> FluentBundle:
    from babel import Locale
    from fluent.runtime import FluentBundle

    locale = str(_compile(_patterns()["locale"]))
    ordinal = Locale.parse(locale, sep="-").ordinal_form
    functions: dict[str, Any] = {"ORDINAL": lambda number: ordinal(int(number))}
    bundle = FluentBundle([locale], functions, use_isolating=False)
    bundle.add_resource(_resource())
    return bundle


def _compile(node: ast.SyntaxNode) -> object:
    """Refuses what the browser cannot format: terms, attributes and other functions."""
    from fluent.syntax import ast

    match node:
        case ast.Pattern(elements=[only]) | ast.Placeable(expression=only):
            return _compile(only)
        case ast.Pattern(elements=elements):
            return [_compile(element) for element in elements]
        case ast.TextElement(value=text):
            return text
        case ast.StringLiteral():
            return node.parse()["value"]
        case ast.VariableReference(id=variable):
            return {"value": variable.name}
        case ast.MessageReference(id=other, attribute=None):
            return {"include": other.name}
        case ast.SelectExpression(selector=ast.VariableReference(id=variable)):
            return {"select": variable.name} | _cases(node)
        case ast.SelectExpression(
            selector=ast.FunctionReference(
                id=ast.Identifier(name="ORDINAL"),
                arguments=ast.CallArguments(positional=[ast.VariableReference(id=variable)]),
            )
        ):
            return {"select": variable.name, "type": "ordinal"} | _cases(node)
    raise ValueError(f"the browser cannot format {node.to_json()}")


def _cases(selection: ast.SelectExpression) -> dict[str, object]:
    from fluent.syntax import ast

    variants = {
        one.key.name if isinstance(one.key, ast.Identifier) else one.key.value: one
        for one in selection.variants
    }
    return {
        "cases": {key: _compile(one.value) for key, one in variants.items()},
        "default": next(key for key, one in variants.items() if one.default),
    }
