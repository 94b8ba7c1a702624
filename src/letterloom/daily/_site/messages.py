"""A host's own messages: one Fluent file that adds a language or rewords sentences."""

import re

from letterloom._base import limits
from letterloom._base.errors import InputError
from letterloom._base.files import StrPath, decode, name_of, read_bytes
from letterloom.words import parse_language
from letterloom.words._letters import ENGLISH

# A half-finished message counts too, though it may not parse.
_ID = re.compile(r"^([a-zA-Z][\w-]*) *=", re.MULTILINE)


def message_template(language: str | None = None, *, keep: StrPath | None = None) -> str:
    """Every message, as one Fluent file for `publish`: the language's own, or else in English.

    With a file to `keep`, it is that file as it stands, followed by the messages that it lacks.
    """
    from letterloom._base.messages.catalogue import files_of  # slow to load
    from letterloom._base.messages.checking import entries_in

    language = parse_language(language) or ENGLISH
    own = files_of(language)
    text = "\n".join(path.read_text(encoding="utf-8") for path in own or files_of(ENGLISH))
    text = text if own else re.sub(r"(?m)^locale = .*", f"locale = {language}", text)
    if keep is None or not (kept := _text_of(keep)).strip():
        return text
    template, present = entries_in(text), set(_ID.findall(kept))
    if present.isdisjoint(template):
        raise InputError(f"{name_of(keep)} holds something else", "choose another name")
    missing = [entry for id, entry in template.items() if id not in present]
    return "\n\n".join([kept.rstrip("\n"), *missing]) + "\n"


def read_messages(path: StrPath, language: str | None) -> str:
    """The text of a file, unless it has a fault."""
    from letterloom._base.messages.catalogue import catalogue_for  # slow to load
    from letterloom._base.messages.checking import checked

    text = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(4), _text_of(path))
    name = name_of(path)
    messages, faults = checked(text, catalogue_for(language).patterns)
    for line, cause, remedy in faults:
        raise InputError(f"{name}, line {line}: {cause}", remedy)
    if not messages:
        raise InputError(f"{name} has no messages", "write one a line, like 'game-hint = Clue'")
    return text


def _text_of(path: StrPath) -> str:
    text, assumed = decode(read_bytes(path, limits.MEGABYTE), name_of(path), limits.MEGABYTE)
    if assumed:  # a few accents are too little to tell one code page from another
        raise InputError(f"{name_of(path)} is not Unicode", "save it as UTF-8")
    return text
