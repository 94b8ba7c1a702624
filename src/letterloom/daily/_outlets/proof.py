"""A proof of coming days: what an editor needs to pass each one, and what to look at twice."""

import html
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import groupby, pairwise, zip_longest
from pathlib import Path

from letterloom import browser
from letterloom._base import wall_clock
from letterloom._base.deadline import Progress
from letterloom._base.documents import Document, as_document
from letterloom._base.errors import InputError
from letterloom._base.files import StrPath
from letterloom._base.messages import capitalized, message, worded_in, written
from letterloom._base.picture import Picture, paragraph, to_pdf, wrapped
from letterloom._base.picture.shapes import FAINT, INK, Line, Shape, Text
from letterloom.daily._games import GAMES
from letterloom.daily._site.day_file import DayFile
from letterloom.daily._site.days import slots_on
from letterloom.daily._site.reading import SiteFolder
from letterloom.daily._site.settings import Settings
from letterloom.words import UNKNOWN, WordList, capitals
from letterloom.words._marks import familiar_level, fit_level, unsuitable_in

_RARE_ABOVE = 50
_WIDTH, _HEIGHT, _LINE, _SIZE = 760, 1040, 16, 11
_COLUMNS = (0, 115, 275, 530)
_HEADINGS = ("day", "puzzle", "answer", "grade", "flags")
_WARNING = "#b00020"


@dataclass(frozen=True, kw_only=True)
class ProofEntry:
    """One game of one day. `board` and `answer` are lines to show, and `flags` are warnings.

    `words` has every word that the game can show, in its answers, its hints or a review.
    """

    day: date
    game: str
    board: tuple[str, ...]
    answer: tuple[str, ...]
    grade: str
    flags: tuple[str, ...]
    words: tuple[str, ...]

    def to_dict(self) -> Document:
        return as_document(self) | {"day": str(self.day)}


@dataclass(frozen=True, kw_only=True)
class Proof:
    """Some days of a site: each day's box, then its square. `summary` counts the flagged days."""

    title: str
    summary: str
    entries: tuple[ProofEntry, ...]
    _wording: tuple[str | None, str] = field(default=(None, ""), repr=False)

    def to_dict(self) -> Document:
        return {"proofs": [entry.to_dict() for entry in self.entries]}

    def to_html(self, *, every_word: bool = False) -> str:
        """A web page. It lists the words that each box can show, folded away unless asked."""
        with worded_in(*self._wording):
            return _proof_page(self.title, self.summary, self.entries, every_word)

    def to_pdf(self, *, every_word: bool = False) -> bytes:
        with worded_in(*self._wording):
            return _proof_pdf(self.title, self.summary, self.entries, every_word)


def proof(
    folder: StrPath,
    *,
    start: date | None = None,
    days: int = 14,
    flagged: bool = False,
    progress: Progress | None = None,
) -> Proof:
    """Read a site's days from `start`, by default today; with `flagged`, only those with a flag."""
    site = SiteFolder(Path(folder))
    start = start or min(wall_clock.today(), site.site.last + timedelta(site.settings.rolling))
    wanted = site.dates(start, days)
    site.prepare(wanted[-1], progress)
    with site.settings.worded():
        entries = [_entry(site, *slot) for slot in slots_on(site.site, wanted)]
        flags = {entry.day for entry in entries if entry.flags}
        summary = message(
            "proof-summary", days=len(wanted), date=str(wanted[0]), flagged=len(flags)
        )
        return Proof(
            title=message("proof-title", title=site.site.title),
            summary=summary,
            entries=tuple(entry for entry in entries if entry.day in flags or not flagged),
            _wording=(site.settings.words.language, site.settings.messages),
        )


def _entry(site: SiteFolder, day: date, game: str) -> ProofEntry:
    try:
        file = site.read(day, game)
    except InputError as error:
        flaw = (error.cause,)
        return ProofEntry(day=day, game=game, board=(), answer=(), grade="", flags=flaw, words=())
    words, banned = file.in_its_language(site.settings.words), site.settings.banned
    lines = file.game.proof(file.puzzle, file.play, words)
    repeats = file.game.repeats(day, site.days.around(day, game))
    theme = [message("game-theme", name=file.theme)] * bool(file.theme)
    own = file.game.own_words(file.game.with_answer(file.puzzle, file.play))
    unfit, fit = unsuitable_in(words), fit_level(words)
    others = {word for word in lines.other_words if word not in unfit and words.level(word) <= fit}
    return ProofEntry(
        day=day,
        game=game,
        board=lines.board,
        answer=lines.answer,
        grade=" · ".join([lines.grade, *theme]),
        flags=(*_word_flags(file, words, site.settings), *repeats, *lines.flags),
        words=tuple(sorted({*own, *file.puzzle.extra_words, *others - banned})),
    )


def _word_flags(file: DayFile, words: WordList, settings: Settings) -> Iterator[str]:
    """Only the puzzle's own words can need one. A theme's names are rare by the editor's choice."""
    own, has_levels = dict.fromkeys(file.own_words), familiar_level(words) < UNKNOWN
    themed = {word for theme in settings.themes for word in theme.words}
    chosen = [word for word in own if has_levels and word not in themed]
    found = {
        "banned": [word for word in own if word in settings.banned],
        "unsuitable": [word for word in own if word in unsuitable_in(words)],
        "rare": [word for word in chosen if words.level(word) > _RARE_ABOVE],
    }
    return (
        message("proof-word-flag", flag=flag, list=[*map(capitals, some)])
        for flag, some in found.items()
        if some
    )


def _proof_page(title: str, overview: str, proofs: Sequence[ProofEntry], every_word: bool) -> str:
    def cell(lines: Iterable[str], style: str = "") -> str:
        kept = ' translate="no"' * (style == "letters")
        return f'<td class="{style}"{kept}>{"<br>".join(map(html.escape, lines))}</td>'

    def row(proof: ProofEntry) -> str:
        letters = cell(proof.board, "letters") + cell(proof.answer, "letters")
        return f"{letters}{cell([proof.grade])}{cell(proof.flags, 'flags')}"

    def words(proof: ProofEntry) -> str:
        summary = html.escape(message("proof-words", words=len(proof.words)))
        shown = f'<span translate="no">{html.escape(" ".join(proof.words))}</span>'
        details = f"<summary>{summary}</summary>{shown}"
        opened = " open" * every_word
        return f'<td colspan="4" class="words"><details{opened}>{details}</details>'

    def body(games: list[ProofEntry]) -> str:
        first, *rest = games
        rows = [row(first), *[words(first)] * GAMES[first.game].lists_its_words, *map(row, rest)]
        weekday = capitalized(written(first.day, "EEEE"))
        when = f'<th rowspan="{len(rows)}">{weekday}<br>{first.day}</th>'
        return f"<tbody><tr>{when}{'</tr><tr>'.join(rows)}</tr></tbody>"

    days = map(body, _by_day(proofs))
    columns = (html.escape(message("proof-column", column=column)) for column in _HEADINGS)
    return browser.fill_page(
        browser.PAGE.with_name("proof.html"),
        title=html.escape(title),
        summary=html.escape(overview),
        columns="".join(f"<th>{column}</th>" for column in columns),
        days="\n      ".join(days),
    )


def _proof_pdf(title: str, overview: str, proofs: Sequence[ProofEntry], every_word: bool) -> bytes:
    heading, y = paragraph(title, (0, 12), _WIDTH, size=20, bold=True)
    pages: list[list[Shape]] = [
        [*heading, Text(overview, (0, y), size=12, fill=FAINT, anchor="start")]
    ]
    y += 2 * _LINE
    for both in _by_day(proofs):
        rows = [row for proof in both for row in _rows(proof, is_dated=proof is both[0])]
        shown = both[0].words if every_word and GAMES[both[0].game].lists_its_words else ()
        listed = wrapped(" ".join(shown), _SIZE, _WIDTH - _COLUMNS[1]) if shown else []
        rows += [(("", INK), (line, FAINT), ("", INK), ("", INK)) for line in listed]
        if y + _LINE * len(rows) > _HEIGHT:
            pages.append([])
            y = _LINE
        pages[-1].append(Line(((0, y - _LINE), (_WIDTH, y - _LINE)), stroke=FAINT, width=0.5))
        for row in rows:
            if y > _HEIGHT:
                pages.append([])
                y = _LINE
            for x, (text, colour) in zip(_COLUMNS, row, strict=True):
                pages[-1].append(
                    Text(text, (x, y), size=_SIZE, fill=colour, bold=not x, anchor="start")
                )
            y += _LINE
        y += _LINE
    return to_pdf([Picture(_WIDTH, _HEIGHT, marks, title) for marks in pages])


def _rows(proof: ProofEntry, is_dated: bool) -> list[tuple[tuple[str, str], ...]]:
    """Text and its colour, for each column of each line."""
    widths = [right - left - 10 for left, right in pairwise((*_COLUMNS, _WIDTH + 10))]
    columns = [
        [(f"{capitalized(written(proof.day, 'EEE'))} {proof.day}", INK)] * is_dated,
        [(line, INK) for line in proof.board],
        [(line, INK) for line in proof.answer],
        [(proof.grade, FAINT), *((flag, _WARNING) for flag in proof.flags)],
    ]
    lines = (
        [(line, colour) for text, colour in column for line in wrapped(text, _SIZE, width)]
        for column, width in zip(columns, widths, strict=True)
    )
    return list(zip_longest(*lines, fillvalue=("", INK)))


def _by_day(proofs: Sequence[ProofEntry]) -> list[list[ProofEntry]]:
    return [list(both) for _, both in groupby(proofs, lambda proof: proof.day)]
