"""The messages of a language or a site: formatted for Python, and compiled for the browser."""

import json
import re
from collections.abc import Mapping, Sequence
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.syntax import ast, parse

from letterloom._base.messages.checking import checked
from letterloom._base.messages.patterns import compiled, included

ENGLISH = "en"
# Babel lacks this rule of Spanish lists, which browsers have.
_Y_BEFORE_I = re.compile(r" y (?=(?i:i|hi(?![ae])))")


class Catalogue:
    """`untranslated` are the messages that are in English for want of the language's own."""

    def __init__(self, language: str, own: str) -> None:
        self._language, self._is_reworded = language, bool(own)
        translated = shipped(language)
        messages = shipped(ENGLISH) | translated
        self.patterns = {id: compiled(message) for id, message in messages.items()}
        # A site's file may be from a release with other messages, so its faults are passed over.
        reworded = checked(own, self.patterns)[0] if own else {}
        self.patterns |= {id: compiled(message) for id, message in reworded.items()}
        self.untranslated = shipped(ENGLISH).keys() - translated.keys() - reworded.keys()
        name = str(self.patterns["locale"])
        self._locale = Locale.parse(name, sep="-")
        functions: dict[str, Any] = {"ORDINAL": self._ordinal}
        self._bundle = FluentBundle([name], functions, use_isolating=False)
        self._bundle.add_resource(ast.Resource([*(messages | reworded).values()]))

    def format(self, id: str, values: Mapping[str, str | int | Sequence[str]]) -> str:
        arguments = {
            name: value if isinstance(value, str | int) else self._listed(value)
            for name, value in values.items()
        }
        pattern = self._bundle.get_message(id).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors and self._is_reworded:  # with these values, the host's wording is too long
            return catalogue_for(self._language).format(id, values)
        if errors:
            raise ValueError(f"message {id}: {errors[0]}")
        return str(text)

    def format_date(self, day: date, form: str) -> str:
        return format_date(day, form, self._locale)

    def to_json(self, *parts: str) -> str:
        """The messages of these files, or of all, as assets/shared/messages.js reads them."""
        ids = [id for part in parts for id in _parts(ENGLISH)[part]] or [*self.patterns]
        patterns = {id: self.patterns[id] for id in (*ids, *sorted(included(ids, self.patterns)))}
        return json.dumps(patterns, ensure_ascii=False, separators=(",", ":"))

    def _listed(self, items: Sequence[str]) -> str:
        text = format_list(items, locale=self._locale)
        return _Y_BEFORE_I.sub(" e ", text) if self._locale.language == "es" else text

    def _ordinal(self, value: object) -> str:
        return self._locale.ordinal_form(int(value)) if isinstance(value, int) else ""


@lru_cache(16)
def catalogue_for(language: str | None, own: str = "") -> Catalogue:
    return Catalogue(language or ENGLISH, own)


def catalogue_json() -> str:
    return catalogue_for(ENGLISH).to_json()


def files_of(language: str) -> list[Path]:
    """None for a language that is not shipped. The file with the locale comes first."""
    paths = Path(__file__).with_name(language).glob("*.ftl")
    return sorted(paths, key=lambda path: (path.stem != "site", path.stem))


def shipped(language: str) -> dict[str, ast.Message]:
    return {id: message for part in _parts(language).values() for id, message in part.items()}


@cache
def _parts(language: str) -> dict[str, dict[str, ast.Message]]:
    return {
        path.stem: {
            entry.id.name: entry
            for entry in parse(path.read_text(encoding="utf-8"), with_spans=False).body
            if isinstance(entry, ast.Message)
        }
        for path in files_of(language)
    }
