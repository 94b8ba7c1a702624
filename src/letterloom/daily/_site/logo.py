"""A host's logo, made safe to publish."""

import re
from xml.etree import ElementTree

from letterloom._base.errors import InputError
from letterloom._base.files import StrPath, name_of, read_bytes

_KILOBYTES = 200
_STARTS = {".png": b"\x89PNG", ".jpg": b"\xff\xd8\xff", ".webp": b"RIFF"}
_SVG = "{http://www.w3.org/2000/svg}"
_DRAWING = re.compile(
    "svg|g|defs|symbol|use|switch|title|desc|style|path|rect|circle|ellipse|line|polyline|polygon"
    "|text|tspan|textPath|image|(linear|radial)Gradient|stop|pattern|clipPath|mask|marker|filter"
    r"|fe[A-Z]\w+"
)
_OWN_CONTENT = re.compile(r"#|data:image/(png|jpeg|webp|gif)[;,]")


def read_logo(path: StrPath) -> tuple[str, bytes]:
    """The ending and the contents that the picture is published with."""
    data = read_bytes(path)
    ending = next((ending for ending, start in _STARTS.items() if data.startswith(start)), ".svg")
    if len(data) > 1024 * _KILOBYTES or (ending == ".svg" and not (data := drawing_only(data))):
        cause = f"{name_of(path)} cannot be a logo"
        raise InputError(cause, f"give an SVG, PNG, JPEG or WebP of up to {_KILOBYTES} KB")
    return ending, data


def drawing_only(svg: bytes) -> bytes:
    """An SVG without scripts, links or anything else that does not draw; empty if it is no SVG."""
    try:
        root = ElementTree.fromstring(svg)
    except (ElementTree.ParseError, ValueError, LookupError):
        return b""
    if root.tag != f"{_SVG}svg":
        return b""
    for element in root.iter():
        element.tag = element.tag.removeprefix(_SVG)
        for link in element.findall(f"{_SVG}a"):
            link.tag = f"{_SVG}g"
        element[:] = [one for one in element if _DRAWING.fullmatch(one.tag.removeprefix(_SVG))]
        element.attrib = {name: value for name, value in element.items() if _draws(name, value)}
    root.set("xmlns", _SVG.strip("{}"))
    try:
        return ElementTree.tostring(root, "unicode").encode()
    except RecursionError:
        return b""


def _draws(attribute: str, value: str) -> bool:
    name = attribute.rpartition("}")[2].lower()
    if name == "href":
        return bool(_OWN_CONTENT.match(value))
    return not name.startswith("on") and name != "base"
