"""The commands that make, export and play a square."""

import argparse
import re
import sys
from contextlib import suppress
from dataclasses import replace
from functools import partial

from letterloom import square
from letterloom._base.documents import header
from letterloom._base.errors import InputError, LetterloomError, LimitError
from letterloom._base.files import name_of
from letterloom._base.messages import message, worded_in
from letterloom._base.random import Random, or_new
from letterloom._base.text import listed, printable, sentence
from letterloom.cli import class_sets, options, output, square_options
from letterloom.cli.out_files import write_out
from letterloom.cli.output import ANSWERED, NO, OUT_OF_TIME, note, print_json
from letterloom.cli.single_pages import is_page, write_pages
from letterloom.cli.square_options import SQUARE, print_answer, print_wrapped
from letterloom.square import Game, Outcome, Puzzle
from letterloom.words import WordList, capitals, normalize

_ENDINGS = (".json", ".html", ".csv", ".txt", ".svg", ".png", ".pdf")


def add_generate_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_number(parser, "--count", "how many", default=1)
    options.add_json(parser)
    square_options.add_generating(parser)
    options.add_audience(parser)
    class_sets.add_each(parser)
    add_output(parser)


@SQUARE.command("make fair puzzles from a seed", add_generate_arguments)
def run_generate(args: argparse.Namespace) -> int:
    """Make fair puzzles from a seed, each with its own hidden words. Groups come easiest first.

    Examples:
      letterloom square generate --seed 1
      letterloom square generate --secret CHARLOTTE --children --out birthday.html
      letterloom square generate --count 10 --two-changes --difficulty hard --out book.pdf
      letterloom square generate --each names.txt --children --hints bank --out class.pdf
    """
    check_output(args)
    class_sets.check_each(args, count=1, secret=None)
    if args.each is not None:
        return _generate_each(args)
    is_seeded = args.seed is not None
    words = options.word_list(args)
    stream = square_options.generated(args, words, args.count)
    puzzles: list[Puzzle] = []
    shortfall = None
    with output.progress_bar("Generating") as progress:
        try:
            for puzzle in stream:
                puzzles.append(puzzle)
                progress(len(puzzles), args.count)
        except LetterloomError as error:
            if not puzzles:
                raise
            shortfall = error
    _deliver(titled(puzzles, args), words, args)
    if args.around or args.require or args.secret:
        class_sets.note_if_unchecked(words)
    if not is_seeded:
        note(f"Made with --seed {args.seed}")
    if shortfall is None:
        return ANSWERED
    note(f"letterloom: {shortfall.worded(output.flags_of(args))}")
    return OUT_OF_TIME if isinstance(shortfall, LimitError) else NO


def _generate_each(args: argparse.Namespace) -> int:
    seed, words = or_new(args.seed), options.word_list(args)
    options.fold_as_players_do(args, words)
    entries = class_sets.entries_of(args.each, args)
    stream = square.generate_each(
        entries,
        square_options.given_rules(args) if square_options.has_variant(args) else None,
        size=args.size,
        seed=seed,
        difficulty=args.difficulty,
        words=words,
        steering=square_options.given_steering(args),
        time_limit=args.time_limit,
        skipped=partial(class_sets.note_skipped, args=args),
    )
    puzzles = titled(list(stream), args)
    class_sets.check_any(puzzles, args)
    books = [path for path in args.out if class_sets.is_pdf(path) and args.format in (None, "pdf")]
    class_sets.write_book(puzzles, books, args.title or "", words, args, entries)
    args.out = [path for path in args.out if path not in books]
    if args.out or args.json or not books:
        _deliver(puzzles, words, args)
    class_sets.note_if_unchecked(words)
    if args.seed is None:
        note(f"Made with --seed {seed}")
    return ANSWERED


def _deliver(puzzles: list[Puzzle], words: WordList | None, args: argparse.Namespace) -> None:
    for number, puzzle in enumerate(puzzles, 1):
        if puzzle.difficulty != square.Difficulty.EASY and puzzle.board.gives_away:
            note(
                f"Puzzle {number} has a giveaway or a run: the rule and the words allow no better."
            )
    if args.out or (args.format and not args.json):
        write_puzzles(puzzles, words, args)
    if args.json:
        print_json(header("squares", 1) | {"puzzles": [puzzle.to_dict() for puzzle in puzzles]})
    elif not (args.out or args.format):
        for number, puzzle in enumerate(puzzles, 1):
            print(
                "\n" * (number > 1) + f"Puzzle {number} ({puzzle.rules.name}, {puzzle.difficulty})"
            )
            square_options.print_grid(puzzle.rows)
            print("Answer")
            print_answer(puzzle)


def add_export_arguments(parser: argparse.ArgumentParser) -> None:
    square_options.add_source(
        parser, "FILE", "files of one or more puzzles, or the words of a board"
    )
    add_output(parser)
    square_options.add_rules(parser)
    options.add_word_list(parser)


@SQUARE.command("write a puzzle as a picture, a PDF, CSV or Connections JSON", add_export_arguments)
def run_export(args: argparse.Namespace) -> int:
    """Write a puzzle in another format: JSON, HTML, Connections JSON, CSV, text, SVG, PNG or PDF.

    It reads what `check` reads. Without --out, it prints text to paste into a Connections maker.

    Examples:
      letterloom square export monday.json tuesday.json --out sheets.pdf
      letterloom square export puzzle.json --out answer.png --answers
      letterloom square export puzzle.json --format connections
    """
    check_output(args)
    words = options.word_list(args)
    puzzles = square_options.puzzles_of_every_file(args, words)
    for puzzle in puzzles:
        square_options.warn_if_unfit(puzzle, words)
    write_puzzles(titled(puzzles, args), words, args)
    return ANSWERED


def add_play_arguments(parser: argparse.ArgumentParser) -> None:
    square_options.add_source(parser, "FILE", "a puzzle to play (default: a new one)")
    square_options.add_generating(parser)


@SQUARE.command("play a puzzle in the terminal", add_play_arguments)
def run_play(args: argparse.Namespace) -> int:
    """Play a new puzzle, or one from a file. Type the words of a group; the fourth mistake loses.

    Examples:
      letterloom square play
      letterloom square play --two-changes --difficulty hard
      letterloom square play puzzle.json
    """
    words = options.word_list(args)
    if args.source == ["-"] or args.puzzle == "-":
        raise InputError("standard input is needed for your guesses", "save the puzzle to a file")
    if args.source or args.puzzle:
        puzzle = square_options.first_of(square_options.given_puzzles(args, words))
        square_options.warn_if_unfit(puzzle, words)
    else:
        puzzle = next(square_options.generated(args, words))
    with suppress(ImportError):
        import readline  # noqa: F401 - gives `input` line editing and history
    game = Game(puzzle, words=words)
    with worded_in(game.language):
        _Player(game).play()
        print("\n" + message("terminal-square-won" if game.is_won else "terminal-square-answer"))
        print_answer(puzzle, message("square-secret"))
    if game.is_over and (shareable := output.symbol(game.share_text(), "")):
        print(f"\n{shareable}")
    return ANSWERED if game.is_won else NO


class _Player:
    """The dialogue of one game."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._order = list(game.puzzle.layout)

    def play(self) -> None:
        puzzle = self._game.puzzle
        title = output.styled(printable(puzzle.title) or message("square-untitled"), "bold")
        level = puzzle.difficulty and message("difficulty", difficulty=puzzle.difficulty.value)
        print(f"{title} ({level})" if level else title)
        print_wrapped(puzzle.rules.describe())
        print(message("square-decoys-cost"))
        if puzzle.secret:
            print_wrapped(message("square-secret-rule"))
        print(message("terminal-square-keys", size=puzzle.board.size))
        self._show()
        while self._game.unnamed or not self._game.is_over:
            try:
                line = input(
                    message("square-mistakes-left", mistakes=self._game.mistakes_left) + "> "
                )
            except (EOFError, UnicodeDecodeError):
                return
            typed = re.findall(
                r"[^\s,;.!?/-]+", normalize(line, language=self._game.puzzle.language)
            )
            try:
                self._answer(typed)
            except LetterloomError as error:
                print(sentence(str(error)))

    def _answer(self, typed: list[str]) -> None:
        match typed:
            # First, as HINT or QUIT may be a hidden word.
            case [word] if self._game.unnamed and (group := self._game.name(word)):
                reply = "square-name-right" if word == group.hidden else "square-name-other"
                print(message(reply, word=capitals(word), hidden=capitals(group.hidden)))
                self._show()
            case [] if self._game.unnamed:
                self._game.skip()
                self._show()
            case ["quit"] | ["q"] | ["exit"] | ["give", "up"]:
                self._game.skip() if self._game.is_over else self._game.give_up()
            case ["hint"]:
                print_wrapped(self._game.hint())
            case ["shuffle"]:
                self._order = Random(*self._order).shuffled(self._order)
                self._show()
            case [] | ["help"]:
                print(message("terminal-square-keys", size=self._game.puzzle.board.size))
            case [word] if self._game.unnamed:
                print(message("terminal-square-name-wrong", word=capitals(word)))
            case _:
                clues = [*map(self._completed, typed)]
                outcome, decoy = self._game.guess(clues), self._game.decoy(clues)
                if decoy:
                    print_wrapped(decoy)
                if not decoy or outcome != Outcome.WRONG:
                    print(message("terminal-square-reply", outcome=outcome.name.lower()))
                if outcome == Outcome.RIGHT or self._game.is_over:
                    self._show()

    def _completed(self, start: str) -> str:
        matches = [clue for clue in self._game.unsolved if clue.startswith(start)]
        if start in matches:  # CAR may stand beside CARE
            return start
        if len(matches) > 1:
            shown, clues = capitals(start), [*map(capitals, matches)]
            raise InputError(message("refusal-ambiguous", start=shown, clues=clues))
        return matches[0] if matches else start

    def _show(self) -> None:
        board, unnamed = self._game.puzzle.board, self._game.unnamed
        if self._game.is_over and not unnamed:
            return
        print()
        for group in self._game.solved:
            if group in unnamed:
                print(f"  {'?' * board.size}:  {capitals('  '.join(sorted(group.clues)))}")
            else:
                print(square_options.group_line(group, board.groups.index(group)))
        if self._game.solved:
            print()
        left = [clue for clue in self._order if clue in self._game.unsolved]
        square_options.print_grid(
            left[start : start + board.size] for start in range(0, len(left), board.size)
        )
        print()
        if secret := self._game.secret:
            print(f"  {message('square-secret')}:  {' '.join(capitals(secret))}\n")
        if unnamed:
            print_wrapped(message("terminal-square-name"))


def add_output(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("output")
    group.add_argument(
        "-o",
        "--out",
        action="append",
        default=[],
        metavar="FILE",
        help="write a .json, .html, .csv, .txt, .svg, .png or .pdf file; may be repeated",
    )
    group.add_argument("--format", choices=square.FORMATS, help="default: by the ending of --out")
    group.add_argument("--answers", action="store_true", help="draw the answer in an SVG or PNG")
    options.add_title(group, options.TITLE_HELP)
    options.add_message(group)
    options.add_font(group)
    group.add_argument(
        "--date", type=options.calendar_date, help="for Connections JSON (default: today)"
    )


def check_output(args: argparse.Namespace) -> None:
    """Refuse a bad file name before any work is done."""
    for path in args.out:
        if not (path == "-" or args.format or path.lower().endswith(_ENDINGS)):
            raise InputError(
                f"cannot tell how to write {name_of(path)}", f"end it in {listed(_ENDINGS, 'or')}"
            )


def titled(puzzles: list[Puzzle], args: argparse.Namespace) -> list[Puzzle]:
    """With any title and message that were given."""
    given = {key: text for key in ("title", "message") if (text := getattr(args, key)) is not None}
    return [replace(puzzle, **given) for puzzle in puzzles]


def write_puzzles(puzzles: list[Puzzle], words: WordList | None, args: argparse.Namespace) -> None:
    _note_misfits(puzzles, args)
    for path in args.out or ["-"]:
        if is_page(path) and not args.format:
            write_pages(puzzles, [path], words, args)
            continue
        if path == "-":
            _print(puzzles, args)
            continue
        files = square.export_files(
            puzzles, path, args.format, answers=args.answers, date=args.date
        )
        write_out({str(name): content for name, content in files.items()}, args)


def _note_misfits(puzzles: list[Puzzle], args: argparse.Namespace) -> None:
    is_text = any(path == "-" or path.lower().endswith(".txt") for path in args.out or ["-"])
    if args.format in ("text", "connections") or (is_text and not args.format):
        if any(puzzle.secret for puzzle in puzzles):
            note("This format has no place for a secret. To keep it, use --out PAGE.html.")
        for size in sorted({puzzle.board.size for puzzle in puzzles} - {4}):
            note(f"{message('export-misfit', size=size)} To send it, use --out PAGE.html.")


def _print(puzzles: list[Puzzle], args: argparse.Namespace) -> None:
    if args.format in ("png", "pdf") and sys.stdout.isatty():
        raise InputError(f"a terminal cannot show a {args.format.upper()}", "use --out")
    files = square.export_files(
        puzzles, "-", args.format or "text", answers=args.answers, date=args.date
    )
    content, *others = files.values()
    if others:
        raise InputError(f"{args.format} holds one puzzle", "use --out for numbered files")
    sys.stdout.buffer.write(content.encode() if isinstance(content, str) else content)
