"""The messages of a language or a site: formatted for Python, and compiled for the browser."""

import json
import re
from collections.abc import Mapping, Sequence
from datetime import date
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Transformer

from letterloom._base.messages.checking import checked
from letterloom._base.messages.patterns import ENGLISH_ORDINAL, compiled, for_browser, included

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
        self.untranslated = shipped(ENGLISH).keys() - translated.keys() - reworded.keys()
        name = str(compiled((messages | reworded)["locale"]))
        self._locale = Locale.parse(name, sep="-")
        borrowed: dict[str, ast.Message] = {}
        for code in (ENGLISH, language) if translated else (ENGLISH,):
            if _locale_of(code).language != self._locale.language:
                used = (id for id, message in shipped(code).items() if messages[id] is message)
                borrowed |= {id: _with_own_plurals(code)[id] for id in used}
        changed = borrowed | reworded
        self.patterns |= {id: compiled(message) for id, message in changed.items()}
        functions: dict[str, Any] = {
            "ORDINAL": partial(_ordinal, self._locale),
            ENGLISH_ORDINAL: partial(_ordinal, Locale(ENGLISH)),
        }
        self._bundle = FluentBundle([name], functions, use_isolating=False)
        self._bundle.add_resource(ast.Resource([*(messages | changed).values()]))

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

    @property
    def direction(self) -> str:
        """`ltr` or `rtl`."""
        return self._locale.text_direction

    def format_date(self, day: date, form: str) -> str:
        return format_date(day, form, self._locale)

    def to_json(self, *parts: str) -> str:
        """The messages of these files, or of all, as assets/shared/messages.js reads them."""
        ids = [id for part in parts for id in _parts(ENGLISH)[part]] or [*self.patterns]
        ids += sorted(included(ids, self.patterns))
        patterns = {id: for_browser(self.patterns[id]) for id in ids}
        return json.dumps(patterns, ensure_ascii=False, separators=(",", ":"))

    def _listed(self, items: Sequence[str]) -> str:
        text = format_list(items, locale=self._locale)
        return _Y_BEFORE_I.sub(" e ", text) if self._locale.language == "es" else text


def _ordinal(locale: Locale, value: object) -> str:
    return locale.ordinal_form(int(value)) if isinstance(value, int) else ""


class _OwnPlurals(Transformer):
    """A shipped message that stands in for a missing one keeps the plurals of its own language.

    Russian counts 21 as `one`, so that case becomes the very numbers that the message means.
    """

    def __init__(self, locale: Locale) -> None:
        self.language = locale.language
        self._singular = [str(n) for n in (0, 1) if locale.plural_form(n) == "one"]

    def visit_SelectExpression(self, node: ast.SelectExpression) -> ast.SelectExpression:  # noqa: N802
        self.generic_visit(node)
        if not isinstance(node.selector, ast.FunctionReference):
            node.variants = [exact for variant in node.variants for exact in self._exact(variant)]
        elif self.language == ENGLISH:
            node.selector.id.name = ENGLISH_ORDINAL
        return node

    def _exact(self, variant: ast.Variant) -> list[ast.Variant]:
        if not (isinstance(variant.key, ast.Identifier) and variant.key.name == "one"):
            return [variant]
        return [ast.Variant(ast.NumberLiteral(n), variant.value) for n in self._singular]


def _locale_of(language: str) -> Locale:
    return Locale.parse(str(compiled(shipped(language)["locale"])), sep="-")


@cache
def _with_own_plurals(language: str) -> dict[str, ast.Message]:
    plurals = _OwnPlurals(_locale_of(language))
    return {id: plurals.visit(message.clone()) for id, message in shipped(language).items()}


@lru_cache(16)
def catalogue_for(language: str | None, own: str = "") -> Catalogue:
    return Catalogue(language or ENGLISH, own)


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
