"""Changing a site all at once.

A run writes each file under a temporary name. When all are there, it lists them in
`unfinished.json` and then renames them. Stopped before the list, it has changed nothing. Stopped
after, it is finished by whoever next takes the lock.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from letterloom._base import files
from letterloom._base.documents import Document, check_header, compact, field, header, parse_json
from letterloom._base.errors import InputError
from letterloom._base.files import name_of
from letterloom.daily._site.folders import (
    LOCK_FILES,
    UNFINISHED,
    Folders,
    digest,
    locked,
    make_folder,
    refusal,
)

_KIND, _VERSION = "unfinished-run", 1


class Draft(Folders):
    """The folders as they will be. Files land in the order written, and deletions come last.

    `kept` maps each file of the host's that is replaced to its copy in the private folder.
    `resumed` is the report of an interrupted run that had to be finished first.
    """

    def __init__(self, public: Path) -> None:
        super().__init__(public)
        self._staged: dict[Path, Path] = {}
        self._deleted: set[Path] = set()
        self.kept: dict[str, str] = {}
        self.resumed: Document = {}

    def source(self, path: Path) -> Path | None:
        return None if path in self._deleted else self._staged.get(path) or super().source(path)

    def write(self, path: Path, content: bytes) -> None:
        self._deleted.discard(path)
        if self.read(path) == content:
            return
        self._unstage(path)
        if path.is_dir():
            raise InputError(f"cannot write {name_of(path)}: it is a folder", "move it away")
        try:
            # Beside its place, it has that folder's disk and permissions.
            beside = next(filter(Path.exists, path.parents))
            self._staged[path] = Path(files.write_draft(beside, content))
        except OSError as error:
            raise refusal("write", path, error) from None

    def delete(self, path: Path) -> None:
        """A file, or a whole folder."""
        self._unstage(path)
        if path.exists():
            self._deleted.add(path)

    def keep(self, name: str, contents: dict[str, bytes]) -> None:
        """Copy the files that `name` stands for to the private folder, for good."""
        shelf = self.private / "kept" / digest(b"".join(contents.values()))
        if not (shelf / name).exists():
            for path, content in contents.items():
                self.write(shelf / path, content)
            self.kept[name] = str(shelf / name)

    def commit(self, report: Document) -> None:
        if self._staged or self._deleted:
            renames = [
                [*self._named(path), self._named(new)[1]] for path, new in self._staged.items()
            ]
            steps = {"rename": renames, "delete": [*map(self._named, sorted(self._deleted))]}
            document = header(_KIND, _VERSION) | steps | {"report": report}
            files.write_atomically(self.private / UNFINISHED, compact(document))
            finish(self)

    def discard(self) -> None:
        if not (self.private / UNFINISHED).exists():
            _sweep(self)

    def _unstage(self, path: Path) -> None:
        if staged := self._staged.pop(path, None):
            staged.unlink()

    def _named(self, path: Path) -> tuple[str, str]:
        """The folders may have been moved by the time that a run is finished."""
        place = "private" if path.is_relative_to(self.private) else "public"
        return place, path.relative_to(getattr(self, place)).as_posix()


@contextmanager
def drafting(public: Path) -> Iterator[Draft]:
    """A draft, with the site locked. What the block does not commit leaves no trace."""
    draft = Draft(public)
    needed = {*public.parents, public, public / "days", *draft.private.parents, draft.private}
    new_folders = sorted((one for one in needed if not one.exists()), reverse=True)
    try:
        with locked(draft.private, wait=False):
            draft.resumed = finish(draft)
            _sweep(draft)
            try:
                make_folder(public / "days")
                yield draft
            finally:
                draft.discard()
    except BaseException:
        if not (draft.private / UNFINISHED).exists():
            _remove_if_unused(new_folders)
        raise


def finish(folders: Folders) -> Document:
    """Carry out what an unfinished run has listed, and give its report. Hold the lock."""
    listing = folders.private / UNFINISHED
    if not (text := folders.read(listing)):
        return {}
    name, roots = name_of(listing), {"public": folders.public, "private": folders.private}
    document = check_header(parse_json(text.decode(errors="replace"), name), _KIND, _VERSION, name)
    path = listing
    try:
        is_whole = True
        for place, target, staged in document["rename"]:
            path, staged = roots[place] / target, roots[place] / staged
            if staged.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                files.put_in_place(staged, path)
            is_whole &= path.exists()
        # If a folder has been emptied since, a day that was to move out may have no other copy.
        for place, target in document["delete"] if is_whole else ():
            path = roots[place] / target
            shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
        listing.unlink()
    except OSError as error:
        cause = refusal("write", path, error).cause
        raise InputError(cause, "mend that and publish again, which finishes this run") from None
    except (LookupError, TypeError, ValueError):
        raise InputError(f"{name} is damaged", "delete it and publish again") from None
    return field(document, "report", dict, name)


def _sweep(folders: Folders) -> None:
    """Remove files that were never put in place, but not those of a site within this one."""
    for root in (folders.public, folders.private):
        for pattern in ("", "days/", "feed/", "kept/**/", "assets-*/**/"):
            for path in root.glob(pattern + files.DRAFT_NAMES):
                with suppress(OSError):
                    path.unlink()


def _remove_if_unused(folders: list[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            if set(os.listdir(folder)) <= set(LOCK_FILES):
                shutil.rmtree(folder)
