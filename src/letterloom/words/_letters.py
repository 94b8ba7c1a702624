"""What counts as the same letter, in each language. Lists, boards and typed words all use this."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextvars import ContextVar

from letterloom._base import limits
from letterloom._base.errors import InputError
from letterloom._base.text import listed, quoted

ENGLISH = "en"
DOTLESS_I = ("tr", "az")  # I is the capital of ı, and İ of i
CAPITAL_NOUNS = ("de", "lb")
PLAYED_UNACCENTED = ("ca", "el", "es", "fr", "gl", "it", "nl", "pt")  # as in their crosswords

# Letters of the alphabet in their own right, which only look like accented ones.
OWN_LETTERS = {
    language: letters
    for languages, letters in {
        "az tr": "çğöşü",
        "be": "ёйў",
        "bg ru": "й",
        "bs hr sr": "čćšž",
        "cs": "čřšž",
        "da nb nn no": "å",
        "eo": "ĉĝĥĵŝŭ",
        "es eu gl": "ñ",
        "et": "äõöšüž",
        "fi sv": "åäö",
        "fo is": "áéíóöúý",
        "hu": "öőüű",
        "lt": "ąčėęįšūųž",
        "lv": "āčēģīķļņšūž",
        "mk": "ѓќ",
        "mt": "ċġż",
        "pl": "ąćęńóśźż",
        "ro": "ăâîșşțţ",
        "sk": "äčôšž",
        "sl": "čšž",
        "sq": "çë",
        "uk": "їй",
        "vi": "ăâêôơư",
    }.items()
    for language in languages.split()
}
LIGATURES = {"fr": {"œ": "oe", "æ": "ae"}}  # which folding takes apart
_BETWEEN_WORDS = dict.fromkeys(map(ord, ",;-–—>→⇒⟶⟹➔➜➝➞➡⮕»›\ufe0f"), " ")
# Marks on Latin, Greek, Cyrillic, Hebrew and Arabic letters. Later scripts write vowels as marks.
_ACCENTS_END = "\u0900"
_shown_in: ContextVar[str | None] = ContextVar("shown_in", default=None)


def parse_language(code: str | None) -> str | None:
    """The language of a code such as `pt`, `pt-BR` or `pt_BR.UTF-8`."""
    if code is None:
        return None
    language = code.strip().lower().replace("_", "-").partition("-")[0]
    if not (language.isascii() and language.isalpha() and 2 <= len(language) <= 3):
        raise InputError(f"{quoted(code)} is not a language code", "give one like es, fr or tr")
    return language


def normalize(text: str, *, fold_accents: bool = False, language: str | None = None) -> str:
    """Text as a word list holds it: lower case, accents composed or removed, ς ending a word.

    A `language` brings its own case rules, and keeps the letters of its alphabet from being folded.
    """
    language = parse_language(language)
    if text.isascii() and language not in DOTLESS_I:
        return text.lower()
    # İ is the one capital whose lower case is two characters.
    text = unicodedata.normalize("NFKC", text).replace("İ", "i")
    text = (text.replace("I", "ı") if language in DOTLESS_I else text).lower()
    if fold_accents:
        own = OWN_LETTERS.get(language or "", "")
        apart = LIGATURES.get(language or "", {})
        text = text.translate({ord(c): apart.get(c) or _unaccented(c, own) for c in set(text)})
    return re.sub(r"σ\b", "ς", letters_of(unicodedata.normalize("NFC", text)))


def _unaccented(character: str, own_letters: str) -> str:
    kept = ""
    for part in unicodedata.normalize("NFD", character):
        joined = unicodedata.normalize("NFC", kept + part)
        if not (unicodedata.combining(part) and part < _ACCENTS_END) or joined in set(own_letters):
            kept = joined
    return kept


def letters_of(word: str) -> str:
    """The letters of a normalized word, in which σ and ς are one."""
    return word.replace("ς", "σ")


def is_letter(character: str) -> bool:
    """Whether it can have a spot: a letter, or a sign that combines with one, as Hindi's ि does."""
    if character.isalpha() or character.isascii():
        return character.isalpha()
    name = unicodedata.name(character, "")
    return unicodedata.category(character) in ("Mn", "Mc") and "VARIATION SELECTOR" not in name


def is_word(text: str) -> bool:
    return text.isalpha() or (text[:1].isalpha() and all(map(is_letter, text)))


def words_in(text: str) -> Iterator[str]:
    """The runs of letters in a text."""
    signs = "".join(c for c in set(text) if is_letter(c) and not c.isalpha())
    pattern = rf"[^\W\d_](?:[^\W\d_]|[{signs}])*+" if signs else r"[^\W\d_]+"
    return (match[0] for match in re.finditer(pattern, text))


def show_in(language: str | None) -> None:
    """From now on in this context, `capitals` follows the language unless it is given another."""
    _shown_in.set(language)


def capitals(word: str, language: str | None = None) -> str:
    """Upper case with one character a letter, so that ß does not become SS."""
    if (language or _shown_in.get()) in DOTLESS_I:
        word = word.replace("i", "İ").replace("ı", "I")
    if word.isascii():
        return word.upper()
    return "".join(c.upper() if normalize(c.upper()) == normalize(c) else c for c in word)


def named(words: Iterable[str], conjunction: str = "and") -> str:
    """Words for a message: `BALE, FEEL and PINS`, cut short if they are many."""
    return listed(map(capitals, words), conjunction, most=6)


def parse_word(text: str, language: str | None = None, *, fold_accents: bool = False) -> str:
    """One word as a person typed it."""
    word = normalize(text.strip(), fold_accents=fold_accents, language=language)
    if not is_word(word):
        raise InputError(f"{quoted(text)} is not a word", "use letters only")
    if len(word) > limits.WORD_LETTERS:
        raise InputError(
            f"{quoted(text)} is too long", f"keep to the limit of {limits.WORD_LETTERS} letters"
        )
    return word


def parse_words(
    words: Iterable[str], language: str | None = None, *, fold_accents: bool = False
) -> tuple[str, ...]:
    """Words from a sequence of them, or from one string such as `cat, dog` or `CAT → TEA`."""
    if isinstance(words, str):
        text = normalize(words, language=language)
        words = text.replace("=>", " ").translate(_BETWEEN_WORDS).split()
    return tuple(parse_word(word, language, fold_accents=fold_accents) for word in words)
