"""What `daily` offers the other packages beyond its API. Private: any release may change it."""

from letterloom.daily._booklet import BOOK_TITLE, PAPERS, booklet
from letterloom.daily._days import GAMES, Days, Puzzle
from letterloom.daily._editing import Edits, Slot
from letterloom.daily._links import CHAT_CHARACTERS, LOCAL_SITE, MARK
from letterloom.daily._pages import LEVELS, NOTICES, index_page, level_file, notices_text, word_file
from letterloom.daily._play import drawn_box, playable_square
from letterloom.daily._proof import Proof, proof_of
from letterloom.daily._proof_sheets import proof_page, proof_pdf, summary
from letterloom.daily._publish import DAYS, MOST_DAYS, Order, Outcome, carry_out
from letterloom.daily._served import ServedDays
from letterloom.daily._settings import Look, read_settings
from letterloom.daily._site import (
    INDEX,
    MANIFEST,
    SEED,
    TITLE,
    WORDS,
    clean_seed,
    clean_title,
    days_within,
    read_site,
)

__all__ = [
    "BOOK_TITLE", "CHAT_CHARACTERS", "DAYS", "GAMES", "INDEX", "LEVELS", "LOCAL_SITE", "MANIFEST",
    "MARK", "MOST_DAYS", "NOTICES", "PAPERS", "SEED", "TITLE", "WORDS", "Days", "Edits", "Look",
    "Order", "Outcome", "Proof", "Puzzle", "ServedDays", "Slot", "booklet", "carry_out",
    "clean_seed", "clean_title", "days_within", "drawn_box", "index_page", "level_file",
    "notices_text", "playable_square", "proof_of", "proof_page", "proof_pdf", "read_settings",
    "read_site", "summary", "word_file",
]  # fmt: skip
