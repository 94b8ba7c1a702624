"""Writing puzzles as text or as files, in every format."""

import datetime
from pathlib import Path

from letterloom._base import wall_clock
from letterloom._base.documents import header, to_json
from letterloom._base.errors import InputError
from letterloom._base.files import StrPath, name_of, write_atomically
from letterloom._base.messages import in_its_language, message
from letterloom._base.text import listed, quoted
from letterloom.square._formats import csv, nyt
from letterloom.square._formats.drawing import Puzzles, as_list, draw, to_pdf
from letterloom.square._formats.reading import COLLECTION, VERSION
from letterloom.square._model.puzzle import PuzzleData

_TEXT_FORMATS = ("json", "connections", "csv", "text")
FORMATS = (*_TEXT_FORMATS, "svg", "png", "pdf")
_ONE_A_FILE = ("connections", "svg", "png")
_BY_SUFFIX = {f".{name}": name for name in FORMATS} | {".txt": "text"}


def export(puzzles: Puzzles, format: str = "json", *, date: datetime.date | None = None) -> str:
    """Puzzles as text: `json`, `connections`, `csv`, or `text` to paste into a Connections maker.

    Connections JSON holds one puzzle, and a `date` that is today's by default.
    """
    puzzles = as_list(puzzles)
    match format:
        case "json":
            documents = [puzzle.to_dict() for puzzle in puzzles]
            several = header(COLLECTION, VERSION) | {"puzzles": documents}
            return to_json(several if documents[1:] else documents[0])
        case "connections" if not puzzles[1:]:
            day = date or wall_clock.today()
            document = nyt.write(puzzles[0], number=day.toordinal(), date=str(day))
            return to_json(document | {"instructions": " ".join(_remarks(puzzles[0]))})
        case "connections":
            raise InputError("Connections JSON holds one puzzle", "save them as numbered files")
        case "csv":
            return csv.write(puzzles)
        case "text":
            return "\n".join(map(_as_text, puzzles))
    remedy = f"use {listed(_TEXT_FORMATS, 'or')}"
    raise InputError(f"there is no text format {quoted(format)}", remedy)


def _as_text(puzzle: PuzzleData) -> str:
    return "".join(f"# {remark}\n" for remark in _remarks(puzzle)) + f"{puzzle.board}\n"


@in_its_language
def _remarks(puzzle: PuzzleData) -> list[str]:
    """Elsewhere, players would look for categories. Nothing else there tells them the rule."""
    size = puzzle.board.size
    return [puzzle.rules.describe(), *[message("export-misfit", size=size)] * (size != 4)]


def export_files(
    puzzles: Puzzles,
    path: StrPath,
    format: str | None = None,
    *,
    answers: bool = False,
    date: datetime.date | None = None,
) -> dict[Path, str | bytes]:
    """The names and contents of the files that `save` would write."""
    puzzles, path, format = as_list(puzzles), Path(path), format or format_of(path)
    if format not in FORMATS or not path.name:
        cause = f"cannot tell how to write {name_of(path)}"
        raise InputError(cause, "end it in .json, .csv, .txt, .svg, .png or .pdf")
    if format not in _ONE_A_FILE:
        return {path: to_pdf(puzzles) if format == "pdf" else export(puzzles, format)}
    files: dict[Path, str | bytes] = {}
    for number, puzzle in enumerate(puzzles, 1):
        tag = f"-{number:0{len(str(len(puzzles)))}}" * (len(puzzles) > 1)
        name = path.with_stem(path.stem + tag)
        if format == "connections":
            day = (date or wall_clock.today()).toordinal() + number - 1
            dated = datetime.date.fromordinal(min(day, datetime.date.max.toordinal()))
            files[name] = export(puzzle, format, date=dated)
        else:
            picture = draw(puzzle, answers=answers)
            files[name] = picture.to_svg() if format == "svg" else picture.to_png()
    return files


def save(
    puzzles: Puzzles,
    path: StrPath,
    format: str | None = None,
    *,
    answers: bool = False,
    date: datetime.date | None = None,
) -> list[Path]:
    """Write puzzles in any format of `export`, or as `svg`, `png` or `pdf`; gives the files made.

    The default format comes from the file's ending. Formats that hold one puzzle get numbered
    files, with consecutive dates. `answers` makes an SVG or PNG the answer picture.
    """
    files = export_files(puzzles, path, format, answers=answers, date=date)
    for name, content in files.items():
        write_atomically(name, content)
    return list(files)


def format_of(path: StrPath) -> str | None:
    return _BY_SUFFIX.get(Path(path).suffix.lower())
