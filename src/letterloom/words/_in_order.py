"""A short list whose order matters, such as a week's spellings, and one result for each entry."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from itertools import filterfalse
from typing import TypeVar

from letterloom._base import files, limits
from letterloom._base.deadline import check_deadlines
from letterloom._base.documents import unwrapped
from letterloom._base.errors import InputError, LetterloomError
from letterloom._base.text import listed, printable, quoted
from letterloom.words._data import data_words
from letterloom.words._entries import find_entries
from letterloom.words._letters import ENGLISH, capitals, is_letter, normalize, parse_word
from letterloom.words._list import WordList
from letterloom.words._reading import Report

Made = TypeVar("Made")
Skipped = Callable[[LetterloomError], object]  # the error's cause names the entry

_MARKS = {" ": "a space", "-": "a hyphen", "'": "an apostrophe", "’": "an apostrophe"}
_EMPTY = " \t,;"  # what a spreadsheet leaves of empty cells
_TITLE_ROWS = 5
_MOST_NAMES = 4
_BULLET = r"^\s*(?:\d+[.)](?!\d)|[-–*•·▪●○☐□✓]) *"
_AROUND_A_WORD = r"""^["“\s]+|[.,;!*\s"”]+$"""
_HEADING = r"[^\t,;]*:|(?i:[^\t,;]*\b(?:week|year|class|grade|term|unit|list) \d[^\t,;]*)"
_CELL = r'[^\t,;"]+'
_NOT_OF_A_NAME = r"(?i)\b(?:names?|list|class|register|words?|spellings?)\b"
_is_heading = re.compile(
    r"(?=[A-Z])(?i:(?:first |full )?names?|pupils?|students?|words?|spellings?(?: list)?)"
).fullmatch


def read_entries(
    path: files.StrPath,
    *,
    fold_accents: bool = False,
    encoding: str | None = None,
    language: str | None = None,
) -> tuple[list[str], Report]:
    """Every entry of a list in its order, names and non-words too, and how the file was read."""
    name = files.name_of(path)
    text, assumed = files.decode(files.read_bytes(path), name, encoding=encoding)
    texts, notes = _entries_in(unwrapped(unicodedata.normalize("NFKC", text)), name)
    bare = filter(None, (re.sub(_AROUND_A_WORD, "", entry[:200]) for entry in texts))
    entries = [normalize(entry, fold_accents=fold_accents, language=language) for entry in bare]
    if not entries:
        raise InputError(f"{name} holds no words", "give a list with one word a line")
    return entries, Report(
        layout="in order", left_out={}, assumed_encoding=assumed, notes=(*notes,)
    )


def _entries_in(text: str, name: str) -> tuple[list[str], list[str]]:
    """The entries, and notes. Unlike in a dictionary, no entry may be lost to a guess."""
    lines = [re.sub(_BULLET, "", line) for line in text.split("\n") if line.strip(_EMPTY)]
    lines = [line for line in lines if line.strip() and not line.startswith("#")]
    headings = [line for line in lines if re.fullmatch(_HEADING, line[:200].strip(_EMPTY))]
    lines = [*filterfalse(set(headings).__contains__, lines)]
    top = [line.strip(_EMPTY + '"') for line in lines[:-1][:_TITLE_ROWS]]
    row = next((n for n, line in enumerate(top) if _is_heading(line) or line.isalpha()), None)
    if row is not None and _is_heading(top[row]):  # what stands above it is a title
        headings, lines = headings + lines[: row + 1], lines[row + 1 :]
    names = _first_names(lines)
    lines = [re.sub(_CELL, lambda cell: names.get(cell[0].strip(), cell[0]), one) for one in lines]
    entries, titles = _listed_in(lines, name)
    headings += titles
    notes = [f"took {listed(map(quoted, headings), most=6)} for a heading"] * bool(headings)
    notes += [f"kept just the first name of {listed(map(quoted, names), most=2)}"] * bool(names)
    return entries, notes


def _first_names(lines: list[str]) -> dict[str, str]:
    """For each full name, where most lines have one, and for each name with an initial."""
    cells = (cell.strip() for line in lines for cell in re.findall(_CELL, line))
    names = [cell for cell in cells if _is_full_name(cell)]
    if 2 * len(names) <= len(lines) or len(names) < 2:
        names = [name for name in names if re.fullmatch(r"\S+ \w\.?", name)]
    return {name: name.split()[0] for name in names}


def _is_full_name(cell: str) -> bool:
    parts = cell.split()
    if not 2 <= len(parts) <= _MOST_NAMES or re.search(_NOT_OF_A_NAME, cell):
        return False
    return parts[0][0].isupper() and parts[0][-1].islower() and parts[-1][0].isupper()


def _listed_in(lines: list[str], name: str) -> tuple[list[str], list[str]]:
    """The entries of a list or a table, and its titles."""
    lone = [line for line in lines if re.fullmatch(r"[^\s,;|]+[,;]?", line.strip())]
    if 2 * len(lone) >= len(lines) and not re.match(r"\s*[\[{<]", "".join(lines)):
        return [entry for line in lines for entry in re.split("[,;\t]", line)], []
    cells = (re.split("[,;\t]", line) for line in lines[:_TITLE_ROWS])
    is_header = [any(_is_heading(cell.strip(' "')) for cell in row) for row in cells]
    top = is_header.index(True) if True in is_header else 0
    headings, lines = lines[:top], lines[top:]
    lines = [re.sub(r"(?<=, )(\w+),? (?:and|&) ", r"\1, ", line) for line in lines]
    found = find_entries("\n".join(lines), name, name.lower().endswith((".csv", ".tsv")))
    return found.texts, headings + lines[: found.titles]


def as_entries(given: Iterable[str], language: str | None) -> list[str]:
    """What a `given` argument means: entries, or one string of them."""
    entries = given.replace(",", " ").split() if isinstance(given, str) else given
    return [normalize(entry.strip(), language=language) for entry in entries]


def class_list(given: Iterable[str], language: str | None) -> list[str]:
    """Entries that are each to have a puzzle."""
    entries = as_entries(given, language)
    if len(entries) > limits.EACH_WORDS:
        cause = f"{len(entries):,} words are too many for a puzzle each"
        raise InputError(cause, f"keep to the limit of {limits.EACH_WORDS:,}")
    return entries


def unkind_in(words: WordList) -> tuple[str, ...]:
    """Words, and beginnings of words, that would tease a pupil if they stood beside a name."""
    return tuple(data_words(f"unkind-{words.language or ENGLISH}.txt"))


def for_each(
    entries: Iterable[str], make: Callable[[str], Made], skipped: Skipped | None
) -> Iterator[Made]:
    """What is made of each word. An error goes to `skipped`, or without that is raised."""
    for entry in entries:
        try:
            made = make(_one_word(entry))
        except LetterloomError as error:
            check_deadlines()  # the end of all the work is not one word's fault
            if skipped is None:
                raise
            skipped(error)
        else:
            yield made


def _one_word(entry: str) -> str:
    if odd := next((character for character in entry if not is_letter(character)), ""):
        what = _MARKS.get(odd, f"{quoted(odd)}, which is not a letter")
        raise InputError(printable(f"{capitals(entry[:80])} has {what}"), "use letters only")
    return parse_word(entry)
