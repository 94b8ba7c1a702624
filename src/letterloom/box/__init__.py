"""Letter Boxed on boxes of every shape: solve, check, hint, count, make, rate and draw.

A box may be given as a Box, as a Puzzle, or as text such as "AIE-RTK-MUL-BOH". The functions that
search take these keyword `filters`:

    words          a WordList; by default the puzzle's own, or else the built-in one
    played         the words played so far, which every solution then starts with
    ban, allow     words to leave out, and words to add
    include        words that a solution must have
    max_level      leave out words that are less familiar than this
    allow_blocked  use slurs and obscenities; by default, unless the list is the built-in one
    memory_limit   megabytes for the search's tables (1024)
"""

from letterloom._base.lazy import lazy_exports

TYPE_CHECKING = False
if TYPE_CHECKING:
    from letterloom.box._box import Box
    from letterloom.box._check import Verdict, check
    from letterloom.box._draw import draw
    from letterloom.box._generate import generate
    from letterloom.box._hints import Hint, hints
    from letterloom.box._listing import Count, count, playable_words, solutions
    from letterloom.box._make import Design, count_layouts, fits, make
    from letterloom.box._nyt import FetchError, fetch
    from letterloom.box._obstacles import NoBoxError
    from letterloom.box._puzzle import Puzzle
    from letterloom.box._rate import DIFFICULTIES, Rating, rate
    from letterloom.box._rules import Fault, IllegalMoveError
    from letterloom.box._shape import Shape
    from letterloom.box._solution import Answer, Solution
    from letterloom.box._solve import solve, solve_all, tradeoff

__all__ = [
    "DIFFICULTIES", "Answer", "Box", "Count", "Design", "Fault", "FetchError", "Hint",
    "IllegalMoveError", "NoBoxError", "Puzzle", "Rating", "Shape", "Solution", "Verdict", "check",
    "count", "count_layouts", "draw", "fetch", "fits", "generate", "hints", "make",
    "playable_words", "rate", "solutions", "solve", "solve_all", "tradeoff",
]  # fmt: skip
__getattr__, __dir__ = lazy_exports(
    __name__,
    {
        "_box": ["Box"],
        "_check": ["Verdict", "check"],
        "_draw": ["draw"],
        "_generate": ["generate"],
        "_hints": ["Hint", "hints"],
        "_listing": ["Count", "count", "playable_words", "solutions"],
        "_make": ["Design", "count_layouts", "fits", "make"],
        "_nyt": ["FetchError", "fetch"],
        "_obstacles": ["NoBoxError"],
        "_puzzle": ["Puzzle"],
        "_rate": ["DIFFICULTIES", "Rating", "rate"],
        "_rules": ["Fault", "IllegalMoveError"],
        "_shape": ["Shape"],
        "_solution": ["Answer", "Solution"],
        "_solve": ["solve", "solve_all", "tradeoff"],
    },
)
