"""Judging a chain: `check` compares it with the best, and `review` says what each word did."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Unpack

from letterloom._base.deadline import OutOfTimeError, TimeLimit
from letterloom._base.documents import Document, FieldsAsJson, as_document
from letterloom._base.errors import InputError, LimitError, higher
from letterloom._base.messages import in_its_language, message
from letterloom._base.text import sentence
from letterloom.box._model.box import Box, BoxLike, PuzzleData
from letterloom.box._model.chains import Answer, Fault, Solution, follow, follow_legal
from letterloom.box._play.hints import fewest_words, in_familiar_words, shortest, suggest
from letterloom.box._solving.explain import explain
from letterloom.box._solving.listing import standing
from letterloom.box._solving.position import Filters, ParsedFilters, Position, parse_filters
from letterloom.box._solving.solve import TIME_LIMIT, solve_position
from letterloom.words import capitals, parse_words

_COUNTING_SHARE = 0.2  # of the time limit: a review is of use without its count or its reason


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """A chain has a `fault`, leaves letters `unused`, lacks a required word, or is a `solution`.

    For a solution, `by_words` and `by_letters` are the best there are, and `familiar` is the best
    in words that people know. `message` says it all in words, without giving those away.
    """

    message: str
    fault: Fault | None = None
    unused: str = ""
    solution: Solution | None = None
    by_words: Answer | None = None
    by_letters: Answer | None = None
    familiar: Answer | None = None

    def to_dict(self) -> Document:
        """Of the best solutions it has only the costs, so that it spoils nothing."""
        costs = {
            best: _costs_of(getattr(self, best)) for best in ("by_words", "by_letters", "familiar")
        }
        outcome = {"solved": self.solution is not None, "unused": list(self.unused)}
        return outcome | as_document(self, "message", "fault", "solution") | costs


def _costs_of(answer: Answer | None) -> Document | None:
    if not (answer and (best := answer.best)):
        return None
    return {"words": len(best.words), "letters": best.letters, "proven": answer.proven}


@in_its_language
def check(
    box: BoxLike,
    chain: Iterable[str],
    *,
    time_limit: float | None = TIME_LIMIT,
    **filters: Unpack[Filters],
) -> Verdict:
    """Name the first rule that a chain breaks, or the letters it leaves, or how good it is."""
    parsed = parse_filters(filters).counting_blocked()
    position, ban = Position(box, replace(parsed, played=())), parsed.ban
    words = parsed.played + parse_words(chain, position.box.language)
    if not words:
        raise InputError("there is nothing to check", "give the words of a chain")
    known = {
        w for w in words if w in position.words and position.words.level(w) <= position.max_level
    }
    progress = follow(position.box, words, known)
    if fault := progress.fault:
        word = words[fault.word]
        if fault.rule == "not-a-word" and (word in ban or word in position.words):
            id = "fault-banned" if word in ban else "fault-too-rare"
            fault = replace(
                fault, message=message(id, word=capitals(word), level=position.max_level)
            )
        text = message("solve-fault", number=fault.word + 1, fault=sentence(fault.message)[:-1])
        return Verdict(message=text, fault=fault, unused=progress.unused)
    if unused := progress.unused:
        text = message("verdict-unused", unused=[*capitals(unused)], count=len(unused))
        return Verdict(message=text, unused=unused)
    if lacking := [capitals(word) for word in dict.fromkeys(parsed.include) if word not in words]:
        return Verdict(message=message("verdict-lacking", lacking=lacking))
    own = position.solution((0, words, tuple(map(position.words.level, words))))
    whole = TimeLimit(time_limit)
    half = TimeLimit(None if time_limit is None else time_limit / 2)
    by_words = solve_position(position, "words", 1, None, half)
    by_letters = solve_position(position, "letters", 1, None, whole)
    known_only = in_familiar_words(position.puzzle, replace(parsed, played=()))
    familiar = fewest_words(position.puzzle, known_only, whole)
    remarks = [
        message("verdict-solved", **_cost(own)),
        *_compare(own, familiar, by_words, by_letters),
    ]
    return Verdict(
        message=" ".join(remarks),
        solution=own,
        by_words=by_words,
        by_letters=by_letters,
        familiar=familiar,
    )


def _cost(solution: Solution, proven: bool = True) -> dict[str, str | int]:
    certainty = "proven" if proven else "known"
    return {"words": len(solution.words), "letters": solution.letters, "certainty": certainty}


def _size(solution: Solution) -> tuple[int, int]:
    return len(solution.words), solution.letters


def _compare(own: Solution, familiar: Answer, by_words: Answer, by_letters: Answer) -> list[str]:
    known, fewest, shortest = familiar.best, by_words.best, by_letters.best
    remarks = []
    if fewest and _size(fewest) < _size(own):
        if not (known and familiar.proven and _size(fewest) < _size(known)):
            remarks.append(message("verdict-best", **_cost(fewest, by_words.proven)))
        else:
            id = "verdict-familiar" if _size(known) < _size(own) else "box-equals-familiar"
            remarks.append(message(id, **_cost(known)))
            remarks.append(message("verdict-rare", **_cost(fewest, by_words.proven)))
    elif by_words.proven:
        remarks.append(message("verdict-equals-best"))
    if fewest and shortest and shortest.letters < min(own.letters, fewest.letters):
        remarks.append(message("verdict-by-letters", **_cost(shortest, by_letters.proven)))
    return remarks


@dataclass(frozen=True, kw_only=True)
class Turn(FieldsAsJson):
    """A word played. `fewest` is the words of the shortest solution still in reach, if any is.

    Unless it `kept` that as low as `before`, `better` has words that would have, from its place on,
    if there are some that are known to be fit to print.
    """

    word: str
    fewest: int | None
    kept: bool
    better: tuple[str, ...] = ()
    before: int | None = None


@dataclass(frozen=True, kw_only=True)
class Review(FieldsAsJson):
    """A solution is one of `count` with as many words, and `rank` 1 is the shortest in letters.

    Both are None for an unfinished chain or if counting takes too long, and `rank` also past
    10,000 solutions. `familiar` is the best in known words, if it is fit to print. `reason` says
    why the box has no solution in fewer words than its best, and `message` says it all.
    """

    message: str
    turns: tuple[Turn, ...]
    count: int | None = None
    rank: int | None = None
    familiar: Solution | None = None
    reason: str = ""


@in_its_language
def review(
    box: BoxLike,
    chain: Iterable[str],
    *,
    time_limit: float | None = TIME_LIMIT,
    **filters: Unpack[Filters],
) -> Review:
    """Review a chain, finished or not. Unlike `check`, this gives the better words away.

    Raises IllegalMoveError if it breaks a rule, and LimitError if it cannot be judged in time.
    """
    parsed, deadline = parse_filters(filters), TimeLimit(time_limit)
    fresh = replace(parsed, played=())
    position = Position(box, fresh.counting_blocked())
    words = parsed.played + parse_words(chain, position.box.language)
    if not words:
        raise InputError("there is nothing to review", "give the words of a chain")
    puzzle, known = position.puzzle, {word for word in words if word in position.words}
    is_solved = not follow_legal(position.box, words, known).unused
    turns = _turns(puzzle, words, is_solved, fresh, deadline)
    familiar = shortest(puzzle, in_familiar_words(puzzle, fresh), deadline)
    seconds = None if time_limit is None else time_limit * _COUNTING_SHARE
    count, rank = standing(position, words, TimeLimit(seconds)) if is_solved else (None, None)
    lines = [_standing_text(count, rank, len(words))] if count else []
    lines += [_turn_text(turn, number, puzzle.box) for number, turn in enumerate(turns, 1)]
    named = familiar.solution if familiar else None
    if familiar:
        id = "review-familiar-named" if named else "review-familiar"
        size = {"words": familiar.words, "letters": familiar.letters}
        certainty = "proven" if familiar.proven else "known"
        lines.append(message(id, certainty=certainty, chain=str(named), **size))
    counting = vars(fresh.counting_blocked())
    reason = explain(puzzle, best="words", time_limit=seconds, **counting).reason
    text = "\n".join([*lines, reason]).rstrip()
    return Review(message=text, turns=turns, count=count, rank=rank, familiar=named, reason=reason)


def _turns(
    puzzle: PuzzleData,
    chain: tuple[str, ...],
    is_solved: bool,
    filters: ParsedFilters,
    deadline: TimeLimit,
) -> tuple[Turn, ...]:
    def in_reach(count: int) -> int | None:
        position = Position(puzzle, replace(filters, played=chain[:count]).counting_blocked())
        words = count if position.is_solved else _least_length(position, deadline)
        # The player's own finish was in reach, even if it has a word that the filters leave out.
        return min(filter(None, [words, len(chain) * is_solved]), default=None)

    def turn(count: int, before: int | None, after: int | None) -> Turn:
        kept, here = before in (None, after), replace(filters, played=chain[:count])
        other = None if kept else suggest(puzzle, here, "familiar", deadline, before).best
        better = other.words[count:] if other else ()
        return Turn(word=chain[count], fewest=after, kept=kept, better=better, before=before)

    steps = pairwise(map(in_reach, range(len(chain) + 1)))
    return tuple(turn(count, *step) for count, step in enumerate(steps))


def _least_length(position: Position, deadline: TimeLimit) -> int:
    """The words of the shortest solution, or 0. To prove its letters too would cost far more."""
    try:
        search = position.search(deadline)
        if not (search.is_exhaustive and position.is_exhaustive):
            raise LimitError("the repeated letters have too many tracings", "use fewer repeats")
        more = search.fewest_words()
    except (OutOfTimeError, MemoryError):
        raise LimitError(
            "the best finishes were not proven in time", higher("time_limit")
        ) from None
    return more and len(position.played) + more


def _standing_text(count: int, rank: int | None, words: int) -> str:
    id = "review-only-solution" if count == 1 else "review-ranked" if rank else "review-unranked"
    return message(id, count=count, rank=rank or 0, words=words)


def _turn_text(turn: Turn, number: int, box: Box) -> str:
    id = "review-dead-end" if not turn.fewest else "review-kept" if turn.kept else "review-lost"
    id = "review-solved" if turn.fewest == number else id
    text = message(id, word=capitals(turn.word, box.language), words=turn.fewest or 0)
    if turn.kept or not turn.before:
        return text
    chain = capitals("-".join(turn.better), box.language)
    id = "review-better" if chain else "review-better-unsuggested"
    return f"{text} {message(id, chain=chain, words=turn.before)}"
