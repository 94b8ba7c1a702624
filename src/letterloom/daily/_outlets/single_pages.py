"""Puzzles, or the pages that need no days, as one HTML file."""

import gzip
from collections.abc import Sequence

from letterloom._base.documents import compact, header
from letterloom._base.errors import InputError
from letterloom._base.messages import worded_in
from letterloom.daily._games import Puzzle, game_of
from letterloom.daily._outlets.links import linked_document
from letterloom.daily._pages.lists import LIST_FILES, lexicon_file, list_file
from letterloom.daily._pages.single import app_page_start, carrying, puzzle_page_start
from letterloom.daily._site.folders import LEXICON, PUZZLE_PAGE
from letterloom.daily._site.manifest import MANIFEST
from letterloom.daily._site.settings import Settings
from letterloom.words import WordList
from letterloom.words._list import or_builtin
from letterloom.words._typed import folding_rule


def puzzle_page(
    puzzles: Puzzle | Sequence[Puzzle], *, title: str = "", words: WordList | None = None
) -> str:
    """One HTML file that plays a puzzle, or a set with this `title`, and makes no request.

    It carries the words of the list that its boxes can play. A box with no solution is refused.
    """
    puzzles, words = puzzles if isinstance(puzzles, Sequence) else [puzzles], or_builtin(words)
    if not puzzles:
        raise InputError("there is no puzzle to put on the page", "give one or more")
    with worded_in(puzzles[0].language or words.language):
        documents = [linked_document(puzzle, words) for puzzle in puzzles]
        name = title or puzzles[0].title or game_of(puzzles[0]).title()
        start = puzzle_page_start(Settings.of(words), name)
    needed = {word for puzzle in puzzles for word in game_of(puzzle).words_to_carry(puzzle, words)}
    contents = {"title": title, "folding": folding_rule(words), "puzzles": documents}
    return start + carrying(
        {
            LEXICON: lexicon_file(words, frozenset(), needed),
            "puzzles.json.gz": gzip.compress(compact(header("page", 1) | contents), mtime=0),
        }
    )


def app_page(*, words: WordList | None = None) -> str:
    """One HTML file with a site's Practice, Solve and Make pages, which makes no request."""
    settings = Settings.of(or_builtin(words))
    about = {"title": settings.title, "folding": folding_rule(settings.words)}
    files: dict[str, str | bytes] = {MANIFEST: compact(header("site", 1) | about).decode()}
    files |= {name: list_file(settings.words, name) for name in LIST_FILES}
    with settings.worded():
        files[PUZZLE_PAGE] = puzzle_page_start(settings)
        return app_page_start(settings) + carrying(files)
