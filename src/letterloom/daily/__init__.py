"""The daily games as a static site, proofs and booklets of it, and links that carry a puzzle."""

from letterloom.daily._games import play_document
from letterloom.daily._games.themes import Theme
from letterloom.daily._outlets.booklet import booklet
from letterloom.daily._outlets.column import NewspaperColumn, newspaper_column
from letterloom.daily._outlets.links import is_link, read_link, share_link
from letterloom.daily._outlets.proof import Proof, ProofEntry, proof
from letterloom.daily._outlets.puzzles import (
    Day,
    parse_puzzles,
    puzzles_of,
    read_puzzles,
    read_site,
)
from letterloom.daily._outlets.served import SiteFiles
from letterloom.daily._outlets.single_pages import app_page, puzzle_page
from letterloom.daily._publishing.publish import publish
from letterloom.daily._site.folders import is_site_file, private_folder
from letterloom.daily._site.manifest import Changes, Site
from letterloom.daily._site.messages import message_template

__all__ = [
    "Changes", "Day", "NewspaperColumn", "Proof", "ProofEntry", "Site", "SiteFiles", "Theme",
    "app_page", "booklet", "is_link", "is_site_file", "message_template", "newspaper_column",
    "parse_puzzles", "play_document", "private_folder", "proof", "publish", "puzzle_page",
    "puzzles_of", "read_link", "read_puzzles", "read_site", "share_link",
]  # fmt: skip
