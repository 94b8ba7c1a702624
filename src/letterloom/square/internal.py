"""What `square` offers the other packages beyond its API. Private: any release may change it."""

from letterloom._base.lazy import lazy_exports
from letterloom.square._model.board import Spelling, changed, clue_rules, named, strictest_rules
from letterloom.square._model.puzzle import in_rows, words_for
from letterloom.square._model.rules import SIZES
from letterloom.square._solving.solve import MOST_GROUPINGS, TIME_LIMIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from letterloom.square._formats.export import (
        FORMATS,
        choose_format,
        collection,
        files_for,
        render,
    )
    from letterloom.square._formats.reading import Clues, understand, with_answer
    from letterloom.square._making.aiming import Aim, Setter, count_decoys, toughness
    from letterloom.square._making.variety import MEMORY, Variety, spelling_of
    from letterloom.square._play.reasoning import reasoner_for
    from letterloom.square._solving.find import FINDING_TIME_LIMIT

__all__ = [
    "FINDING_TIME_LIMIT", "FORMATS", "MEMORY", "MOST_GROUPINGS", "SIZES", "TIME_LIMIT", "Aim",
    "Clues", "Setter", "Spelling", "Variety", "changed", "choose_format", "clue_rules",
    "collection", "count_decoys", "files_for", "in_rows", "named", "reasoner_for", "render",
    "spelling_of", "strictest_rules", "toughness", "understand", "with_answer", "words_for",
]  # fmt: skip
__getattr__, __dir__ = lazy_exports(
    __name__,
    {
        "_play.reasoning": ["reasoner_for"],
        "_making.variety": ["MEMORY", "Variety", "spelling_of"],
        "_making.aiming": ["Aim", "Setter", "count_decoys", "toughness"],
        "_formats.export": ["FORMATS", "choose_format", "collection", "files_for", "render"],
        "_formats.reading": ["Clues", "understand", "with_answer"],
        "_solving.find": ["FINDING_TIME_LIMIT"],
    },
)
