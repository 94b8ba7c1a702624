"""Word lists with familiarity levels: the built-in English one, or your own."""

from letterloom.words._blocklist import is_blocked
from letterloom.words._letters import normalize
from letterloom.words._list import EVERYDAY, UNKNOWN, WordList
from letterloom.words._report import Report

__all__ = ["EVERYDAY", "UNKNOWN", "Report", "WordList", "is_blocked", "normalize"]
