"""Text as it comes out of a chat, a terminal or a web page."""

import re

from letterloom._base.errors import InputError

_INVISIBLE = r"[\u00ad\u200b-\u200f\u2060\ufeff]|\x1b\[[0-9;]*m"
_FENCE = r"(?m:^```\w*$)|```(?:json|csv|text)?"
_TITLE = r'"title"\s*:\s*"(?:[^"\\\n]|\\.)*+"'  # may hold any of those, as joined emoji do
_COMMENTS_ABOVE = r"(?:\s*+(?://|#).*+\n)*+"


def unwrapped(text: str) -> str:
    """Without invisible characters, colours, code fences and the comments above the text.

    Every line keeps its number, for messages.
    """
    if not text.isascii() or "\x1b" in text or "```" in text:
        text = re.sub(f"({_TITLE})|{_INVISIBLE}|{_FENCE}", r"\1", text)
    above = re.match(_COMMENTS_ABOVE, text)
    return "\n" * above[0].count("\n") + text[above.end() :] if above else text


def refuse_link(text: str, name: str) -> None:
    if re.match(r"\s*https?://\S*#play/", text):
        raise InputError(f"{name} is a share link", "turn it back into a puzzle file first")
