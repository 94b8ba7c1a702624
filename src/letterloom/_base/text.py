"""Small pieces of English for messages."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

# Python calls these unprintable: spaces, joiners, emoji newer than itself, and the tags of flags.
_HARMLESS = (
    (0xA0, 0xA0), (0x2000, 0x200A), (0x202F, 0x202F), (0x3000, 0x3000), (0x200C, 0x200D),
    (0x1F000, 0x1FAFF), (0xE0020, 0xE007F),
)  # fmt: skip


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 word`, `2,000 words`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    """`A, B and C`."""
    *others, last = list(items) or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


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
