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
    from letterloom.box._formats.download import FetchError, fetch
    from letterloom.box._formats.drawing import draw
    from letterloom.box._making.generate import generate
    from letterloom.box._making.make import Design, count_layouts, fits, make
    from letterloom.box._making.obstacles import NoBoxError
    from letterloom.box._model.box import Box
    from letterloom.box._model.puzzle import Puzzle
    from letterloom.box._model.rules import Fault, IllegalMoveError
    from letterloom.box._model.shape import Shape
    from letterloom.box._model.solution import Answer, Solution
    from letterloom.box._play.check import Verdict, check
    from letterloom.box._play.game import Game
    from letterloom.box._play.grade import DIFFICULTIES, Rating, rate
    from letterloom.box._play.hints import Hint, hints
    from letterloom.box._play.review import Review, Turn, review
    from letterloom.box._solving.counting import Count, count
    from letterloom.box._solving.listing import playable_words, solutions
    from letterloom.box._solving.solve import solve, solve_all, tradeoff

__all__ = [
    "DIFFICULTIES", "Answer", "Box", "Count", "Design", "Fault", "FetchError", "Game", "Hint",
    "IllegalMoveError", "NoBoxError", "Puzzle", "Rating", "Review", "Shape", "Solution", "Turn",
    "Verdict", "check", "count", "count_layouts", "draw", "fetch", "fits", "generate", "hints",
    "make", "playable_words", "rate", "review", "solutions", "solve", "solve_all", "tradeoff",
]  # fmt: skip
__getattr__, __dir__ = lazy_exports(
    __name__,
    {
        "_formats.download": ["FetchError", "fetch"],
        "_formats.drawing": ["draw"],
        "_making.generate": ["generate"],
        "_making.make": ["Design", "count_layouts", "fits", "make"],
        "_making.obstacles": ["NoBoxError"],
        "_model.box": ["Box"],
        "_model.puzzle": ["Puzzle"],
        "_model.rules": ["Fault", "IllegalMoveError"],
        "_model.shape": ["Shape"],
        "_model.solution": ["Answer", "Solution"],
        "_play.check": ["Verdict", "check"],
        "_play.game": ["Game"],
        "_play.grade": ["DIFFICULTIES", "Rating", "rate"],
        "_play.hints": ["Hint", "hints"],
        "_play.review": ["Review", "Turn", "review"],
        "_solving.counting": ["Count", "count"],
        "_solving.listing": ["playable_words", "solutions"],
        "_solving.solve": ["solve", "solve_all", "tradeoff"],
    },
)
