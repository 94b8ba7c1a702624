"""Where the spelling of a language departs from the usual rules."""

from letterloom._base.errors import InputError
from letterloom._base.text import quoted

ENGLISH = "en"
DOTLESS_I = ("tr", "az")  # I is the capital of ı, and İ of i
CAPITAL_NOUNS = ("de", "lb")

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


def parse_language(code: str | None) -> str | None:
    """The language of a code such as `pt`, `pt-BR` or `pt_BR.UTF-8`."""
    if code is None:
        return None
    language = code.strip().lower().replace("_", "-").partition("-")[0]
    if not (language.isascii() and language.isalpha() and 2 <= len(language) <= 3):
        raise InputError(f"{quoted(code)} is not a language code", "give one like es, fr or tr")
    return language
