"""A Hunspell dictionary's affixes, put on stems and taken off words.

spylls can only check a word. This proposes the forms for it to judge, and sooner than it would.
"""

from collections.abc import Iterable, Iterator, Mapping

from spylls.hunspell.algo.lookup import AffixForm
from spylls.hunspell.data.aff import Aff, Affix
from spylls.hunspell.data.dic import Word

from letterloom.words._letters import is_word

_ByFlag = dict[str, list[Affix]]
_Endings = dict[str, dict[str, _ByFlag]]  # by what a suffix adds, and then by what it strips


class Affixes:
    """Those that add only letters: not the apostrophe of an elision, nor a hyphen."""

    def __init__(self, aff: Aff) -> None:
        self._prefixes, self._suffixes = (
            {flag: [r for r in rules if is_word("a" + r.add)] for flag, rules in table.items()}
            for table in (aff.PFX, aff.SFX)
        )
        self.stems_tried = 0
        self._doubles_prefixes = aff.COMPLEXPREFIXES  # and then not suffixes
        suffixes = [rule for rules in self._suffixes.values() for rule in rules]
        self._seconds = set() if self._doubles_prefixes else {f for r in suffixes for f in r.flags}
        self._lasts = _by_ending(suffixes)
        self._lasts_of_two = _by_ending(rule for rule in suffixes if rule.flag in self._seconds)
        self._firsts_of_two = _by_ending(rule for rule in suffixes if rule.flags & self._seconds)
        self._given_by_prefix = {
            f for rules in self._prefixes.values() for r in rules for f in r.flags
        }

    def forms_of(self, word: Word) -> Iterator[AffixForm]:
        """A suffix may allow a second one or a prefix, and a prefix may allow a suffix."""
        for form in self._suffixed(word, word.flags):
            yield form
            yield from self._prefixed(form, form.flags())
        for first in self._prefixed(AffixForm(word.stem, word.stem), word.flags):
            for form in self._suffixed(word, first.prefix.flags - word.flags):
                yield from self._prefixed(form, [first.prefix.flag])

    def _suffixed(self, word: Word, flags: Iterable[str]) -> Iterator[AffixForm]:
        yield AffixForm(word.stem, word.stem, in_dictionary=word)
        for text, first in self._endings(word.stem, flags):
            yield AffixForm(text, word.stem, suffix=first, in_dictionary=word)
            for longer, second in self._endings(text, first.flags & self._seconds):
                yield AffixForm(longer, word.stem, suffix=first, suffix2=second, in_dictionary=word)

    def _endings(self, text: str, flags: Iterable[str]) -> list[tuple[str, Affix]]:
        return [
            (text.removesuffix(suffix.strip) + suffix.add, suffix)
            for flag in flags
            for suffix in self._suffixes.get(flag, ())
            if text.endswith(suffix.strip) and suffix.cond_regexp.search(text)
        ]

    def _prefixed(self, form: AffixForm, flags: Iterable[str]) -> Iterator[AffixForm]:
        for text, first in self._beginnings(form.text, flags):
            if not form.suffix or (first.crossproduct and form.suffix.crossproduct):
                yield form.replace(text=text, prefix=first)
                seconds = first.flags if self._doubles_prefixes else ()
                for longer, second in self._beginnings(text, seconds):
                    yield form.replace(text=longer, prefix=first, prefix2=second)

    def _beginnings(self, text: str, flags: Iterable[str]) -> list[tuple[str, Affix]]:
        return [
            (prefix.add + text.removeprefix(prefix.strip), prefix)
            for flag in flags
            for prefix in self._prefixes.get(flag, ())
            if text.startswith(prefix.strip) and prefix.cond_regexp.search(text)
        ]

    def without_suffixes(self, text: str, stems: Mapping[str, list[Word]]) -> Iterator[AffixForm]:
        """Each way to read the text as one of the stems with a suffix or two."""
        for stem, suffix in self._stems_of(text, self._lasts, stems):
            yield AffixForm(text, stem, suffix=suffix)
        for rest, seconds in _cuts(text, self._lasts_of_two):
            for stem, first in self._stems_of(rest, self._firsts_of_two, stems):
                for second in _fitting(seconds, first.flags, rest):
                    yield AffixForm(text, stem, suffix=first, suffix2=second)

    def _stems_of(
        self, text: str, endings: _Endings, stems: Mapping[str, list[Word]]
    ) -> Iterator[tuple[str, Affix]]:
        cuts = _cuts(text, endings)
        self.stems_tried += len(cuts)
        for stem, rules in cuts:
            if stem in stems:
                flags = self._given_by_prefix.union(*(word.flags for word in stems[stem]))
                yield from ((stem, suffix) for suffix in _fitting(rules, flags, stem))


def _by_ending(suffixes: Iterable[Affix]) -> _Endings:
    endings: _Endings = {}
    for rule in suffixes:
        endings.setdefault(rule.add, {}).setdefault(rule.strip, {}).setdefault(
            rule.flag, []
        ).append(rule)
    return endings


def _cuts(text: str, endings: _Endings) -> list[tuple[str, _ByFlag]]:
    return [
        (text[:place] + stripped, rules)
        for place in range(len(text) + 1)
        if text[place:] in endings
        for stripped, rules in endings[text[place:]].items()
    ]


def _fitting(rules: _ByFlag, flags: set[str], stem: str) -> list[Affix]:
    return [
        one for flag in rules.keys() & flags for one in rules[flag] if one.cond_regexp.search(stem)
    ]
