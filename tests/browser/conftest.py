import functools
import hashlib
import os
import shutil
import threading
from datetime import timedelta
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from browser.playing import FIRST_DAY, Player, Site, missing
from browser.puzzles import BOX, publish_fixed
from playwright.sync_api import sync_playwright

from letterloom import daily
from letterloom.browser import ASSETS, BUNDLE

# The first is the same engine without the windows, and starts a page much sooner.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
FETCHED = str(Path(__file__).parents[2] / "build" / "chromium" / "run")  # by `make chromium`


@pytest.fixture(scope="session", autouse=True)
def current_bundle():
    """Pages run the bundle, so a test would say nothing of a source that has changed since."""
    sources = sorted(
        (p for p in ASSETS.rglob("*") if p.suffix in (".js", ".css")), key=Path.as_posix
    )
    script = Path(__file__).parents[2] / "tools" / "bundle.js"
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in (script, *sources)))
    if digest.hexdigest() != (BUNDLE / "sources.sha256").read_text().strip():
        pytest.fail("the bundle is older than its sources: run `make bundle`", pytrace=False)


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send_head(self):
        # It compares whole seconds, so would call a file that a test has just changed unchanged.
        del self.headers["If-Modified-Since"]
        return super().send_head()


class FileServer(ThreadingHTTPServer):
    request_queue_size = 64


class Host(FileServer):
    """Playwright cannot take a service worker offline, so this drops its connections."""

    is_up = True
    is_pretty = False

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.asked, self.may_answer = [], threading.Event()
        self.may_answer.set()

    def handle_error(self, *_):
        """A page that is closed drops its connections."""

    def verify_request(self, *_):
        return self.is_up


class Handler(QuietHandler):
    """A pretty host drops index.html and the last slash, and has the page for what is missing."""

    def do_GET(self):
        del self.headers["If-Modified-Since"]  # it cannot tell two changes in one second
        self.server.asked.append(self.path)
        self.server.may_answer.wait()
        if self.server.is_pretty:
            if self.path.endswith(("/", "/index.html")):
                self.send_response(308)
                self.send_header("Location", self.path.rpartition("/")[0])
                return self.end_headers()
            if not os.path.isfile(self.translate_path(self.path)):
                self.path = "/games/index.html"
        return super().do_GET()


@pytest.fixture
def fickle_host(tmp_path):
    with Host(("127.0.0.1", 0), functools.partial(Handler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.may_answer.set()
        server.shutdown()


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    """A plain file host: its folder and its address."""
    root = tmp_path_factory.mktemp("host")
    with FileServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=root)) as server:
        threading.Thread(target=server.serve_forever).start()
        yield root, f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def published(host):
    root, address = host
    publish_fixed(root / "word games" / "daily", FIRST_DAY, 9)
    return Site(f"{address}word%20games/daily/", FIRST_DAY + timedelta(1))


@pytest.fixture(scope="session")
def browser():
    names = (os.environ.get("LETTERLOOM_CHROMIUM"), *BROWSERS, FETCHED)
    path = next((found for name in names if name and (found := shutil.which(name))), None)
    if not path:
        missing("Chromium: install it (apt install chromium), or set LETTERLOOM_CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


@pytest.fixture(scope="session")
def phone_font(browser):
    """Phones' fonts are about as wide as Arial. DejaVu, all that a bare Linux has, is far wider."""
    with browser.new_page() as page:
        page.set_content("<p style='font: 100px Arial, sans-serif; width: 1ch'>0")
        if page.locator("p").bounding_box()["width"] > 57:
            missing("a font as narrow as a phone's (apt install fonts-liberation)")


@pytest.fixture
def visit(browser):
    """`visit(site, "#box")` gives a Player. A script error or outside request fails the test."""
    players = []

    def start(site, address="", **options):
        players.append(Player(browser, site, **options))
        return players[-1].go(address)

    yield start
    for player in players:
        player.context.close()
    assert [fault for player in players for fault in player.faults] == []


@pytest.fixture
def open_link(visit, published):
    """A Player who has opened a link to a puzzle."""

    def start(puzzle=BOX, words=None, **options):
        link = daily.share_link(puzzle, site=published.address, words=words)
        return visit(published, link, **options)

    return start
