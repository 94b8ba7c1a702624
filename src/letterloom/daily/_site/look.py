"""A host's logo, made safe to publish, and colour, made readable on light and dark pages."""

import colorsys
import hashlib
import re
from xml.etree import ElementTree

from letterloom._base.errors import InputError
from letterloom._base.files import StrPath, name_of, read_bytes
from letterloom._base.text import quoted

_KILOBYTES = 200
_STARTS = {".png": b"\x89PNG", ".jpg": b"\xff\xd8\xff", ".webp": b"RIFF"}
_SVG = "{http://www.w3.org/2000/svg}"
_DRAWING = re.compile(
    "svg|g|defs|symbol|use|switch|title|desc|style|path|rect|circle|ellipse|line|polyline|polygon"
    "|text|tspan|textPath|image|(linear|radial)Gradient|stop|pattern|clipPath|mask|marker|filter"
    r"|fe[A-Z]\w+"
)
_OWN_CONTENT = re.compile(r"#|data:image/(png|jpeg|webp|gif)[;,]")
Colour = tuple[float, float, float]

_PAPERS = {"light": "#f8f2e7", "dark": "#191827"}  # as in the pages' base.css
_LEAST_CONTRAST = 4.5


def read_logo(path: StrPath) -> tuple[str, bytes]:
    """The name and the contents that the picture is published with."""
    data = read_bytes(path)
    ending = next((ending for ending, start in _STARTS.items() if data.startswith(start)), ".svg")
    if len(data) > 1024 * _KILOBYTES or (ending == ".svg" and not (data := drawing_only(data))):
        cause = f"{name_of(path)} cannot be a logo"
        raise InputError(cause, f"give an SVG, PNG, JPEG or WebP of up to {_KILOBYTES} KB")
    return f"logo-{hashlib.sha256(data).hexdigest()[:10]}{ending}", data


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


def parse_colour(text: str) -> str:
    return _hex(_rgb(text))


def theme_css(colour: str) -> str:
    light, dark = (_readable(_rgb(colour), _rgb(paper)) for paper in _PAPERS.values())
    return (
        f":root {{ --accent: {light}; }}\n"
        f"@media (prefers-color-scheme: dark) {{ :root {{ --accent: {dark}; }} }}\n"
    )


def _rgb(text: str) -> Colour:
    from PIL.ImageColor import getrgb

    try:
        red, green, blue, *_ = getrgb(text.strip())
    except ValueError:
        raise InputError(
            f"{quoted(text)} is not a colour", "give one like teal or '#1d7f7b'"
        ) from None
    return min(red / 255, 1), min(green / 255, 1), min(blue / 255, 1)


def _hex(colour: Colour) -> str:
    return "#" + bytes(round(255 * part) for part in colour).hex()


def _readable(colour: Colour, paper: Colour) -> str:
    """The same hue, only as much darker or lighter as it takes."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*colour)
    far_end = 0 if _luminance(paper) > 0.5 else 1
    steps = (lightness + (far_end - lightness) * step / 100 for step in range(101))
    shades = (_hex(colorsys.hls_to_rgb(hue, step, saturation)) for step in steps)
    return next(shade for shade in shades if contrast(_rgb(shade), paper) >= _LEAST_CONTRAST)


def contrast(one: Colour, other: Colour) -> float:
    """As the Web Content Accessibility Guidelines define it."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))
