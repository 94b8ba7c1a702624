"""Build the built-in word list from Debian's `scowl` package (`apt-get install scowl`)."""

import gzip
import re
import shutil
import unicodedata
from pathlib import Path

SOURCE = Path("/usr/share/dict/scowl")
NOTICES = Path("/usr/share/doc/scowl/copyright")
TARGET = Path(__file__).parents[1] / "src/letterloom/words/data"
RAREST = 80
# Spellings that an American puzzle may refuse never count as familiar.
LOWEST_LEVELS = {"english": 0, "american": 0, "variant_1": 70, "variant_2": 70, "british": 70}


def read_levels() -> dict[str, int]:
    levels: dict[str, int] = {}
    for spelling, lowest in LOWEST_LEVELS.items():
        for path in SOURCE.glob(f"{spelling}-words.*"):
            level = max(int(path.suffix[1:]), lowest)
            if level > RAREST:
                continue
            text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
            plain = "".join(c for c in text if not unicodedata.combining(c))
            for word in re.findall(r"^[a-z]{2,}$", plain, re.MULTILINE):
                levels[word] = min(level, levels.get(word, level))
    return levels


if __name__ == "__main__":
    levels = read_levels()
    lines = "".join(f"{word} {levels[word]}\n" for word in sorted(levels))
    (TARGET / "english.txt.gz").write_bytes(gzip.compress(lines.encode(), mtime=0))
    shutil.copyfile(NOTICES, TARGET / "SCOWL-NOTICES.txt")
    print(f"{len(levels):,} words, {sum(len(word) >= 3 for word in levels):,} of 3+ letters")
