"""The best box for some given words: first its letters and a solution, then the layout."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import repeat
from operator import add

from letterloom._base.deadline import OutOfEffortError
from letterloom._base.random import Random
from letterloom.box._kernel.search import NO_LIMIT
from letterloom.box._making.arranging import polite
from letterloom.box._making.colouring import Layout
from letterloom.box._making.drafting import draft
from letterloom.box._making.judging import Candidate, Judge
from letterloom.box._model.box import Box
from letterloom.box._model.shape import Shape
from letterloom.box._solving.familiar import EFFORT, Vocabulary
from letterloom.box._solving.layouts import LONGEST_CHAIN, Layouts, layouts_fit, shuffled
from letterloom.words import WordList
from letterloom.words._letters import letters_of
from letterloom.words._list import prepared
from letterloom.words._marks import fit_level, fit_to_choose

_DRAFTS = 80
# Where all layouts can be compared, drafts need only bring letters, and these are enough.
_DRAFTS_OF_LETTERS, _FINALISTS = 10, 3
_MOST_SPOTS = 26  # only shapes of very uneven sides have layouts that fit beyond this
_TOTAL_EFFORT = 5 * EFFORT
_FINALISTS_EFFORT = EFFORT // 6
_SHORT = 3  # words: such solutions are always counted
_GROWTH = 50  # of the work of a count, at the least, with each further word


class BoxDesigner:
    def __init__(
        self,
        own: tuple[str, ...],
        layout: Layout,
        shape: Shape,
        repeats: bool,
        min_length: int,
        words: WordList,
    ) -> None:
        self._own, self._layout, self._shape = own, layout, shape
        self._repeats, self._min_length, self._words = repeats, min_length, fit_to_choose(words)
        self._judge = Judge(own, repeats, words)
        self._has_all_layouts = not repeats and shape.spots <= _MOST_SPOTS and layouts_fit(shape)

    def best(self, random: Random) -> Candidate:
        chosen = self._chosen(random)
        return replace(chosen, box=polite(chosen.box, self._words, random))

    def _chosen(self, random: Random) -> Candidate:
        """Of the drafts with the best solutions, the one whose letters allow fewest shortcuts."""
        judge, drafts = self._judge, sorted(self._candidates(random), key=Candidate.merit)
        if not drafts[0].solution:
            return drafts[0]
        equals = [one for one in drafts if one.merit() == drafts[0].merit()]
        judge.effort, most_effort = 0, _TOTAL_EFFORT
        if self._has_all_layouts:
            equals.sort(key=lambda one: judge.richness(one.box))
            equals, most_effort = equals[:_FINALISTS], _FINALISTS_EFFORT
        judged = (self._judged(one, random) for one in equals if judge.effort < most_effort)
        return min(judged, key=lambda one: (one.shortcuts is None, one.shortcuts))

    def _candidates(self, random: Random) -> Iterator[Candidate]:
        """A bounded sample of drafts; only if none has a familiar solution, with rarer ones."""
        judge, spellings = self._judge, list(map(letters_of, self._own))
        vocabulary = prepared(self._words, Vocabulary, judge.level)
        tried: dict[object, Candidate] = {}
        for number in range(_DRAFTS):
            solved = [one for one in tried.values() if one.solution]
            is_enough = solved and self._has_all_layouts and number >= _DRAFTS_OF_LETTERS
            if is_enough or judge.effort >= _TOTAL_EFFORT:
                break
            letters = draft(spellings, self._layout, self._shape, self._repeats, vocabulary, random)
            box = Box(
                letters=letters or "",
                shape=self._shape,
                min_length=self._min_length,
                language=self._words.language,
            )
            key = frozenset(map(frozenset, box.sides))
            if key not in tried:
                tried[key] = judge.solved(box, judge.level, self._words_to_match(box, solved))
                yield tried[key]
        judge.effort, is_solved = 0, any(one.solution for one in tried.values())
        if judge.level < fit_level(self._words) and not is_solved:
            for candidate in tried.values():
                if judge.effort < _TOTAL_EFFORT:
                    yield judge.solved(candidate.box, fit_level(self._words))

    def _words_to_match(self, box: Box, solved: list[Candidate]) -> int:
        """The most words with which a draft is worth solving.

        Long solutions leave effort for one finalist, so the same letters must then do better.
        """
        fewest = min((len(one.solution) for one in solved), default=NO_LIMIT)
        rivals = (set(one.box.letters) for one in solved if len(one.solution) == fewest)
        return fewest - (self._has_all_layouts and fewest > _SHORT + 1 and {*box.letters} in rivals)

    def _judged(self, candidate: Candidate, random: Random) -> Candidate:
        if self._has_all_layouts:
            candidate = replace(candidate, box=self._laid_out_best(candidate, random))
        return self._judge.counted(candidate)

    def _laid_out_best(self, candidate: Candidate, random: Random) -> Box:
        """The layout of the same letters and solution that has the fewest other solutions.

        Where those as long are too many to count on every layout, the shorter ones decide.
        """
        box, solution, judge = candidate.box, candidate.solution, self._judge
        totals: list[int] = []
        with suppress(OutOfEffortError):
            layouts = Layouts(
                box.letters,
                box.shape,
                solution,
                words=judge.thought_of(box),
                allow_blocked=True,
                min_length=box.min_length,
                effort=_TOTAL_EFFORT,
            )
            for length in range(1, min(len(solution), LONGEST_CHAIN) + 1):
                before = layouts.work
                totals = list(map(add, totals or repeat(0), layouts.solutions(length)))
                judge.effort += layouts.work - before
                if length >= _SHORT and (layouts.work - before) * _GROWTH > EFFORT:
                    break
        if not totals:
            return box
        fewest = min(totals)
        chosen = random.choice([layout for layout, total in enumerate(totals) if total == fewest])
        return shuffled(layouts[chosen], random)
