"""What an editor can do to the pages: keep to one game, and name a sponsor."""

import pytest
from browser.playing import FIRST_DAY, Site
from browser.puzzles import BOX, publish_fixed
from playwright.sync_api import expect

SPONSOR, LINK = "Ada's <b>Bakery</b> & $title", 'https://example.org/?a=1&b="><i>#top'


@pytest.fixture(scope="module")
def site(host):
    root, address = host
    publish_fixed(root / "boxes", FIRST_DAY, 2, games="box", sponsor=SPONSOR, sponsor_link=LINK)
    return Site(f"{address}boxes/", FIRST_DAY)


@pytest.mark.parametrize("address", ["#today", "#archive", "#stats", "#practice", "#square"])
def test_a_site_of_boxes_offers_no_square(visit, site, address):
    page = visit(site, address).page
    expect(page.locator("main h2")).to_have_text(["The Box"])
    expect(page.locator("main")).not_to_contain_text("Two puzzles")


def test_its_ending_leads_to_the_archive(visit, site):
    player = visit(site, "#box")
    player.play(*BOX.solution)
    expect(player.page.get_by_role("link", name="Play another from the archive")).to_be_visible()


def test_a_sponsors_line_is_text_on_a_link_that_is_marked(visit, site):
    link = visit(site, "#today").page.locator("footer .sponsor a")
    expect(link).to_have_text(SPONSOR)
    expect(link).to_have_attribute("href", LINK)
    expect(link).to_have_attribute("rel", "sponsored noopener")


def test_a_hosts_stylesheet_and_head_take_effect(visit, host, tmp_path):
    root, address = host
    (styles := tmp_path / "own.css").write_text(".form-page, .game { max-width: 333px }")
    (head := tmp_path / "head.html").write_text(
        "<style>h1 { color: rgb(1, 2, 3) }</style><script>window.counted = '$title {{x}}'</script>"
    )
    publish_fixed(root / "styled", FIRST_DAY, 1, stylesheet=styles, head=head)
    player = visit(Site(f"{address}styled/", FIRST_DAY), "#solve")
    expect(player.page.locator(".form-page")).to_have_css("max-width", "333px")
    expect(player.page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")
    assert player.page.evaluate("window.counted") == "$title {{x}}"
    player.go("embed.html#box")
    expect(player.page.locator(".game")).to_have_css("max-width", "333px")
