"""Reading a translation or a rewording, and finding what in it could not be shown."""

from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import accumulate
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from fluent.syntax import ast, parse

from letterloom._base.messages.patterns import Patterns, compiled, included, placeholders, variables
from letterloom._base.text import listed, quoted

PLURALS = frozenset({"zero", "one", "two", "few", "many", "other"})
# Fluent will not include over 2,500 characters in another message, or fill in over 1,000 parts.
_MOST_CHARACTERS, _MOST_PARTS = 2000, 500
_MOST_DEPTH, _MOST_ADDED = 20, 500  # nested choices and messages; and messages of a file's own
_NOT_FLUENT = (
    "write 'id = text' at the start of a line, indent its further lines, close each { with }, "
    "and mark one case of each choice with *"
)


class Fault(NamedTuple):
    line: int
    cause: str
    remedy: str


def checked(text: str, base: Patterns) -> tuple[dict[str, ast.Message], list[Fault]]:
    """The messages of a file that can stand in for those of `base`, and the faults of the rest."""
    messages, lines, faults = dict[str, ast.Message](), dict[str, int](), list[Fault]()
    try:
        entries = parse(text).body
    except RecursionError:
        return {}, [Fault(_deepest_line(text), "the braces nest too deeply", "write the text out")]
    for entry in entries:
        if isinstance(entry, ast.BaseComment):
            continue
        span = entry.id.span if isinstance(entry, ast.Message) else entry.span
        assert span
        line = text.count("\n", 0, span.start) + 1
        if fault := _fault_of_form(entry, lines):
            faults.append(Fault(line, *fault))
        elif len(messages) >= len(base) + _MOST_ADDED:
            return {}, [Fault(line, "there are too many messages", f"add {_MOST_ADDED} at most")]
        elif isinstance(entry, ast.Message):
            messages[entry.id.name], lines[entry.id.name] = entry, line
    patterns = {id: compiled(message) for id, message in messages.items()}
    # A message that is left out may take with it those that include it.
    while found := _Meaning(patterns, base).faults():
        faults += [Fault(lines[id], *fault) for id, fault in found.items()]
        patterns = {id: pattern for id, pattern in patterns.items() if id not in found}
    return {id: messages[id] for id in patterns}, faults


def entries_in(text: str) -> dict[str, str]:
    """Each message of a sound file as it is written, with its comment."""
    found = (entry for entry in parse(text).body if isinstance(entry, ast.Message))
    return {one.id.name: text[one.span.start : one.span.end] for one in found if one.span}


def _deepest_line(text: str) -> int:
    depths = [*accumulate((character == "{") - (character == "}") for character in text)]
    return text.count("\n", 0, depths.index(max(depths))) + 1


def _fault_of_form(entry: ast.SyntaxNode, lines: dict[str, int]) -> tuple[str, str] | None:
    if isinstance(entry, ast.Junk):
        start = (entry.content or "").strip().partition("\n")[0]
        return f"{quoted(start)} does not begin a whole message", _NOT_FLUENT
    try:
        compiled(entry)
    except RecursionError:
        return "the braces nest too deeply", "write the text out"
    except ValueError:
        cause = "terms, attributes, bare numbers and functions besides ORDINAL cannot be shown"
        return cause, "write the text out"
    assert isinstance(entry, ast.Message) and entry.value and entry.value.span
    if (id := entry.id.name) in lines:
        return f"{id} is on line {lines[id]} already", "keep one of them"
    if entry.value.span.end - entry.value.span.start > _MOST_CHARACTERS:
        return f"{id} is too long", f"keep to {_MOST_CHARACTERS:,} characters"
    return None


class _Meaning:
    """A file may add messages of its own, if its other messages include them."""

    def __init__(self, own: Patterns, base: Patterns) -> None:
        self._own, self._base, self._all = own, base, {**base, **own}
        self._wanted = base.keys() | included(base, self._all)
        self._cases = defaultdict[str, set[str]](set)
        for part in placeholders([*base.values()]):
            self._cases[part.get("select", "")] |= named_cases(part.get("cases", ()))

    def faults(self) -> dict[str, tuple[str, str]]:
        if found := {id: fault for id in self._own if (fault := self._fault(id))}:
            return found
        for id in self._all:  # one of ours may grow too, by including the file's
            if not self._can_be_filled_in(id):
                blamed = (
                    id if id in self._own else min(included([id], self._all) & self._own.keys())
                )
                cause = f"{blamed} is too long, or nests too deeply, with all that it includes"
                found[blamed] = cause, "write the text out, and keep it short"
        return found

    def _can_be_filled_in(self, id: str) -> bool:
        """Whether it keeps to the limits, even if every case of each choice were taken."""
        waiting, parts, characters = [(self._all[id], 0)], 0, 0
        while waiting:
            pattern, depth = waiting.pop()
            parts += 1
            if isinstance(pattern, str):
                characters += len(pattern)
            elif isinstance(pattern, list):
                waiting += [(part, depth) for part in pattern]
            elif isinstance(pattern, dict):
                inner = [self._all.get(pattern["include"])] if "include" in pattern else []
                waiting += [
                    (one, depth + 1) for one in (*inner, *pattern.get("cases", {}).values())
                ]
            if depth > _MOST_DEPTH or parts > _MOST_PARTS or characters > _MOST_CHARACTERS:
                return False
        return True

    def _fault(self, id: str) -> tuple[str, str] | None:
        others = included([id], self._all)
        if unknown := sorted(({id} - self._wanted) | (others - self._all.keys())):
            likely = get_close_matches(unknown[0], self._base, 1)
            remedy = f"write {likely[0]}" if likely else "take the id from the template"
            return f"there is no message {unknown[0]}", remedy
        if id in others:
            return f"{id} includes itself", "write the text out"
        if id == "locale" and not _is_locale(self._own[id]):
            return "that is not a known locale", "give the nearest one, written like it or pt-BR"
        for part in placeholders(self._own[id]):
            known = self._cases.get(part.get("select", ""))
            if known and (stray := named_cases(part["cases"]) - known):
                cases = listed(sorted(known), "or")
                return f"${part['select']} is never {min(stray)}", f"use {cases}"
        return self._fault_of_variables(id, others) if id in self._base else None

    def _fault_of_variables(self, id: str, others: set[str]) -> tuple[str, str] | None:
        # An included message counts with all that it may use, as a later file can reword it.
        used = variables(id, self._all).union(*(variables(one, self._base) for one in others))
        given = variables(id, self._base)
        if used <= given:
            return None
        names = listed((f"${name}" for name in sorted(given)), "or")
        return f"{id} has no ${min(used - given)}", f"use {names}" if given else "take it out"


def named_cases(keys: Iterable[str]) -> set[str]:
    """Those that are neither numbers nor plural forms."""
    return {key for key in keys if key not in PLURALS and not key.isdigit()}


def _is_locale(name: object) -> bool:
    try:
        found = Locale.parse(str(name), sep="-")
    except (ValueError, UnknownLocaleError):
        return False
    # Babel also reads POSIX names, which browsers refuse.
    return found.language != "root" and all(part.isalnum() for part in str(name).split("-"))
