"""What `daily` offers the other packages beyond its API. Private: any release may change it."""

from letterloom.daily._links import LOCAL_SITE, MARK
from letterloom.daily._served import Days
from letterloom.daily._pages import INDEX, MANIFEST, WORDS, index_page, word_file
from letterloom.daily._play import drawn_box, playable_square
from letterloom.daily._publish import DAYS, MOST_DAYS
from letterloom.daily._site import SEED, TITLE, clean_seed, clean_title

__all__ = [
    "DAYS",
    "INDEX",
    "LOCAL_SITE",
    "MANIFEST",
    "MARK",
    "MOST_DAYS",
    "SEED",
    "TITLE",
    "WORDS",
    "Days",
    "clean_seed",
    "clean_title",
    "drawn_box",
    "index_page",
    "playable_square",
    "word_file",
]  # fmt: skip
