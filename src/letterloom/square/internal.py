"""What `square` offers the other packages beyond its API. Private: any release may change it."""

from letterloom._base.lazy import lazy_exports
from letterloom.square._model.board import changed, clue_rules, named
from letterloom.square._model.puzzle import in_rows
from letterloom.square._model.rules import SIZES
from letterloom.square._solving.solve import MOST_GROUPINGS, TIME_LIMIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from letterloom.square._formats.export import FORMATS, choose_format, collection, render
    from letterloom.square._formats.reading import Clues, understand, with_answer
    from letterloom.square._solving.find import FINDING_TIME_LIMIT

__all__ = [
    "FINDING_TIME_LIMIT",
    "FORMATS",
    "MOST_GROUPINGS",
    "SIZES",
    "TIME_LIMIT",
    "Clues",
    "changed",
    "choose_format",
    "clue_rules",
    "collection",
    "in_rows",
    "named",
    "render",
    "understand",
    "with_answer",
]  # fmt: skip
__getattr__, __dir__ = lazy_exports(
    __name__,
    {
        "_formats.export": ["FORMATS", "choose_format", "collection", "render"],
        "_formats.reading": ["Clues", "understand", "with_answer"],
        "_solving.find": ["FINDING_TIME_LIMIT"],
    },
)
