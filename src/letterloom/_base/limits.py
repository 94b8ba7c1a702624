"""The largest inputs that are accepted. docs/formats.md states them for users."""

from letterloom._base.errors import InputError

MEGABYTE = 1 << 20

LIST_BYTES = 128 * MEGABYTE  # also after decompression
LIST_WORDS = 5_000_000
LIST_LINES = 2 * LIST_WORDS
DICTIONARY_FORMS = 1_500_000  # past which a Hunspell dictionary gives only those in use
WORD_LETTERS = 64
ALPHABET_LETTERS = 250  # the index spends one byte on a letter
SPOTS = 64  # a set of spots is one machine word
CHAIN_WORDS = 500
EACH_WORDS = 500  # that get a puzzle each
DOCUMENT_BYTES = 16 * MEGABYTE  # puzzle files, saved pages, pasted clues
FONT_BYTES = 256 * MEGABYTE
SITE_DAYS = 20_000
JSON_DEPTH = 64
TITLE_CHARACTERS = 200
MESSAGE_CHARACTERS = 500


def check_title(title: str) -> str:
    return _checked("title", title, TITLE_CHARACTERS)


def check_message(message: str) -> str:
    """A lone surrogate, which could not be saved, is replaced."""
    return _checked("message", message, MESSAGE_CHARACTERS).encode(errors="replace").decode()


def _checked(name: str, text: str, most: int) -> str:
    if len(text) > most:
        cause = f"the {name} is too long, at {len(text):,} characters"
        raise InputError(cause, f"keep to the limit of {most}")
    return text
