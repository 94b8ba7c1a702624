"""A short list whose order matters, such as a week's spellings, and one result for each entry.

The rule that reads it is data/class-lists.toml, which the Make page follows too.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import TypeVar

from letterloom._base import files, limits
from letterloom._base.deadline import check_deadlines
from letterloom._base.documents import Document
from letterloom._base.errors import InputError, LetterloomError
from letterloom._base.text import listed, printable, quoted
from letterloom.words._data import data_table
from letterloom.words._letters import capitals, is_letter, normalize, parse_word
from letterloom.words._reading import Report

Made = TypeVar("Made")
Skipped = Callable[[LetterloomError], object]  # the error's cause names the entry

_MARKS = {" ": "a space", "-": "a hyphen", "'": "an apostrophe", "’": "an apostrophe"}
_NOTES = {
    "heading": "took {} for a heading",
    "column": "passed over what is under {}",
    "word": "kept just the word of {}",
    "first-name": "kept just the first name of {}",
}
_REFUSALS = {
    "not-a-list": ("is not a plain list", "give one word a line"),
    "columns": ("has several columns", 'head the right one "Name" or "Word", or give one a line'),
    "phrases": ("has lines that may be several words or one phrase", "give one word a line"),
}


def read_entries(
    path: files.StrPath,
    *,
    fold_accents: bool = False,
    encoding: str | None = None,
    language: str | None = None,
    most: int | None = None,
) -> tuple[list[str], Report]:
    """Every entry of a list in its order, names and non-words too, and how the file was read.

    A file that is far too long for the `most` entries that are wanted is refused unread.
    """
    name, rule = files.name_of(path), list_rule()
    text, assumed = files.decode(files.read_bytes(path), name, encoding=encoding)
    if most and len(text) > most * rule["characters_an_entry"]:
        raise InputError(f"{name} is too long", f"keep to the limit of {most:,} words")
    noted: dict[str, list[str]] = defaultdict(list)
    text = _rewritten(unicodedata.normalize("NFKC", text) + "\n", rule["tidying"], noted, name)
    text = _rewritten(_chosen_columns(text, rule, noted), rule["reading"], noted, name)
    lines = filter(None, text.split("\n"))
    entries = [normalize(line, fold_accents=fold_accents, language=language) for line in lines]
    if not entries:
        raise InputError(f"{name} holds no words", "give a list with one word a line")
    notes = [_NOTES[kind].format(listed(map(quoted, noted[kind]), most=6)) for kind in noted]
    return entries, Report(
        layout="in order", left_out={}, assumed_encoding=assumed, notes=(*notes,)
    )


@cache
def list_rule() -> Document:
    """The rule with its patterns written out, so that JavaScript can use them as they are."""
    rule = data_table("class-lists.toml")
    parts = rule.pop("parts")
    for name, words in rule.pop("words").items():
        choice = re.sub(r",\s+", "|", words).replace(" ", "[ _]?")
        parts[name] = re.sub(r"[^\W_]", lambda letter: f"[{letter[0]}{letter[0].upper()}]", choice)

    def written_out(pattern: str) -> str:
        return re.sub(r"<(\w+)>", lambda part: f"(?:{written_out(parts[part[1]])})", pattern)

    for step in rule["tidying"] + rule["reading"]:
        step.update(find=written_out(step["find"]), when=written_out(step.get("when", "")))
    columns = [*map(written_out, rule["columns"])]
    return rule | {"header": written_out(rule["header"]), "columns": columns}


def _rewritten(text: str, steps: list[Document], noted: dict[str, list[str]], name: str) -> str:
    for step in steps:
        if not re.search(step["when"], text, re.MULTILINE):
            continue
        pattern = re.compile(step["find"], re.MULTILINE)
        found = [match[0].strip() for match in pattern.finditer(text)]
        if not found or (step.get("mostly") and 2 * len(found) <= max(2, text.count("\n"))):
            continue
        if "refuse" in step:
            cause, remedy = _REFUSALS[step["refuse"]]
            raise InputError(f"{name} {cause}, as in {quoted(found[0])}", remedy)
        if "note" in step:
            noted[step["note"]] += "\n".join(found).split("\n")
        text = pattern.sub(step.get("put", "").replace("$", "\\"), text)
    return text


def _chosen_columns(text: str, rule: Document, noted: dict[str, list[str]]) -> str:
    """Of a table with a header, the cells that hold entries, one a line below their heading."""
    if not (header := re.match(rule["header"], text, re.MULTILINE)):
        return text
    gap = next(gap for gap in "\t;|," if gap in header[2])
    lines = text[len(header[1]) :].split("\n")
    top, *rows = (re.findall(f'[{gap}] ?("(?:[^"]|"")*"|[^{gap}]*)', gap + line) for line in lines)
    top = [cell.strip(' ":') for cell in top]
    kinds = ([n for n, cell in enumerate(top) if re.match(kind, cell)] for kind in rule["columns"])
    if not (chosen := next(filter(None, kinds), None)):
        return text
    noted["heading"] += header[1].splitlines()
    if others := [cell for n, cell in enumerate(top) if cell and n not in chosen]:
        noted["column"] += others
    cells = [row[n] for n in chosen for row in rows if n < len(row)]
    return "".join(f"{cell}\n" for cell in [f"{top[chosen[0]]}:", *cells])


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
