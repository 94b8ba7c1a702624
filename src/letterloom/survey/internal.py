"""What `survey` offers the other packages beyond its API. Private: any release may change it."""

from letterloom.survey._census import percent
from letterloom.survey._run import as_begun, name_of_checkpoint
from letterloom.survey._squares import SHARDS
from letterloom.survey._survey import Survey

__all__ = [
    "SHARDS", "Survey", "as_begun", "name_of_checkpoint", "percent",
]  # fmt: skip
