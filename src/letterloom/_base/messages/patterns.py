"""Messages as plain data, which browser/assets/shared/messages.js formats."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from fluent.syntax import ast

Patterns = Mapping[str, object]
ENGLISH_ORDINAL = "ORDINAL-en"  # for a message that is left in English; no file can spell it


def compiled(node: ast.SyntaxNode | None) -> object:
    """Raises ValueError for what the browser cannot format: terms, attributes, other functions."""
    match node:
        case ast.Message(value=pattern, attributes=[]):
            return compiled(pattern)
        case ast.Pattern(elements=[only]) | ast.Placeable(expression=only):
            return compiled(only)
        case ast.Pattern(elements=elements):
            return [compiled(element) for element in elements]
        case ast.TextElement(value=text):
            return text
        case ast.StringLiteral():
            return node.parse()["value"]
        case ast.VariableReference(id=variable):
            return {"value": variable.name}
        case ast.MessageReference(id=other, attribute=None):
            return {"include": other.name}
        case ast.SelectExpression(selector=selector, variants=variants):
            return _selector(selector) | _cases(variants)
    raise ValueError(f"the browser cannot format {node and node.to_json()}")


def _cases(variants: Iterable[ast.Variant]) -> dict[str, object]:
    """In order, as the first that matches is taken. So a key's repeat can only be the default."""
    cases, default = dict[str, object](), ""
    for variant in variants:
        key = _key(variant)
        if variant.default:
            default = key = "*" if key in cases else key
        cases.setdefault(key, compiled(variant.value))
    return {"cases": cases, "default": default}


def for_browser(pattern: object) -> object:
    """With its cases as pairs, since JavaScript moves an object's numeric keys to the front."""
    if isinstance(pattern, list):
        return [for_browser(part) for part in pattern]
    if isinstance(pattern, dict) and "cases" in pattern:
        cases = [[key, for_browser(one)] for key, one in pattern["cases"].items()]
        return pattern | {"cases": cases, "default": [*pattern["cases"]].index(pattern["default"])}
    return pattern


def _selector(node: ast.SyntaxNode) -> dict[str, object]:
    match node:
        case ast.VariableReference(id=variable):
            return {"select": variable.name}
        case ast.FunctionReference(
            id=ast.Identifier(name=name),
            arguments=ast.CallArguments(positional=[ast.VariableReference(id=variable)], named=[]),
        ) if name in ("ORDINAL", ENGLISH_ORDINAL):
            rules = {} if name == "ORDINAL" else {"locale": "en"}
            return {"select": variable.name, "type": "ordinal", **rules}
    raise ValueError(f"the browser cannot format {node.to_json()}")


def _key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value


def placeholders(pattern: object) -> Iterator[dict[str, Any]]:
    if isinstance(pattern, dict):
        yield pattern
        yield from placeholders([*pattern.get("cases", {}).values()])
    elif isinstance(pattern, list):
        for part in pattern:
            yield from placeholders(part)


def included(ids: Iterable[str], patterns: Patterns) -> set[str]:
    """The messages that these include, however indirectly."""
    found, waiting = set[str](), [*ids]
    while waiting:
        parts = placeholders(patterns.get(waiting.pop()))
        new = {part["include"] for part in parts if "include" in part} - found
        found |= new
        waiting += new
    return found


def variables(id: str, patterns: Patterns) -> set[str]:
    """Those of a message, and of the messages that it includes."""
    parts = placeholders([patterns.get(one) for one in (id, *included([id], patterns))])
    return {part[key] for part in parts for key in ("value", "select") if key in part}
