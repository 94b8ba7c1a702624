"""A published site with its host gone, and published again."""

import functools
import json
import threading
from datetime import timedelta

import pytest
from browser.conftest import FileServer, QuietHandler
from browser.playing import FIRST_DAY, Site
from browser.puzzles import BOX, GROUPS, play_document, publish_fixed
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


class Host(FileServer):
    """Playwright cannot take a service worker offline, so this drops its connections."""

    is_up = True

    def verify_request(self, *_):
        return self.is_up


@pytest.fixture
def fickle_host(tmp_path):
    with Host(("127.0.0.1", 0), functools.partial(QuietHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


def test_the_week_and_the_solver_work_offline_and_follow_the_host(visit, fickle_host, tmp_path):
    folder, next_week = tmp_path / "a b" / "games", FIRST_DAY + timedelta(7)
    publish_fixed(folder, FIRST_DAY, 9)
    site = Site(f"http://127.0.0.1:{fickle_host.server_port}/a%20b/games/", FIRST_DAY)
    player = visit(site, service_workers="allow", script=COUNT_REPORTS)
    let_the_newest_worker_take_over(player)

    fickle_host.is_up = False
    player.reload().go("#square").learn().guess(*GROUPS[0])
    player.sees("They all come from BALE.")
    player.go("#solve/board=AIE-RTK-MUL-BOH").press("Show answers")
    player.sees("RHUBARB")

    fickle_host.is_up = True
    redone = play_document(BOX.replace(title="Redone"))
    (folder / f"days/{next_week}-box.json").write_text(json.dumps(redone))
    daily.publish(folder, days=9, title="Second", words=WordList.builtin(1))
    expect(player.go("").page.locator(".brand")).to_have_text("Second")
    let_the_newest_worker_take_over(player)

    fickle_host.is_up = False
    player.context.clock.fast_forward(7 * 24 * 3600 * 1000)
    player.go("index.html?from=home#box").sees("Redone")
    expect(player.page.locator(".brand")).to_have_text("Second")
    player.play("kilometer")
    player.press("Hint")
    player.sees("It can be done in 1 more word.")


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
