"""The message catalogue: formatted for Python, and compiled for the browser."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.syntax import ast, parse

_PARTS = {
    path.stem: parse(path.read_text(encoding="utf-8"), with_spans=False).body
    for path in sorted(Path(__file__).with_name("en").glob("*.ftl"))
}
_RESOURCE = ast.Resource([*chain(*_PARTS.values())])


def format_message(id: str, values: Mapping[str, str | int | Sequence[str]]) -> str:
    bundle, locale = _bundle()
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
def catalogue_json(*parts: str) -> str:
    """The messages of these parts, or of all, as browser/assets/shared/messages.js reads them."""
    resource = ast.Resource([entry for part in parts or _PARTS for entry in _PARTS.get(part, ())])
    return json.dumps(compiled(resource), ensure_ascii=False, separators=(",", ":"))


@cache
def _bundle() -> tuple[FluentBundle, Locale]:
    name = str(compiled(_RESOURCE)["locale"])
    locale = Locale.parse(name, sep="-")
    functions: dict[str, Any] = {"ORDINAL": lambda number: locale.ordinal_form(int(number))}
    bundle = FluentBundle([name], functions, use_isolating=False)
    bundle.add_resource(_RESOURCE)
    return bundle, locale


def compiled(resource: ast.Resource) -> dict[str, object]:
    patterns = {}
    for entry in resource.body:
        if isinstance(entry, ast.Message) and entry.value and entry.id.name not in patterns:
            patterns[entry.id.name] = _compile(entry.value)
        elif not isinstance(entry, ast.BaseComment):
            raise ValueError(f"not a message with an id of its own: {entry.to_json()}")
    return patterns


def _compile(node: ast.SyntaxNode) -> object:
    """Refuses what the browser cannot format: terms, attributes and other functions."""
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
        case ast.SelectExpression(selector=selector, variants=variants):
            cases = {_key(one): _compile(one.value) for one in variants}
            default = next(_key(one) for one in variants if one.default)
            return _selector(selector) | {"cases": cases, "default": default}
    raise ValueError(f"the browser cannot format {node.to_json()}")


def _selector(node: ast.SyntaxNode) -> dict[str, object]:
    match node:
        case ast.VariableReference(id=variable):
            return {"select": variable.name}
        case ast.FunctionReference(id=ast.Identifier(name="ORDINAL"), arguments=arguments):
            return _selector(arguments.positional[0]) | {"type": "ordinal"}
    raise ValueError(f"the browser cannot format {node.to_json()}")


def _key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value
