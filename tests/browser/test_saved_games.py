import copy
import json
import shutil

import pytest
from browser.playing import SPECIMENS, Site
from playwright.sync_api import expect

from letterloom import daily

PREFIX = "letterloom:/word%20games/daily/:"
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
BARRED = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })"


def store(player, key, text):
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [PREFIX + key, text])


def stored(player, key):
    return player.page.evaluate("key => localStorage.getItem(key)", PREFIX + key)


def import_file(player, content):
    file = {"name": "games.json", "mimeType": "application/json", "buffer": content.encode()}
    player.go("#stats").page.locator("[type=file]").set_input_files(file)


def second_tab(player):
    other = copy.copy(player)
    other.page = player.context.new_page()
    return other.go(player.page.url)


def test_a_reload_loses_nothing_of_a_box(visit, site):
    player = visit(site, "#box")
    first, second = player.document("box")["solution"]
    player.play(first)
    player.spell(second[1:3])
    player.press("Hint")
    player.reload()
    expect(player.chain).to_have_text([first.upper()])
    expect(player.word).to_have_value(second[:3].upper())
    player.sees("It can be done in 2 words.")


def test_a_reload_loses_nothing_of_a_square(visit, site):
    player = visit(site, "#square").learn()
    first, second, third, _ = player.groups()
    player.guess(*first)
    player.guess(*second[:2], *third[:2])
    player.press("Shuffle")
    player.press("Hint")
    before = [player.page.locator(part).aria_snapshot() for part in (".cloth", ".controls")]
    player.reload()
    assert [player.page.locator(part).aria_snapshot() for part in (".cloth", ".controls")] == before
    assert "[pressed]" in before[0]


@pytest.mark.parametrize("game", ["box", "square"])
def test_a_damaged_record_costs_that_game_only(visit, published, game):
    player = visit(published, "#box/2027-03-08")
    player.play(*player.document("box", "2027-03-08")["solution"])
    store(player, "taught-square", "1")
    player.go(f"#{game}").press("Hint")
    key = f"{game}/{published.day}"
    record = json.loads(stored(player, key))
    odd_values = [["zzz"], [[None]], 1e99, {"length": 1}]
    records = [
        record | {"progress": record["progress"] | {name: odd_values[place % 4]}}
        for place, name in enumerate(record["progress"])
    ]
    for text in ['{"version":1,"puz', "null", *map(json.dumps, [*records, record | {"result": 5}])]:
        store(player, key, text)
        player.reload()
        expect(player.button("Give up")).to_be_visible()
    assert player.figures("The Box") == [1, 1, 1, 1]


def test_a_record_from_a_later_release_is_left_alone(visit, published):
    player = visit(published)
    store(player, f"box/{published.day}", '{"version":2}')
    player.go("#box").play(*player.document("box")["solution"])
    player.sees("Solved in 2 words")
    assert stored(player, f"box/{published.day}") == '{"version":2}'


@pytest.mark.parametrize("script", [FULL, BARRED], ids=["full", "unavailable"])
def test_without_storage_the_game_goes_on_warns_and_can_be_exported(visit, published, script):
    player = visit(published, "#box", script=script)
    player.play(*player.document("box")["solution"])
    player.sees("Solved in 2 words")
    expect(player.page.get_by_role("alert")).to_contain_text("cannot save")
    player.page.get_by_role("link", name="Stats").click()
    with player.page.expect_download() as download:
        player.press("Export")
    games = json.loads(download.value.path().read_text())["games"]
    assert games[f"box/{published.day}"]["result"]["won"]


def test_two_tabs_follow_each_other(visit, published):
    one = visit(published, "#box")
    other = second_tab(one)
    first, second = one.document("box")["solution"]
    one.play(first)
    expect(other.chain).to_have_count(1)
    other.play(second)
    one.sees("Solved in 2 words")


def test_a_tab_that_missed_the_news_cannot_overwrite_a_result(visit, published):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    one = visit(published, "#box", script=deaf)
    other = second_tab(one)
    one.play(*one.document("box")["solution"])
    one.go("#square").learn().give_up()
    other.press("Give up")
    other.press("Show the answer")
    other.sees("Solved in 2 words")
    assert other.figures("The Box") == [1, 1, 1, 1]
    assert other.figures("The Square") == [1, 0, 0, 0]


def test_export_and_import_merge_without_replacing_a_result(visit, published):
    phone, laptop = visit(published), visit(published, "#box")
    for day in ("2027-03-08", "2027-03-09"):
        phone.go(f"#box/{day}").play(*phone.document("box", day)["solution"])
    laptop.give_up()
    with phone.go("#stats").page.expect_download() as download:
        phone.press("Export")
    import_file(laptop, download.value.path().read_text())
    laptop.is_told("Added 1 game. Kept your own copy of 1 game.")
    assert laptop.figures("The Box") == [2, 1, 0, 1]


def test_a_bad_import_says_what_is_wrong(visit, published):
    player = visit(published)
    header = {"format": "letterloom-player", "version": 1}
    for content, message in [
        ("{", "That file is damaged, or is something else."),
        (json.dumps(header | {"version": 2}), "newer letterloom"),
        (json.dumps(header | {"games": {"box/2027-03-08": {}, "x": 1}}), "2 damaged games"),
    ]:
        import_file(player, content)
        player.is_told(message)


def test_sites_on_one_host_keep_their_games_apart(visit, published, host):
    root, address = host
    daily.publish(root / "other", start=published.day, days=1)
    player = visit(Site(address, published.day), f"{published.address}#box")
    player.give_up()
    player.go(f"{address}other/#box")
    expect(player.word).to_be_visible()


def test_a_version_1_site_and_saved_games_open_for_ever(visit, host):
    root, address = host
    shutil.copytree(SPECIMENS / "site-1", root / "old")
    old = daily.publish(root / "old", days=1)
    player = visit(Site(f"{address}old/", old.first))
    import_file(player, (SPECIMENS / "player-1.json").read_text())
    player.is_told("Added 3 games.")
    assert player.figures("The Box") == [1, 1, 1, 1]
    first, second = player.document("box")["solution"]
    expect(player.go("#box").chain).to_have_text([first.upper()])
    player.play(second)
    player.sees("Solved in 2 words")
    player.go("#square").learn().sees("3 mistakes left")
    for clues in player.groups()[1:]:
        player.guess(*clues)
    player.sees("Solved, with 1 mistake")
