"""Word lists with familiarity levels: the built-in English one, or your own."""

from letterloom.words._blocklist import is_blocked
from letterloom.words._familiarity import EVERYDAY, UNKNOWN
from letterloom.words._languages import parse_language
from letterloom.words._letters import capitals, named, normalize, parse_words, show_in
from letterloom.words._list import LATEST_EDITION, WordList
from letterloom.words._report import Report

__all__ = [
    "EVERYDAY", "LATEST_EDITION", "UNKNOWN", "Report", "WordList", "capitals", "is_blocked",
    "named", "normalize", "parse_language", "parse_words", "show_in",
]  # fmt: skip
