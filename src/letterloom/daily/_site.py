"""What a site says about itself, in `site.json`."""

from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from letterloom._base.documents import Document, check_header, field, header, parse_json
from letterloom._base.errors import InputError, another
from letterloom._base.files import name_of, read_text
from letterloom._base.limits import TITLE_CHARACTERS

TITLE = "letterloom"
SEED = "0"
INDEX, MANIFEST, WORDS = "index.html", "site.json", "words.txt.gz"
_VERSION = 1


@dataclass(frozen=True, kw_only=True)
class Site:
    """A site has both games for every day from `first` to `last`. New days come from `seed`."""

    title: str
    seed: str
    first: date
    last: date

    @property
    def days(self) -> int:
        """The number of days."""
        return (self.last - self.first).days + 1

    def to_dict(self) -> Document:
        """The contents of `site.json`."""
        days = {"first": str(self.first), "last": str(self.last)}
        return header("site", _VERSION) | {"title": self.title, "seed": self.seed} | days


def clean_title(title: str) -> str:
    title = " ".join(title.encode(errors="replace").decode().split())
    if not 0 < len(title) <= TITLE_CHARACTERS:
        raise InputError(f"a title has from 1 to {TITLE_CHARACTERS} characters, not {len(title):,}")
    return title


def clean_seed(seed: int | str) -> str:
    return str(seed).encode(errors="backslashreplace").decode()


def read_site(folder: Path) -> Site:
    if not (folder / MANIFEST).exists():
        raise InputError(
            f"{name_of(folder)} is no letterloom site", "give a folder that was published"
        )
    name = name_of(folder / MANIFEST)
    document = check_header(parse_json(read_text(folder / MANIFEST), name), "site", _VERSION, name)
    title, seed, *days = (field(document, k, str, name) for k in ("title", "seed", "first", "last"))
    try:
        first, last = sorted(map(date.fromisoformat, days))
    except ValueError:
        raise InputError(f"the days in {name} are not like 2027-01-31", "mend the file") from None
    return Site(title=title, seed=seed, first=first, last=last)


def days_from(first: date, last: date) -> list[date]:
    return [first + timedelta(offset) for offset in range((last - first).days + 1)]


def days_within(site: Site, start: date, most: int | None) -> list[date]:
    """The site's days from a start on: so many of them, or all."""
    if not (days := days_from(max(start, site.first), site.last)[:most]):
        raise InputError(f"the site ends on {site.last}, before {start}", another("start"))
    return days
