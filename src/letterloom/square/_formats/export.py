"""Writing puzzles out."""

import datetime
from collections.abc import Sequence
from pathlib import Path

from letterloom._base.documents import Document, header, to_json
from letterloom._base.errors import InputError
from letterloom._base.files import StrPath, name_of, write_atomically
from letterloom._base.text import listed, quoted
from letterloom.square._formats import csv, nyt
from letterloom.square._formats.drawing import draw
from letterloom.square._formats.pdf import to_pdf
from letterloom.square._formats.reading import COLLECTION, VERSION
from letterloom.square._model.puzzle import Puzzle

TEXT_FORMATS = ("json", "connections", "csv", "text")
FORMATS = (*TEXT_FORMATS, "svg", "png", "pdf")
_ONE_A_FILE = ("connections", "svg", "png")
_BY_SUFFIX = {f".{name}": name for name in FORMATS} | {".txt": "text"}


def export(
    puzzles: Puzzle | Sequence[Puzzle], format: str = "json", *, date: datetime.date | None = None
) -> str:
    """Puzzles as text: `json`, `connections`, `csv`, or `text` to paste into a Connections maker.

    Connections JSON holds one puzzle, and a `date` that is today's by default.
    """
    puzzles = _as_list(puzzles)
    match format:
        case "json":
            return to_json(collection(puzzles) if puzzles[1:] else puzzles[0].to_dict())
        case "connections" if not puzzles[1:]:
            day = date or datetime.date.today()
            return to_json(nyt.write(puzzles[0], number=day.toordinal(), date=str(day)))
        case "connections":
            raise InputError("Connections JSON holds one puzzle", "save them as numbered files")
        case "csv":
            return csv.write(puzzles)
        case "text":
            return "\n".join(f"{puzzle.board}\n" for puzzle in puzzles)
    raise InputError(
        f"there is no text format {quoted(format)}", f"use {listed(TEXT_FORMATS, 'or')}"
    )


def save(
    puzzles: Puzzle | Sequence[Puzzle],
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
    files = files_for(_as_list(puzzles), Path(path), format, answers, date)
    for target, content in files.items():
        write_atomically(target, content)
    return list(files)


def files_for(
    puzzles: list[Puzzle], path: Path, format: str | None, answers: bool, date: datetime.date | None
) -> dict[Path, str | bytes]:
    format = choose_format(path, format)
    files = {path: puzzles}
    if format in _ONE_A_FILE and puzzles[1:]:
        digits = len(str(len(puzzles)))
        files = {
            path.with_stem(f"{path.stem}-{number:0{digits}}"): [puzzle]
            for number, puzzle in enumerate(puzzles, 1)
        }
    first_day = (date or datetime.date.today()).toordinal()
    days = (min(first_day + offset, datetime.date.max.toordinal()) for offset in range(len(files)))
    return {
        target: render(contents, format, answers, datetime.date.fromordinal(day))
        for day, (target, contents) in zip(days, files.items(), strict=True)
    }


def format_of(path: StrPath) -> str | None:
    return _BY_SUFFIX.get(Path(path).suffix.lower())


def choose_format(path: Path, format: str | None) -> str:
    format = format or format_of(path)
    if format not in FORMATS or not path.name:
        raise InputError(
            f"cannot tell how to write {name_of(path)}",
            "end it in .json, .csv, .txt, .svg, .png or .pdf",
        )
    return format


def render(
    puzzles: Sequence[Puzzle], format: str, answers: bool, date: datetime.date | None
) -> str | bytes:
    match format:
        case "svg":
            return draw(puzzles[0], answers=answers).to_svg()
        case "png":
            return draw(puzzles[0], answers=answers).to_png()
        case "pdf":
            return to_pdf(puzzles)
    return export(puzzles, format, date=date)


def collection(puzzles: Sequence[Puzzle]) -> Document:
    return header(COLLECTION, VERSION) | {"puzzles": [puzzle.to_dict() for puzzle in puzzles]}


def _as_list(puzzles: Puzzle | Sequence[Puzzle]) -> list[Puzzle]:
    if several := [puzzles] if isinstance(puzzles, Puzzle) else list(puzzles):
        return several
    raise InputError("there is no puzzle to write")
