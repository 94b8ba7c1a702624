"""The commands that make, draw and play a box."""

import argparse
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from letterloom import box
from letterloom._base.errors import InputError, LetterloomError, LimitError, NotFoundError
from letterloom._base.grades import RISING
from letterloom._base.messages import message, worded_in
from letterloom._base.random import or_new
from letterloom._base.text import counted, listed, sentence
from letterloom.box import MIN_LENGTH, TIME_LIMIT
from letterloom.cli import box_options, class_sets, options
from letterloom.cli.box_options import BOX, add_box
from letterloom.cli.out_files import write_out
from letterloom.cli.output import ANSWERED, NO, OUT_OF_TIME, flags_of, note, print_json, symbol
from letterloom.cli.single_pages import is_page, write_pages
from letterloom.words import UNKNOWN, WordList, capitals

_REVIEW_SECONDS = 5.0


def add_make_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("given", nargs="+", metavar="WORD")
    parser.add_argument("--shape", default="4x3", help=box_options.SHAPE_HELP)
    box_options.add_rules(parser)
    parser.add_argument("--seed", default="0", help="another seed gives another box")
    parser.add_argument("--layouts", action="store_true", help="count the layouts of the words")
    parser.add_argument("--all", action="store_true", help="list every box, with its shortcuts")
    add_puzzle_out(parser)
    options.add_message(parser)
    options.add_time_limit(parser, TIME_LIMIT)
    options.add_json(parser)
    options.add_audience(parser)
    options.add_word_list(parser)


@BOX.command("make a box from your own words", add_make_arguments)
def run_make(args: argparse.Namespace) -> int:
    """Make a box from your own words, names too, or learn why none exists.

    Letters and linking words are added if the words are too few or do not chain.

    Examples:
      letterloom box make MARIA BIRTHDAY --title "For Maria" --out maria.json --out maria.pdf
      letterloom box make HAPPY BIRTHDAY --repeats
      letterloom box make KILOMETER RHUBARB --all
    """
    if args.layouts and args.repeats:
        raise InputError("layouts are counted for different letters only", "leave out --repeats")
    options.fold_as_players_do(args, words := options.own_list(args))
    given = options.typed_words(args.given, args)
    try:
        if args.all:
            return _list_all(given, words, args)
        design = box.make(
            given,
            shape=args.shape,
            repeats=args.repeats,
            min_length=args.min_length or MIN_LENGTH,
            seed=args.seed,
            title=args.title,
            words=words,
            time_limit=args.time_limit,
        )
    except (box.NoBoxError, LimitError) as error:
        return _refuse(error, args)
    design = replace(design, puzzle=replace(design.puzzle, message=args.message or ""))
    layouts = None
    if args.layouts:
        layouts = box.count_layouts(given, shape=args.shape, time_limit=args.time_limit)
    if args.json:
        print_json(design.to_dict() | ({"layouts": layouts} if layouts else {}))
    else:
        _print_make(design, layouts)
    if not design.puzzle.solution:
        note("All the words can be played, but no solution was found that uses them all.")
    if design.added_words:
        class_sets.note_if_unchecked(words)
    write_puzzle(design.puzzle, args)
    write_pages([design.puzzle], args.out, words, args)
    return ANSWERED


def _list_all(given: Sequence[str], words: WordList | None, args: argparse.Namespace) -> int:
    if args.repeats:
        raise InputError("boxes are listed for different letters only", "leave out --repeats")
    for_one = ("layouts", "out", "title", "message")
    if other := next((name for name in for_one if getattr(args, name)), ""):
        raise InputError(f"--{other} is for one box, and --all lists them all", "choose one")
    class_sets.note_if_unchecked(words)
    for design in box.make_all(
        given,
        shape=args.shape,
        min_length=args.min_length or MIN_LENGTH,
        words=words,
        time_limit=args.time_limit,
    ):
        if args.json:
            print_json(design.to_dict())
            continue
        count, solution = design.shortcuts, capitals("-".join(design.puzzle.solution))
        shortcuts = "too many shortcuts to count" if count is None else counted(count, "shortcut")
        about = f"{solution}  {shortcuts}" if solution else "no solution was found with every word"
        print(f"{box_options.board_arguments(design.puzzle.box)}  {about}")
    return ANSWERED


def _refuse(error: LetterloomError, args: argparse.Namespace) -> int:
    remedies = [remedy.worded(flags_of(args)) for remedy in error.remedies]
    if args.json:
        print_json({"board": None, "reason": error.cause, "remedies": remedies})
    else:
        print(f"No box: {error.cause}.")
        for remedy in remedies:
            print(f"  You could {remedy}.")
    return OUT_OF_TIME if isinstance(error, LimitError) else NO


def _print_make(design: box.Design, layouts: int | None) -> None:
    puzzle = design.puzzle
    added = [*capitals(design.added_letters)], [*map(capitals, design.added_words)]
    shortcuts = "too many to count" if design.shortcuts is None else f"{design.shortcuts:,}"
    meaning = "other solutions as short, in familiar words or yours"
    rows = {
        "Board": box_options.board_arguments(puzzle.box),
        "Solution": capitals(" - ".join(puzzle.solution)),
        "Added": "; ".join(listed(items) for items in added if items),
        "Par": puzzle.par and counted(puzzle.par, "word"),
        "Shortcuts": puzzle.solution and f"{shortcuts} ({meaning})",
        "Layouts": layouts and f"{layouts:,}",
    }
    print(box_options.box_text(puzzle.box), end="\n\n")
    for label, value in rows.items():
        if value:
            print(f"  {label:<10} {value}")


def add_generate_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--shape", help=box_options.SHAPE_HELP)
    box_options.add_rules(parser)
    parser.add_argument("--seed", help=options.SEED_HELP)
    options.add_number(parser, "--count", "how many", default=1)
    rising = "rising goes from easy to hard, and repeats no word"
    parser.add_argument("--difficulty", choices=(*box.DIFFICULTIES, RISING), help=rising)
    parser.add_argument("--unique", action="store_true", help="just one short familiar solution")
    parser.add_argument("--theme", metavar="FILE", help="a list to draw the answer from")
    options.add_number(
        parser, "--level", "how familiar the answer is (default: 35, everyday)", UNKNOWN
    )
    parser.add_argument("--answers", action="store_true", help="show the solutions too")
    class_sets.add_each(parser)
    add_puzzle_out(parser)
    options.add_json(parser)
    options.add_audience(parser)
    options.add_word_list(parser)


@BOX.command("make puzzles to order", add_generate_arguments)
def run_generate(args: argparse.Namespace) -> int:
    """Make puzzles to order. A seed gives the same puzzles on every platform.

    With --json, each is a puzzle document on a line. With --count or --each, files get a number.

    Examples:
      letterloom box generate --seed friday --difficulty hard --out friday.pdf
      letterloom box generate --count 99 --difficulty rising --json > book.jsonl
      letterloom box generate --shape cube-edges --count 7 --answers
      letterloom box generate --each spellings.txt --children --hints letters --out week.pdf
    """
    class_sets.check_each(args, count=1, theme=None)
    seed, words = or_new(args.seed), options.own_list(args)
    options.fold_as_players_do(args, words)
    order: dict[str, Any] = {
        "shape": args.shape or (None if args.each else "4x3"),
        "seed": seed,
        "difficulty": args.difficulty,
        "unique": args.unique,
        "min_length": args.min_length or MIN_LENGTH,
        "max_level": args.level,
        "words": words,
        "skipped": partial(class_sets.note_skipped, args=args),
    }
    if args.each is None:
        theme = class_sets.entries_of(args.theme, args, most=None) if args.theme else ()
        puzzles: Iterable[box.Puzzle] = box.generate(
            count=args.count, theme=theme, repeats=args.repeats, **order
        )
        count, books = args.count, []
    else:
        entries = class_sets.entries_of(args.each, args)
        puzzles = made = list(box.generate_each(entries, **order))
        class_sets.check_any(made, args)
        count, books = len(made), list(filter(class_sets.is_pdf, args.out))
        class_sets.write_book(made, books, args.title, words, args, entries)
    if args.theme or args.each:
        class_sets.note_if_unchecked(words)
    if args.seed is None:
        note(f"Made with --seed {seed}")
    args.out = [path for path in args.out if path not in books]
    titled = []
    for number, untitled in enumerate(puzzles, 1):
        titled.append(puzzle := replace(untitled, title=args.title))
        if args.json:
            print_json(puzzle.to_dict())
        else:
            if count == 1:
                print(box_options.box_text(puzzle.box), end="\n\n")
            answer = f"  {capitals('-'.join(puzzle.solution))}" * bool(args.answers or args.each)
            print(f"{box_options.board_arguments(puzzle.box)}  par {puzzle.par}{answer}")
        write_puzzle(puzzle, args, tag=f"-{number:0{len(str(count))}}" if count > 1 else "")
    write_pages(titled, args.out, words, args)
    return ANSWERED


def add_draw_arguments(parser: argparse.ArgumentParser) -> None:
    add_box(parser, ", and then any words to trace")
    parser.add_argument(
        "--solution", action="store_true", help="trace the puzzle's own answer, or else the best"
    )
    add_puzzle_out(parser)


@BOX.command("draw a box as SVG, PNG or a PDF sheet", add_draw_arguments)
def run_draw(args: argparse.Namespace) -> int:
    """Draw a box, with or without the path of a chain. Without --out, print it as SVG.

    Examples:
      letterloom box draw AIE-RTK-MUL-BOH KILOMETER RHUBARB --out box.png
      letterloom box draw birthday.json --out sheet.pdf
    """
    puzzle, typed = box_options.puzzle_and_chain(args)
    chain, words = tuple(typed), options.own_list(args)
    if chain and len(set(box.route(puzzle.box, chain))) == puzzle.box.shape.spots:
        puzzle = replace(puzzle, solution=chain)
    elif not puzzle.solution and (
        args.solution or any(p.lower().endswith(".pdf") for p in args.out)
    ):
        puzzle = replace(puzzle, solution=puzzle.answer(words))
    if args.solution and not (chain := puzzle.solution):
        raise NotFoundError("no solution in known words was found", "give the words to draw")
    puzzle = replace(puzzle, title=args.title or puzzle.title)
    write_puzzle(puzzle, args, chain)
    write_pages([puzzle], args.out, words, args)
    svg = box.draw(puzzle, chain).to_svg()
    if args.json:
        print_json({"board": str(puzzle.box), "words": chain, "files": args.out, "svg": svg})
    elif not args.out:
        print(svg.encode("ascii", "xmlcharrefreplace").decode(), end="")
    return ANSWERED


@BOX.command("play in the terminal", add_box)
def run_play(args: argparse.Namespace) -> int:
    """Play a box in the terminal. Without a box, play a new one.

    Type a word, or: ? for a hint, - to undo, ! to start again, . to give up.

    Examples:
      letterloom box play
      letterloom box play --today
    """
    is_given = args.board or args.puzzle or args.today or args.date
    puzzle = box_options.given_puzzle(args) if is_given else None
    words = options.own_list(args)  # in the puzzle's language
    if not puzzle:
        shape = args.shape or "4x3"
        puzzle = next(box.generate(shape=shape, repeats=args.repeats, words=words))
    game = box.Game(puzzle, words=words)
    with worded_in(game.language):
        _Player(game, words, args).play()
    if args.json:
        print_json({"board": str(puzzle.box), "words": game.chain, "solved": game.is_won})
    return ANSWERED if game.is_won else NO


class _Player:
    """The dialogue of one game."""

    def __init__(self, game: box.Game, words: WordList | None, args: argparse.Namespace) -> None:
        self._game, self._words, self._args = game, words, args
        self._screen = sys.stderr if args.json else sys.stdout

    def play(self) -> None:
        game, puzzle = self._game, self._game.puzzle
        par = puzzle.par or box.rate(puzzle, words=self._words).par
        self._say(f"{message('terminal-box-goal', words=par or 0)} {message('terminal-box-keys')}")
        self._show()
        while not game.is_over:
            self._say("> ", end="")
            if not (line := sys.stdin.readline()):
                return
            try:
                self._answer(line.strip())
            except (NotFoundError, LimitError) as error:
                self._say(sentence(error.worded(flags_of(self._args))))
            except InputError:
                self._say(message("terminal-box-keys"))
        if game.is_won:
            self._say(box.check(puzzle, game.chain, words=self._words).message)
            with suppress(LimitError):
                review = box.review(
                    puzzle, game.chain, words=self._words, time_limit=_REVIEW_SECONDS
                )
                self._say(review.message)
        else:
            best = capitals("-".join(puzzle.answer(self._words)))
            self._say(message("terminal-box-answer" if best else "terminal-box-none", chain=best))
        if shareable := symbol(game.share_text(), ""):
            self._say(f"\n{shareable}")

    def _answer(self, entry: str) -> None:
        match entry:
            case "?":
                return self._say(self._game.hint())
            case ".":
                return self._game.give_up()
            case "-":
                self._game.undo()
            case "!":
                self._game.restart()
            case _:
                self._game.play(options.typed_words([entry], self._args))
        return self._show()

    def _show(self) -> None:
        board, chain, unused = self._game.puzzle.box, self._game.chain, self._game.unused
        self._say(f"\n{box_options.box_text(board, chain)}\n")
        if chain and unused:
            so_far = capitals(" - ".join(chain))
            self._say(message("terminal-box-left", chain=so_far, unused=[*capitals(unused)]))

    def _say(self, text: str, end: str = "\n") -> None:
        print(text, end=end, file=self._screen, flush=True)


def add_puzzle_out(parser: argparse.ArgumentParser) -> None:
    endings = (".json", ".html", ".pdf", ".svg", ".png")
    options.add_out(parser, endings, "a puzzle file, a page to send, a sheet, or a picture")
    options.add_title(parser, options.TITLE_HELP, "")
    options.add_font(parser)


def write_puzzle(
    puzzle: box.Puzzle, args: argparse.Namespace, chain: Sequence[str] = (), tag: str = ""
) -> None:
    """A `tag` goes before the ending of each name."""
    names = (os.path.splitext(path) for path in args.out if not is_page(path))
    write_out(
        {stem + tag + end: box.export(puzzle, end[1:].lower(), chain) for stem, end in names}, args
    )
