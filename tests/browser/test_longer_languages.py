"""The labels of each translation fit the narrowest phone."""

import pytest
from browser.playing import FIRST_DAY, Site
from browser.puzzles import publish_fixed

from letterloom.daily import message_template

pytestmark = pytest.mark.usefixtures("phone_font")

# How many lines the texts of these elements take between them.
LINES = """(elements) => {
    const range = document.createRange();
    const tops = elements.flatMap((element) => {
        range.selectNodeContents(element);
        return [...range.getClientRects()].map((area) => Math.round(area.top));
    });
    return new Set(tops).size;
}"""
ROWS = {
    "#box": ".controls .buttons:not(.minor) button",
    "#make/square": ".tabs a",
    "#square": ".controls .buttons:not(.minor) button",
}


@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_the_main_buttons_and_the_tabs_each_share_one_line(visit, host, language):
    root, address = host
    wording = root / f"narrow-{language}.ftl"
    wording.write_text(message_template(language), encoding="utf-8")
    publish_fixed(root / wording.stem, FIRST_DAY, 1, messages=wording)
    site = Site(f"{address}{wording.stem}/", FIRST_DAY)
    player = visit(site, touch=True, viewport={"width": 320, "height": 568})
    for place, row in ROWS.items():
        assert player.go(place).page.locator(row).evaluate_all(LINES) == 1, place
        assert player.page.evaluate("document.documentElement.scrollWidth") == 320
