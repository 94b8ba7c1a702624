"""Share links. The puzzle follows the `#`, so it is never sent to the site's host."""

import base64
import re
import zlib
from itertools import pairwise
from urllib.parse import unquote

from letterloom._base.documents import Document, compact, parse_json
from letterloom._base.errors import InputError
from letterloom._base.limits import MEGABYTE
from letterloom._base.text import quoted
from letterloom.daily._games import GAMES, Puzzle, game_of
from letterloom.daily._site.addresses import site_address
from letterloom.words import WordList
from letterloom.words._list import or_builtin
from letterloom.words._typed import is_folded

VERSION = 2
LOCAL_SITE = "http://127.0.0.1:8000/"
MOST_CHARACTERS = 65_536  # browser/assets/shared/links.js has the same two limits
MOST_BYTES = MEGABYTE
MARK = re.compile(r"(?:#|%23)play(?:/|%2F)", re.IGNORECASE)

_RUN = 280  # iMessage and Signal are reported to break a link at 300 base-64 digits in a row
_DAMAGED = "the link is cut off or damaged", "ask for it again, and copy all of it"
_ENTRY = re.compile(r"([0-9]{1,2})([^0-9]*)")


def share_link(puzzle: Puzzle, *, site: str = LOCAL_SITE, words: WordList | None = None) -> str:
    """A link that holds the whole puzzle and opens it on `site`, a published or served one.

    A box for a list of your own carries its playable words. One with no solution is refused.
    """
    address, document = site_address(site), linked_document(puzzle, or_builtin(words))
    digits = base64.urlsafe_b64encode(zlib.compress(compact(with_lists_packed(document)), 9))
    payload = ".".join(re.findall(f".{{1,{_RUN}}}", digits.decode().rstrip("=")))
    if len(compact(document)) > MOST_BYTES or len(payload) > MOST_CHARACTERS:
        raise InputError(
            f"the puzzle has too many words for a link of {MOST_CHARACTERS:,} characters",
            "use a smaller word list",
            "use the built-in one",
        )
    return f"{address}#play/{VERSION}/{payload}"


def linked_document(puzzle: Puzzle, words: WordList) -> Document:
    """The play document of a puzzle that travels without its site."""
    document = game_of(puzzle).link_document(puzzle, words)
    if not words.is_builtin and words.language == puzzle.language:
        document["play"]["is_folded"] = is_folded(words)
    return document


def read_link(link: str) -> Puzzle:
    """The puzzle in a share link, which may stand in a sentence or be broken over lines."""
    document = parse_json(_inflate(_payload(link)), "the link")
    kind = document.get("format") if isinstance(document, dict) else None
    for name, game in GAMES.items():
        if kind == f"letterloom-{name}":
            puzzle: Puzzle = game.from_dict(with_lists_unpacked(document))
            return puzzle
    raise InputError("the link holds no puzzle", "ask for it again")


def is_link(text: str) -> bool:
    """Whether the text holds a share link, as opposed to a puzzle file or its name."""
    return bool(MARK.search(text)) and not text.lstrip().startswith(("{", "["))


def _payload(link: str) -> str:
    if len(link) > 2 * MOST_CHARACTERS:
        raise InputError(f"a link has at most {MOST_CHARACTERS:,} characters", "copy just the link")
    if not (mark := MARK.search(link)):
        raise InputError(f"{quoted(link)} is not a share link, which has #play/ in it")
    rest = "".join(unquote(link[mark.end() :]).split())
    if not (found := re.match(r"([0-9]{1,9})/([\w.-]+)", rest, re.ASCII)):
        raise InputError(*_DAMAGED)
    if int(found[1]) > VERSION:
        raise InputError(
            f"the link has format version {found[1]}, and this release reads up to {VERSION}",
            "upgrade letterloom",
        )
    return found[2].replace(".", "")


def _inflate(payload: str) -> str:
    # Words after the link may have run into it, so it can have any length. zlib knows its end.
    padded = payload + "A" * (-len(payload) % 4)
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(padded), MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise InputError("the link unpacks to more than the limit of 1 MB", "ask for it again")
        if inflater.eof:
            return data.decode()
    except (zlib.error, UnicodeDecodeError):
        pass
    raise InputError(*_DAMAGED)


def with_lists_packed(document: Document) -> Document:
    play = document["play"]
    if "words" in play:
        return document | {"play": play | {"words": _packed(play["words"])}}
    if "dictionary" in document:
        return document | {"dictionary": _packed(document["dictionary"])}
    return document


def with_lists_unpacked(document: Document) -> Document:
    if isinstance(play := document.get("play"), dict) and isinstance(play.get("words"), str):
        return document | {"play": play | {"words": _unpacked(play["words"])}}
    if isinstance(document.get("dictionary"), str):
        return document | {"dictionary": _unpacked(document["dictionary"])}
    return document


def _unpacked(text: str) -> list[str]:
    words = [""]
    for shared, rest in _ENTRY.findall(text):
        words.append(words[-1][: int(shared)] + rest)
    return words[1:]


def _packed(words: list[str]) -> str:
    entries = []
    for before, word in pairwise(["", *words]):
        # The last letter is always written, or this number would run into the next.
        shared = max(count for count in range(len(word)) if word[:count] == before[:count])
        entries.append(f"{shared}{word[shared:]}")
    return "".join(entries)
