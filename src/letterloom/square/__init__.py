"""Levenshtein squares: count, find, generate, solve, check, grade, export and play them."""

from letterloom._base.lazy import lazy_exports

TYPE_CHECKING = False
if TYPE_CHECKING:
    from letterloom.square._formats.drawing import draw, to_pdf
    from letterloom.square._formats.export import export, save
    from letterloom.square._formats.reading import parse_clues, parse_puzzles, read_puzzles
    from letterloom.square._making.generate import generate
    from letterloom.square._model.board import Board, Change, Group
    from letterloom.square._model.puzzle import COLOURS, Puzzle
    from letterloom.square._model.rules import Rules
    from letterloom.square._play.check import Giveaway, Report, Verdict, check
    from letterloom.square._play.game import Game, Outcome
    from letterloom.square._play.grade import Difficulty, Grade, grade, hint
    from letterloom.square._play.reasoning import Step, Technique
    from letterloom.square._solving.count import Count, count
    from letterloom.square._solving.find import Findings, Found, find
    from letterloom.square._solving.solve import Solution, solve
    from letterloom.square._solving.steering import Steering

__all__ = [
    "COLOURS", "Board", "Change", "Count", "Difficulty", "Findings", "Found", "Game", "Giveaway",
    "Grade", "Group", "Outcome", "Puzzle", "Report", "Rules", "Solution", "Steering", "Step",
    "Technique", "Verdict", "check", "count", "draw", "export", "find", "generate", "grade",
    "hint", "parse_clues", "parse_puzzles", "read_puzzles", "save", "solve", "to_pdf",
]  # fmt: skip
__getattr__, __dir__ = lazy_exports(
    __name__,
    {
        "_model.board": ["Board", "Change", "Group"],
        "_play.check": ["Giveaway", "Report", "Verdict", "check"],
        "_solving.count": ["Count", "count"],
        "_formats.drawing": ["draw", "to_pdf"],
        "_formats.export": ["export", "save"],
        "_solving.find": ["Findings", "Found", "find"],
        "_play.game": ["Game", "Outcome"],
        "_making.generate": ["generate"],
        "_play.grade": ["Difficulty", "Grade", "grade", "hint"],
        "_model.puzzle": ["COLOURS", "Puzzle"],
        "_formats.reading": ["parse_clues", "parse_puzzles", "read_puzzles"],
        "_play.reasoning": ["Step", "Technique"],
        "_model.rules": ["Rules"],
        "_solving.solve": ["Solution", "solve"],
        "_solving.steering": ["Steering"],
    },
)
