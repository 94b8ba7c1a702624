"""Levenshtein squares: count, find, generate, solve, check, grade, export and play them."""

from letterloom.square._formats.drawing import draw, to_pdf
from letterloom.square._formats.export import FORMATS, export, export_files, save
from letterloom.square._formats.reading import parse_clues
from letterloom.square._game import Game, Outcome
from letterloom.square._making.generate import generate, generate_each
from letterloom.square._model.board import Board, Change, Group
from letterloom.square._model.puzzle import COLOURS, Difficulty
from letterloom.square._model.rules import SIZES, Rules
from letterloom.square._model.secret import Secret
from letterloom.square._play.check import Giveaway, Report, Run, Verdict, check
from letterloom.square._play.reasoning import Grade, Step, Technique, grade, hint
from letterloom.square._puzzle import Puzzle, parse, parse_puzzles, read_puzzles
from letterloom.square._solving.count import Count, count
from letterloom.square._solving.find import Findings, Found, find
from letterloom.square._solving.listing import find_all
from letterloom.square._solving.solve import MOST_GROUPINGS, TIME_LIMIT, Solution, solve
from letterloom.square._solving.steering import Steering

__all__ = [
    "COLOURS", "FORMATS", "MOST_GROUPINGS", "SIZES", "TIME_LIMIT", "Board", "Change", "Count",
    "Difficulty", "Findings", "Found", "Game", "Giveaway", "Grade", "Group", "Outcome", "Puzzle",
    "Report", "Rules", "Run", "Secret", "Solution", "Steering", "Step", "Technique", "Verdict",
    "check", "count", "draw", "export", "export_files", "find", "find_all", "generate",
    "generate_each", "grade", "hint", "parse", "parse_clues", "parse_puzzles", "read_puzzles",
    "save", "solve", "to_pdf",
]  # fmt: skip
