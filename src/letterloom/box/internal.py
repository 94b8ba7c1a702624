"""What `box` offers the other packages beyond its API. Private: any release may change it."""

from letterloom._base.lazy import lazy_exports
from letterloom.box._formats.geometry import Arrangement, Point, arrange, between
from letterloom.box._model.box import MIN_LENGTH, options_of
from letterloom.box._model.rules import follow_legal
from letterloom.box._solving.filters import MEMORY_LIMIT, Filters, keywords, parse_filters
from letterloom.box._solving.optimizer import ORDERS
from letterloom.box._solving.solve import TIME_LIMIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from letterloom.box._formats.archive import from_archive
    from letterloom.box._formats.drawing import box_marks
    from letterloom.box._formats.export import render
    from letterloom.box._formats.lines import solution_lines
    from letterloom.box._formats.reading import parse_puzzle
    from letterloom.box._making.arranging import Aim
    from letterloom.box._making.setter import Setter
    from letterloom.box._model.symmetry import number_of_layouts
    from letterloom.box._play.suggestions import an_answer, in_familiar_words, shortest, suggest
    from letterloom.box._solving.counting import count_with_cause, fewest_words_and_pairs
    from letterloom.box._solving.layouts import census_of_layouts, check_layouts_fit

__all__ = [
    "MEMORY_LIMIT", "MIN_LENGTH", "ORDERS", "TIME_LIMIT", "Aim", "Arrangement", "Filters", "Point",
    "Setter", "an_answer", "arrange", "between", "box_marks", "census_of_layouts",
    "check_layouts_fit", "count_with_cause", "fewest_words_and_pairs",
    "follow_legal", "from_archive", "in_familiar_words", "keywords", "number_of_layouts",
    "options_of", "parse_filters", "parse_puzzle", "render", "shortest", "solution_lines",
    "suggest",
]  # fmt: skip
__getattr__, __dir__ = lazy_exports(
    __name__,
    {
        "_formats.archive": ["from_archive"],
        "_formats.drawing": ["box_marks"],
        "_making.setter": ["Setter"],
        "_making.arranging": ["Aim"],
        "_formats.export": ["render"],
        "_formats.lines": ["solution_lines"],
        "_formats.reading": ["parse_puzzle"],
        "_play.suggestions": ["an_answer", "in_familiar_words", "shortest", "suggest"],
        "_model.symmetry": ["number_of_layouts"],
        "_solving.layouts": ["census_of_layouts", "check_layouts_fit"],
        "_solving.counting": ["count_with_cause", "fewest_words_and_pairs"],
    },
)
