"""Small pieces of English for messages."""

import math
from collections.abc import Iterable

# Python calls these unprintable: spaces, joiners, emoji newer than itself, and the tags of flags.
_HARMLESS = (
    (0xA0, 0xA0), (0x2000, 0x200A), (0x202F, 0x202F), (0x3000, 0x3000), (0x200C, 0x200D),
    (0x1F000, 0x1FAFF), (0xE0020, 0xE007F),
)  # fmt: skip


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 word`, `2,000 words`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], conjunction: str = "and", most: int | None = None) -> str:
    """`A, B and C`; or past `most` items, `A, B and 9 more`."""
    names = list(items) or [""]
    if most and len(names) > most + 1:
        names[most:] = [f"{len(names) - most:,} more"]
    *others, last = names
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def percent(share: float) -> str:
    """A share with three significant figures, however small it is."""
    places = max(1, -math.floor(math.log10(share))) if share else 0
    return f"{100 * share:.{places}f}%"


def printable(text: str) -> str:
    """The text with control characters spelled out, so that a terminal cannot act on them."""
    if text.isprintable():
        return text
    return "".join(c if _is_harmless(c) else _spelled_out(c) for c in text)


def _is_harmless(character: str) -> bool:
    return any(first <= ord(character) <= last for first, last in _HARMLESS)


def _spelled_out(character: str) -> str:
    return character if character.isprintable() else character.encode("unicode_escape").decode()


def quoted(text: object, most: int = 40) -> str:
    """A user's text, short enough for a message, and with nothing in it that cannot be seen."""
    shown = str(text)
    return f"'{''.join(map(_spelled_out, shown[:most]))}{'...' if len(shown) > most else ''}'"


def sentence(text: str) -> str:
    """A message with a capital and a full stop."""
    return f"{text[:1].upper()}{text[1:]}."
