"""The browser's solver on classic boxes, in Chromium with the CPU slowed four times."""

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
from letterloom.daily._play import play_document

SLOWDOWN = 4
BOXES = 100

# Chromium slows only a page's own thread, so the worker's code is run there.
MEASURE = """async ([assets, documents]) => {
    const paths = ["solver/adviser", "solver/lexicon", "shared/site", "games/box/puzzle"];
    const modules = await Promise.all(paths.map((path) => import(`./${assets}/${path}.js`)));
    const { Adviser, Lexicon, loadPacked, readBox } = Object.assign({}, ...modules);
    const start = performance.now();
    const [text, levels] = await Promise.all(["words.txt.gz", "levels.json.gz"].map(loadPacked));
    const lexicon = new Lexicon(text, JSON.parse(levels));
    const loading = (performance.now() - start) / 1000;
    const times = (best) => documents.map(readBox).map((puzzle) => {
        const start = performance.now();
        new Adviser(lexicon, puzzle, {}).solve({ played: [], best, top: 8 });
        return (performance.now() - start) / 1000;
    });
    return [loading, ["familiar", "words", "letters"].map((best) => [best, times(best)])];
}"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def run(options):
    if options.boards:
        lines = options.boards.read_text().splitlines()
        boxes = [box.Puzzle.from_dict(json.loads(line)).box for line in lines]
    else:
        boxes = [puzzle.box for puzzle in box.generate(count=BOXES)]
    with tempfile.TemporaryDirectory() as folder:
        daily.publish(folder, days=1)
        loading, orders = in_chromium(
            Path(folder), [play_document(box.Puzzle(box=b)) for b in boxes]
        )
    yield Row("Fetch and index the full list, once a visit", duration(loading))
    for best, times in orders:
        work = f"The best 8 by `{best}` on {len(times)} boxes: median, slowest"
        measured = f"{duration(statistics.median(times))}, {duration(max(times))}"
        yield Row(work, measured)


def in_chromium(site, documents):
    handler = functools.partial(QuietHandler, directory=site)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(service_workers="block")
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        measured = page.evaluate(MEASURE, [next(site.glob("assets-*")).name, documents])
        server.shutdown()
        return measured
