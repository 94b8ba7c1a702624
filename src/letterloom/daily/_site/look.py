"""The settings that every visitor can see."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from pathlib import PurePath

from letterloom._base import limits
from letterloom._base.documents import Document, field
from letterloom._base.errors import InputError, use
from letterloom._base.files import read_text
from letterloom.daily._site.addresses import site_address, web_address
from letterloom.daily._site.colours import parse_colour
from letterloom.daily._site.folders import INDEX, Folders, digest
from letterloom.daily._site.head import read_head
from letterloom.daily._site.logo import drawing_only, read_logo

_LINE_CHARACTERS = 1000


@dataclass(frozen=True, kw_only=True)
class Look:
    """`logo` and `stylesheet` name files, and `head` is HTML. What is empty is left as it comes."""

    logo: str = ""
    colour: str = ""
    footer: str = ""
    byline: str = ""
    address: str = ""
    sponsor: str = ""
    sponsor_link: str = ""
    stylesheet: str = ""
    head: str = ""

    @classmethod
    def from_dict(cls, document: Document, name: str) -> "Look":
        return cls(**{one.name: field(document, one.name, str, name, "") for one in fields(cls)})

    def files(self, folders: Folders) -> dict[str, bytes]:
        """The logo and the stylesheet, from whichever folder still has them."""
        found = {}
        for setting in ("logo", "stylesheet"):
            if name := PurePath(getattr(self, setting)).name:
                copies = (folders.read(one / name) for one in (folders.private, folders.public))
                if (content := next((one for one in copies if one is not None), None)) is None:
                    again = use("to give it again, or '' for none", **{setting: None})
                    raise InputError(f"the site's {setting}, {name}, is missing", again)
                found[name] = drawing_only(content) if name.endswith(".svg") else content
        return found


def restyled(look: Look, changes: Mapping[str, str], folders: Folders) -> Look:
    """The look with some parts changed. Files are given as paths, and are kept privately."""
    new = dict(changes)
    for key in new.keys() & {"footer", "byline", "sponsor"}:
        new[key] = " ".join(new[key].encode(errors="replace").decode().split())
        if len(new[key]) > _LINE_CHARACTERS:
            raise InputError(f"the {key} is too long", f"keep to {_LINE_CHARACTERS:,} characters")
    if new.get("colour"):
        new["colour"] = parse_colour(new["colour"])
    if new.get("address"):
        address = site_address(new["address"]).partition("?")[0]
        new["address"] = address.removesuffix(INDEX).removesuffix("/") + "/"
    if new.get("sponsor_link"):
        new["sponsor_link"] = web_address(new["sponsor_link"])
        if not new.get("sponsor", look.sponsor):
            raise InputError("the sponsor's link has no line to go on", use(sponsor="TEXT"))
    elif new.get("sponsor", look.sponsor) != look.sponsor:
        new["sponsor_link"] = ""  # or a new sponsor's line would lead to the old one
    if new.get("logo"):
        new["logo"] = _stored(folders, "logo", *read_logo(new["logo"]))
    if new.get("stylesheet"):
        styles = read_text(new["stylesheet"], limits.MEGABYTE)
        new["stylesheet"] = _stored(folders, "style", ".css", styles.encode())
    if new.get("head"):
        new["head"] = read_head(new["head"])
    return replace(look, **new)


def _stored(folders: Folders, kind: str, ending: str, content: bytes) -> str:
    name = f"{kind}-{digest(content)}{ending}"
    folders.write(folders.private / name, content)
    return name
