"""Cut the fonts that PNG and PDF pictures use, and write their notices.

    python tools/build_fonts.py NotoEmoji-Medium.ttf OFL.txt

The letters come from Debian's `fonts-dejavu-core`. The two arguments are the outline Noto Emoji
and its licence, which the npm package `@expo-google-fonts/noto-emoji` has too.
"""

import shutil
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem

DEJAVU = Path("/usr/share/fonts/truetype/dejavu")
TARGET = Path(__file__).parents[1] / "src/letterloom/_base/picture/fonts"
# Latin, Greek and Cyrillic with their accents, punctuation, money, arrows and a few ornaments.
LETTERS = "20-4FF,1E00-1EFF,2010-2027,2039-203A,20A0-20BF,2116,2122,2190-2195,2212,"
ORNAMENTS = "2605-2606,2661,2669-266F,2713,273F-2740"
# All but the pieces of flags and the skin tones, which mean nothing alone.
EMOJI = "203C,2049,2100-2BFF,1F000-1F1E5,1F300-1F3FA,1F400-1FAFF"
EMOJI_UNITS = 400  # a fiftieth of a millimetre in a title, and a third off the file
LICENCE_NAME = 13


def cut(font, ranges, **options):
    cutter = subset.Subsetter(subset.Options(hinting=False, **options))
    cutter.populate(unicodes=subset.parse_unicodes(ranges))
    cutter.subset(font)
    return font


def build_letters():
    for source, target in (("DejaVuSans.ttf", "regular.ttf"), ("DejaVuSans-Bold.ttf", "bold.ttf")):
        font = TTFont(DEJAVU / source, recalcTimestamp=False)
        notices = font["name"].getDebugName(LICENCE_NAME)
        cut(font, LETTERS + ORNAMENTS).save(TARGET / target)
    lines = (line.rstrip() for line in notices.strip().splitlines())
    (TARGET / "DEJAVU-NOTICES.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def build_emoji(source, licence):
    font = cut(TTFont(source, recalcTimestamp=False), EMOJI, layout_features=[])
    scale_upem(font, EMOJI_UNITS)
    font.flavor = "woff"
    font.save(TARGET / "emoji.woff")
    shutil.copyfile(licence, TARGET / "NOTO-EMOJI-NOTICES.txt")


if __name__ == "__main__":
    build_letters()
    build_emoji(*sys.argv[1:])
