"""How a list's file is to be read, and how it was."""

from dataclasses import asdict, dataclass, field
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Reading:
    is_sheet: bool
    keep_capitals: bool
    fold_accents: bool
    encoding: str | None
    language: str | None


@dataclass(frozen=True, kw_only=True)
class Report:
    """What was understood from a file: its layout, and how many entries were left out, by cause.

    `assumed_encoding` is empty unless it had to be guessed. `notes` say what else was assumed.
    """

    layout: str
    left_out: dict[str, int] = field(hash=False)
    assumed_encoding: str = ""
    notes: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"notes": list(self.notes)}
