"""The browser's solver, practice and maker, in Chromium with the CPU slowed four times."""

import functools
import json
import shutil
import statistics
import tempfile
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import chain
from pathlib import Path

from harness import Row, duration, process
from playwright.sync_api import sync_playwright

from letterloom import box, browser, daily
from letterloom.daily import play_document

SLOWDOWN = 4
BOXES = 100
VISITS = 9
DEALS = 5  # of each kind
NAMES = [
    "Maria",
    "Olivia",
    "Noah",
    "Emma",
    "Liam",
    "Amy",
    "Sophie",
    "Jack",
    "Priya",
    "Chen",
    "Fatima",
    "Leo",
    "Hannah",
    "Max",
    "Grace",
]

# Chromium slows only a page's own thread, so the worker's code is run there.
WORKER_IN_PAGE = """window.Worker = class extends EventTarget {
    constructor(address) { super(); this.started = import(address); }
    postMessage(data, ports) { this.started.then(() => postMessage(data, "*", ports)); }
};"""
# Asks as soon as there is a button, and notes when the answers have been drawn.
ASK_AT_ONCE = """window.answered = new Promise((resolve) => {
    let button;
    new MutationObserver(() => {
        if (!button) (button = document.querySelector("[value=answers]"))?.click();
        if (!document.querySelector(".solutions")) return;
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() / 1000)));
    }).observe(document, { childList: true, subtree: true });
});"""
# The bundle exports nothing, so its workers are asked through the sources, which need a catalogue.
USE_CATALOGUES = """async ([modules, assets]) => {
    const { useCatalogue } = await import(`./${modules}/shared/messages.js`);
    for (const name of ["catalogue.js", "forms/catalogue.js"])
        useCatalogue((await import(`./${assets}/${name}`)).default);
}"""
SOLVE_EACH = """async ([modules, documents, best]) => {
    const { askSolver } = await import(`./${modules}/games/box/ask-solver.js`);
    const { readBox } = await import(`./${modules}/games/box/puzzle.js`);
    const times = [];
    for (const puzzle of documents.map(readBox)) {
        const start = performance.now();
        await askSolver("solve", puzzle, { played: [], best, top: 8 });
        times.push((performance.now() - start) / 1000);
    }
    return times;
}"""

FIRST_GAME = """new Promise(function look(resolve) {
    if (!document.querySelector(".game")) return setTimeout(look, 10, resolve);
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() / 1000)));
})"""
DEAL_EACH = """async ([modules, name, deals]) => {
    const { GAMES } = await import(`./${modules}/games/games.js`);
    const { Dealer } = await import(`./${modules}/practice/dealer.js`);
    const { CHOICES } = await import(`./${modules}/practice/kinds.js`);
    const game = GAMES.find((game) => game.name === name);
    const [some, others] = CHOICES[name].map(({ options }) => options);
    const times = [];
    for (const kind of some.flatMap((one) => others.map((other) => [one, other]))) {
        for (let dealt = 0; dealt < deals; dealt++) {
            const start = performance.now();
            await new Dealer(game, kind).deal();
            times.push((performance.now() - start) / 1000);
        }
    }
    return times;
}"""
MAKE_EACH = """async ([modules, task, orders]) => {
    const { askMaker } = await import(`./${modules}/maker/ask.js`);
    await askMaker("about");
    const times = [];
    for (const order of orders) {
        const start = performance.now();
        await askMaker(task, order);
        times.push((performance.now() - start) / 1000);
    }
    return times;
}"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class FileServer(ThreadingHTTPServer):
    request_queue_size = 64


def run(options):
    if options.boards:
        lines = options.boards.read_text().splitlines()
        boxes = [box.Puzzle.from_dict(json.loads(line)).box for line in lines]
    else:
        boxes = [puzzle.box for puzzle in box.generate(count=BOXES, seed=0)]
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        sites = [Path(scratch, "now")]
        daily.publish(sites[0], days=1)
        shutil.copytree(browser.ASSETS, sites[0] / "source")
        if options.earlier:
            sites.append(Path(scratch, "earlier"))
            process(options.earlier, "publish", sites[1], "--days", 1)
        path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        chromium = playwright.chromium.launch(executable_path=path)
        with hosting(scratch) as address:
            phones = [Phone(chromium, site, f"{address}{site.name}/") for site in sites]
            yield from rows(phones, boxes)


@contextmanager
def hosting(folder):
    with FileServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


class Phone:
    """One that has stored a site."""

    def __init__(self, chromium, site, address):
        self.address, self.assets = address, next(site.glob("assets-*")).name
        self.modules = "source" if (site / "source").exists() else self.assets
        self.context = chromium.new_context(viewport={"width": 390, "height": 664})
        self.page = self.context.new_page()
        self.page.goto(address)
        self.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        self.context.add_init_script(WORKER_IN_PAGE + ASK_AT_ONCE)

    def visit(self, place, until):
        """The seconds from opening a new page, with no saved game, until a promise is kept."""
        self.page.evaluate("localStorage.clear()")
        self.page.close()
        self.page = self.context.new_page()
        session = self.context.new_cdp_session(self.page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        self.page.goto(self.address + place)
        return [self.page.evaluate(until)]

    def run(self, script, *arguments):
        self.page.evaluate(USE_CATALOGUES, [self.modules, self.assets])
        return self.page.evaluate(script, [self.modules, *arguments])


def rows(phones, boxes):
    def row(work, method, *calls):
        """The phones take each call in turn, so that they share any noise."""
        turns = [[method(phone, *call) for phone in phones] for call in calls]
        now, *earlier = ([*chain(*times)] for times in zip(*turns, strict=True))
        measured = f"{duration(statistics.median(now))}, {duration(max(now))}"
        for times in earlier:
            median, slowest = (of(now) / of(times) for of in (statistics.median, max))
            measured += f"; {median:.2f} and {slowest:.2f} of the earlier release's"
        return Row(f"{work}: median, slowest", measured)

    visits = [(f"#solve/board={one}", "answered") for one in boxes[:VISITS]]
    work = f"From opening the page to its first answers, on {len(visits)} visits"
    yield row(work, Phone.visit, *visits)
    documents = [play_document(box.Puzzle(box=one)) for one in boxes]
    for best in ("familiar", "words", "letters"):
        work = f"The best 8 by `{best}` on {len(boxes)} boxes"
        yield row(work, Phone.run, (SOLVE_EACH, documents, best))
    for game in ("box", "square"):
        work = f"From opening the page to a first practice {game}, on {VISITS} visits"
        yield row(work, Phone.visit, *[(f"#practice/{game}", FIRST_GAME)] * VISITS)
        work = f"Another {game}, if it was not made ahead, {DEALS} of each kind"
        yield row(work, Phone.run, (DEAL_EACH, game, DEALS))
    for phone in phones:
        phone.visit("#make", "0")
        phone.page.get_by_role("textbox").first.wait_for()
    makers = [("makeBox", "box", box_order), ("squareAround", "square", square_order)]
    for task, game, order in makers:
        work = f"Making a {game} for each of {len(NAMES)} names"
        yield row(work, Phone.run, *((MAKE_EACH, task, [order(name)]) for name in NAMES))


def box_order(name):
    return {"words": [name], "shape": "4x3", "repeats": True, "seed": 0}


def square_order(name):
    return {"word": name, "seed": 0, "avoid": []}
