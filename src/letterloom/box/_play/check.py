"""Judging a chain, and comparing a solution with the best."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Unpack

from letterloom._base.deadline import TimeLimit
from letterloom._base.documents import Document
from letterloom._base.errors import InputError
from letterloom._base.text import counted, listed, sentence
from letterloom.box._model.puzzle import BoxLike
from letterloom.box._model.rules import Fault, follow
from letterloom.box._model.solution import Answer, Solution
from letterloom.box._play.suggestions import fewest_words, in_familiar_words
from letterloom.box._solving.filters import Filters, parse_filters
from letterloom.box._solving.position import Position
from letterloom.box._solving.solve import TIME_LIMIT, solve_position
from letterloom.words._letters import capitals, parse_words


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
        return {
            "solved": self.solution is not None,
            "message": self.message,
            "fault": self.fault and self.fault.to_dict(),
            "unused": list(self.unused),
            "solution": self.solution and self.solution.to_dict(),
            "by_words": _costs_of(self.by_words),
            "by_letters": _costs_of(self.by_letters),
            "familiar": _costs_of(self.familiar),
        }


def _costs_of(answer: Answer | None) -> Document | None:
    if not (answer and (best := answer.best)):
        return None
    return {"words": len(best.words), "letters": best.letters, "proven": answer.proven}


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
            cause = "banned" if word in ban else f"rarer than level {position.max_level}"
            fault = replace(fault, message=f"{capitals(word)} is {cause}")
        message = f"Word {fault.word + 1} breaks a rule. {sentence(fault.message)}"
        return Verdict(message=message, fault=fault, unused=progress.unused)
    if unused := progress.unused:
        verb = "is" if len(unused) == 1 else "are"
        message = f"No rule is broken, but {listed(capitals(unused))} {verb} still unused."
        return Verdict(message=message, unused=unused)
    if lacking := [capitals(word) for word in dict.fromkeys(parsed.include) if word not in words]:
        return Verdict(message=f"The box is finished, but without {listed(lacking)}.")
    own = position.solution((0, words, tuple(map(position.words.level, words))))
    whole = TimeLimit(time_limit)
    half = TimeLimit(None if time_limit is None else time_limit / 2)
    by_words = solve_position(position, "words", 1, None, half)
    by_letters = solve_position(position, "letters", 1, None, whole)
    known_only = in_familiar_words(position.puzzle, replace(parsed, played=()))
    familiar = fewest_words(position.puzzle, known_only, whole)
    remarks = [f"Solved in {_cost(own)}.", *_compare(own, familiar, by_words, by_letters)]
    return Verdict(
        message=" ".join(remarks),
        solution=own,
        by_words=by_words,
        by_letters=by_letters,
        familiar=familiar,
    )


def _cost(solution: Solution) -> str:
    return f"{counted(len(solution.words), 'word')} and {solution.letters} letters"


def _size(solution: Solution) -> tuple[int, int]:
    return len(solution.words), solution.letters


def _compare(own: Solution, familiar: Answer, by_words: Answer, by_letters: Answer) -> list[str]:
    known, fewest, shortest = familiar.best, by_words.best, by_letters.best
    remarks = []
    if fewest and _size(fewest) < _size(own):
        best = f"best{'' if by_words.proven else ' found'} is {_cost(fewest)}."
        if not (known and familiar.proven and _size(fewest) < _size(known)):
            remarks.append(f"The {best}")
        elif _size(known) < _size(own):
            remarks.append(f"The best in familiar words is {_cost(known)}.")
            remarks.append(f"With rare ones, the {best}")
        else:
            remarks.append(f"Familiar words do no better. With rare ones, the {best}")
    elif by_words.proven:
        remarks.append("That is the best there is.")
    if fewest and shortest and shortest.letters < min(own.letters, fewest.letters):
        best = f"best{'' if by_letters.proven else ' found'} is {_cost(shortest)}."
        remarks.append(f"By letters alone, the {best}")
    return remarks
