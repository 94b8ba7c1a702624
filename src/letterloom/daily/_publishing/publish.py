"""Writing, extending and editing a site. The steps of a run are in run.py."""

from collections.abc import Iterable
from datetime import date
from pathlib import Path

from letterloom._base.deadline import Progress
from letterloom._base.files import StrPath
from letterloom.daily._games import Puzzle
from letterloom.daily._games.themes import Theme
from letterloom.daily._publishing.request import NamedDays, NewSettings, Request, Span
from letterloom.daily._publishing.run import run
from letterloom.daily._site.manifest import Site
from letterloom.words import WordList
from letterloom.words._list import or_builtin


def publish(
    folder: StrPath,
    *,
    start: date | None = None,
    days: int | None = None,
    ahead: int | None = None,
    title: str | None = None,
    seed: int | str | None = None,
    games: str | None = None,
    words: WordList | None = None,
    children: bool | None = None,
    spelling: str | None = None,
    logo: StrPath | None = None,
    colour: str | None = None,
    byline: str | None = None,
    footer: str | None = None,
    address: str | None = None,
    sponsor: str | None = None,
    sponsor_link: str | None = None,
    stylesheet: StrPath | None = None,
    head: StrPath | None = None,
    messages: StrPath | None = None,
    ban: Iterable[str] = (),
    unban: Iterable[str] = (),
    redo: Iterable[date] = (),
    only: str | None = None,
    set: Iterable[tuple[date, Puzzle | StrPath]] = (),
    theme: Theme | None = None,
    force: bool = False,
    progress: Progress | None = None,
) -> Site:
    """Write, extend or edit a static site. Each keyword is the command's option of that name.

    It releases the days that have begun anywhere and two more; or `days` from the start, or `ahead`
    from today. A new site starts today, with a secret seed, and remembers its settings. `set` pairs
    a date with a puzzle or its file. What visitors must not get goes in the `private_folder`.
    If it raises an error, the site is as it was, or the next run finishes the change.
    """
    look = {"logo": logo, "colour": colour, "byline": byline, "footer": footer, "address": address}
    look |= {"sponsor": sponsor, "sponsor_link": sponsor_link}
    look |= {"stylesheet": stylesheet, "head": head}
    settings = NewSettings(
        title=title,
        seed=seed,
        games=games,
        words=None if words is None else or_builtin(words),
        children=children,
        spelling=spelling,
        messages=messages,
        look={name: str(value) for name, value in look.items() if value is not None},
        ban=ban if isinstance(ban, str) else tuple(ban),
        unban=unban if isinstance(unban, str) else tuple(unban),
        theme=theme,
    )
    span = Span(start=start, days=days, ahead=ahead)
    named = NamedDays(redo=tuple(redo), only=only, set=tuple(set))
    request = Request(span=span, settings=settings, named=named, force=force)
    return run(Path(folder), request, progress)
