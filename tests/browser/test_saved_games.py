import copy
import json
import shutil

import pytest
from browser.playing import FIRST_DAY, SPECIMENS, Site
from browser.puzzles import BOX, GROUPS, THREE_WORDS, play_document, publish_fixed
from playwright.sync_api import expect

from letterloom import box, daily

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


def test_a_reload_loses_nothing_of_a_box(visit, published):
    player = visit(published, "#box")
    first, second = player.document("box")["solution"]
    player.play(first)
    player.spell(second[1:3])
    player.take_hint()
    player.reload()
    expect(player.chain).to_have_text([first.upper()])
    expect(player.word).to_have_value(second[:3].upper())
    player.sees("It can be done in 1 more word.")


def test_a_reload_loses_nothing_of_a_square(visit, published):
    player = visit(published, "#square").learn()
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
    store(player, "taught-square/Every position", "1")
    player.go(f"#{game}").take_hint()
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
    player = visit(published, "#box", script=script, touch=True)
    expect(player.page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(player.button("Enter")).to_be_in_viewport(ratio=1)
    assert player.is_clear_of(player.page.get_by_role("alert"))
    before = player.page.locator(".board").bounding_box()
    player.spell(BOX.solution[0])
    player.word.press("Enter")
    expect(player.page.get_by_role("alert")).to_contain_text("cannot save")
    assert player.page.locator(".board").bounding_box() == before
    player.play(BOX.solution[1])
    player.sees("Solved in 2 words")
    player.page.get_by_role("alert").get_by_role("link").click()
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


def export(player):
    with player.go("#stats").page.expect_download() as download:
        player.press("Export")
    return download.value.path().read_text()


def test_an_import_takes_whichever_copy_is_further_on_and_never_undoes_a_result(visit, published):
    phone, laptop = visit(published, "#box"), visit(published, "#box")
    phone.play(*BOX.solution)
    phone.go("#box/2027-03-08").play(*BOX.solution)
    phone.go("#square").learn().guess(*GROUPS[0])
    phone.go("#square/2027-03-08").guess(*GROUPS[0])
    laptop.give_up()
    laptop.go("#box/2027-03-08").play(*THREE_WORDS)
    laptop.go("#square").learn().select("pale", "pale")
    expect(laptop.go("#archive").page.get_by_label("Square, Tuesday 9 March: not")).to_be_visible()
    from_laptop = export(laptop)
    import_file(laptop, export(phone))
    laptop.is_told(
        "Added 1 game. Merged the file’s progress into 2 games. Kept your own copy of 1 game."
    )
    assert laptop.figures("The Box") == [2, 1, 0, 1]
    expect(laptop.go("#square").asking).to_have_count(1)
    import_file(phone, from_laptop)
    phone.is_told("Merged the file’s progress into 1 game. Kept your own copy of 2 games.")
    phone.go("#box").sees("Our answer")
    assert phone.figures("The Box") == [2, 2, 2, 2]


def test_an_import_that_does_not_fit_adds_nothing_and_says_so_each_time(visit, published):
    player = visit(published, script=FULL)
    for _ in range(2):
        import_file(player, (SPECIMENS / "player-1.json").read_text())
        expect(player.page.get_by_role("status")).to_have_text(
            "This browser could not store 3 games, so keep the file."
        )
        assert player.figures("The Box") == [0, 0, 0, 0]


def test_a_bad_import_says_what_is_wrong(visit, published):
    player = visit(published)
    header = {"format": "letterloom-player", "version": 1}
    sound = {"version": 1, "puzzle": "x", "progress": {}}
    damaged = {"box/2027-03-08": {}, "x": 1, "square/2026-13-45": sound}
    for content, message in [
        ("{", "That file is damaged, or is the wrong kind of file."),
        (json.dumps(header | {"version": 2}), "newer letterloom"),
        (json.dumps(header | {"games": damaged}), "Left out 3 damaged games."),
        (json.dumps(header | {"games": {}}), "That file holds no games."),
    ]:
        import_file(player, content)
        player.is_told(message)


def test_a_replay_that_the_first_release_saved_over_its_win_goes_on(visit, published):
    player, key = visit(published, "#box"), f"box/{published.day}"
    player.spell("k")
    progress = {"chain": ["kilometer"], "draft": "ru", "hints": 0, "gaveUp": False, "peeked": False}
    record = {"version": 1, "puzzle": json.loads(stored(player, key))["puzzle"]}
    result = {"won": True, "score": 3, "hints": 0}
    store(player, key, json.dumps(record | {"progress": progress, "result": result}))
    player.reload().has_spelt("ru")
    player.sees("this is a replay. Your result stands: Solved in 3 words.")
    player.spell("b\nah\n")
    player.sees("the one that counts: Solved in 3 words.")
    player.press("Play again")
    player.play(*BOX.solution)
    player.sees("Not a stitch wasted")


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
    expect(player.page.get_by_role("button", pressed=True)).to_have_count(4)
    for clues in player.groups()[1:]:
        player.guess(*clues)
    player.sees("Solved, with 1 mistake")


def test_a_tab_left_open_on_a_replaced_puzzle_erases_nothing_and_catches_up(visit, host):
    root, address = host
    publish_fixed(root / "redone", FIRST_DAY, 1)
    stale = visit(Site(f"{address}redone/", FIRST_DAY), "#box")
    other = box.Puzzle(box=box.Box.parse("RME-WCL-KGT-IPA"), solution="pragmatic cakewalk")
    (root / f"redone/days/{FIRST_DAY}-box.json").write_text(json.dumps(play_document(other, None)))
    fresh = second_tab(stale)
    fresh.play("pragmatic")
    stale.play("kilometer")
    expect(fresh.reload().chain).to_have_text(["PRAGMATIC"])
    stale.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(stale.chain).to_have_text(["PRAGMATIC"])
