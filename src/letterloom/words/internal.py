"""What `words` offers the rest of letterloom beyond its API. Private: any release may change it."""

from letterloom.words._blocklist import blocked_words
from letterloom.words._judgement import familiar_level, fit_to_print, inflected_in, unsuitable_in
from letterloom.words._kernel import Index
from letterloom.words._letters import capitals, letters_of, parse_word, parse_words
from letterloom.words._list import derived, index_of, levels_up_to, or_builtin, prepared

__all__ = [
    "Index", "blocked_words", "capitals", "derived", "familiar_level", "fit_to_print", "index_of",
    "inflected_in", "letters_of", "levels_up_to", "or_builtin", "parse_word", "parse_words",
    "prepared", "unsuitable_in",
]  # fmt: skip
