"""Finding the command to run, and turning what goes wrong into a message and an exit status."""

from __future__ import annotations

import argparse
import errno
import gc
import io
import os
import sys
from contextvars import copy_context

from letterloom import __version__
from letterloom._base.errors import InputError, LetterloomError, LimitError, NotFoundError
from letterloom._base.text import printable
from letterloom.cli import _slips
from letterloom.cli._output import BAD_INPUT, NO, OUT_OF_TIME, note, print_json
from letterloom.cli._wording import flags_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from types import ModuleType
    from typing import NoReturn

INTERRUPTED = 130
CLOSED_PIPE = 141
_OUT_OF_MEMORY = LimitError("out of memory", "try a smaller list or puzzle")


class Parser(argparse.ArgumentParser):
    """A parser with short errors. Abbreviated flags are off, as a new flag could break them."""

    def __init__(self, prog: str, **options: object) -> None:
        # A fixed width also spares argparse its slow import of shutil.
        def formatter(prog: str) -> argparse.HelpFormatter:
            return argparse.RawDescriptionHelpFormatter(prog, width=96, max_help_position=28)

        super().__init__(prog, formatter_class=formatter, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise InputError(message, f"see '{self.prog} --help'")


def script() -> int:
    """`main` as a whole process. Needless collections would be a tenth of a solve's time."""
    gc.set_threshold(50_000)
    vars(argparse)["_"] = lambda message: message  # looking for translations is another twentieth
    status = main()
    gc.freeze()
    return status


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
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
    path: list[str] = []
    while arguments and arguments[0] in _commands(path):
        path.append(arguments.pop(0))
    parser = Parser(" ".join(["letterloom", *path]))
    args = argparse.Namespace()
    try:
        if _commands(path):
            return _run_group(parser, path, arguments)
        describe(parser, path)
        if not {"-h", "--help"}.intersection(arguments):
            parser.usage = parser.prog  # or argparse would spend milliseconds laying it out
        flags = parser._option_string_actions
        _slips.refuse_long_dashes(arguments, flags)
        if unused := parser.parse_known_intermixed_args(arguments, args)[1]:
            raise _slips.unexpected(unused, flags, parser.prog)
        return copy_context().run(_run_command, path, args)
    except (LetterloomError, MemoryError) as caught:
        error = caught if isinstance(caught, LetterloomError) else _OUT_OF_MEMORY
        message = printable(error.worded(flags_of(args)))
        note(f"letterloom: {message}")
        if isinstance(error, InputError) and not isinstance(error, NotFoundError):
            return BAD_INPUT
        if "--json" in arguments:
            print_json({"error": message})
        return NO if isinstance(error, NotFoundError) else OUT_OF_TIME


def _run_command(path: list[str], args: argparse.Namespace) -> int:
    if language := getattr(args, "language", None):
        from letterloom.words.internal import show_in

        show_in(language)
    if paths := getattr(args, "out", None):
        from letterloom.cli._out_files import check_out

        for name in sorted(set(paths if isinstance(paths, list) else [paths]) - {"-"}):
            check_out(name, args)  # before the work, as far as it can be
    if "font" not in args:
        return int(_module(path).run(args))
    from letterloom.cli._printing import fonts_in_use

    with fonts_in_use(args.font):
        return int(_module(path).run(args))


def _run_group(parser: Parser, path: list[str], arguments: list[str]) -> int:
    if arguments and not arguments[0].startswith("-"):
        inner = {name: list(_commands([*path, name])) for name in _commands(path)}
        raise _slips.unknown_command(arguments[0], parser.prog, inner)
    describe(parser, path)
    parser.parse_args(arguments)
    parser.print_help()
    return 0


def describe(parser: argparse.ArgumentParser, path: list[str], deep: bool = False) -> None:
    """Give a parser the help and arguments of a command or group; if `deep`, of all below it."""
    module = _module(path)
    if not _commands(path):
        parser.description, _, example = (module.__doc__ or "").strip().partition("\n\nExample")
        parser.epilog = f"Example{example}"
        module.add_arguments(parser)
        return
    parser.description = module.__doc__ if path else "Letter Boxed and Levenshtein squares."
    parser.epilog = f"Example:\n  {module.EXAMPLE}"
    if not path:
        parser.add_argument("--version", action="version", version=f"letterloom {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", parser_class=Parser)
    for name, summary in module.COMMANDS.items():
        child = commands.add_parser(name, help=summary)
        if deep:
            describe(child, [*path, name], deep)


def _commands(path: list[str]) -> dict[str, str]:
    return getattr(_module(path), "COMMANDS", {})


def _module(path: list[str]) -> ModuleType:
    name = ".".join(["letterloom.cli", *path])
    __import__(name)
    return sys.modules[name]
