"""The words of a Hunspell dictionary.

spylls reads the files and judges each form. It can only check words, so the forms to judge are
proposed here: each stem with the affixes that it names, and the compounds that people write.
"""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from spylls.hunspell import readers
from spylls.hunspell.algo.capitalization import Type as Capitals
from spylls.hunspell.algo.lookup import AffixForm, CompoundPos, Lookup
from spylls.hunspell.data.aff import Aff, Affix
from spylls.hunspell.data.dic import Dic, Word
from spylls.hunspell.readers.file_reader import BaseReader

from letterloom._base import files, limits
from letterloom._base.deadline import Progress, check_deadlines
from letterloom._base.errors import InputError
from letterloom.words._letters import is_word

_ENCODING = re.compile(rb"^(?:\xef\xbb\xbf)?SET\s+(?:microsoft-)?([-\w]+)", re.MULTILINE)
_COMMENT = re.compile(r"^\t.*", re.MULTILINE)
_STEP = 500  # stems or compounds between reports of progress


@dataclass(frozen=True)
class Forms:
    """Spellings as the dictionary has them. A headword is a stem that has other forms.

    Names, symbols and what the dictionary would never suggest are not `ordinary`.
    """

    spellings: set[str] = field(default_factory=set)
    ordinary: set[str] = field(default_factory=set)
    headwords: set[str] = field(default_factory=set)


class _Lines(BaseReader):  # type: ignore[misc]
    def __init__(self, text: str) -> None:
        super().__init__(io.StringIO(text))

    def reset_encoding(self, encoding: str) -> None:
        """The text is decoded already."""


def parse_dictionary(stems: bytes, affixes: bytes, name: str, encoding: str | None) -> "Dictionary":
    if not encoding and (declared := _ENCODING.search(affixes)):
        encoding = declared[1].decode()
    rules, _ = files.decode(affixes, f"the .aff file of {name}", encoding=encoding)
    entries, _ = files.decode(stems, name, encoding=encoding)
    try:
        aff, context = readers.read_aff(_Lines(rules))
        dic = readers.read_dic(_Lines(_COMMENT.sub("", entries)), aff=aff, context=context)
    except (ValueError, TypeError, LookupError, re.error):
        cause = f"{name} and its .aff file are not a Hunspell dictionary that can be read"
        raise InputError(cause, "check that both are whole and belong together") from None
    return Dictionary(aff, dic, name)


class Dictionary(Lookup):  # type: ignore[misc]
    def __init__(self, aff: Aff, dic: Dic, name: str) -> None:
        super().__init__(aff, dic)
        self._name = name
        self._prefixes, self._suffixes = (
            {flag: [*filter(_adds_letters, rules)] for flag, rules in table.items()}
            for table in (aff.PFX, aff.SFX)
        )
        self._pieces: set[str] = set()  # every form, even one that only a compound may hold
        self._readings: dict[object, list[AffixForm]] = {}

    @property
    def has_compounds(self) -> bool:
        return bool(self.aff.COMPOUNDBEGIN or self.aff.COMPOUNDFLAG)

    def forms(self, written: Sequence[str], progress: Progress | None) -> Forms:
        """Every stem with its affixes, and those of the `written` words that are compounds."""
        found, forbidden = Forms(), set()
        work = [*self.dic.words, *written]
        for done, item in enumerate(work):
            if done % _STEP == 0:
                check_deadlines()
                if progress:
                    progress(done, len(work))
            if isinstance(item, str):
                self._add_compound(item, found)
            elif self.aff.FORBIDDENWORD in item.flags:
                forbidden.update(self._spellings(item))
            else:
                self._add_stem(item, found)
        found.spellings.difference_update(forbidden)
        return found

    def _add_stem(self, word: Word, found: Forms) -> None:
        spellings = self._spellings(word)
        found.spellings.update(spellings)
        is_odd = not word.flags.isdisjoint([self.aff.NOSUGGEST, self.aff.KEEPCASE])
        if not is_odd and (word.captype == Capitals.NO or self._is_noun(word, spellings)):
            found.ordinary.update(spellings)
            if len(spellings) > 1 and word.stem in spellings:
                found.headwords.add(word.stem)

    def _is_noun(self, word: Word, spellings: set[str]) -> bool:
        """A German name has a genitive at most. A noun is declined, or can end a compound."""
        twins = self.dic.homonyms(word.stem.lower())
        can_end = any(self.aff.COMPOUNDEND in twin.flags for twin in twins)
        return self.has_compounds and (can_end or bool(spellings - {word.stem, word.stem + "s"}))

    def _add_compound(self, written: str, found: Forms) -> None:
        """Frequency lists have no capitals, and SS for ß."""
        for word in self.aff.casing.lower(written.upper()) if "ss" in written else [written]:
            if found.spellings.isdisjoint([word, word.title()]) and (
                compound := next(self.good_forms(word.title(), affix_forms=False), None)
            ):
                spelling = word.title() if compound.parts[0].text.istitle() else word
                found.spellings.add(spelling)
                found.ordinary.add(spelling)
                if compound.parts[-1].is_base():
                    found.headwords.add(spelling)

    def _spellings(self, word: Word) -> set[str]:
        if not is_word(word.stem):
            return set()
        forms = [*islice(self._proposals(word), limits.DICTIONARY_FORMS + 1)]
        self._pieces.update(form.text for form in forms)
        if len(self._pieces) > limits.DICTIONARY_FORMS:
            cause = f"{self._name} has over {limits.DICTIONARY_FORMS:,} forms"
            raise InputError(cause, "give a plain list of the words that you want")
        return {form.text for form in forms if self.is_good_form(form, None, word.captype)}

    def _proposals(self, word: Word) -> Iterator[AffixForm]:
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
            for longer, second in self._endings(text, first.flags):
                yield AffixForm(longer, word.stem, suffix=first, suffix2=second, in_dictionary=word)

    def _endings(self, text: str, flags: Iterable[str]) -> list[tuple[str, Affix]]:
        return [
            (text.removesuffix(suffix.strip) + suffix.add, suffix)
            for flag in flags
            for suffix in self._suffixes.get(flag, ())
            if text.endswith(suffix.strip) and suffix.cond_regexp.search(text)
        ]

    def _prefixed(self, form: AffixForm, flags: Iterable[str]) -> list[AffixForm]:
        return [
            form.replace(text=prefix.add + form.text.removeprefix(prefix.strip), prefix=prefix)
            for flag in flags
            for prefix in self._prefixes.get(flag, ())
            if form.text.startswith(prefix.strip)
            and prefix.cond_regexp.search(form.text)
            and (not form.suffix or (prefix.crossproduct and form.suffix.crossproduct))
        ]

    def affix_forms(
        self, word: str, captype: Capitals, compoundpos: CompoundPos | None = None, **options: Any
    ) -> Iterator[AffixForm]:
        """spylls asks this of every slice of a compound. Few are forms, and those few recur."""
        if word not in self._pieces:
            return iter(())
        key = word, captype, compoundpos, *options
        if key not in self._readings:
            readings = super().affix_forms(word, captype, compoundpos=compoundpos, **options)
            self._readings[key] = [*readings]
        return iter(self._readings[key])


def _adds_letters(affix: Affix) -> bool:
    """Not the apostrophe of an elision, nor a hyphen."""
    return is_word("a" + affix.add)
