"""Levenshtein squares: count, find, generate, solve, check, grade, export and play them."""

from letterloom._base.lazy import lazy_exports

TYPE_CHECKING = False
if TYPE_CHECKING:
    from letterloom.square._formats.drawing import draw
    from letterloom.square._formats.export import export, save
    from letterloom.square._formats.pdf import to_pdf
    from letterloom.square._formats.reading import parse_clues, parse_puzzles, read_puzzles
    from letterloom.square._making.generate import generate
    from letterloom.square._model.board import Board, Change, Group
    from letterloom.square._model.difficulty import Difficulty
    from letterloom.square._model.puzzle import COLOURS, Puzzle
    from letterloom.square._model.rules import Rules
    from letterloom.square._play.check import Giveaway, Report, Verdict, check
    from letterloom.square._play.game import Game, Outcome
    from letterloom.square._play.grade import Grade, grade
    from letterloom.square._play.hints import hint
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
        "_formats.drawing": ["draw"],
        "_formats.export": ["export", "save"],
        "_formats.pdf": ["to_pdf"],
        "_formats.reading": ["parse_clues", "parse_puzzles", "read_puzzles"],
        "_making.generate": ["generate"],
        "_model.board": ["Board", "Change", "Group"],
        "_model.difficulty": ["Difficulty"],
        "_model.puzzle": ["COLOURS", "Puzzle"],
        "_model.rules": ["Rules"],
        "_play.check": ["Giveaway", "Report", "Verdict", "check"],
        "_play.game": ["Game", "Outcome"],
        "_play.grade": ["Grade", "grade"],
        "_play.hints": ["hint"],
        "_play.reasoning": ["Step", "Technique"],
        "_solving.count": ["Count", "count"],
        "_solving.find": ["Findings", "Found", "find"],
        "_solving.solve": ["Solution", "solve"],
        "_solving.steering": ["Steering"],
    },
)
