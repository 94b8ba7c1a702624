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

from letterloom.box._formats.board_lists import parse_boards, read_boards
from letterloom.box._formats.export import draw, draw_text, export
from letterloom.box._formats.lines import solution_lines
from letterloom.box._formats.reading import FetchError
from letterloom.box._game import Game
from letterloom.box._making.from_words import Design, count_layouts, fits, make, make_all
from letterloom.box._making.generate import generate, generate_each
from letterloom.box._making.obstacles import NoBoxError
from letterloom.box._model.box import MIN_LENGTH, Box
from letterloom.box._model.chains import Answer, Fault, IllegalMoveError, Solution, route
from letterloom.box._model.shape import Shape
from letterloom.box._play.hints import Hint, hints
from letterloom.box._play.rating import DIFFICULTIES, Rating, rate
from letterloom.box._play.review import Review, Turn, Verdict, check, review
from letterloom.box._puzzle import Puzzle, fetch
from letterloom.box._solving.batches import solve_all
from letterloom.box._solving.explain import Explanation, Reach, explain
from letterloom.box._solving.listing import Count, count, playable_words, solutions
from letterloom.box._solving.position import MEMORY_LIMIT, Filters
from letterloom.box._solving.solve import ORDERS, TIME_LIMIT, solve, tradeoff

__all__ = [
    "DIFFICULTIES", "MEMORY_LIMIT", "MIN_LENGTH", "ORDERS", "TIME_LIMIT", "Answer", "Box", "Count",
    "Design", "Explanation", "Fault", "FetchError", "Filters", "Game", "Hint", "IllegalMoveError",
    "NoBoxError", "Puzzle", "Rating", "Reach", "Review", "Shape", "Solution", "Turn", "Verdict",
    "check", "count", "count_layouts", "draw", "draw_text", "explain", "export", "fetch", "fits",
    "generate", "generate_each", "hints", "make", "make_all", "parse_boards", "playable_words",
    "rate", "read_boards", "review", "route", "solution_lines", "solutions", "solve",
    "solve_all", "tradeoff",
]  # fmt: skip
