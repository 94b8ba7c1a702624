"""The daily games as a static site, proofs and booklets of it, and links that carry a puzzle."""

from letterloom.daily._booklet.book import booklet
from letterloom.daily._column import NewspaperColumn, newspaper_column
from letterloom.daily._links import is_link, read_link, share_link
from letterloom.daily._messages import message_template
from letterloom.daily._play import play_document
from letterloom.daily._proof import Proof, ProofEntry, proof
from letterloom.daily._publish import publish
from letterloom.daily._served import (
    Day,
    SiteFiles,
    parse_puzzles,
    puzzles_of,
    read_puzzles,
    read_site,
)
from letterloom.daily._site import Changes, Site, is_site_file, private_folder
from letterloom.daily._themes import Theme

__all__ = [
    "Changes", "Day", "NewspaperColumn", "Proof", "ProofEntry", "Site", "SiteFiles", "Theme",
    "booklet", "is_link", "is_site_file", "message_template", "newspaper_column", "parse_puzzles",
    "play_document", "private_folder", "proof", "publish", "puzzles_of", "read_link",
    "read_puzzles", "read_site", "share_link",
]  # fmt: skip
