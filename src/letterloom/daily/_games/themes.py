"""A theme for a run of days. Each of its words comes once in each game, while they last."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from itertools import product

from letterloom import box, square
from letterloom._base.documents import Document, field, texts
from letterloom._base.errors import InputError, NotFoundError
from letterloom._base.random import Random
from letterloom._base.supply import is_for_practice
from letterloom._base.text import quoted
from letterloom.box._making.arranging import BoxTarget
from letterloom.box._making.generate import BoxGenerator, as_theme
from letterloom.daily._games.calendar import ANSWER_REST, BOXES, SQUARES, Calendar, near
from letterloom.square._making.knitting import can_knit
from letterloom.square._making.pool import MEMORY, RESTS, Variety, spelling_of
from letterloom.square._model.board import Spelling
from letterloom.words import WordList, capitals, is_blocked, normalize
from letterloom.words._in_order import class_list, for_each
from letterloom.words._letters import letters_of
from letterloom.words._list import index_of

_MOST_DAYS, _NAME_CHARACTERS = 366, 60
_SQUARE_SIZES, _SQUARE_WORDS = (4, 5), range(3, 7)
_SQUARES_TRIED, _TRIES_A_WORD = 16, 5


@dataclass(frozen=True, kw_only=True)
class Theme:
    """The `words` for the days from `first` to `last`, whose puzzles show the `name`.

    The words need not be in the site's list. A theme with none makes those days ordinary again.
    """

    name: str = ""
    words: Sequence[str] = ()
    first: date
    last: date

    def to_dict(self) -> Document:
        days = {"first": str(self.first), "last": str(self.last)}
        return {"name": self.name, "words": list(self.words)} | days


def checked(theme: Theme, listed: WordList) -> Theme:
    if not 0 <= (theme.last - theme.first).days < _MOST_DAYS:
        cause = f"a theme runs for 1 to {_MOST_DAYS} days, not from {theme.first} to {theme.last}"
        raise InputError(cause, "give its first day and then its last")
    words = tuple(
        dict.fromkeys(_spelled(w, listed) for w in class_list(theme.words, listed.language))
    )
    name = " ".join(theme.name.encode(errors="replace").decode().split()) if words else ""
    if words and not 0 < len(name) <= _NAME_CHARACTERS:
        raise InputError(
            f"a theme's name has 1 to {_NAME_CHARACTERS} characters, not {len(name):,}"
        )
    return replace(theme, name=name, words=words)


def _spelled(word: str, listed: WordList) -> str:
    """Without its accents, on a site whose list has none."""
    is_foreign = not set(letters_of(word)) <= set(index_of(listed).alphabet)
    return normalize(word, fold_accents=is_foreign, language=listed.language)


def theme_from(document: Document, source: str) -> Theme:
    name, *days = (field(document, key, str, source) for key in ("name", "first", "last"))
    try:
        first, last = map(date.fromisoformat, days)
    except ValueError:
        cause = f"the days of the theme {quoted(name)} in {source} are not like 2027-01-31"
        raise InputError(cause, "mend the file") from None
    return Theme(name=name, words=texts(document, "words", source), first=first, last=last)


def with_theme(themes: Iterable[Theme], new: Theme) -> tuple[Theme, ...]:
    """Where themes overlap, the later one counts."""
    return *(old for old in themes if old.first < new.first or new.last < old.last), new


class ThemedCalendar(Calendar):
    """A day gets an ordinary puzzle if no word that is left of its theme makes one."""

    def __init__(
        self,
        seed: str,
        words: WordList,
        banned: frozenset[str] = frozenset(),
        themes: Sequence[Theme] = (),
    ) -> None:
        super().__init__(seed, words, banned)
        self._themes = themes

    def theme_of(self, day: date, own_words: Iterable[str]) -> str:
        """The name for a day's puzzle to show, which is empty unless it has a word of the theme."""
        theme = self._theme_on(day)
        return "" if set(own_words).isdisjoint(theme.words) else theme.name

    def box(self, day: date, others: Mapping[date, tuple[str, ...]]) -> box.Puzzle:
        left = self._words_left(day, others)
        if usable := tuple(for_each(left, as_theme, lambda _: None)):
            stale = {word for _, answer in near(day, others, ANSWER_REST) for word in answer}
            random = Random("themed box", self._seed, str(day), *others.get(day, ()))
            # Short words are left to the squares, where they would give away a box's answer.
            long = tuple(word for word in usable if len(word) >= _SQUARE_WORDS[-1])
            aim = BOXES[day.weekday()]
            looser = (BoxTarget(difficulty=one) for one in (aim.difficulty, "medium", None))
            for wish, words in product([aim, *looser], filter(None, dict.fromkeys([long, usable]))):
                generator = BoxGenerator(self.words, theme=words, is_daily=True, is_hasty=True)
                with suppress(NotFoundError):
                    return generator.puzzle(random, wish, banned=self.banned, stale=stale)
        return super().box(day, others)

    def square(self, day: date, others: Mapping[date, Spelling]) -> square.Puzzle:
        if not self._theme_on(day).words:
            return super().square(day, others)
        shown = {
            other: [word for hidden, clues in board for word in (hidden, *clues)]
            for other, board in others.items()
        }
        random = Random("themed square", self._seed, str(day), *dict(others.get(day, ())))
        aim, variety = SQUARES[day.weekday()], Variety(near(day, others, MEMORY))
        rules = aim.rules
        resting = {word for _, one in near(day, others, RESTS["hidden word"]) for word, _ in one}
        left = [word for word in self._words_left(day, shown) if len(word) in _SQUARE_WORDS]
        in_turn = sorted(random.shuffled(left), key=lambda w: len(w) not in rules.clue_lengths)
        for word in in_turn[:_SQUARES_TRIED]:
            # The theme's other words belong to other days.
            ban = sorted({*self.banned, *resting, *self._words_left(day, {})} - {word})
            fresh: list[square.Puzzle] = []
            for _ in range(_TRIES_A_WORD):
                made = square.generate_each(
                    [word],
                    rules if can_knit(rules) else None,
                    size=rules.size,
                    seed=random.below(1 << 32),
                    words=self.words,
                    steering=square.Steering(ban=ban),
                    skipped=lambda _: None,
                )
                if not (puzzle := next(made, None)) or puzzle.rules.size not in _SQUARE_SIZES:
                    break
                board = puzzle.board
                if variety.is_fresh(spelling_of(board)) and not is_for_practice(board.hidden):
                    if puzzle.difficulty == aim.difficulty:
                        return puzzle
                    fresh.append(puzzle)
            if fresh:
                return min(fresh, key=lambda one: one.difficulty != "medium")
        return super().square(day, others)

    def fault_of(self, word: str, games: tuple[str, ...]) -> str:
        """Why a theme's word that is in none of its puzzles could not be, if that is known."""
        if word in self.banned:
            return f"{capitals(word)} is banned"
        faults = [""]
        check = as_theme if "box" in games or is_blocked(word) else str
        list(for_each([word], check, lambda error: faults.append(error.cause)))
        return faults[-1]

    def _theme_on(self, day: date) -> Theme:
        covering = (theme for theme in reversed(self._themes) if theme.first <= day <= theme.last)
        return next(covering, Theme(first=day, last=day))

    def _words_left(self, day: date, others: Mapping[date, Sequence[str]]) -> list[str]:
        theme = self._theme_on(day)
        dates = (other for other in others if theme.first <= other <= theme.last and other != day)
        spent = self.banned.union(*map(others.__getitem__, dates)) if theme.words else ()
        left = (word for word in theme.words if word not in spent and not is_blocked(word))
        return list(for_each(left, str, lambda _: None))
