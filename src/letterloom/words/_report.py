"""How a list's file is to be read, and how it was."""

from __future__ import annotations

from letterloom._base.frozen import FrozenDict
from letterloom._base.lazy import typing
from letterloom._base.record import Record


class Reading(Record):
    is_sheet: bool
    keep_capitals: bool
    fold_accents: bool
    encoding: str | None
    language: str | None


class Report(Record):
    """What was understood from a file: its layout, and how many entries were left out, by cause.

    `assumed_encoding` is empty unless it had to be guessed. `notes` say what else was assumed.
    """

    layout: str
    left_out: dict[str, int]
    assumed_encoding: str = ""
    notes: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, typing.Any]:
        return {
            "layout": self.layout,
            "left_out": dict(self.left_out),
            "assumed_encoding": self.assumed_encoding,
            "notes": list(self.notes),
        }


def report_fields(report: Report) -> list[str]:
    """The report as texts without tabs, for the cache. JSON would take longer to import."""
    causes = [text for cause, count in report.left_out.items() for text in (cause, str(count))]
    return [report.layout, report.assumed_encoding, "|".join(report.notes), *causes]


def report_from(fields: list[str]) -> Report:
    layout, encoding, notes, *causes = fields
    return Report(
        layout=layout,
        left_out=FrozenDict(zip(causes[::2], map(int, causes[1::2]), strict=True)),
        assumed_encoding=encoding,
        notes=tuple(filter(None, notes.split("|"))),
    )
