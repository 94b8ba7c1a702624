"""What the surveys share: where to run, where to keep progress, and where to write results."""

import argparse
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from letterloom._base import cache
from letterloom._base.documents import header, to_json
from letterloom._base.files import check_place
from letterloom.cli import _options
from letterloom.cli._out_files import check_out, write_out
from letterloom.cli._output import note, print_json
from letterloom.cli._progress import progress_bar
from letterloom.survey import BoxCensus, ExactCensus, SquareCensus, run
from letterloom.survey.internal import Survey, as_begun, name_of_checkpoint

Census = TypeVar("Census", BoxCensus, ExactCensus, SquareCensus)


def add_running(parser: argparse.ArgumentParser) -> None:
    _options.add_json(parser)
    _options.add_out(parser, (".json", ".csv", ".svg", ".png"), "the results as data or as a plot")
    group = parser.add_argument_group("running")
    group.add_argument("--checkpoint", metavar="FILE", help="default: one in the cache folder")
    workers = _options.whole_number(1, 1024)
    group.add_argument("--workers", type=workers, metavar="N", help="default: one for each core")
    group.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")


def run_and_write(survey: Survey[Census], args: argparse.Namespace) -> Census:
    check_place(args.checkpoint or "")
    for path in args.out:
        check_out(path, args, to_json(header("box-census", 1)) * path.lower().endswith(".json"))
    if as_begun(survey, args.checkpoint) is not survey:
        note("The checkpoint was made with edition 1 of the built-in list, so this run uses that.")
    with _news_of_the_cluster(), progress_bar("Surveying") as progress:
        census = run(
            survey,
            checkpoint=args.checkpoint or _usual_checkpoint(survey),
            workers=args.workers,
            scheduler=args.scheduler,
            progress=progress,
        )
    write_out({path: _contents(census, path) for path in args.out}, args)
    if args.json:
        print_json(census.to_dict())
    return census


def _contents(census: Census, path: str) -> str | bytes:
    match path.lower().rpartition(".")[2]:
        case "json":
            return to_json(census.to_dict())
        case "csv":
            return census.to_csv()
        case "svg":
            return census.plot().to_svg()
    return census.plot().to_png()


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        note(record.getMessage())


@contextmanager
def _news_of_the_cluster() -> Iterator[None]:
    log, notes = logging.getLogger("letterloom.survey"), _Notes()
    log.setLevel(logging.INFO)
    log.addHandler(notes)
    try:
        yield
    finally:
        log.removeHandler(notes)


def _usual_checkpoint(survey: Survey[object]) -> str | None:
    folder = os.path.join(cache.folder(), "surveys")
    with suppress(OSError):
        os.makedirs(folder, exist_ok=True)
    if os.path.isdir(folder) and os.access(folder, os.W_OK):
        return os.path.join(folder, name_of_checkpoint(survey))
    note("The cache folder cannot be written, so this run cannot be resumed; name a --checkpoint.")
    return None
