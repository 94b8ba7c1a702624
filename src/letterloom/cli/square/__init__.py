"""Levenshtein squares: sort 16 words into 4 groups, each one letter away from a hidden word."""

COMMANDS = {
    "play": "play a puzzle in the terminal",
    "generate": "make fair puzzles from a seed",
    "solve": "find the groups among shuffled clues, or get a hint",
    "check": "examine a board that you have set",
    "export": "write a puzzle as a picture, a PDF, CSV or Connections JSON",
    "find": "search a word list for the best boards",
    "count": "count the boards in a word list",
}
EXAMPLE = "letterloom square play"
