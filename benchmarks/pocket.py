"""The browser's solver, practice and maker, in Chromium with the CPU slowed four times."""

import functools
import json
import shutil
import statistics
import tempfile
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from harness import Row, duration
from playwright.sync_api import sync_playwright

from letterloom import box, daily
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
SOLVE_EACH = """async ([assets, documents, best]) => {
    const { askSolver } = await import(`./${assets}/games/box/ask-solver.js`);
    const { readBox } = await import(`./${assets}/games/box/puzzle.js`);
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
DEAL_EACH = """async ([assets, name, deals]) => {
    const { GAMES } = await import(`./${assets}/games/games.js`);
    const { Dealer } = await import(`./${assets}/practice/dealer.js`);
    const { CHOICES } = await import(`./${assets}/practice/kinds.js`);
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
MAKE_EACH = """async ([assets, task, orders]) => {
    const { askMaker } = await import(`./${assets}/maker/ask.js`);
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
    with tempfile.TemporaryDirectory() as folder:
        daily.publish(folder, days=1)
        for work, times in in_chromium(Path(folder), boxes):
            measured = f"{duration(statistics.median(times))}, {duration(max(times))}"
            yield Row(f"{work}: median, slowest", measured)


def in_chromium(site, boxes):
    handler = functools.partial(QuietHandler, directory=site)
    with FileServer(("127.0.0.1", 0), handler) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/"
        path = shutil.which("chromium") or shutil.which("chromium-headless-shell")
        browser = playwright.chromium.launch(executable_path=path)
        context = browser.new_context(viewport={"width": 390, "height": 664})
        page = context.new_page()
        page.goto(address)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        context.add_init_script(WORKER_IN_PAGE + ASK_AT_ONCE)
        times = []
        for one in boxes[:VISITS]:
            page = slow_page(context, f"{address}#solve/board={one}")
            times.append(page.evaluate("answered"))
        yield f"From opening the page to its first answers, on {len(times)} visits", times
        assets = next(site.glob("assets-*")).name
        documents = [play_document(box.Puzzle(box=one)) for one in boxes]
        for best in ("familiar", "words", "letters"):
            times = page.evaluate(SOLVE_EACH, [assets, documents, best])
            yield f"The best 8 by `{best}` on {len(times)} boxes", times
        for game in ("box", "square"):
            yield from practice(context, f"{address}#practice/{game}", assets, game)
        page = slow_page(context, f"{address}#make")
        page.get_by_role("textbox").first.wait_for()
        for task, game, order in [
            ("makeBox", "box", box_order),
            ("squareAround", "square", square_order),
        ]:
            times = page.evaluate(MAKE_EACH, [assets, task, [*map(order, NAMES)]])
            yield f"Making a {game} for each of {len(times)} names", times
        server.shutdown()


def box_order(name):
    return {"words": [name], "shape": "4x3", "repeats": True, "seed": 0}


def square_order(name):
    return {"word": name, "seed": 0, "avoid": []}


def practice(context, address, assets, game):
    times = []
    for _ in range(VISITS):
        page = slow_page(context, address)
        times.append(page.evaluate(FIRST_GAME))
        page.evaluate("localStorage.clear()")
    yield f"From opening the page to a first practice {game}, on {len(times)} visits", times
    times = page.evaluate(DEAL_EACH, [assets, game, DEALS])
    yield f"Another {game}, if it was not made ahead, {DEALS} of each kind", times


def slow_page(context, address):
    """In place of any that is open."""
    for page in context.pages:
        page.close()
    page = context.new_page()
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.goto(address)
    return page
