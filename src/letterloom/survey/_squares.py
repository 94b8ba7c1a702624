"""A survey of Levenshtein squares: the exact counts and the best boards."""

from dataclasses import asdict, replace
from typing import Self

from letterloom._base.documents import Document
from letterloom._base.errors import InputError
from letterloom.square import Count, Findings, Rules, Steering, count, find
from letterloom.square._solving.steering import searchable
from letterloom.survey._census import SquareCensus
from letterloom.survey._workers import OnWordList
from letterloom.words import EVERYDAY, WordList
from letterloom.words._list import in_edition, or_builtin

SHARDS = 256


class SquareSurvey(OnWordList):
    """`square.count` and `square.find` with no time limit, in `shards` parts."""

    shards = 0  # how many parts it runs in

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        words: WordList | None = None,
        steering: Steering | None = None,
        common: WordList | int = EVERYDAY,
        top: int = 10,
        shards: int = SHARDS,
    ) -> None:
        if min(shards, top) < 1:
            raise InputError("a survey needs 1 or more shards, and a top of 1 or more")
        self._rules, self._words = searchable(rules), or_builtin(words)
        self._steering, self._common, self._top = steering or Steering(), common, top
        self.shards = shards

    def _identity(self) -> Document:
        return {
            "survey": "squares",
            "word list": self._words.fingerprint,
            "rules": self._rules.to_dict(),
            "steering": {name: _named(value) for name, value in vars(self._steering).items()},
            "common words": _named(self._common),
            "top": self._top,
            "number of shards": self.shards,
        }

    def _in_edition(self, edition: int) -> Self:
        earlier = super()._in_edition(edition)
        if isinstance(self._common, WordList):
            earlier._common = in_edition(self._common, edition)
        if (hidden := self._steering.hidden_words) is not None:
            earlier._steering = replace(self._steering, hidden_words=in_edition(hidden, edition))
        return earlier

    def _run_shard(self, number: int) -> Document:
        part: Document = {"words": self._words, "steering": self._steering, "threads": 1}
        part["shard"] = number, self.shards
        found = find(self._rules, common=self._common, top=self._top, time_limit=None, **part)
        return {"count": _figures(count(self._rules, **part)), "best": found.to_dict()}

    def _merge(self, total: Document, part: Document) -> Document:
        counted = Count.merge(Count(**one["count"]) for one in (total, part))
        bests = (Findings.from_dict(one["best"]) for one in (total, part))
        return {"count": _figures(counted), "best": Findings.merge(bests, top=self._top).to_dict()}

    def _census(self, total: Document) -> SquareCensus:
        best = Findings.from_dict(total["best"])
        return SquareCensus(rules=self._rules, count=Count(**total["count"]), best=best)


def _figures(counted: Count) -> Document:
    return {name: value for name, value in asdict(counted).items() if name != "by_common"}


def _named(value: object) -> object:
    if isinstance(value, tuple):
        return sorted(value)
    return value.fingerprint if isinstance(value, WordList) else value
