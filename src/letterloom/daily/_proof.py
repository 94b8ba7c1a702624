"""A proof of coming days: what an editor needs to pass each one, and what to look at twice."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from letterloom import box, square
from letterloom._base.documents import Document
from letterloom._base.errors import InputError
from letterloom._base.text import counted
from letterloom.daily._calendar import ANSWER_REST, near
from letterloom.daily._days import GAMES, DayFile, Days, may_be_shown
from letterloom.daily._play import SHORTEST
from letterloom.daily._settings import Settings
from letterloom.daily._site_folder import Progress, SiteFolder
from letterloom.square.internal import (
    MEMORY,
    Variety,
    count_decoys,
    named,
    toughness,
)
from letterloom.words import UNKNOWN, WordList
from letterloom.words.internal import capitals, familiar_level, unsuitable_in

_RARE_ABOVE = 50


@dataclass(frozen=True, kw_only=True)
class Proof:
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
        return vars(self) | {"day": str(self.day)}


def proof_of(site: SiteFolder, wanted: list[date], progress: Progress | None) -> Iterator[Proof]:
    site.prepare(wanted[-1], progress)
    days, settings = site.days, site.settings
    days.load()
    for day in wanted:
        for game in GAMES:
            try:
                file = site.read(day, game)
            except InputError as error:
                flaw = (error.cause,)
                yield Proof(day=day, game=game, board=(), answer=(), grade="", flags=flaw, words=())
                continue
            flags = [*_word_flags(file, settings)]
            if isinstance(puzzle := file.puzzle, box.Puzzle):
                yield _box_proof(day, puzzle, file.play, settings, flags + _box_repeats(day, days))
            else:
                yield _square_proof(day, puzzle, settings.words, flags + _square_repeats(day, days))


def _box_proof(
    day: date, puzzle: box.Puzzle, play: Document, settings: Settings, flags: list[str]
) -> Proof:
    words, language = settings.words, puzzle.box.language
    rating = box.rate(puzzle, words=None if puzzle.dictionary else words)
    own = puzzle.solution or tuple(play.get("solution", ()))
    answers = {(len(own), len("".join(own)) - len(own) + 1): capitals("-".join(own), language)}
    for key, label in zip(SHORTEST, ("best in known words", "shortest"), strict=True):
        if found := play.get(key):
            size = f"{counted(found['words'], 'word')}, {found['letters']} letters"
            shown = capitals("-".join(found.get("chain", ())), language) or size
            answers.setdefault((found["words"], found["letters"]), f"{label}: {shown}")
    accepted = play.get("words") or box.playable_words(puzzle, allow_blocked=True)
    suggested = (word for word in accepted if may_be_shown(word, words, settings.banned))
    return Proof(
        day=day,
        game="box",
        board=(str(puzzle.box),),
        answer=tuple(answers.values()),
        grade=f"{rating.difficulty}, par {puzzle.par or rating.par}, score {rating.score:.2f}",
        flags=tuple(flags),
        words=tuple(sorted({*own, *puzzle.extra_words, *suggested})),
    )


def _square_proof(day: date, puzzle: square.Puzzle, words: WordList, flags: list[str]) -> Proof:
    report, grade = square.check(puzzle, words=words), [puzzle.rules.name]
    if report.grade and report.fair:
        decoys = count_decoys(puzzle.board, puzzle.rules, words)
        grade += [report.grade.difficulty, f"toughness {toughness(report.grade, decoys)}"]
        grade += [counted(len(report.decoys), "decoy")]
    else:
        flags.append("not fair: it has another grouping")
    if report.strictest and report.strictest != puzzle.rules:
        flags.append(f"its variant does not show: the board is {report.strictest.name}")
    return Proof(
        day=day,
        game="square",
        board=tuple(capitals(" ".join(row), puzzle.language) for row in puzzle.rows),
        answer=tuple(
            capitals(f"{group.hidden}: {' '.join(group.clues)}", puzzle.language)
            for group in puzzle.board.groups
        ),
        grade=", ".join(grade),
        flags=tuple(flags),
        words=tuple(sorted((*puzzle.board.hidden, *puzzle.board.clues))),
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
    return (f"{label}: {named(some)}" for label, some in found.items() if some)


def _box_repeats(day: date, days: Days) -> list[str]:
    close = [other for other in days.answers if 0 < abs((other - day).days) <= ANSWER_REST]
    return [
        f"repeated: {capitals(word)}, also on {min(others, key=lambda other: abs(other - day))}"
        for word in days.answers[day]
        if (others := [other for other in close if word in days.answers[other]])
    ]


def _square_repeats(day: date, days: Days) -> list[str]:
    others = (entry for entry in near(day, days.boards, MEMORY) if entry[0])
    repeats = Variety(others).repeats(days.boards[day])
    return [
        f"repeated {kind}: {named(words)}, {counted(distance, 'day')} away"
        for (kind, words), distance in repeats.items()
    ]
