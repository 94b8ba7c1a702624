"""What `daily` offers the other packages beyond its API. Private: any release may change it."""

from letterloom.daily._booklet import BOOK_TITLE, PAPERS, booklet
from letterloom.daily._days import GAMES, Puzzle, Slot
from letterloom.daily._editing import Edits
from letterloom.daily._links import CHAT_CHARACTERS, LOCAL_SITE, MARK
from letterloom.daily._pages import NOTICES, index_page, level_file, notices_text, word_file
from letterloom.daily._play import compact, drawn_box, playable_square
from letterloom.daily._proof import Proof, proof_of
from letterloom.daily._proof_sheets import proof_page, proof_pdf, summary
from letterloom.daily._publish import MOST_DAYS, Order, Outcome, carry_out
from letterloom.daily._served import ServedDays
from letterloom.daily._settings import Look, read_settings
from letterloom.daily._site import (
    INDEX,
    LEVELS,
    MANIFEST,
    PUBLIC_FILE,
    TITLE,
    WORDS,
    belongs_to_a_site,
    clean_title,
    last_due,
    private_folder,
    public_part,
    read_site,
)
from letterloom.daily._site_folder import SiteFolder

__all__ = [
    "BOOK_TITLE", "CHAT_CHARACTERS", "GAMES", "INDEX", "LEVELS", "LOCAL_SITE", "MANIFEST", "MARK",
    "MOST_DAYS", "NOTICES", "PAPERS", "PUBLIC_FILE", "TITLE", "WORDS", "Edits", "Look", "Order",
    "Outcome", "Proof", "Puzzle", "ServedDays", "SiteFolder", "Slot", "belongs_to_a_site",
    "booklet", "carry_out", "clean_title", "compact", "drawn_box", "index_page", "last_due",
    "level_file", "notices_text", "playable_square", "private_folder", "proof_of", "proof_page",
    "proof_pdf", "public_part", "read_settings", "read_site", "summary", "word_file",
]  # fmt: skip
