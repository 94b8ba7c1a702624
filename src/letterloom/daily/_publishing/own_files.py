"""Our files in the site's folder. Each run puts them right, and keeps a copy of any host's edit.

A text file of ours ends with a seal, a digest of what comes before it, which shows an edit.
Others have the digest in their name, or in their folder's.
"""

import re
from datetime import timedelta
from pathlib import Path

from letterloom._base import wall_clock
from letterloom.daily._site.draft import Draft
from letterloom.daily._site.folders import INDEX, digest

_FORMS = {".html": "<!-- {} -->\n", ".js": "// {}\n", ".json": ',"seal":"{}"}}\n', ".txt": "{}\n"}
_SEAL = re.compile(r'(?:<!-- |// |,"seal": ?")?letterloom ([0-9a-f]{10})(?: -->|"\}?)?$\n?', re.M)
# How earlier releases began the files that they did not seal.
_UNSEALED = re.compile(
    r"const EDITION = \{|These pages and puzzles were made with letterloom\."
    r'|\{"name":.*"icons":\[\{"src":"assets-'
)
_FIRST_PAGE = "2c51803658"  # the digest of the first release's index.html, without the title
_ASSETS = "assets-" + "[0-9a-f]" * 10  # as a glob, and as a regular expression
_PAGES_STAY_OPEN = timedelta(7)


def is_hosts_own(draft: Draft, name: str) -> bool:
    """Whether the site has a file of this name that never was ours."""
    text = _text(draft, name)
    return text is not None and not (_is_untouched(text) or _SEAL.search(text))


def write_sealed(draft: Draft, name: str, text: str) -> None:
    path, old = draft.public / name, _text(draft, name)
    if old is not None and not _is_untouched(old):
        draft.keep(name, {name: path.read_bytes()})
    body = text.removesuffix("}") if path.suffix == ".json" else text
    seal = _FORMS[path.suffix].format(f"letterloom {digest(body.encode())}")
    draft.write(path, (body + seal).encode())


def write_named_by_content(draft: Draft, name: str, content: bytes) -> None:
    if (old := draft.read(draft.public / name)) not in (None, content):
        draft.keep(name, {name: old or b""})
    draft.write(draft.public / name, content)


def clear_old_assets(draft: Draft, current: str, retired: dict[str, str]) -> dict[str, str]:
    """Gives the folders that stay for pages still open, each with the day it was replaced.

    Of several that are replaced within a week, visitors had the first, and may have had the last.
    """
    today = wall_clock.today()
    recent = {name: day for name, day in retired.items() if day >= str(today - _PAGES_STAY_OPEN)}
    if in_use := re.search(_ASSETS, _text(draft, INDEX) or ""):
        recent[in_use[0]] = str(today)
    recent.pop(current, None)
    staying = {name: recent[name] for name in [*recent][:1] + [*recent][-1:]}
    for folder in sorted(draft.public.glob(_ASSETS)):
        if folder.name != current:
            _keep_if_edited(draft, folder)
            if folder.name not in staying:
                draft.delete(folder)
    return staying


def _keep_if_edited(draft: Draft, folder: Path) -> None:
    paths = filter(Path.is_file, folder.rglob("[!.]*"))
    names = sorted(path.relative_to(draft.public).as_posix() for path in paths)
    contents = {name: draft.read(draft.public / name) or b"" for name in names}
    if contents and not folder.name.endswith(digest(b"".join(contents.values()))):
        draft.keep(folder.name, contents)


def _is_untouched(text: str) -> bool:
    if seal := _SEAL.search(text):
        return seal.end() == len(text) and seal[1] == digest(text[: seal.start()].encode())
    untitled = re.sub(r"(?<=<title>)[^<]*|(?<=<span>)[^<]*", "", text)
    return bool(_UNSEALED.match(text)) or digest(untitled.encode()) == _FIRST_PAGE


def _text(draft: Draft, name: str) -> str | None:
    content = draft.read(draft.public / name)
    return None if content is None else content.decode(errors="replace").replace("\r\n", "\n")
