"""A proof of coming days: what an editor needs to pass each one, and what to look at twice."""

import html
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import groupby, pairwise, zip_longest
from pathlib import Path

from letterloom import box, browser, square
from letterloom._base import wall_clock
from letterloom._base.deadline import Progress
from letterloom._base.documents import Document, as_document
from letterloom._base.errors import InputError
from letterloom._base.files import StrPath
from letterloom._base.messages import capitalized, message, worded_in, written
from letterloom._base.picture import Picture, paragraph, to_pdf, wrapped
from letterloom._base.picture.shapes import FAINT, INK, Line, Shape, Text
from letterloom.daily._games.calendar import near
from letterloom.daily._games.play import SHORTEST
from letterloom.daily._outlets.served import SiteFolder
from letterloom.daily._site.days import DayFile, Days, may_be_shown
from letterloom.daily._site.settings import Settings
from letterloom.square._making.generate import count_decoys, toughness
from letterloom.square._making.pool import MEMORY, Variety
from letterloom.words import UNKNOWN, WordList, capitals
from letterloom.words._marks import familiar_level, unsuitable_in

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
        entries = list(_entries(site, wanted))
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


def _entries(site: SiteFolder, wanted: list[date]) -> Iterator[ProofEntry]:
    days, settings = site.days, site.settings
    for day in wanted:
        for game in site.site.games_on(day):
            try:
                file = site.read(day, game)
            except InputError as error:
                flaw = (error.cause,)
                yield ProofEntry(
                    day=day, game=game, board=(), answer=(), grade="", flags=flaw, words=()
                )
                continue
            flags = [*_word_flags(file, settings)]
            if isinstance(puzzle := file.puzzle, box.Puzzle):
                flags += _box_repeats(day, days)
                entry = _box_proof(day, puzzle, file.play, settings, flags)
            else:
                flags += _square_repeats(day, days)
                entry = _square_proof(day, puzzle, settings.words, flags)
            theme = [message("game-theme", name=file.theme)] * bool(file.theme)
            yield replace(entry, grade=" · ".join([entry.grade, *theme]))


def _box_proof(
    day: date, puzzle: box.Puzzle, play: Document, settings: Settings, flags: list[str]
) -> ProofEntry:
    words, language = settings.words, puzzle.box.language
    rating = box.rate(puzzle, words=None if puzzle.dictionary else words)
    own = puzzle.solution or tuple(play.get("solution", ()))
    solution = box.Solution(box=puzzle.box, words=own, levels=())
    answers = {(len(own), solution.letters): str(solution)}
    for key in SHORTEST:
        if found := play.get(key):
            size = message("chain-size", words=found["words"], letters=found["letters"])
            shown = capitals("-".join(found.get("chain", ())), language) or size
            id = "proof-shortest" if key == "shortest" else "proof-best-known"
            answers.setdefault((found["words"], found["letters"]), message(id, answer=shown))
    accepted = play.get("words") or box.playable_words(puzzle, allow_blocked=True)
    suggested = (word for word in accepted if may_be_shown(word, words, settings.banned))
    return ProofEntry(
        day=day,
        game="box",
        board=(str(puzzle.box),),
        answer=tuple(answers.values()),
        grade=message(
            "proof-box-grade",
            difficulty=str(rating.difficulty),
            par=puzzle.par or rating.par or 0,
            score=f"{rating.score:.2f}",
        ),
        flags=tuple(flags),
        words=tuple(sorted({*own, *puzzle.extra_words, *suggested})),
    )


def _square_proof(
    day: date, puzzle: square.Puzzle, words: WordList, flags: list[str]
) -> ProofEntry:
    report, grade = square.check(puzzle, words=words), _name_of(puzzle.rules)
    if report.grade and report.fair:
        decoys = count_decoys(puzzle.board, puzzle.rules, words)
        grade = message(
            "proof-square-grade",
            rules=grade,
            difficulty=str(report.grade.difficulty),
            toughness=toughness(report.grade, decoys),
            decoys=len(report.decoys),
        )
    else:
        flags.append(message("proof-unfair"))
    if report.strictest and report.strictest != puzzle.rules:
        flags.append(message("proof-stricter", rules=_name_of(report.strictest)))
    return ProofEntry(
        day=day,
        game="square",
        board=tuple(capitals(" ".join(row), puzzle.language) for row in puzzle.rows),
        answer=tuple(
            capitals(f"{group.hidden}: {' '.join(group.clues)}", puzzle.language)
            for group in puzzle.board.groups
        ),
        grade=grade,
        flags=tuple(flags),
        words=tuple(sorted((*puzzle.board.hidden, *puzzle.board.clues))),
    )


def _name_of(rules: square.Rules) -> str:
    labels = rules.name.replace(f"{rules.unbalanced} ", "").split(", ")
    return ", ".join(
        message("proof-rule", rule=label.replace(" ", "-"), positions=rules.unbalanced)
        for label in labels
    )


def _word_flags(file: DayFile, settings: Settings) -> Iterator[str]:
    """Only the puzzle's own words can need one."""
    words, own = settings.words, dict.fromkeys(file.own_words)
    has_levels = familiar_level(words) < UNKNOWN
    found = {
        "banned": [word for word in own if word in settings.banned],
        "unsuitable": [word for word in own if word in unsuitable_in(words)],
        "rare": [word for word in own if has_levels and words.level(word) > _RARE_ABOVE],
    }
    return (
        message("proof-word-flag", flag=flag, list=[*map(capitals, some)])
        for flag, some in found.items()
        if some
    )


def _box_repeats(day: date, days: Days) -> list[str]:
    answers = days.answers.around(day)
    return [
        message(
            "proof-repeated-word",
            word=capitals(word),
            date=str(min(others, key=lambda other: abs(other - day))),
        )
        for word in answers[day]
        if (
            others := [
                other for other in sorted(answers) if other != day and word in answers[other]
            ]
        )
    ]


def _square_repeats(day: date, days: Days) -> list[str]:
    boards = days.boards.around(day)
    repeats = Variety(entry for entry in near(day, boards, MEMORY) if entry[0]).repeats(boards[day])
    return [
        message(
            "proof-repeated",
            part=kind.replace(" ", "-"),
            list=[*map(capitals, words)],
            days=distance,
        )
        for (kind, words), distance in repeats.items()
    ]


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
        rows = [row(first), *[words(first)] * (first.game == "box"), *map(row, rest)]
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
        shown = both[0].words if every_word and both[0].game == "box" else ()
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
