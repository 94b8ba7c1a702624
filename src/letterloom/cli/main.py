"""Finding the command to run, and turning what goes wrong into a message and an exit status."""

import argparse
import errno
import gc
import inspect
import io
import os
import sys
from collections.abc import Sequence
from contextvars import copy_context
from importlib import import_module
from textwrap import indent
from typing import Any, NoReturn

from letterloom import InputError, LetterloomError, LimitError, NotFoundError, __version__
from letterloom._base.text import printable, sentence
from letterloom.cli import slips
from letterloom.cli.options import ROOT, Command, Run, adopt_language, fonts_in_use
from letterloom.cli.out_files import check_out
from letterloom.cli.output import ANSWERED, BAD_INPUT, NO, OUT_OF_TIME, flags_of, note, print_json
from letterloom.cli.overview import command_list

INTERRUPTED = 130
CLOSED_PIPE = 141
_OUT_OF_MEMORY = LimitError("out of memory", "try a smaller list or puzzle")
_MORE_HELP = "Add --help to any command for its options and more examples."
# The modules that add the commands. A box command, the usual kind, need load only the first two.
_MODULES = (
    "box_solving",
    "box_making",
    "square_making",
    "square_solving",
    "serving",
    "sites",
    "proofs",
    "books",
    "sharing",
    "single_pages",
    "column",
    "surveys",
    "words",
)


class _Parser(argparse.ArgumentParser):
    """Its errors are ours. Abbreviated flags are off, as a new flag could break them."""

    def __init__(self, **options: Any) -> None:
        formatter = argparse.RawDescriptionHelpFormatter
        super().__init__(formatter_class=formatter, allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        raise InputError(message, f"see '{self.prog} --help'")


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    gc.set_threshold(50_000)  # the default spends a long command's time on fruitless collecting
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    if sys.platform == "win32":  # the classic console shows colour codes unless it is asked not to
        import_module("colorama").just_fix_windows_console()
    try:
        try:
            return _run(arguments)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        note("Stopped.")
        return INTERRUPTED
    except OSError as error:
        # Python would otherwise try the lost output again on its way out, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_closed_pipe(error):
            return CLOSED_PIPE
        note(f"letterloom: {printable(str(error))}")
        return BAD_INPUT


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to one an invalid argument."""
    is_invalid_write = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_invalid_write)


def _run(arguments: list[str]) -> int:
    command, name = all_commands(arguments[0] if arguments else ""), "letterloom"
    while arguments and arguments[0] in command.commands:
        command, name = command.commands[arguments[0]], f"{name} {arguments.pop(0)}"
    parser, args = _Parser(prog=name), argparse.Namespace()
    _describe(parser, command)
    try:
        if command.run is None:
            if arguments and not arguments[0].startswith("-"):
                inner = {word: one.commands for word, one in command.commands.items()}
                raise slips.unknown_command(arguments[0], name, inner)
            parser.parse_args(arguments)
            parser.print_help()
            return ANSWERED
        slips.parse(parser, arguments, args)
        return copy_context().run(_run_command, command.run, args)
    except (LetterloomError, MemoryError) as caught:
        error = caught if isinstance(caught, LetterloomError) else _OUT_OF_MEMORY
        message = printable(error.worded(flags_of(args)))
        note(f"letterloom: {message}")
        if isinstance(error, InputError) and not isinstance(error, NotFoundError):
            return BAD_INPUT
        if "--json" in arguments:
            print_json({"error": message})
        return NO if isinstance(error, NotFoundError) else OUT_OF_TIME


def _run_command(run: Run, args: argparse.Namespace) -> int:
    if "language" in args:
        adopt_language(args, None)
    paths = getattr(args, "out", None) or []
    for path in sorted(set(paths if isinstance(paths, list) else [paths]) - {"-"}):
        check_out(path, args)  # before the work, as far as it can be
    with fonts_in_use(getattr(args, "font", [])):
        return run(args)


def all_commands(wanted: str = "") -> Command:
    """The tree of commands, or as much of it as it takes to find the `wanted` one."""
    for module in _MODULES[:2] if wanted == "box" else _MODULES:
        import_module(f"letterloom.cli.{module}")
    summary = "print a script that completes commands in your shell"
    ROOT.command(summary, _add_completion_arguments)(run_completion)
    return ROOT


def _describe(parser: argparse.ArgumentParser, command: Command, paths: Any = None) -> None:
    """Give a parser the help and arguments of a command or group.

    With `paths`, shtab's completers by metavar, it gets those of all commands below it too.
    """
    if command.run:
        help_text = inspect.getdoc(command.run) or ""
        parser.description, _, examples = help_text.partition("\n\nExample")
        parser.epilog = f"Example{examples}"
        for add in command.arguments:
            add(parser)
        return
    parser.add_argument("--version", action="version", version=f"letterloom {__version__}")
    if not paths:
        parser.usage = "%(prog)s [-h] [--version] COMMAND ..."
        parser.description = f"{sentence(command.summary)}\n\n{command_list(parser.prog, command)}"
        parser.epilog = f"Examples:\n{indent(command.example, '  ')}\n\n{_MORE_HELP}"
        return
    children = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, inner in command.commands.items():
        child = children.add_parser(name, help=inner.summary)
        _describe(child, inner, paths)
        for action in child._actions:
            if action.metavar in paths:
                vars(action)["complete"] = paths[action.metavar]


def _add_completion_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=import_module("shtab").SUPPORTED_SHELLS)


def run_completion(args: argparse.Namespace) -> int:
    """Print a script that completes letterloom's commands and options in your shell.

    Example:
      eval "$(letterloom completion bash)"
    """
    import shtab  # a fifth of the time of a whole `box solve`

    parser = _Parser(prog="letterloom")
    _describe(parser, all_commands(), {"FILE": shtab.FILE, "DIR": shtab.DIRECTORY})
    print(shtab.complete(parser, args.shell))
    return ANSWERED
