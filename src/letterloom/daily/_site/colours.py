"""A host's colour, made readable on light and dark pages."""

import colorsys

from letterloom._base.errors import InputError
from letterloom._base.text import quoted

Colour = tuple[float, float, float]

_PAPERS = {"light": "#f8f2e7", "dark": "#191827"}  # as in the pages' base.css
_LEAST_CONTRAST = 4.5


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
