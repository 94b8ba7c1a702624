"""A language in Cyrillic, so that any small Latin letters beside it have bypassed the catalogue."""

import re
from string import ascii_lowercase

from fluent.syntax import ast, parse, serialize
from fluent.syntax.visitor import Transformer

from letterloom.daily import message_template

_CYRILLIC = "".join(map(chr, range(0x430, 0x430 + 26)))
_DISGUISE = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _CYRILLIC * 2)


class _Disguiser(Transformer):
    def visit(self, node):
        if isinstance(node, ast.Message) and node.id.name.endswith("-examples"):
            return node
        if isinstance(node, ast.TextElement):
            return ast.TextElement("ru" if node.value == "en-GB" else disguised(node.value))
        return super().visit(node)


def disguised(text):
    return text.translate(_DISGUISE)


def pseudo_language():
    return serialize(_Disguiser().visit(parse(message_template())))


def english_in(text):
    """A puzzle's words are in capitals."""
    assert re.search(f"[{_CYRILLIC}]", text), text
    return {*re.findall(r"\b[A-Z]?[a-z]{2,}\b", text)} - {"letterloom"}
