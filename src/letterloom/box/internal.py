"""What `box` offers the other packages beyond its API. Private: any release may change it."""

from letterloom._base.lazy import lazy_exports
from letterloom.box._formats.geometry import Arrangement, Point, arrange, between
from letterloom.box._model.box import MIN_LENGTH, options_of
from letterloom.box._model.rules import follow_legal
from letterloom.box._solving.filters import MEMORY_LIMIT, Filters, keywords
from letterloom.box._solving.optimizer import ORDERS
from letterloom.box._solving.solve import TIME_LIMIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from letterloom.box._formats.export import render, save
    from letterloom.box._formats.reading import parse_puzzle
    from letterloom.box._play.suggestions import an_answer, best_in_known_words, suggest
    from letterloom.box._solving.listing import fewest_words_and_pairs

__all__ = [
    "MEMORY_LIMIT",
    "MIN_LENGTH",
    "ORDERS",
    "TIME_LIMIT",
    "Arrangement",
    "Filters",
    "Point",
    "an_answer",
    "arrange",
    "best_in_known_words",
    "between",
    "fewest_words_and_pairs",
    "follow_legal",
    "keywords",
    "options_of",
    "parse_puzzle",
    "render",
    "save",
    "suggest",
]  # fmt: skip
__getattr__, __dir__ = lazy_exports(
    __name__,
    {
        "_formats.export": ["render", "save"],
        "_formats.reading": ["parse_puzzle"],
        "_play.suggestions": ["an_answer", "best_in_known_words", "suggest"],
        "_solving.listing": ["fewest_words_and_pairs"],
    },
)
