"""A host's own HTML for the page's head."""

from html.parser import HTMLParser

from letterloom._base.errors import InputError
from letterloom._base.files import StrPath, name_of, read_text

_MOST_CHARACTERS = 20_000
_HEAD_TAGS = ("link", "meta", "script", "style", "noscript", "template")
_NEST_OTHERS = ("noscript", "template")


class Head(HTMLParser):
    """`scripts` are the texts of its inline scripts, and `strays` what has no place in a head."""

    def __init__(self, markup: str) -> None:
        super().__init__()
        self.scripts: list[str] = []
        self.strays: list[str] = []
        self._open: list[str] = []
        self.feed(markup + "\n<link>")  # which an unclosed comment or quotation swallows
        self.is_closed = not self._open and self.get_starttag_text() == "<link>"

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag not in _HEAD_TAGS and not self._is_nested():
            self.strays.append(f"<{tag}>")
        if tag in _HEAD_TAGS[2:]:
            self._open.append(tag)

    def handle_endtag(self, tag: str) -> None:
        if self._open[-1:] == [tag]:
            self._open.pop()
        elif not self._is_nested():
            self.strays.append(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        if self._open[-1:] == ["script"]:
            self.scripts.append(data)
        elif data.strip() and not self._open:
            self.strays.append("text outside its tags")

    def _is_nested(self) -> bool:
        return any(tag in _NEST_OTHERS for tag in self._open)


def read_head(path: StrPath) -> str:
    """Refuses what would end the head early, or hide the rest of the page."""
    markup, name = read_text(path).strip(), name_of(path)
    if len(markup) > _MOST_CHARACTERS:
        raise InputError(f"{name} is too long", f"keep to {_MOST_CHARACTERS:,} characters")
    head = Head(markup)
    if head.strays:
        remedy = "give only tags such as <meta>, <link>, <style> and <script>"
        raise InputError(f"{name} has {head.strays[0]}, which cannot be added to the head", remedy)
    if not head.is_closed:
        raise InputError(f"{name} leaves a tag or a comment open", "close it")
    return markup
