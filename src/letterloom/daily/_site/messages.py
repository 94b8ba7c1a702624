"""A host's own messages: one Fluent file that adds a language or rewords sentences."""

import re

from letterloom._base import limits
from letterloom._base.errors import InputError
from letterloom._base.files import StrPath, decode, name_of, read_bytes
from letterloom.words import parse_language
from letterloom.words._letters import ENGLISH


def message_template(language: str | None = None) -> str:
    """Every message, as one Fluent file for `publish`: the language's own, or else in English."""
    from letterloom._base.messages.catalogue import files_of  # slow to load

    language = parse_language(language) or ENGLISH
    own = files_of(language)
    text = "\n".join(path.read_text(encoding="utf-8") for path in own or files_of(ENGLISH))
    return text if own else re.sub(r"(?m)^locale = .*", f"locale = {language}", text)


def read_messages(path: StrPath, language: str | None) -> str:
    """The text of a file, unless it has a fault."""
    from letterloom._base.messages.catalogue import catalogue_for  # slow to load
    from letterloom._base.messages.checking import checked

    name = name_of(path)
    text, assumed = decode(read_bytes(path, limits.MEGABYTE), name, limits.MEGABYTE)
    if assumed:  # a few accents are too little to tell one code page from another
        raise InputError(f"{name} is not Unicode", "save it as UTF-8")
    text = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(4), text)
    messages, faults = checked(text, catalogue_for(language).patterns)
    for line, cause, remedy in faults:
        raise InputError(f"{name}, line {line}: {cause}", remedy)
    if not messages:
        raise InputError(f"{name} has no messages", "write one a line, like 'game-hint = Clue'")
    return text
