"""The words of a Hunspell dictionary.

spylls reads the files and judges each form: each stem with the affixes that it names, and the
compounds that people write. Where affixes make too many forms, only the written ones are judged.
"""

import io
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from itertools import islice
from typing import Any

from spylls.hunspell import readers
from spylls.hunspell.algo.capitalization import Type as Capitals
from spylls.hunspell.algo.lookup import AffixForm, CompoundForm, CompoundPos, Lookup
from spylls.hunspell.data.aff import Aff, ConvTable
from spylls.hunspell.data.dic import Dic, Word
from spylls.hunspell.readers.aff import Context
from spylls.hunspell.readers.file_reader import BaseReader

from letterloom._base import files, limits
from letterloom._base.deadline import Progress, check_deadlines
from letterloom._base.errors import InputError
from letterloom.words._affixes import Affixes
from letterloom.words._letters import is_word

_ENCODING = re.compile(rb"^(?:\xef\xbb\xbf)?SET\s+(?:microsoft-)?([-\w]+)", re.MULTILINE)
_COMMENT = re.compile(r"^\t.*", re.MULTILINE)
_FLAG = re.compile(r"^FLAG[ \t].*", re.MULTILINE)
_IGNORED = re.compile(r"^IGNORE[ \t]+(\S+)", re.MULTILINE)
_STEP = 500  # stems or written words between reports of progress
_SAMPLED = 100  # one stem in so many foretells the number of forms
_MOST_TRIES, _STEMS_PER_READING = 200_000_000, 15  # about a minute, but the same on any machine
_COMPOUNDS_AMONG = 250_000  # of a language's commonest words, as there is no end to compounds


@dataclass
class Forms:
    """Spellings as people write them. A headword is a stem that has other forms.

    Names, symbols and what the dictionary would never suggest are not `ordinary`.
    """

    spellings: set[str] = field(default_factory=set)
    ordinary: set[str] = field(default_factory=set)
    headwords: set[str] = field(default_factory=set)
    forbidden: set[str] = field(default_factory=set)
    is_whole: bool = True


class _TooManyFormsError(Exception):
    pass


class _Lines(BaseReader):  # type: ignore[misc]
    def __init__(self, text: str) -> None:
        super().__init__(io.StringIO(text))

    def reset_encoding(self, encoding: str) -> None:
        """The text is decoded already."""


def parse_dictionary(stems: bytes, affixes: bytes, name: str, encoding: str | None) -> "Dictionary":
    if not encoding and (declared := _ENCODING.search(affixes)):
        encoding = declared[1].decode()
        affixes = _as_utf8(affixes) if encoding == "UTF-8" else affixes
    rules, _ = files.decode(affixes, f"the .aff file of {name}", encoding=encoding)
    entries, _ = files.decode(stems, name, encoding=encoding)
    # The form of flags holds for the whole file, but spylls applies it only from its line on.
    rules = "\n".join([*_FLAG.findall(rules)[:1], _IGNORED.sub(_ignoring_no_letter, rules)])
    try:
        aff, context = readers.read_aff(_Lines(rules))
        return Dictionary(aff, _read_stems(_COMMENT.sub("", entries), aff, context))
    except (ValueError, TypeError, LookupError, re.error):
        cause = f"{name} and its .aff file are not a Hunspell dictionary that can be read"
        raise InputError(cause, "check that both are whole and belong together") from None


def _as_utf8(affixes: bytes) -> bytes:
    """Hungarian's file has text in UTF-8, but comments in a code page and flags as single bytes."""

    def is_utf8(text: bytes) -> bool:
        return text.decode(errors="ignore").encode() == text

    def mended(found: re.Match[bytes]) -> bytes:
        is_text = is_utf8(found[0]) and not found[0].startswith(b"AF ")
        return found[0] if is_text else found[0].decode("latin-1").encode()

    return affixes if is_utf8(affixes) else re.sub(rb"(?m)^AF .*|\S+", mended, affixes)


def _ignoring_no_letter(directive: re.Match[str]) -> str:
    """People leave out optional marks, such as Arabic vowels, but they write a word's letters."""
    marks = "".join(c for c in directive[1] if c.lower() == c.upper())
    return f"IGNORE {marks}" if marks else ""


def _read_stems(entries: str, aff: Aff, context: Context) -> Dic:
    """A part at a time and less what only suggestions need, which saves most of the memory."""
    dic, lines, shared = Dic(words=[]), entries.split("\n"), cache(lambda flags: flags)
    for start in range(0, len(lines), _STEP):
        check_deadlines()
        part = _Lines("\n".join(lines[start : start + _STEP]))
        for word in readers.read_dic(part, aff=aff, context=context).words:
            word.flags, word.data, word.alt_spellings = shared(frozenset(word.flags)), None, None
            dic.append(word, lower=[])
    return dic


class Dictionary(Lookup):  # type: ignore[misc]
    def __init__(self, aff: Aff, dic: Dic) -> None:
        super().__init__(aff, dic)
        self._affixes = Affixes(aff)
        self._stored, self._written = _converter(aff.ICONV), _converter(aff.OCONV)
        self._pieces: set[str] | None = None  # every form, even one that only a compound may hold
        self._readings = lru_cache(100_000)(self._read_piece)
        self._unsuffixed = lru_cache(100)(
            lambda text: [*self._affixes.without_suffixes(text, dic.index)]
        )
        self._readings_tried = 0
        self._has_capital_nouns = False

    @property
    def has_compounds(self) -> bool:
        return bool(self.aff.COMPOUNDBEGIN or self.aff.COMPOUNDFLAG)

    def forms(
        self,
        used: Callable[[], Sequence[str]],
        progress: Progress | None,
        has_capital_nouns: bool = False,
    ) -> Forms:
        """`used` gives the words that people write, commonest first, if they are needed."""
        self._has_capital_nouns, self._pieces, found = has_capital_nouns, set(), Forms()
        compounds = self._add_compound, used()[:_COMPOUNDS_AMONG] if self.has_compounds else []
        try:
            self._foretell()
            self._work_through(found, progress, (self._add_stem, self.dic.words), compounds)
        except _TooManyFormsError:
            self._pieces, found = None, Forms(is_whole=False)
        if not found.is_whole:
            jobs = (self._add_bare_stem, self.dic.words), (self._add_inflection, used()), compounds
            self._work_through(found, progress, *jobs)
        self._pieces = None
        found.spellings -= found.forbidden
        return self._as_written(found)

    def _foretell(self) -> None:
        """Stop before making all the forms, if a sample of the stems shows clearly too many."""
        most, sample = 1.2 * limits.DICTIONARY_FORMS / _SAMPLED, set[str]()
        for word in self.dic.words[::_SAMPLED] if len(self.dic.words) > _SAMPLED**2 else ():
            sample.update(form.text for form in islice(self._proposals(word), int(2 * most)))
            if len(sample) > most:
                raise _TooManyFormsError

    def _work_through(
        self,
        found: Forms,
        progress: Progress | None,
        *jobs: tuple[Callable[[Any, Forms], None], Sequence[object]],
    ) -> None:
        total = sum(len(items) for _, items in jobs)
        for done, (add, item) in enumerate((add, item) for add, items in jobs for item in items):
            if done % _STEP == 0:
                check_deadlines()
                if progress:
                    progress(done, total)
            add(item, found)

    def _as_written(self, found: Forms) -> Forms:
        """Dutch is stored with the one letter ĳ. A form counts if it is found when it is typed."""
        for forms in (found.spellings, found.ordinary, found.headwords):
            if self.aff.ICONV or self.aff.OCONV:
                changed = [f for f in forms if self._written(f) != f or self._stored(f) != f]
                forms.difference_update(changed)
                forms.update(w for f in changed if self._stored(w := self._written(f)) == f)
        return found

    def _proposals(self, word: Word) -> Iterator[AffixForm]:
        return self._affixes.forms_of(word) if is_word(word.stem) else iter(())

    def _add_stem(self, word: Word, found: Forms) -> None:
        assert self._pieces is not None
        forms = [*islice(self._proposals(word), limits.DICTIONARY_FORMS + 1)]
        self._pieces.update(form.text for form in forms)
        if max(len(forms), len(self._pieces)) > limits.DICTIONARY_FORMS:
            raise _TooManyFormsError
        spellings = {form.text for form in forms if self.is_good_form(form, None, word.captype)}
        if self._add(word, spellings, found) and len(spellings) > 1 and word.stem in spellings:
            found.headwords.add(word.stem)

    def _add_bare_stem(self, word: Word, found: Forms) -> None:
        if self.is_good_form(
            AffixForm(word.stem, word.stem, in_dictionary=word), None, word.captype
        ):
            self._add(word, {word.stem}, found)

    def _add_inflection(self, written: str, found: Forms) -> None:
        """Arabic and Korean words have so many readings that only the commonest get their turn."""
        if self._affixes.stems_tried + _STEMS_PER_READING * self._readings_tried > _MOST_TRIES:
            return
        for text in self._spellings_of(written):
            for spelt in (text, text.title()) if self._has_capital_nouns else (text,):
                for form in super().affix_forms(spelt, self.aff.casing.guess(spelt)):
                    if self._add(form.in_dictionary, {spelt}, found) and spelt != form.stem:
                        found.headwords.add(form.stem)

    def _add(self, word: Word, spellings: set[str], found: Forms) -> bool:
        """Returns whether the forms are ordinary."""
        if self.aff.FORBIDDENWORD in word.flags:
            found.forbidden.update(spellings)
            return False
        found.spellings.update(spellings)
        is_odd = not word.flags.isdisjoint([self.aff.NOSUGGEST, self.aff.KEEPCASE])
        if is_odd or not (word.captype == Capitals.NO or self._is_noun(word, spellings)):
            return False
        found.ordinary.update(spellings)
        return True

    def _is_noun(self, word: Word, spellings: set[str]) -> bool:
        """A German name has a genitive at most. A noun is declined, or can end a compound."""
        twins = self.dic.homonyms(word.stem.lower())
        can_end = any(self.aff.COMPOUNDEND in twin.flags for twin in twins)
        is_declined = bool(spellings - {word.stem, word.stem + "s"})
        return self._has_capital_nouns and (can_end or is_declined)

    def _add_compound(self, written: str, found: Forms) -> None:
        for word in self._spellings_of(written):
            # With a capital, the compounds that are only names would pass too.
            asked = word.title() if self._has_capital_nouns else word
            if found.spellings.isdisjoint([word, asked]) and (
                compound := next(self.good_forms(asked, affix_forms=False), None)
            ):
                spelling = asked if compound.parts[0].text.istitle() else word
                found.spellings.add(spelling)
                found.ordinary.add(spelling)
                if compound.parts[-1].is_base():
                    found.headwords.add(spelling)

    def _spellings_of(self, written: str) -> list[str]:
        """Frequency lists have no capitals, SS for ß, and σ for ς."""
        word = self._stored(re.sub("σ$", "ς", written))
        return (
            self.aff.casing.lower(word.upper()) if self.aff.CHECKSHARPS and "ss" in word else [word]
        )

    def is_bad_compound(self, compound: CompoundForm, captype: Capitals) -> bool:
        """A last part that forces a capital makes a name. spylls misses an inflected one."""
        is_name = self.aff.FORCEUCASE in compound.parts[-1].flags()
        return is_name or bool(super().is_bad_compound(compound, captype))

    def desuffix(
        self,
        word: str,
        required_flags: list[str],
        forbidden_flags: list[str],
        crossproduct: bool = False,
    ) -> Iterator[AffixForm]:
        forms = self._unsuffixed(word)
        self._readings_tried += 1 + len(forms)
        for form in forms:
            if all(
                (suffix.crossproduct or not crossproduct)
                and suffix.flags.issuperset(required_flags)
                and suffix.flags.isdisjoint(forbidden_flags)
                for suffix in form.all_affixes()
            ):
                yield form

    def affix_forms(
        self, word: str, captype: Capitals, compoundpos: CompoundPos | None = None, **options: Any
    ) -> Iterator[AffixForm]:
        """spylls asks this of every slice of a compound. Few are forms, and those few recur."""
        if self._pieces is not None and word not in self._pieces:
            return iter(())
        fixed = {name: tuple(v) if isinstance(v, list) else v for name, v in options.items()}
        return iter(self._readings(word, captype, compoundpos=compoundpos, **fixed))

    def _read_piece(self, word: str, captype: Capitals, **options: Any) -> tuple[AffixForm, ...]:
        return tuple(super().affix_forms(word, captype, **options))


def _converter(table: ConvTable | None) -> Callable[[str], str]:
    """ICONV or OCONV as one pattern, the longest text first, which is far faster than spylls."""
    if not (table and table.table):
        return str
    rows = sorted(table.table, key=lambda row: -len(row[0]))
    pattern = re.compile("|".join(f"({_anchored(text, found.pattern)})" for text, found, _ in rows))
    return partial(pattern.sub, lambda match: rows[(match.lastindex or 1) - 1][2])


def _anchored(text: str, pattern: str) -> str:
    return pattern.replace(text, re.escape(text))
