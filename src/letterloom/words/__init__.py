"""Word lists with familiarity levels: the built-in English one, or your own."""

from letterloom.words._audience import SPELLINGS, Audience
from letterloom.words._class_lists import read_entries
from letterloom.words._data import is_blocked
from letterloom.words._letters import (
    capitals,
    named,
    normalize,
    parse_language,
    parse_words,
    show_in,
)
from letterloom.words._levels import EVERYDAY, UNKNOWN
from letterloom.words._list import LATEST_EDITION, WordList
from letterloom.words._marks import has_pleasant_labels
from letterloom.words._reading import Report, folds_by_default
from letterloom.words._typed import ignores_accents

__all__ = [
    "EVERYDAY", "LATEST_EDITION", "SPELLINGS", "UNKNOWN", "Audience", "Report", "WordList",
    "capitals", "folds_by_default", "has_pleasant_labels", "ignores_accents", "is_blocked", "named",
    "normalize", "parse_language", "parse_words", "read_entries", "show_in",
]  # fmt: skip
