"""Levenshtein squares: count, find, generate, solve, check, grade, export and play them."""

from letterloom._base.lazy import lazy_exports

TYPE_CHECKING = False
if TYPE_CHECKING:
    from letterloom.square._board import Board, Change, Group
    from letterloom.square._check import Giveaway, Report, Verdict, check
    from letterloom.square._count import Count, count
    from letterloom.square._draw import draw, to_pdf
    from letterloom.square._export import export, save
    from letterloom.square._find import Findings, Found, find
    from letterloom.square._game import Game, Outcome
    from letterloom.square._generate import generate
    from letterloom.square._grade import Difficulty, Grade, grade, hint
    from letterloom.square._puzzle import COLOURS, Puzzle
    from letterloom.square._reading import parse_clues, parse_puzzles, read_puzzles
    from letterloom.square._reasoning import Step, Technique
    from letterloom.square._rules import Rules
    from letterloom.square._solve import Solution, solve
    from letterloom.square._steering import Steering

__all__ = [
    "COLOURS", "Board", "Change", "Count", "Difficulty", "Findings", "Found", "Game", "Giveaway",
    "Grade", "Group", "Outcome", "Puzzle", "Report", "Rules", "Solution", "Steering", "Step",
    "Technique", "Verdict", "check", "count", "draw", "export", "find", "generate", "grade",
    "hint", "parse_clues", "parse_puzzles", "read_puzzles", "save", "solve", "to_pdf",
]  # fmt: skip
__getattr__, __dir__ = lazy_exports(
    __name__,
    {
        "_board": ["Board", "Change", "Group"],
        "_check": ["Giveaway", "Report", "Verdict", "check"],
        "_count": ["Count", "count"],
        "_draw": ["draw", "to_pdf"],
        "_export": ["export", "save"],
        "_find": ["Findings", "Found", "find"],
        "_game": ["Game", "Outcome"],
        "_generate": ["generate"],
        "_grade": ["Difficulty", "Grade", "grade", "hint"],
        "_puzzle": ["COLOURS", "Puzzle"],
        "_reading": ["parse_clues", "parse_puzzles", "read_puzzles"],
        "_reasoning": ["Step", "Technique"],
        "_rules": ["Rules"],
        "_solve": ["Solution", "solve"],
        "_steering": ["Steering"],
    },
)
