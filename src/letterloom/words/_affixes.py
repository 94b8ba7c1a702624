"""A Hunspell dictionary's affixes, put on stems and taken off words.

spylls can only check a word. This proposes the forms for it to judge, and sooner than it would.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator

from spylls.hunspell.algo.lookup import AffixForm
from spylls.hunspell.data.aff import Aff, Affix
from spylls.hunspell.data.dic import Word

from letterloom.words._letters import is_word


class Affixes:
    """Those that add only letters: not the apostrophe of an elision, nor a hyphen."""

    def __init__(self, aff: Aff) -> None:
        self._prefixes, self._suffixes = (
            {flag: [r for r in rules if is_word("a" + r.add)] for flag, rules in table.items()}
            for table in (aff.PFX, aff.SFX)
        )
        self._doubles_prefixes = aff.COMPLEXPREFIXES  # and then not suffixes
        suffixes = [rule for rules in self._suffixes.values() for rule in rules]
        self._seconds = set() if self._doubles_prefixes else {f for r in suffixes for f in r.flags}
        self._by_ending = defaultdict[str, dict[str, list[Affix]]](dict)
        for rule in suffixes:
            self._by_ending[rule.add].setdefault(rule.strip, []).append(rule)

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

    def without_suffixes(self, text: str, stems: Container[str]) -> Iterator[AffixForm]:
        """Each way to read the text as one of the stems with a suffix or two."""
        for rest, rules in self._cuts(text):
            if rest in stems:
                yield from (AffixForm(text, rest, suffix=one) for one in _fitting(rules, rest))
            if seconds := _fitting((one for one in rules if one.flag in self._seconds), rest):
                for stem, firsts in self._cuts(rest):
                    for first in _fitting(firsts, stem) if stem in stems else ():
                        allowed = (one for one in seconds if one.flag in first.flags)
                        yield from (AffixForm(text, stem, suffix=first, suffix2=s) for s in allowed)

    def _cuts(self, text: str) -> list[tuple[str, list[Affix]]]:
        return [
            (text[:place] + stripped, rules)
            for place in range(len(text) + 1)
            if text[place:] in self._by_ending
            for stripped, rules in self._by_ending[text[place:]].items()
        ]


def _fitting(suffixes: Iterable[Affix], stem: str) -> list[Affix]:
    return [suffix for suffix in suffixes if suffix.cond_regexp.search(stem)]
