"""Play documents: a puzzle file, with what the browser needs besides under the key `play`."""

import json
import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from statistics import fmean

from letterloom import box, square
from letterloom._base.deadline import TimeLimit
from letterloom._base.documents import Document
from letterloom._base.errors import InputError, LimitError, NotFoundError
from letterloom._base.messages import in_its_language
from letterloom.box import Shape
from letterloom.box._model.geometry import Arrangement, Point, arrange, between
from letterloom.box._play.hints import in_familiar_words, shortest, suggest
from letterloom.box._solving.position import ParsedFilters
from letterloom.square._play.naming import alternatives
from letterloom.square._play.reasoning import reasoner_for
from letterloom.words import WordList

# The keys of `play` that hold the shortest solution in familiar words, and in all words.
SHORTEST = ("shortest_familiar", "shortest")
_UNITS = 1000
_FINGERTIP = 0.066  # the radius that makes a spot 44 pixels wide on a phone
_CLEARANCE = 0.48  # a radius is at most this share of the way to the nearest spot

# How a few spots pack into a square face, from its centre.
_PACKINGS = {
    2: ((-1, -1), (1, 1)),
    3: ((-1, -1), (1, -0.46), (-0.46, 1)),
    4: ((-1, -1), (1, -1), (1, 1), (-1, 1)),
}


def play_document(puzzle: box.Puzzle | square.Puzzle) -> Document:
    """A puzzle file with what a page needs to draw the puzzle and to play on it, under `play`."""
    if isinstance(puzzle, square.Puzzle):
        return playable_square(puzzle)
    shape = puzzle.box.shape
    sides = [list(side) for side in shape.sides]
    play = {"letters": puzzle.box.letters, "sides": sides, "drawing": drawing(shape)}
    return puzzle.to_dict() | {"play": play}


def playable_box(
    puzzle: box.Puzzle,
    words: WordList,
    *,
    embed_words: bool,
    time_limit: float | None = None,
    banned: frozenset[str] = frozenset(),
) -> Document:
    """Unless it embeds its words or has a dictionary, the browser uses the site's full list."""
    document, source = play_document(puzzle), None if puzzle.dictionary else words
    play = document["play"]
    filters = ParsedFilters(words=source, allow=_unlisted(puzzle, source))
    if not puzzle.solution:
        naming = replace(filters, ban=tuple(banned))
        if usual := suggest(puzzle, naming, "familiar", TimeLimit(time_limit)).best:
            play["solution"] = list(usual.words)
        elif _is_unsolvable(puzzle, source, time_limit):
            cause = f"{puzzle.box} has no solution, so nobody could win"
            raise NotFoundError(cause, "change its letters")
    for key, kept_to in zip(SHORTEST, (in_familiar_words(puzzle, filters), filters), strict=True):
        if found := shortest(puzzle, kept_to, TimeLimit(time_limit), banned):
            play[key] = found.to_dict()
    if embed_words and not puzzle.dictionary:
        # A blocked or banned word is never suggested, but it counts if a player thinks of it.
        play["words"] = list(box.playable_words(puzzle, words=words, allow_blocked=True))
    return document


def _unlisted(puzzle: box.Puzzle, words: WordList | None) -> tuple[str, ...]:
    """The page accepts the puzzle's own answer, whatever list it was made from."""
    return tuple(word for word in puzzle.solution if words is not None and word not in words)


def _is_unsolvable(puzzle: box.Puzzle, words: WordList | None, time_limit: float | None) -> bool:
    answer = box.solve(puzzle, best="words", words=words, allow_blocked=True, time_limit=time_limit)
    return answer.proven and not answer.best


def daily_box(
    puzzle: box.Puzzle, words: WordList, banned: frozenset[str] = frozenset()
) -> Document:
    document = playable_box(puzzle, words, embed_words=True, banned=banned)
    document["play"]["difficulty"] = box.rate(puzzle, words=words).difficulty
    return document


@in_its_language
def playable_square(puzzle: square.Puzzle, words: WordList | None = None) -> Document:
    """With `words` it has other hidden words that fit, and any reasoning that settles the board."""
    play: Document = {"variant": puzzle.rules.name, "description": puzzle.rules.describe()}
    if words is not None:
        play["hints"] = []
        with suppress(InputError, NotFoundError, LimitError):
            play["alternatives"] = alternatives(puzzle, words)
            play["hints"] = _hints(puzzle, words)
    return puzzle.to_dict() | {"play": play}


def _hints(puzzle: square.Puzzle, words: WordList) -> list[Document]:
    """The next step for each set of solved groups, which is read as the bits of its index."""
    groups, reasoner = puzzle.board.groups, reasoner_for(puzzle.board, puzzle.rules, words)
    steps = (
        reasoner.easiest({group for place, group in enumerate(groups) if solved >> place & 1})
        for solved in range(2 ** len(groups) - 1)
    )
    return [{"group": groups.index(group), **why.to_dict()} for _, group, why, _ in steps]


def compact(document: Document) -> bytes:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()


def drawing(shape: Shape) -> Document:
    """Points are in thousandths. `outlines` has a path for each side, to light it up."""
    plan = _for_fingers(arrange(shape), shape)
    return {
        "radius": round(plan.radius * _UNITS),
        "spots": _scaled(plan.spots),
        "faces": [_scaled(face) for face in plan.faces],
        "frame": [_scaled(segment) for segment in plan.frame],
        "outlines": [_scaled(outline) for outline in _outlines(plan, shape)],
        "tags": list(plan.tags),
    }


def _for_fingers(plan: Arrangement, shape: Shape) -> Arrangement:
    """Spots that are tapped should be larger than printed ones, so crowded ones are spread out."""
    if plan.kind == "net":
        return _packed_net(plan, shape)
    if _room(plan) < _FINGERTIP and plan.kind != "cube":
        spread = _wider_polygon(plan, shape) if plan.kind == "polygon" else _grid(plan)
        plan = max(plan, spread, key=_room)
    return replace(plan, radius=max(plan.radius, _room(plan)))


def _room(plan: Arrangement) -> float:
    apart = min(math.dist(a, b) for a, b in combinations(plan.spots, 2))
    margin = min(min(*spot, 1 - max(spot)) for spot in plan.spots)
    return min(_FINGERTIP, _CLEARANCE * apart, margin)


def _wider_polygon(plan: Arrangement, shape: Shape) -> Arrangement:
    """As large as fits, with the spots of a side close together so that the corners show."""
    reach = max(abs(value - 0.5) for corner in plan.faces[0] for value in corner)

    def widened(points: Iterable[Point]) -> tuple[Point, ...]:
        return tuple(between((0.5, 0.5), point, (0.5 - _FINGERTIP) / reach) for point in points)

    frame = tuple((a, b) for a, b in map(widened, plan.frame))
    spots = tuple(
        spot
        for side, ends in zip(shape.sides, frame, strict=True)
        for spot in _in_a_row(len(side), *ends)
    )
    return replace(plan, spots=spots, frame=frame, faces=(widened(plan.faces[0]),))


def _in_a_row(count: int, start: Point, end: Point) -> list[Point]:
    step = min(1 / (count + 0.5), _FINGERTIP / _CLEARANCE / math.dist(start, end))
    return [between(start, end, 0.5 + (place - (count - 1) / 2) * step) for place in range(count)]


def _packed_net(plan: Arrangement, shape: Shape) -> Arrangement:
    if not (packing := _PACKINGS.get(len(shape.sides[0]))):
        return plan
    half = 0.49 * math.dist(*plan.frame[0])
    apart = _CLEARANCE * min(math.dist(a, b) for a, b in combinations(packing, 2))
    radius = min(_FINGERTIP, half * apart / (1 + apart))
    centres = (between(face[0], face[2], 0.5) for face in plan.faces)
    reach = half - radius
    spots = tuple((x + u * reach, y + v * reach) for x, y in centres for u, v in packing)
    return replace(plan, spots=spots, radius=radius)


def _grid(plan: Arrangement) -> Arrangement:
    """For a ring, whose order means nothing: the tags tell each spot's sides."""
    columns = math.ceil(math.sqrt(len(plan.spots)))
    places = (divmod(spot, columns) for spot in range(len(plan.spots)))
    spots = tuple(((column + 0.5) / columns, (row + 0.5) / columns) for row, column in places)
    return replace(plan, kind="grid", spots=spots)


def _outlines(plan: Arrangement, shape: Shape) -> Sequence[Sequence[Point]]:
    if plan.kind == "polygon":
        return [(plan.spots[side[0]], plan.spots[side[-1]]) for side in shape.sides]
    if plan.kind == "net":
        return plan.faces
    if plan.kind == "grid":
        return []  # a loop round a side's spots would take in others
    return [_outline([plan.spots[spot] for spot in side], plan) for side in shape.sides]


def _outline(spots: list[Point], plan: Arrangement) -> list[Point]:
    """A loop round the edges that the spots lie on, or else through the spots themselves."""
    corners = {
        end
        for edge in plan.frame
        for end in edge
        if any(math.dist(between(*edge, 0.5), spot) < 0.001 for spot in spots)
    }
    x, y = map(fmean, zip(*spots, strict=True))
    return sorted(corners or spots, key=lambda point: math.atan2(point[1] - y, point[0] - x))


def _scaled(points: Iterable[Point]) -> list[list[int]]:
    return [[round(x * _UNITS), round(y * _UNITS)] for x, y in points]
