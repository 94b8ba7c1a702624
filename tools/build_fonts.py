"""Cut the two fonts that PNG and PDF pictures use from Debian's `fonts-dejavu-core`.

Needs `pip install fonttools`. Keeps Latin, Greek, Cyrillic, punctuation and arrows.
"""

import shutil
from pathlib import Path

from fontTools import subset

SOURCE = Path("/usr/share/fonts/truetype/dejavu")
NOTICES = Path("/usr/share/doc/fonts-dejavu-core/copyright")
TARGET = Path(__file__).parents[1] / "src/letterloom/_base/picture/fonts"
RANGES = "20-24F,370-3FF,400-4FF,1E00-1EFF,2010-2027,20AC,2190-2195,2212,2713"

if __name__ == "__main__":
    for source, target in (("DejaVuSans.ttf", "regular.ttf"), ("DejaVuSans-Bold.ttf", "bold.ttf")):
        options = [f"--unicodes={RANGES}", "--no-hinting", "--notdef-outline"]
        subset.main([str(SOURCE / source), *options, f"--output-file={TARGET / target}"])
    shutil.copyfile(NOTICES, TARGET / "DEJAVU-NOTICES.txt")
