"""What `words` offers the rest of letterloom beyond its API. Private: any release may change it."""

from letterloom.words._blocklist import blocked_words
from letterloom.words._data import notices
from letterloom.words._judgement import (
    clumsy_in,
    familiar_level,
    fit_level,
    fit_to_print,
    inflected_in,
    unsuitable_in,
    vivid_in,
)
from letterloom.words._kernel import Index
from letterloom.words._languages import ENGLISH, parse_language
from letterloom.words._letters import (
    capitals,
    is_letter,
    is_word,
    letters_of,
    parse_word,
    parse_words,
    show_in,
    words_in,
)
from letterloom.words._list import (
    LATEST_EDITION,
    derived,
    in_first_edition,
    index_of,
    language_of,
    levels_up_to,
    or_builtin,
    prepared,
)

__all__ = [
    "ENGLISH", "LATEST_EDITION", "Index", "blocked_words", "capitals", "clumsy_in", "derived",
    "familiar_level", "fit_level", "fit_to_print", "in_first_edition", "index_of", "inflected_in",
    "is_letter", "is_word", "language_of", "letters_of", "levels_up_to", "notices", "or_builtin",
    "parse_language", "parse_word", "parse_words", "prepared", "show_in", "unsuitable_in",
    "vivid_in", "words_in",
]  # fmt: skip
