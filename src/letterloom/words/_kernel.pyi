def quick_checksum(data: bytes | memoryview, state: int, /) -> int:
    """32 bits that change with the data."""

class Index:
    """Words in alphabetical order, numbered from 0. Raises ValueError on data that is unsound."""

    alphabet: str
    size: int
    def __init__(self, alphabet: str, size: int, data: bytes | memoryview) -> None: ...
    def word(self, number: int) -> str: ...
    def level(self, number: int) -> int: ...
    def find(self, word: str) -> int:
        """The word's number, or -1."""
    def select(self, length: int, max_level: int) -> dict[str, int]:
        """The words of a length (0 for any) up to a level, with their levels."""
    def levels_in(self, other: Index, unknown: int) -> bytearray:
        """The level that each of these words has in another index."""
