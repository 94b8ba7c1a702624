"""Finding the entries in a word list, however it is laid out."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from letterloom._base.documents import held_by, parse_json, unwrapped
from letterloom._base.errors import InputError
from letterloom._base.text import quoted
from letterloom.words._letters import is_word

_SAMPLE = 400
_TITLE_LINES = 12
_PHRASE = 3  # words, as in Rio de Janeiro
_WORD_HEADINGS = {
    "word", "words", "entry", "term", "lemma", "headword", "wort", "mot", "palabra",
    "name", "names", "first name", "forename", "spelling", "spellings",
}  # fmt: skip
_NUMBER_HEADINGS = {
    "level": "level",
    "rank": "rank",
    "freq|count|occurr|zipf|häuf|prob": "frequency",
}
_FILLERS = {"a", "an", "the", "of", "to", "or", "in", "that", "with", "for", "noun", "verb"}
_COMMENT = re.compile(r"^[ \t]*(?:#|//|;;|%).*|[ \t]#.*", re.MULTILINE)
_BULLET = re.compile(r"(?:[-*•]|\d+[.)])\s+")
_WITH_AFFIX_FLAGS = re.compile(r"[^\s/,;]+/[^\s/]+(?:\s|$)")
_DICTIONARY_MARKS = "%!+^&=<~#"  # with which the 12dicts lists end some entries
_DEFINITION = re.compile(r"[^\s:]+(?::\s*|\s+[-–—=(\[<{])")
NUMBER = re.compile(r"[-+]?[.,]?\d[\d.,'’ \u00a0\u202f]{0,40}(?:[eE][-+]?\d{1,3})?%?")
_ENOUGH = 20  # numbers to judge their spread by


@dataclass(frozen=True, kw_only=True)
class Entries:
    """The raw entries of a file, each with a number if a column has this `meaning`."""

    texts: list[str]
    layout: str
    titles: int = 0
    numbers: Sequence[float | None] = ()
    meaning: str = ""
    notes: tuple[str, ...] = ()


def find_entries(text: str, name: str, is_sheet: bool) -> Entries:
    text = unwrapped(text).strip("\n ").replace("−", "-")
    if re.match(r'\[\s*["{\[\]]|\{\s*["}]', text):
        return _from_json(text, name)
    if re.match(r"<(!doctype|html|head|body|\?xml)", text, re.IGNORECASE):
        raise InputError(f"{name} is a web page, not a word list", "download the list itself")
    if any(mark in text for mark in "#/;%"):
        text = _COMMENT.sub("", text)
    lines = list(filter(str.strip, text.split("\n")))
    if _is_hunspell(lines):
        raise InputError(
            f"{name} is only half of a Hunspell dictionary",
            "give the path of a .dic file that has its .aff file beside it",
        )
    if _most(lines, lambda line: _BULLET.match(line.lstrip())):
        lines = [_BULLET.sub("", line, count=1) for line in lines]
    for delimiter in "\t;,|":
        if _most(lines, partial(_is_row, delimiter=delimiter)):
            return _from_table(_split_cells(lines, delimiter), delimiter, name)
    if _most(lines, lambda line: len(line.split()) > 1 or _DEFINITION.match(line)):
        return _from_phrases(lines, _opening_paragraph(text), name)
    return _from_column(lines, is_sheet)


def _sample(items: Sequence[str]) -> Sequence[str]:
    """Evenly spread items, from after the place where a title would be."""
    body = items[min(_TITLE_LINES, len(items) // 2) if len(items) > 4 else 0 :]
    return body[:: max(1, len(body) // _SAMPLE)]


def _most(items: Sequence[str], holds: Callable[[str], object], share: float = 0.5) -> bool:
    sample = _sample(items)
    return sum(bool(holds(item)) for item in sample) > share * len(sample)


def _is_row(line: str, delimiter: str) -> bool:
    """Whether the delimiter parts cells, and is not just punctuation in a definition."""
    first, found, _ = line.strip(" ").partition(delimiter)
    cells = line.split(delimiter)
    are_phrases = len(cells) > 2 and all(len(cell.split()) <= _PHRASE for cell in cells)
    return bool(found) and (len(first.split()) <= 1 or (are_phrases and not _is_definition(line)))


def _is_hunspell(lines: list[str]) -> bool:
    """Its stems, or its affixes."""
    is_counted = bool(lines) and lines[0].strip().isdecimal()
    are_stems = _most(lines, _WITH_AFFIX_FLAGS.match, share=0.02 if is_counted else 0.3)
    return are_stems or _most(lines, lambda line: line.startswith(("SFX ", "PFX ")), share=0.3)


def _unmarked(entry: str) -> str:
    word = entry.rstrip(_DICTIONARY_MARKS)
    return word if len(word) > 1 and word.islower() else entry  # not C++, nor a title's Enjoy!


def _from_column(lines: list[str], is_sheet: bool) -> Entries:
    entries = list(map(str.strip, lines))
    if not set(_DICTIONARY_MARKS).isdisjoint([entry[-1] for entry in entries]):
        entries = list(map(_unmarked, entries))
    if _most(entries, lambda entry: entry[0] in "\"'" and entry[0] == entry[-1]):
        entries = [entry.strip("\"' ") for entry in entries]
    titles = 0
    prose = [n for n, entry in enumerate(entries[:_TITLE_LINES]) if re.search(r"[\s:/=]", entry)]
    for seen, number in enumerate(prose, 1):
        # A lone word among the lines of a title is part of it.
        if 2 * seen > number + 1 and (prose[0] == 0 or entries[0].istitle()):
            titles = number + 1
    if _has_heading(entries[titles : titles + 50], is_sheet):
        titles += 1
    return Entries(texts=entries[titles:], layout="one word a line", titles=titles)


def _has_heading(entries: list[str], is_sheet: bool) -> bool:
    if len(entries) < 3:
        return False
    first, *rest = entries
    if first.istitle() and all(map(str.isupper, rest)):
        return True
    stands_out = rest == sorted(rest) and first.lower() > rest[0].lower()
    return first.lower() in _WORD_HEADINGS and (is_sheet or stands_out)


def _split_cells(lines: list[str], delimiter: str) -> list[list[str]]:
    try:
        ended = (line.strip(" ") + "\n" for line in lines)
        rows = list(csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:  # the quotation marks are stray ones, so each line is a row
        rows = [[cell.strip().strip('"') for cell in line.split(delimiter)] for line in lines]
    return [cells for row in rows if any(cells := [cell.strip() for cell in row])]


def _from_table(rows: list[list[str]], delimiter: str, name: str) -> Entries:
    width = max(map(len, rows), default=0)
    if width > 50 or (len(rows) == 1 and not any(map(NUMBER.fullmatch, rows[0]))):
        return _from_word_rows(rows)
    columns = [[row[c] if c < len(row) else "" for row in rows] for c in range(width)]
    numeric = [c for c in range(width) if _most(columns[c], NUMBER.fullmatch)]
    wordy = [c for c in range(width) if _most(columns[c], _is_one_word)]
    header = _header_row(rows, numeric)
    if (
        not numeric
        and header >= 0
        and len(wordy) > 1
        and rows[header][0].lower() not in _WORD_HEADINGS
    ):
        header = header if "".join(rows[header]) != "".join(rows[header]).lower() else -1
    headings = [cell.lower() for cell in rows[header]] if header >= 0 else []
    named = [c for c, heading in enumerate(headings) if heading in _WORD_HEADINGS]
    varied = [c for c in wordy if 2 * len(set(columns[c])) > len(rows)]
    if len(named or varied) > 1:
        is_wide = width > max(len(rows), _PHRASE)
        if not (named or numeric) and (is_wide or _is_sorted(rows)):
            return _from_word_rows(rows)
        raise InputError(
            f"{name} has several columns of words, as in {quoted(', '.join(rows[-1]))}",
            'head just the right one "word"',
            "give one word a line to use them all",
        )
    chosen = [*named, *varied, *wordy, 0][0]
    texts = columns[chosen][header + 1 :] if columns else []
    column, meaning = _number_column(columns, numeric, headings, chosen)
    numbers = [] if column is None else parse_numbers(columns[column][header + 1 :])
    notes: tuple[str, ...] = ()
    if numbers and not meaning:
        meaning = guess_meaning(numbers)
        notes = (f"took the numbers for {meaning}; head the column rank or frequency to choose",)
        # A crossword list's `word;score` rates a word as fill, which is not its familiarity.
        if delimiter == ";" and meaning != "rank" and not _are_logarithms(numbers):
            numbers, meaning = [], ""
    if numeric and not meaning:
        notes = ("ignored the numbers; head their column rank or frequency to use them",)
    return Entries(
        texts=list(filter(None, texts)),
        layout=f"a table of words, each with its {meaning}" if meaning else "a table",
        titles=header + 1,
        numbers=[number for text, number in zip(texts, numbers, strict=False) if text],
        meaning=meaning,
        notes=notes,
    )


def _are_logarithms(numbers: list[float | None]) -> bool:
    return 2 * sum(number is not None and number < 0 for number in numbers) > len(numbers)


def _is_sorted(rows: list[list[str]]) -> bool:
    """Words in alphabetical order from row to row are one list, however they are spaced."""
    words = [word.casefold() for row in rows for word in row if word]
    return len(rows) > 1 and words == sorted(words)


def _is_one_word(cell: str) -> bool:
    return cell[:1].isalpha() and " " not in cell


def _header_row(rows: list[list[str]], numeric: list[int]) -> int:
    """The last row before the data, or -1."""
    top = rows[:_TITLE_LINES]
    if numeric:
        has_numbers = [any(map(NUMBER.fullmatch, row)) and len(row) > 1 for row in top]
        top = top[: has_numbers.index(True) if True in has_numbers else 0]
    for number, row in enumerate(top):
        if _WORD_HEADINGS.intersection(map(str.lower, row)):
            return number
        if not numeric and any(map(is_word, row)) and len(row) > 1:
            break
    return len(top) - 1 if numeric else -1


def _number_column(
    columns: list[list[str]], numeric: list[int], headings: list[str], words: int
) -> tuple[int | None, str]:
    """The column that rates the words, if any, and its meaning if its heading gives one."""
    for pattern, meaning in _NUMBER_HEADINGS.items():
        for column in numeric:
            if column < len(headings) and re.search(pattern, headings[column]):
                return column, meaning
    if sum(map(bool, headings)) > 1:  # a lone cell is a title
        return next((c for c in numeric if _are_logarithms(parse_numbers(columns[c]))), None), ""
    counts = [c for c in numeric if c > words or columns[c][1:3] not in (["1", "2"], ["2", "3"])]
    return counts[0] if counts else None, ""


def _opening_paragraph(text: str) -> int:
    """How many lines stand before the only gap in the text, if they are few enough for a title."""
    first, *others = re.split(r"\n\s*\n", text.strip(), maxsplit=2)
    lines = first.count("\n") + 1
    is_title = len(others) == 1 and lines <= min(_TITLE_LINES, others[0].count("\n") // 2)
    return lines if is_title else 0


def _from_phrases(lines: list[str], paragraph: int, name: str) -> Entries:
    rows = [line.split() for line in lines]
    if _most(lines, lambda line: len(line.split()) <= 4 and any(map(NUMBER.match, line.split()))):
        return _from_table(rows, " ", name)
    heads = [re.split(r"[:=]", row[0])[0].rstrip(",.") for row in rows]
    if _most(heads, lambda head: head.lower() in _FILLERS, share=0.1) and len(heads) > 20:
        raise InputError(f"{name} reads as prose, not as a list", "give one word a line")
    if _most(lines, _is_definition, share=0.3):
        titles = paragraph or _titles(lines, lambda line: _style(line) == _style(lines[-1]))
        return Entries(texts=heads[titles:], layout="words with definitions", titles=titles)
    body = lines[paragraph:]
    has_fillers = _most(body, lambda line: _FILLERS.intersection(line.split()[1:]), share=0.3)
    may_define = has_fillers or (len(heads) >= 8 and heads == sorted(heads))
    if (may_define or _may_be_phrases(body)) and not _is_sorted(rows[paragraph:]):
        other = "a definition" if may_define else "one phrase"
        example = next(
            line for line in reversed(lines) if len(line.split()) > 1 or line == lines[0]
        )
        raise InputError(
            f"{name} has lines like {quoted(example)}, which may be several words or {other}",
            "give one word a line",
            "put a colon before each definition" if may_define else "leave out a phrase's spaces",
        )
    return _from_word_rows(rows, paragraph)


def _may_be_phrases(lines: list[str]) -> bool:
    """Pairs of words may be, and so may a few with capitals, as in a name."""

    def is_short(line: str) -> bool:
        words = len(line.split())
        is_name = line.strip()[0].isupper() and not line.isupper() and words <= _PHRASE + 1
        return is_name or (words < _PHRASE and len(lines) > 1) or "," in line.rstrip(", ")

    return _most(lines, is_short)


def _is_definition(line: str) -> bool:
    head, *rest = line.split()
    changes_case = head.isupper() and any(map(str.islower, rest))
    return bool(_DEFINITION.match(line.strip()) or changes_case)


def _style(line: str) -> tuple[bool, bool, bool]:
    head = line.split()[0]
    return head.isupper(), head.islower(), head.endswith(":")


def _from_word_rows(rows: list[list[str]], paragraph: int = 0) -> Entries:
    lines = [" ".join(row) for row in rows]
    usual = Counter(map(_style, " ".join(_sample(lines)).split())).most_common(1)[0][0]

    def is_body(line: str) -> bool:
        """One odd entry in a long row is a name or a slip, and does not make it a title."""
        odd = [not is_word(word) or _style(word) != usual for word in line.split()]
        return 6 * sum(odd) <= len(odd) and not (odd[0] and line.endswith((".", ":", "!")))

    titles = paragraph or _titles(lines, is_body)
    texts = [cell for row in rows[titles:] for cell in row if cell]
    return Entries(texts=texts, layout="several words a line", titles=titles)


def _titles(lines: list[str], is_body: Callable[[str], bool]) -> int:
    return next((n for n, line in enumerate(lines[:_TITLE_LINES]) if is_body(line)), 0)


def _from_json(text: str, name: str) -> Entries:
    value = parse_json(text, name)
    held = held_by(value)
    if isinstance(value, dict):
        lists = [item for item in value.values() if isinstance(item, list)]
        if not lists and all(type(item) in (int, float) for item in value.values()):
            numbers = [to_float(str(item)) for item in value.values()]
            counts = numbers if len(set(numbers)) > 1 else []
            meaning = guess_meaning(counts)
            layout = f"JSON, each word with its {meaning}" if counts else "JSON"
            return Entries(texts=list(value), layout=layout, numbers=counts, meaning=meaning)
        # A puzzle's only list is its solution, which nobody means as a word list.
        only_list = lists[0] if len(lists) == 1 and not held else None
        value = value.get("words", value.get("dictionary", only_list))
    if isinstance(value, list):
        texts = [item.get("word") if isinstance(item, dict) else item for item in value]
        if all(isinstance(item, str | None) for item in texts):
            return Entries(texts=[item.strip() for item in texts if item], layout="JSON")
    what = f"holds {held}," if held else "is JSON but"
    raise InputError(f"{name} {what} not a list of words", 'give one like ["cat", "dog"]')


def parse_numbers(cells: list[str]) -> list[float | None]:
    """One column has one style: a mark that is always followed by three digits groups them."""
    cells = [re.sub(r"['’\s%]", "", cell) if NUMBER.fullmatch(cell) else "" for cell in cells]
    for mark in ".,":
        grouped = re.compile(rf"[-+]?[1-9]\d{{0,2}}(?:\{mark}\d{{3}})+(?:[^\d{mark}]\d+)?")
        if all(grouped.fullmatch(cell) for cell in cells if mark in cell):
            cells = [cell.replace(mark, "") for cell in cells]
    return [to_float(cell.replace(",", ".")) for cell in cells]


def to_float(text: str) -> float | None:
    try:
        return max(-1e300, min(float(text), 1e300))
    except ValueError:
        return None


def guess_meaning(column: Iterable[float | None]) -> str:
    """Ranks are whole, start near 1, spread evenly and seldom tie. Frequencies pile up low down."""
    numbers = [number for number in column if number is not None]
    rising = sorted(numbers)
    if len(numbers) < 2 or numbers == rising[::-1] or not all(map(float.is_integer, numbers)):
        return "frequency"
    # The largest may be a total, so it is left out of the judgement.
    least, median, high = rising[0], rising[len(rising) // 2], rising[-2]
    distinct = len(set(numbers)) / len(numbers)
    if len(numbers) < _ENOUGH:
        are_ranks = distinct == 1 and least >= 0 and max(median, high) <= len(numbers) + 1
    else:
        are_ranks = (distinct > 0.9 or numbers == rising) and 0 <= 5 * least <= high <= 10 * median
    return "rank" if are_ranks else "frequency"
