"""Long lists of solutions as text, put together a page at a time with no object for each."""

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Unpack

from letterloom._base.deadline import TimeLimit
from letterloom.box._kernel.search import Search
from letterloom.box._model.box import BoxLike
from letterloom.box._model.chains import Solution
from letterloom.box._solving.listing import in_parts
from letterloom.box._solving.position import Filters, Position, parse_filters
from letterloom.words import capitals

_Columns = list[tuple[int, list[str]]]  # as `Listing.text` takes them


def solution_lines(
    box: BoxLike,
    length: int,
    *,
    as_json: bool = False,
    redundant: bool = False,
    limit: int | None = None,
    time_limit: float | None = None,
    **filters: Unpack[Filters],
) -> Iterator[str]:
    """The first `limit` of `solutions` as text or JSON lines, in chunks, which is far faster."""

    def pages(search: Search, left: int, plain: bool) -> Iterator[str]:
        levels = {word: position.true_levels.get(word, n) for word, n in search.words().items()}

        @lru_cache(1)
        def columns(steps: int) -> _Columns:
            layout = _json_columns if as_json else _plain_columns
            return layout(position, levels, left, position.played_letters + steps)

        listing = search.listing(left, plain, limit)
        return (listing.text(columns(steps)) for steps in iter(listing.next_steps, 0))

    position = Position(box, parse_filters(filters))
    left = position.words_left(length)
    parts = in_parts(position, left, TimeLimit(time_limit), pages, not redundant)
    return (part if isinstance(part, str) else line_of(part, as_json) for part in parts)


def line_of(solution: Solution, as_json: bool) -> str:
    return f"{json.dumps(solution.to_dict())}\n" if as_json else f"{solution.letters}  {solution}\n"


def _plain_columns(position: Position, levels: dict[str, int], left: int, letters: int) -> _Columns:
    language = position.box.language
    played = "".join(f"{capitals(word, language)}-" for word in position.played)
    words = [capitals(word, language) for word in levels]
    return _listed(f"{letters}  {played}", words, "-", "\n", left)


def _json_columns(position: Position, levels: dict[str, int], left: int, letters: int) -> _Columns:
    played = "".join(f"{json.dumps(word)}, " for word in position.played)
    played_levels = "".join(f"{level}, " for level in position.played_levels)
    typed = letters + len(position.played) + left - 1
    middle = f'], "letters": {letters}, "typed": {typed}, "levels": [{played_levels}'
    return [
        *_listed(f'{{"words": [{played}', list(map(json.dumps, levels)), ", ", middle, left),
        *_listed("", list(map(str, levels.values())), ", ", "]}\n", left),
    ]


def _listed(opening: str, texts: list[str], between: str, closing: str, length: int) -> _Columns:
    befores, afters = [opening, *[between] * (length - 1)], [*[""] * (length - 1), closing]
    return [
        (place, [f"{befores[place]}{text}{afters[place]}" for text in texts])
        for place in range(length)
    ]
