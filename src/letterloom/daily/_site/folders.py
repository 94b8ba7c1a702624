"""A site's two folders, and the names of its files.

The site's folder is uploaded. Its private folder, beside it, has what visitors must not get: the
seed, the bans and the days to come.
"""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from letterloom._base.deadline import check_deadlines
from letterloom._base.errors import InputError
from letterloom._base.files import StrPath, name_of, write_atomically
from letterloom.daily._games import ALL_GAMES
from letterloom.daily._site.manifest import read_manifest

INDEX, LEXICON, STOCK = "index.html", "lexicon.json.gz", "stock.json.gz"
WORDS, LEVELS = "words.txt.gz", "levels.json.gz"  # of releases up to 0.3.0
PUZZLE_PAGE = "puzzle-page.txt"  # not .html, which some hosts would serve under another name
EMBED, FEED = ("embed.html", "embed.js"), "feed/atom.xml"
RECORD, SETTINGS, UNFINISHED = "letterloom.json", "settings.json", "unfinished.json"
PUBLIC_FILE = re.compile(
    r"index\.html|404\.html|site\.json|words\.txt\.gz|(levels|lexicon|stock)\.json\.gz"
    r"|(letterloom-)?(notices\.txt|manifest\.json|service-worker\.js)"
    r"|embed\.(html|js)|puzzle-page\.txt|feed/(atom\.xml|[\d-]{10}-\w{10}\.png)"
    r"|(logo|theme|style)-\w{10}\.\w+|assets-\w{10}(/\w[\w.-]*)+"
    rf"|days/[\d-]{{10}}-({'|'.join(ALL_GAMES)})\.json"
)
LOCK_FILES = (".lock", ".gitignore")

_PRIVATE = ".private"
_SECONDS_BETWEEN_CHECKS = 0.05


class Folders:
    """Their files as they are on disk, where each write takes effect at once."""

    def __init__(self, public: Path, private: Path | None = None) -> None:
        self.public, self.private = public, private or private_folder(public)

    def source(self, path: Path) -> Path | None:
        """Where a file's contents can be read, if there is such a file."""
        return path if os.path.isfile(path) else None

    def read(self, path: Path) -> bytes | None:
        source = self.source(path)
        try:
            return source.read_bytes() if source else None
        except OSError as error:
            raise refusal("read", path, error) from None

    def write(self, path: Path, content: bytes) -> None:
        """A file that is already right keeps its date, so that an upload can skip it."""
        if self.read(path) != content:
            make_folder(path.parent)
            write_atomically(path, content)

    def delete(self, path: Path) -> None:
        path.unlink(missing_ok=True)


@contextmanager
def locked(private: Path, *, wait: bool) -> Iterator[None]:
    """A private folder to ourselves. The system frees the lock however the process ends."""
    lock_file, ignore_file = (private / name for name in LOCK_FILES)
    make_folder(private, 0o700)  # in case a web server can reach the folder above
    if not (ignore_file.exists() or (private / SETTINGS).exists()):
        write_atomically(ignore_file, "*\n")
    lock = FileLock(lock_file)
    while not lock.is_locked:
        try:
            lock.acquire(timeout=_SECONDS_BETWEEN_CHECKS)
        except Timeout:
            if not wait:
                busy = f"another run is writing to {name_of(private)}"
                raise InputError(busy, "wait for it to end", "stop it") from None
            check_deadlines()
        except OSError as error:
            raise refusal("write to", private, error) from None
    try:
        yield
    finally:
        lock.release()


def make_folder(path: Path, mode: int = 0o777) -> None:
    try:
        path.mkdir(mode, parents=True, exist_ok=True)
    except OSError as error:
        raise refusal("make", path, error) from None


def refusal(verb: str, path: Path, error: OSError) -> InputError:
    cause = (error.strerror or "refused").lower()
    return InputError(f"cannot {verb} {name_of(path)}: {cause}", "mend that")


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]


def is_site(folder: Path) -> bool:
    with suppress(InputError, OSError):
        return bool(read_manifest(folder))
    return False


def private_folder(folder: StrPath) -> Path:
    """Where a site's seed, bans and days to come are: beside it, or beside a site that holds it."""
    whole = Path(os.path.abspath(folder))
    outer = next(filter(is_site, reversed(whole.parents)), None)
    if outer and outer.name:
        whole = outer.with_name(outer.name + _PRIVATE) / whole.relative_to(outer)
    private = whole.parent / (whole.name + _PRIVATE)
    return private if os.path.isabs(folder) else Path(os.path.relpath(private))


def is_site_file(path: StrPath) -> bool:
    """Whether a file has, or would take, the place of one that `publish` looks after."""
    for file in (Path(os.path.abspath(path)), Path(os.path.realpath(path))):
        for folder in file.parents:
            name = file.relative_to(folder).as_posix().lower()
            is_state = name.startswith(("days/", "word-levels-", RECORD, SETTINGS, UNFINISHED))
            if (is_state or PUBLIC_FILE.fullmatch(name)) and is_site(folder):
                return True
            if is_state and folder.name.endswith(_PRIVATE):
                return True
    return False
