"""Print a script that completes letterloom's commands and options in your shell.

Example:
  eval "$(letterloom completion bash)"
"""

import argparse

import shtab

from letterloom.cli._main import Parser, describe
from letterloom.cli._output import ANSWERED


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=shtab.SUPPORTED_SHELLS)


def run(args: argparse.Namespace) -> int:
    parser = Parser("letterloom")
    describe(parser, [], deep=True)
    _complete_paths(parser)
    print(shtab.complete(parser, args.shell))
    return ANSWERED


def _complete_paths(parser: argparse.ArgumentParser) -> None:
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for child in action.choices.values():
                _complete_paths(child)
        elif action.metavar in ("FILE", "DIR"):
            vars(action)["complete"] = shtab.FILE if action.metavar == "FILE" else shtab.DIRECTORY
