"""A short list whose order matters, such as a week's spellings, and one result for each entry."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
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
_AROUND_A_WORD = r"""^(?:\d+[.)]|[-*•\s"“])+|[.,;:!*\s"”]+$"""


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
    text = unicodedata.normalize("NFKC", text)
    found = find_entries(text, name, name.lower().endswith((".csv", ".tsv")))
    bare = filter(None, (re.sub(_AROUND_A_WORD, "", entry[:200]) for entry in found.texts))
    entries = [normalize(entry, fold_accents=fold_accents, language=language) for entry in bare]
    if not entries:
        raise InputError(f"{name} holds no words", "give a list with one word a line")
    # A name such as Mary Jane can pass for a title, and no pupil should go missing unnoticed.
    lines = [line.strip() for line in unwrapped(text).split("\n") if line.strip(" \t,;")]
    notes = (f"took {listed(map(quoted, lines[: found.titles]))} for a heading",)
    return entries, Report(
        layout=found.layout, left_out={}, assumed_encoding=assumed, notes=notes * (found.titles > 0)
    )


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
