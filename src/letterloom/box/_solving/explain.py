"""Why a box has no shorter solution, or none at all. The browser's solver gives the same reason."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Unpack

from letterloom._base.deadline import OutOfEffortError, OutOfTimeError, TimeLimit
from letterloom._base.documents import Document, FieldsAsJson, as_document
from letterloom._base.messages import in_its_language, message
from letterloom._base.picture import Picture
from letterloom.box._kernel.search import ReachSearch, Search
from letterloom.box._model.box import Box, BoxLike
from letterloom.box._model.chains import Answer, Solution, follow
from letterloom.box._model.graph import graph_picture
from letterloom.box._solving.position import Filters, ParsedFilters, Position, parse_filters
from letterloom.box._solving.solve import TIME_LIMIT, solve_position
from letterloom.words import UNKNOWN
from letterloom.words._letters import capitals, letters_of

_RARE_SPOTS = 10
_FIRST_EFFORT = 3_000_000  # on each figure, so that all have a chain before any takes the rest
_SHARES = 0.6, 0.8, 1.0  # of the time limit, by the end of the answer, the fewest words, and all
_LIMITS = OutOfTimeError, OutOfEffortError, MemoryError


@dataclass(frozen=True, kw_only=True)
class Reach(FieldsAsJson):
    """A chain of at most so many `words` that visits `spots`, and the letters that it `missed`.

    If it is `proven`, no such chain visits more.
    """

    words: int
    spots: int
    chain: tuple[str, ...]
    missed: tuple[str, ...]
    proven: bool


@dataclass(frozen=True, kw_only=True)
class Explanation:
    """An `answer` with the `reason` for it in one sentence, which claims only what is proven.

    `reach` has one entry for each number of words, up to the fewest that solve the box. `revisited`
    has the letters that the best solution by letters comes back to. With no solution, no chain
    visits all the letters of `conflict`, and no playable word starts with those of `dead_ends`.
    `message` says it all, and a notebook shows the picture.
    """

    answer: Answer
    reach: tuple[Reach, ...] = ()
    revisited: str = ""
    conflict: str = ""
    dead_ends: str = ""
    reason: str = ""
    message: str = ""
    _playable: tuple[str, ...] = field(default=(), repr=False)

    @property
    def language(self) -> str | None:
        """That of the box."""
        return self.answer.box.language

    def to_dict(self) -> Document:
        """The answer's own, with the figures as `reach` and their chains as `reach_chains`."""
        reach = {
            "reach": [one.spots for one in self.reach],
            "reach_proven": _is_whole(self.reach) or bool(self.conflict),
            "reach_chains": [one.to_dict() for one in self.reach],
        }
        letters = {name: [*getattr(self, name)] for name in ("revisited", "conflict", "dead_ends")}
        return self.answer.to_dict() | reach | letters | as_document(self, "reason")

    @in_its_language
    def draw(self) -> Picture:
        """The graph in which each word leads from its first letter to its last, with the answer."""
        chain = self.answer.best.words if self.answer.best else ()
        marked = self.conflict or self.revisited
        is_whole = self.conflict or _is_whole(self.reach)
        caption = self.reason if is_whole else f"{self.reason} {message('explain-unproven')}"
        return graph_picture(self.answer.box, self._playable, chain, marked, caption)

    def _repr_svg_(self) -> str:
        return self.draw().to_svg()


@in_its_language
def explain(
    box: BoxLike,
    *,
    best: str = "familiar",
    top: int = 1,
    max_words: int | None = None,
    time_limit: float | None = TIME_LIMIT,
    **filters: Unpack[Filters],
) -> Explanation:
    """`solve`, and say why there is nothing shorter. The time limit holds for both together."""
    first, second, last = (TimeLimit(time_limit and time_limit * share) for share in _SHARES)
    parsed = parse_filters(filters)
    answer = fewest = solve_position(Position(box, parsed), best, top, max_words, first)
    # The reach is of all chains, whatever words a solution must have and however many it may.
    free = replace(parsed, include=(), allow=parsed.allow + parsed.include)
    position, search = Position(box, free), None
    if best == "letters" or max_words is not None or parsed.include:
        fewest = solve_position(position, "words", 1, None, second)
    with suppress(*_LIMITS):
        search = position.search(last)
    facts = Explanation(answer=answer, _playable=tuple(search.words() if search else ()))
    if search and fewest.proven and not fewest.best:
        return _of_no_solution(facts, position, _scope(free), last)
    reach = _reach(position, search, fewest)
    reason, revisited = _fewest_words_reason(reach, fewest.min_words, _scope(free)), ""
    lines = [message("explain-played")] if parsed.played else []
    lines += [message("explain-required")] if parsed.include else []
    lines += [*(_reach_text(one, answer.box) for one in reach), reason]
    lines += [] if _is_whole(reach) else [message("explain-unproven")]
    if answer.best and best == "letters":
        revisited = _revisited(answer.best)
        reason = _fewest_letters_reason(answer, revisited, _scope(parsed, max_words))
        lines.append(reason)
    text = "\n".join(filter(None, lines))
    return replace(facts, reach=reach, revisited=revisited, reason=reason, message=text)


def _scope(filters: ParsedFilters, max_words: int | None = None) -> str:
    """Whether a claim holds only under conditions. Banned and allowed words just mend the list."""
    is_narrowed = filters.played or filters.include or filters.max_level or max_words
    return "narrowed" if is_narrowed else "all"


def _reach(position: Position, search: Search | None, fewest: Answer) -> tuple[Reach, ...]:
    """A figure for each number of words that is proven too few, then the solution if it is next."""
    box, played, found = position.box, position.played, dict[int, Reach]()
    for words in range(1, len(played) + 1):
        progress = follow(box, played[:words])
        found[words] = _figure(box, words, played[:words], progress.unused, progress.is_exhaustive)
    if search:
        with suppress(*_LIMITS):
            for one in _ever_farther(position, search, fewest.min_words, found):
                found[one.words] = one
    if fewest.best and len(fewest.best.words) == fewest.min_words == len(found) + 1:
        found[fewest.min_words] = _figure(box, fewest.min_words, fewest.best.words, "", True)
    return tuple(found.values())


def _ever_farther(
    position: Position, search: Search, fewest_words: int, found: Mapping[int, Reach]
) -> Iterator[Reach]:
    """Each figure is better than the one `found` so far for as many words, or proves it."""
    box, played, spots = position.box, position.played, len(position.box.letters)
    rare = sorted(range(spots), key=search.uses().__getitem__)[:_RARE_SPOTS]
    chains = ReachSearch(search, sum(1 << spot for spot in rare))
    for effort, words in product((_FIRST_EFFORT, None), range(len(played) + 1, fewest_words)):
        search.allow(effort)
        known = [found[count] for count in (words, words - 1) if count in found]
        start = max(known, key=lambda one: one.spots, default=None)
        chain, missed = (start.chain, start.missed) if start else ((), tuple(box.letters[1:]))
        with suppress(OutOfEffortError):
            while True:
                if chain:
                    yield _figure(box, words, chain, missed, False)
                # So few words are no solution, so they miss one spot at the least.
                better = len(missed) > 1 and chains.chain(words - len(played), len(missed) - 1)
                if not better:
                    break
                chain = played + better[0]
                missed = tuple(c for spot, c in enumerate(box.letters) if better[1] >> spot & 1)
            is_exhaustive = search.is_exhaustive and position.is_exhaustive
            yield _figure(box, words, chain, missed, is_exhaustive)


def _figure(
    box: Box, words: int, chain: tuple[str, ...], missed: Sequence[str], proven: bool
) -> Reach:
    spots = len(box.letters) - len(missed)
    return Reach(words=words, spots=spots, chain=chain, missed=tuple(missed), proven=proven)


def _is_whole(reach: tuple[Reach, ...]) -> bool:
    return bool(reach) and not reach[-1].missed and all(one.proven for one in reach)


def _reach_text(reach: Reach, box: Box) -> str:
    return message(
        "explain-reach" if reach.missed else "explain-reach-all",
        words=reach.words,
        spots=reach.spots,
        letters=len(box.letters),
        certainty="proven" if reach.proven else "known",
        chain=capitals("-".join(reach.chain), box.language),
        missed=_shown("".join(reach.missed), box),
    )


def _fewest_words_reason(reach: tuple[Reach, ...], fewest: int, scope: str) -> str:
    if fewest == 1:
        return message("explain-one-word") if _is_whole(reach) else ""
    if len(reach) < fewest - 1 or not (short := reach[fewest - 2]).proven:
        return message("explain-words-bare", scope=scope, fewest=fewest)
    figures = {"spots": short.spots, "letters": short.spots + len(short.missed)}
    return message("explain-words", scope=scope, fewest=fewest, words=short.words, **figures)


def _revisited(solution: Solution) -> str:
    first, *rest = map(letters_of, solution.words)
    unvisited, again = Counter(solution.box.letters), ""
    for letter in first + "".join(word[1:] for word in rest):
        unvisited[letter] -= 1
        again += letter * (unvisited[letter] < 0)
    return again


def _fewest_letters_reason(answer: Answer, revisited: str, scope: str) -> str:
    spots = len(answer.box.letters)
    if not revisited:
        return message("explain-letters-once", scope="all", letters=spots)
    if not answer.proven:
        return message("explain-letters-bare", scope=scope, letters=answer.min_letters)
    figures = {"letters": spots + len(revisited), "spots": spots}
    times = Counter(_shown(revisited, answer.box))
    shown = [letter if count == 1 else f"{letter} ({count}×)" for letter, count in times.items()]
    return message("explain-letters", scope=scope, revisited=shown, **figures)


def _of_no_solution(
    facts: Explanation, position: Position, scope: str, deadline: TimeLimit
) -> Explanation:
    box, words = position.box, [*facts._playable, *position.played]
    letters, used = dict.fromkeys(box.letters), set(letters_of("".join(words)))
    if conflict := "".join(letter for letter in letters if letter not in used):
        id = "explain-unreachable" if position.max_level < UNKNOWN else "solve-unreachable"
        reason = message(id, unreachable=_shown(conflict, box))
    else:
        conflict = _conflict(position, deadline)
        id = "explain-conflict-copies" if box.has_repeats else "explain-conflict"
        reason = message(id, scope=scope, conflict=_shown(conflict, box), count=len(conflict))
    never_first = used - {word[0] for word in words}
    dead_ends, text = "".join(filter(never_first.__contains__, letters)), reason
    if dead_ends:
        text += "\n" + message("explain-dead-ends", letters=_shown(dead_ends, box))
    return replace(facts, conflict=conflict, dead_ends=dead_ends, reason=reason, message=text)


def _conflict(position: Position, deadline: TimeLimit) -> str:
    """Letters that no chain visits all of. Each in turn is dropped if the rest still conflict."""
    letters, easier = position.box.letters, copy(position)
    starts = position.starts or [(spot, 0) for spot in range(len(letters))]
    conflict = "".join(dict.fromkeys(letters))
    with suppress(*_LIMITS):
        for spared in conflict:
            rest = conflict.replace(spared, "")
            given = sum(1 << spot for spot, letter in enumerate(letters) if letter not in rest)
            easier.starts = [(spot, visited | given) for spot, visited in starts]
            is_done = any(visited.bit_count() == len(letters) for _, visited in easier.starts)
            if not (is_done or easier.search(deadline).is_solvable()):
                conflict = rest
    return conflict


def _shown(letters: str, box: Box) -> list[str]:
    return [*capitals(letters, box.language)]
