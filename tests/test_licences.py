"""What the package bundles is named in its licence, and comes with its notices."""

import re
import tomllib
from pathlib import Path

from fontTools.ttLib import TTFont
from packaging.licenses import canonicalize_license_expression

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
NOTICES = "".join((ROOT / name).read_text(encoding="utf-8") for name in PROJECT["license-files"])


def test_each_part_of_the_licence_has_its_notice():
    signs = {
        "MIT": "MIT License",
        "Bitstream-Vera": "Bitstream Vera Fonts Copyright",
        "LicenseRef-Arev": "Arev Fonts Copyright",
        "OFL-1.1": "SIL OPEN FONT LICENSE Version 1.1",
        "LicenseRef-SCOWL": "Kevin Atkinson",
        "LicenseRef-WordNet": "WordNet 3.0 Copyright",
        "CC-BY-SA-4.0": "Attribution-ShareAlike 4.0",
        "MPL-1.1": "Mozilla Public License 1.1",
        "MPL-2.0": "Mozilla Public License 2.0",
        "GPL-2.0-or-later": "GNU General Public License",
    }
    for part in canonicalize_license_expression(PROJECT["license"]).split(" AND "):
        assert signs.pop(part) in NOTICES
    assert not signs


def test_whoever_a_font_names_is_in_the_notices():
    fonts = [*(ROOT / "src").rglob("*.ttf"), *(ROOT / "src").rglob("*.woff")]
    lines = "\n".join(TTFont(font)["name"].getDebugName(0) for font in fonts)
    holders = set(re.findall(r"Copyright \D*[\d-]+ (?:by )?(\w+)", lines))
    assert holders == {"Bitstream", "Tavmjong", "Google"}
    assert all(re.search(rf"Copyright.*{holder}", NOTICES) for holder in holders)
