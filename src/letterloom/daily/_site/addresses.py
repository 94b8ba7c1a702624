"""Web addresses as people type them."""

import re

from letterloom._base.errors import InputError
from letterloom._base.text import quoted


def web_address(text: str) -> str:
    address = text.strip()
    if not (re.fullmatch(r"(?i)https?://[^\s/?#]+\S*", address) and address.isprintable()):
        raise InputError(
            f"{quoted(text)} is not a site", "give one like https://example.org/games/"
        )
    return address


def site_address(site: str) -> str:
    address = web_address(site.partition("#")[0] or site)
    # Without its slash, a folder's address may be redirected, or its page find none of its files.
    place, mark, query = address.partition("?")
    is_whole = place.endswith("/") or re.search(r"(?i)//.+/.*\.(html?|php)$", place)
    return place + "/" * (not is_whole) + mark + query
