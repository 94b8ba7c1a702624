"""Practice games, made in the browser from a published folder."""

import json
from datetime import datetime, timedelta

from browser.playing import FIRST_DAY, SPECIMENS, Site
from browser.puzzles import BOX, publish_fixed
from browser.test_offline import COUNT_REPORTS, let_the_newest_worker_take_over
from browser.test_saved_games import PREFIX, import_file, second_tab, store, stored
from playwright.sync_api import expect

from letterloom import box, daily, square
from letterloom.daily._pages.lists import stock_file
from letterloom.words import WordList

FIVE_KINDS = [
    ("The Box", "Classic", "Hard"),
    ("The Box", "Cube", "Medium"),
    ("The Box", "Triangle", "Easy"),
    ("The Square", "3 × 3", "Every position"),
    ("The Square", "4 × 4", "Drop and add"),
]
DEALT = """() => {
    const [, game, first, second] = location.hash.split("/");
    const key = `letterloom:${location.pathname}:deal/${game}/${first}-${second}`;
    return JSON.parse(localStorage[key]).file;
}"""


def choose(player, game, *options):
    menu = player.page.get_by_role("region", name=game)
    for option in options:
        menu.get_by_text(option, exact=True).click()
    player.follow(menu.get_by_role("link"))


def dealt(player):
    player.page.locator(".game").wait_for()
    return player.page.evaluate(DEALT)


def win(player):
    file = dealt(player)
    if "solution" in file:
        player.play(*file["solution"])
    else:
        if player.page.get_by_role("dialog").count():
            player.learn()
        for group in file["groups"]:
            player.guess(*group["clues"])
    expect(player.page.get_by_label("Result")).to_contain_text("Solved")
    return file


def test_five_kinds_and_a_challenge_work_on_a_phone_offline(visit, fickle_host, tmp_path):
    publish_fixed(tmp_path / "games", FIRST_DAY, 1)
    site = Site(f"http://127.0.0.1:{fickle_host.server_port}/games/", FIRST_DAY)
    sender = visit(site, "#box")
    sender.play(*BOX.solution)
    link = sender.shared_text("Challenge").split()[-1]
    player = visit(site, touch=True, service_workers="allow", script=COUNT_REPORTS)
    let_the_newest_worker_take_over(player)

    fickle_host.is_up = False
    player.reload().follow("Practice")
    for kind in FIVE_KINDS:
        choose(player, *kind)
        win(player)
        player.follow("Choose another kind")
    assert player.figures("The Box: practice") == [3, 3]
    assert player.figures("The Square: practice") == [2, 2]
    assert player.figures("The Box") == player.figures("The Square") == [0, 0, 0, 0]
    player.go(link).learn().play("kilometer", "rub", "bah")
    assert player.comparison()[0] == "Your friend wins, with fewer words."


def test_another_one_follows_a_day_and_is_resumed_until_it_is_over(visit, published):
    player = visit(published, "#box")
    player.play(*BOX.solution)
    assert [address for address in player.requests if "/maker/" in address] == []
    player.follow("Another one")
    first, *others = (file := dealt(player))["solution"]
    player.play(first)
    player.take_hint()
    expect(player.reload().chain).to_have_text([first.upper()])
    player.go("#practice").follow("Carry on: The Box")
    player.play(*others)
    player.press("Review")
    expect(player.page.get_by_role("dialog")).to_contain_text(first.upper())
    player.reload().sees("with 1 hint")
    assert daily.read_link(player.shared_text().split()[-1]).box == box.Puzzle.from_dict(file).box

    other_tab = second_tab(player)
    player.follow("Another one")
    assert dealt(player)["solution"] != file["solution"]
    expect(other_tab.page).to_have_url(player.page.url)
    player.give_up()
    assert player.figures("The Box: practice") == [2, 1]
    assert player.figures("The Box") == [1, 1, 1, 1]


def test_a_reply_to_a_challenge_finds_a_practice_game_that_has_gone(visit, published):
    player = visit(published, "#practice/box")
    solution = win(player)["solution"]
    friend = visit(published, player.shared_text("Challenge").split()[-1])
    player.follow("Another one")
    friend.learn().play(*solution)
    reply = friend.shared_text("Challenge").split()[-1]
    assert player.go(reply).comparison()[0] == "It is a draw."


def test_a_site_without_a_puzzle_for_the_day_offers_practice(visit, published):
    for days, text in [(30, "The last puzzles here were for"), (-30, "The first puzzles are for")]:
        player = visit(published, now=datetime.fromisoformat(str(FIRST_DAY + timedelta(days))))
        player.sees(text)
        player.follow("Practise with a new puzzle")
        player.sees("They do not affect your streaks.")


def test_a_kind_remembers_200_answers_and_keeps_nothing_else_of_past_games(visit, published):
    player, key = visit(published, "#practice/box/3x4/easy"), "deal/box/3x4-easy"
    old = [f"answer {number}" for number in range(200)]
    store(player, key, json.dumps(json.loads(stored(player, key)) | {"number": 7, "recent": old}))
    player.reload()
    answers, keys = [], set()
    for _ in range(3):
        player.give_up()
        player.follow("Another one")
        answers.append(" ".join(sorted(dealt(player)["solution"])))
        player.page.wait_for_function("key => key in localStorage", arg=f"{PREFIX}{key}/next")
        keys.add(player.page.evaluate("localStorage.length"))
    assert json.loads(stored(player, key))["recent"] == old[3:] + answers
    assert len(keys) == 1
    assert len(stored(player, key)) < 6000
    store(player, key, '{"version": 1, "number": 1, "file": {}, "recent": []}')
    win(player.reload())


def test_a_small_list_deals_its_puzzles_again_and_says_what_it_lacks(visit, published):
    board = next(square.generate(square.Rules(size=3), seed=0)).board
    stock = stock_file(WordList.from_words([*board.hidden, *board.clues]), frozenset())
    player = visit(published)
    player.context.route("**/stock.json.gz", lambda route: route.fulfill(body=stock))
    player.go("#practice/box/6x2/hard")
    expect(player.page.get_by_role("alert")).to_contain_text("box")
    choose(player, "The Square", "3 × 3")
    player.learn().give_up()
    player.follow("Another one")
    words = {word for one in dealt(player)["groups"] for word in (one["hidden"], *one["clues"])}
    assert words == {*board.hidden, *board.clues}
    assert player.page.url.endswith("/2")


def test_the_next_game_is_ready_on_a_later_visit(visit, published):
    player, key = visit(published, "#practice/box"), "deal/box/4x3-medium/next"
    player.give_up()
    player.page.wait_for_function("key => key in localStorage", arg=PREFIX + key)
    ahead = json.loads(stored(player, key))["file"]
    player.context.route("**/maker/worker.js", lambda route: route.abort())
    player.reload().follow("Another one")
    assert dealt(player) == ahead


def test_a_game_made_ahead_goes_when_one_of_its_words_is_banned(visit, published):
    player, key = visit(published, "#practice/box"), "deal/box/4x3-medium/next"
    player.give_up()
    player.page.wait_for_function("key => key in localStorage", arg=PREFIX + key)
    banned = json.loads(stored(player, key))["file"]["solution"][0]
    stock = stock_file(WordList.builtin(), frozenset({banned}))
    player.context.route("**/stock.json.gz", lambda route: route.fulfill(body=stock))
    player.reload().follow("Another one")
    assert banned not in dealt(player)["solution"]


def test_the_record_moves_to_another_browser_and_counts_no_game_twice(visit, published):
    player = visit(published, "#practice/box")
    win(player)
    specimen = (SPECIMENS / "player-1-practice.json").read_text()
    import_file(player, specimen)
    player.sees("Added 7 games to your practice record.")
    with player.page.expect_download() as download:
        player.press("Export")
    export = download.value.path().read_text()
    other = visit(published)
    for one, text in [(player, export), (other, specimen), (other, export), (other, export)]:
        import_file(one, text)
        expect(one.page.locator("main").get_by_role("status")).not_to_be_empty()
    for one in (player, other):
        assert one.figures("The Box: practice") == [5, 4]
        assert one.figures("The Square: practice") == [3, 2]
    import_file(other, specimen.replace('"played": 4', '"played": "<b>"'))
    other.sees("Left out 1 damaged game.")
