"""A published site with its host gone, and published again."""

import json
import shutil
from dataclasses import replace
from datetime import timedelta

import pytest
from browser.playing import FIRST_DAY, SPECIMENS, Site
from browser.puzzles import BOX, GROUPS, THREE_WORDS, play_document, publish_fixed
from playwright.sync_api import expect

from letterloom import daily
from letterloom.words import WordList

COUNT_REPORTS = """window.stocked = new Promise((resolve) =>
    navigator.serviceWorker?.addEventListener("message", resolve))"""
NEWEST_STATE = """async () => {
    await window.stocked;
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker.state === "installing" || worker.state === "activating") {
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker.state;
}"""
INSTALLS = """async () => {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker.state === "activated";
}"""
UNTIL_UNREGISTERED = """async () => {
    while (await navigator.serviceWorker.getRegistration()) {
        await new Promise((next) => setTimeout(next, 20));
    }
}"""
TWO_WORKERS = """
    const worker = (state) => Object.assign(new EventTarget(), {
        state, postMessage(files) { this.asked = files }
    });
    window.workers = { active: worker("activated"), waiting: worker("installed"), update() {} };
    if (navigator.serviceWorker) navigator.serviceWorker.register = async () => window.workers;"""


def let_the_newest_worker_take_over(player):
    """A worker that a debugger watches may never fall idle, and holds up the next for 5 minutes."""
    session = player.context.new_cdp_session(player.page)
    session.send("ServiceWorker.enable")
    for tries in range(1, 100):
        if (state := player.page.evaluate(NEWEST_STATE)) == "activated":
            return
        player.page.wait_for_timeout(100)
        if tries % 20 == 0:
            session.send("ServiceWorker.stopAllWorkers")
    pytest.fail(f"the newest worker is still {state}")


def test_the_week_and_the_solver_work_offline_and_follow_the_host(visit, fickle_host, tmp_path):
    folder, next_week = tmp_path / "a b" / "games", FIRST_DAY + timedelta(7)
    publish_fixed(folder, FIRST_DAY, 9)
    site = Site(f"http://127.0.0.1:{fickle_host.server_port}/a%20b/games/", FIRST_DAY)
    player = visit(site, service_workers="allow", script=COUNT_REPORTS)
    let_the_newest_worker_take_over(player)

    fickle_host.is_up = False
    player.reload().go("#square").learn().guess(*GROUPS[0])
    player.name("bale")
    player.sees("Hidden word: BALE")
    player.go("#solve/board=AIE-RTK-MUL-BOH").press("Show answers")
    player.sees("RHUBARB")

    fickle_host.is_up = True
    redone = play_document(replace(BOX, title="Redone"))
    (folder / f"days/{next_week}-box.json").write_text(json.dumps(redone))
    daily.publish(folder, days=9, title="Second", words=WordList.builtin(1))
    expect(player.go("").page.locator(".brand")).to_have_text("letterloom")  # the stored page
    let_the_newest_worker_take_over(player)

    fickle_host.is_up = False
    player.context.clock.fast_forward(7 * 24 * 3600 * 1000)
    player.go("index.html?from=home#box").sees("Redone")
    expect(player.page.locator(".brand")).to_have_text("Second")
    player.play("kilometer")
    player.press("Hint")
    player.sees("It can be done in 1 more word.")


@pytest.fixture
def regular(visit, fickle_host, tmp_path):
    """A player who has stored a site, and has left it."""
    publish_fixed(tmp_path / "games", FIRST_DAY, 2)
    site = Site(f"http://127.0.0.1:{fickle_host.server_port}/games/", FIRST_DAY)
    player = visit(site, service_workers="allow", script=COUNT_REPORTS)
    let_the_newest_worker_take_over(player)
    player.page.goto("about:blank")
    return player


def test_a_first_game_takes_few_requests_and_no_word_list(visit, fickle_host, tmp_path):
    publish_fixed(tmp_path / "games", FIRST_DAY, 1)
    visit(Site(f"http://127.0.0.1:{fickle_host.server_port}/games/", FIRST_DAY), "#box")
    assert len(fickle_host.asked) <= 12
    assert [path for path in fickle_host.asked if path.endswith(".gz") or "later" in path] == []


def test_a_stored_day_is_played_before_the_host_answers_and_then_follows_it(
    regular, fickle_host, tmp_path
):
    other = replace(BOX, solution=THREE_WORDS, title="Replaced")
    daily.publish(tmp_path / "games", set=[(FIRST_DAY, other)], force=True)
    fickle_host.asked.clear()
    fickle_host.may_answer.clear()
    regular.go("#box").does_not_see("Replaced")
    fickle_host.may_answer.set()
    regular.sees("Replaced")
    regular.take_hint()
    assert [path for path in fickle_host.asked if not path.endswith((".json", "-worker.js"))] == []


def test_a_day_after_the_last_stored_one_is_asked_of_the_host(regular, tmp_path):
    daily.publish(tmp_path / "games", days=4)
    regular.context.clock.fast_forward(3 * 24 * 3600 * 1000)
    regular.go("#box").sees("11 Mar")


def test_a_site_that_has_gone_stops_being_shown(regular, tmp_path):
    shutil.rmtree(tmp_path / "games")
    regular.go("#box").page.evaluate(UNTIL_UNREGISTERED)
    regular.page.goto("about:blank")
    assert regular.page.goto(regular.site.address).status == 404


def test_a_visitor_with_the_worker_of_0_3_0_gets_this_release_for_offline_use(
    visit, fickle_host, tmp_path
):
    folder = tmp_path / "games"
    folder.mkdir()
    (folder / "index.html").write_text("<h1>assets-0123456789</h1>")
    edition = 'const EDITION = {"name": "old", "assets": "assets-0123456789", "files": []};'
    worker = (SPECIMENS / "service-worker-0.3.0.js").read_text()
    (folder / "service-worker.js").write_text(f"{edition}\n{worker}")
    site = Site(f"http://127.0.0.1:{fickle_host.server_port}/games/", FIRST_DAY)
    player = visit(site, service_workers="allow", script=COUNT_REPORTS)
    assert player.page.evaluate(INSTALLS)

    shutil.rmtree(folder)
    publish_fixed(folder, FIRST_DAY, 2)
    player.page.goto("about:blank")
    player.go("#box").play("kilometer")
    let_the_newest_worker_take_over(player)
    fickle_host.is_up = False
    expect(player.reload().chain).to_have_text(["KILOMETER"])


def test_a_box_and_a_square_are_made_shared_and_opened_offline(visit, fickle_host, tmp_path):
    publish_fixed(tmp_path / "games", FIRST_DAY, 2)
    site = Site(f"http://127.0.0.1:{fickle_host.server_port}/games/", FIRST_DAY)
    setter = visit(site, service_workers="allow", script=COUNT_REPORTS, touch=True)
    let_the_newest_worker_take_over(setter)
    fickle_host.is_up = False
    setter.reload().go("#make").write("A name, or a few words", "Zoltan")
    puzzle = daily.read_link(link := setter.link)
    setter.go(link).play(*puzzle.solution)
    setter.sees("Solved in")
    setter.go("#make/square").write("A name, a short phrase or a list", "Mary")
    setter.press("Make a square")
    board = daily.read_link(link := setter.link).board
    assert "mary" in (*board.hidden, *board.clues)
    setter.go(link).learn().guess(*board.groups[0].clues)
    setter.name(board.groups[0].hidden)


def test_a_host_with_pretty_addresses_works_online_and_offline(visit, fickle_host, tmp_path):
    publish_fixed(tmp_path / "games", FIRST_DAY, 2)
    fickle_host.is_pretty = True
    script = next(tmp_path.glob("games/assets-*/solver/worker.js"))
    late = script.rename(tmp_path / "late.js")  # the upload is not finished
    site = Site(f"http://127.0.0.1:{fickle_host.server_port}/", FIRST_DAY)
    player = visit(site, "games#box", service_workers="allow", script=COUNT_REPORTS)
    player.play("kilometer")
    assert player.page.evaluate(INSTALLS) is False
    late.rename(script)
    assert player.reload().page.evaluate(INSTALLS)
    player.page.evaluate("window.stocked")

    fickle_host.is_up = False
    player.go("games/index.html#box").press("Hint")
    player.sees("It can be done in 1 more word.")
    player.go("games/#solve/board=AIE-RTK-MUL-BOH").press("Show answers")
    player.sees("RHUBARB")


def test_a_new_stylesheet_and_a_changed_day_reach_a_returning_visitor(visit, fickle_host, tmp_path):
    publish_fixed(tmp_path / "games", FIRST_DAY, 4)
    site = Site(f"http://127.0.0.1:{fickle_host.server_port}/games/", FIRST_DAY + timedelta(3))
    player = visit(site, service_workers="allow", script=COUNT_REPORTS)
    let_the_newest_worker_take_over(player)
    player.reload().go(f"#box/{FIRST_DAY}").go("#today")

    (styles := tmp_path / "own.css").write_text("h1 { color: rgb(1, 2, 3) }")
    changed = [(FIRST_DAY, replace(BOX, title="Changed"))]
    daily.publish(tmp_path / "games", set=changed, force=True, stylesheet=styles)
    expect(player.reload().page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")
    let_the_newest_worker_take_over(player)

    fickle_host.is_up = False
    player.reload().go(f"#box/{FIRST_DAY}").sees("Changed")
    expect(player.page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")


def test_the_week_is_asked_of_the_next_worker_if_the_first_is_replaced(visit, published):
    page = visit(published, service_workers="allow", script=TWO_WORKERS).page
    page.wait_for_function("() => workers.active.asked && !workers.waiting.asked")
    page.evaluate("""() => {
        workers.active.state = "redundant";
        workers.active.dispatchEvent(new Event("statechange"));
    }""")
    assert f"days/{FIRST_DAY + timedelta(7)}-box.json" in page.evaluate("workers.waiting.asked")


def test_a_site_can_be_installed_and_has_a_picture_for_chats(visit, published):
    player = visit(published, "#stats")
    player.sees("Safari erases a site’s data after a week")
    session = player.context.new_cdp_session(player.page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    pictures = [icon["src"] for icon in json.loads(manifest["data"])["icons"]]
    pictures.append(player.page.locator("[property='og:image']").get_attribute("content"))
    for picture in pictures:
        assert player.page.request.get(published.address + picture).body().startswith(b"\x89PNG")
    player.page.evaluate("() => { navigator.storage.persist = async () => (window.asked = true) }")
    player.go("#box").play(*BOX.solution)
    assert player.page.evaluate("window.asked")
