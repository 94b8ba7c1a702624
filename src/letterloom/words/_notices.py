"""The notices that must go with a copy of a Hunspell dictionary's words."""

import os
import re
import subprocess
from contextlib import suppress
from pathlib import Path

from letterloom._base.errors import InputError
from letterloom._base.files import read_text
from letterloom._base.limits import LIST_BYTES

_COMMENTS_ABOVE = {
    ".aff": re.compile(r"(?:(?:#.*|SET .*|\s*)\n)*+"),
    ".dic": re.compile(r".*\n(?:[#\t/].*\n)*+"),
}
_NOTICE_FILE = re.compile(r"(?i)readme|licen[cs]e|copying|copyright")
_LICENCE = re.compile(r"(?i)licen[cçsz]|lizenz|\b(?:L?GPL|MPL|CC.BY)|public domain|permission")
_DEBIANS_DOCS = Path("/usr/share/doc")
_DEBIANS_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")


def dictionary_notices(path: str) -> str:
    """Its own header, the licence files beside it, and those of its Debian package."""
    dic = Path(os.path.realpath(path))
    parts = {
        dic.stem + ending: _header(Path(path).with_suffix(ending)) for ending in _COMMENTS_ABOVE
    }
    others = {other.stem for other in dic.parent.glob("*.dic")} - {dic.stem}
    for file in sorted(dic.parent.iterdir()):
        if _NOTICE_FILE.search(file.name) and not any(other in file.name for other in others):
            parts[file.name] = _text(file)
    parts |= _debians_notices(dic)
    start = f"This site's words are made from the Hunspell dictionary {dic.stem}, under its terms."
    return "\n\n".join([start, *(f"{name}\n\n{text}" for name, text in parts.items() if text)])


def names_a_licence(notices: str) -> bool:
    return bool(_LICENCE.search(notices))


def _header(path: Path) -> str:
    above = _COMMENTS_ABOVE[path.suffix].match(_text(path) + "\n")
    lines = above[0].splitlines() if above else []
    return "\n".join(line for line in lines if line.startswith(("#", "\t", "/")))


def _debians_notices(dic: Path) -> dict[str, str]:
    try:
        found = subprocess.run(["dpkg-query", "-S", dic], capture_output=True, text=True)
    except OSError:
        return {}
    package = found.stdout.partition(":")[0]
    text = _own_part(_text(_DEBIANS_DOCS / package / "copyright"), dic.stem) if package else ""
    licences = {Path(name).name: _text(Path(name)) for name in _DEBIANS_LICENCE.findall(text)}
    return {f"The copyright file of Debian's {package}": text} | licences


def _own_part(copyright: str, stem: str) -> str:
    """One file covers all of LibreOffice's dictionaries, each under its own licences."""
    other_language = re.compile(rf"Files: dictionaries/(?!{re.escape(stem.split('_')[0])}[_/])")
    paragraphs = [one for one in copyright.split("\n\n") if not other_language.match(one)]
    files = "\n".join(one for one in paragraphs if one.startswith("Files:"))
    used = " ".join(re.findall(r"(?m)^License: (.*)", files)).replace(",", " ").split()
    own = (one for one in paragraphs if not one.startswith("License: ") or one.split()[1] in used)
    return "\n\n".join(own)


def _text(path: Path) -> str:
    with suppress(InputError):  # a folder, or a picture
        return read_text(path, LIST_BYTES).strip("\n")
    return ""
