"""The `letterloom` command: argument parsing and printing. Not part of the Python API.

Each command is a module with `add_arguments(parser)` and `run(args)`, which returns the exit
status. Its docstring is its help, and ends with an example. Each group is a package that lists
its COMMANDS. Only the command that is run gets imported.
"""

from letterloom.cli._main import main, script

__all__ = ["main", "script"]

COMMANDS = {
    "box": "solve, make and play Letter Boxed",
    "square": "find, solve and play Levenshtein squares",
    "serve": "play both games and use the studio in your browser",
    "publish": "write the daily games as a static site",
    "proof": "read a site's coming days before its players do",
    "booklet": "print puzzles, or a site's days, as one book",
    "share": "turn a puzzle file into a link, or back",
    "survey": "run searches that are too long for one sitting",
    "words": "show what was understood from a word list",
    "completion": "print a script that completes commands in your shell",
}
EXAMPLE = "letterloom box solve AIE-RTK-MUL-BOH"
