"""Messages as plain data, which browser/assets/shared/messages.js formats."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from fluent.syntax import ast

Patterns = Mapping[str, object]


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
            cases = {_key(one): compiled(one.value) for one in variants}
            default = next(_key(one) for one in variants if one.default)
            return _selector(selector) | {"cases": cases, "default": default}
    raise ValueError(f"the browser cannot format {node and node.to_json()}")


def _selector(node: ast.SyntaxNode) -> dict[str, object]:
    match node:
        case ast.VariableReference(id=variable):
            return {"select": variable.name}
        case ast.FunctionReference(
            id=ast.Identifier(name="ORDINAL"),
            arguments=ast.CallArguments(positional=[ast.VariableReference(id=variable)], named=[]),
        ):
            return {"select": variable.name, "type": "ordinal"}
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
