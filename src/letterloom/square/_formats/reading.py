"""Puzzles and clues from every text format."""

import re
from collections.abc import Sequence
from typing import Any

from letterloom._base.deadline import TimeLimit
from letterloom._base.documents import check_header, field, parse_json, refuse_link, unwrapped
from letterloom._base.errors import InputError, NotFoundError
from letterloom._base.text import quoted
from letterloom.square._formats import csv, nyt
from letterloom.square._formats.pasted import boards_in, is_likely, pasted_words, refuse_near_board
from letterloom.square._model.board import Board, Group, is_uneven, size_of, usual_length
from letterloom.square._model.puzzle import KIND, PuzzleData, in_rows
from letterloom.square._model.puzzle import VERSION as PUZZLE_VERSION
from letterloom.square._model.rules import Rules, or_perfect
from letterloom.square._solving.solve import TIME_LIMIT, Grouper, solve
from letterloom.words import WordList, normalize
from letterloom.words._letters import is_word, named, parse_words

COLLECTION, VERSION = "squares", 1
Clues = tuple[str, ...]

_JSON_START = re.compile(r'\s*+(\{\s*["}]|\[\s*\{)')


def parse_clues(text: str, rules: Rules | None = None) -> tuple[str, ...]:
    """The clues of one puzzle, pasted in any layout or in any format that `parse_puzzles` reads.

    Bare clues of different lengths need `rules` that allow them.
    """
    found = understand(text, "the text", rules, WordList.builtin())
    if isinstance(found, tuple):
        return found
    if len(found) > 1:
        raise InputError(f"the text holds {len(found):,} puzzles", "give one")
    return found[0].layout


def understand(
    text: str, name: str, rules: Rules | None, words: WordList
) -> list[PuzzleData] | Clues:
    """One or more puzzles if the text shows their groups, or else bare clues."""
    text = unwrapped(text)
    refuse_link(text, name)
    if _JSON_START.match(text):
        return _from_json(parse_json(text, name), name, rules, words)
    if boards := csv.read(text, name):
        return [PuzzleData(board, rules, language=words.language) for board in boards]
    add_drop = or_perfect(rules).add_drop
    pasted = pasted_words(text, words.language, add_drop=add_drop)
    if boards := boards_in(pasted):
        return [PuzzleData(board, rules, language=words.language) for board in boards]
    refuse_near_board(pasted)
    size_of(pasted, add_drop=add_drop)
    return parse_words(pasted)


def with_answer(clues: Clues, rules: Rules | None, words: WordList) -> PuzzleData:
    """Bare clues as a puzzle: they come a group a row, or else they are shuffled."""
    rows = in_rows(clues, size_of(clues, add_drop=or_perfect(rules).add_drop))
    groups = [group for group in _around_hidden_words(rows, words) if group]
    if len(groups) == len(rows):
        return PuzzleData(Board(groups), rules, language=words.language)
    for board in solve(clues, rules, words=words, allow_blocked=True, top=1).groupings:
        return PuzzleData(board, rules, layout=clues, language=words.language)
    raise NotFoundError(
        "these clues have no grouping", "give the variant", "put each hidden word before its clues"
    )


def _from_json(
    document: Any, name: str, rules: Rules | None, words: WordList
) -> list[PuzzleData] | Clues:
    if isinstance(document, dict):
        if document.get("format") == f"letterloom-{COLLECTION}":
            check_header(document, COLLECTION, VERSION, name)
        for key in ("puzzles", "boards"):  # from `generate` and `find`
            if key in document:
                document = field(document, key, list, name)
                break
        else:
            if "clues" in document:
                return understand(str(document["clues"]), name, rules, words)
            document = [document]
    if not document:
        raise InputError(f"{name} holds no puzzle", "check the file")
    return [_from_object(item, name, rules, words) for item in document]


def _from_object(document: Any, name: str, rules: Rules | None, words: WordList) -> PuzzleData:
    if not isinstance(document, dict) or not {"format", "groups", "categories"} & set(document):
        raise InputError(
            f"{name} is neither a puzzle file nor a Connections puzzle", "check the file"
        )
    if "format" in document:
        return PuzzleData.from_dict(check_header(document, KIND, PUZZLE_VERSION, name))
    if not nyt.is_connections(document):
        return PuzzleData(Board.from_dict(document), rules, language=words.language)
    categories, layout = nyt.read(document)
    try:
        board = _board_of(categories, words)
    except InputError as error:
        raise InputError(
            f"{name} is not a Levenshtein square, because {error.cause}", *error.remedies
        ) from None
    return PuzzleData(board, rules, layout=layout, language=words.language)


def _board_of(categories: list[nyt.Category], words: WordList) -> Board:
    cards = [card for _, cards in categories for card in cards]
    if odd := [card for card in cards if not is_word(normalize(card.strip()))]:
        raise InputError(f"{quoted(odd[0])} is not one word")
    rows = [parse_words(cards, words.language) for _, cards in categories]
    lengths = sorted(map(len, parse_words(cards)))
    uneven = is_uneven(clues := parse_words(cards))
    if lengths and lengths.count(usual_length(clues)) < len(lengths) - 2 and not uneven:
        raise InputError(f"its words have from {lengths[0]} to {lengths[-1]} letters")
    if {len(row) for row in rows} != {size_of(clues, add_drop=uneven)}:
        raise InputError("its categories are not all as long as its words")
    groups = []
    for (title, _), row, guess in zip(
        categories, rows, _around_hidden_words(rows, words), strict=True
    ):
        hidden = normalize(title.strip(), language=words.language)
        if is_word(hidden) and is_likely(hidden, row):
            groups.append(Group(hidden, row))
        elif guess:
            groups.append(guess)
        else:
            raise InputError(f"no word is a change or two away from each of {named(row)}")
    return Board(groups)


def _around_hidden_words(rows: Sequence[Clues], words: WordList) -> list[Group | None]:
    """Each row with its likeliest hidden word under the loosest clue rule, if it has one."""
    clues = [clue for row in rows for clue in row]
    loosest = Rules(size=len(rows), two_changes=True, transpose=True, add_drop=is_uneven(clues))
    grouper = Grouper(clues, loosest, words, TimeLimit(TIME_LIMIT))
    grouper.keep_to_list()
    masks = map(grouper.mask, rows)
    return [grouper.group(mask) if grouper.hidden_words(mask) else None for mask in masks]
