"""The daily site: publishing, the weight of a page, and the solve route under load."""

import asyncio
import gzip
import json
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

from harness import LETTERLOOM, Row, duration, process, weighed

YEAR = 365
CLIENTS = 50
REQUESTS_EACH = 40
PATIENCE = 120  # seconds for the whole load test


def run(options):
    with tempfile.TemporaryDirectory() as name:
        site = Path(name, "year")
        yield from publishing(site, options.earlier)
        size = page_weight(site) / 1000
        work = "The heaviest daily page of that year, with its puzzle, gzipped"
        yield Row(work, f"{size:.1f} KB")
        boards = [json.loads(path.read_bytes())["board"] for path in site.glob("days/*-box.json")]
    times, errors, seconds = load_test(sorted(boards), options.words)
    work = f"The solve route, {CLIENTS} clients on loopback, {len(times):,} requests"
    yield Row(f"{work}: errors", str(errors))
    yield Row(f"{work}: 99th percentile", duration(statistics.quantiles(times, n=100)[-1]))
    yield Row(f"{work}: median", duration(statistics.median(times)))
    yield Row(f"{work}: throughput", f"{len(times) / seconds:,.0f} a second")


def publishing(site, earlier):
    seconds, cpu, peak = published(LETTERLOOM, site, YEAR)
    work = "Publish a year of both games (built-in list)"
    yield Row(work, f"{duration(seconds)}, with {duration(cpu)} of CPU")
    if earlier:
        before, *_ = published(earlier, site.with_name("earlier"), YEAR)
        yield Row("The same by the earlier release", f"{before / seconds:.1f} times as long")
    longer, _, higher = published(LETTERLOOM, site.with_name("decade"), 10 * YEAR)
    yield Row("Publish ten years", f"{longer / seconds:.1f} times one")
    work = "Peak memory of the larger process, for one year and for ten"
    yield Row(work, f"{peak:.0f} and {higher:.0f} MB")


def published(program, site, days):
    """The seconds, CPU seconds and megabytes that a new site takes, with the list in the cache."""
    process(program, "box", "solve", "AIE-RTK-MUL-BOH")
    command = [program, "publish", site, "--start", "2027-01-01", "--days", days, "--seed", 0]
    start = time.perf_counter()
    _, cpu, peak = weighed(*command)
    seconds = time.perf_counter() - start
    assert len([*site.glob("days/*")]) == 2 * days
    return seconds, cpu, peak


def page_weight(site):
    """A first visit: the page, all that it names, the manifest and the largest puzzle."""

    def packed(path):
        return len(gzip.compress(path.read_bytes(), 6))

    named = set(re.findall(r'(?:href|src)="([^#"]+)"', (site / "index.html").read_text()))
    shell = sum(packed(site / name) for name in {"index.html", "site.json", *named})
    return shell + max(map(packed, site.glob("days/*")))


def load_test(boards, words):
    command = [LETTERLOOM, "serve", "--port", "0", *(["--words", str(words)] if words else [])]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = urlsplit(server.stdout.readline().split()[-1])
            return asyncio.run(asyncio.wait_for(crowd(address, boards), PATIENCE))
        finally:
            server.terminate()


async def crowd(address, boards):
    await client(address, boards[:1])  # waits for the server to start
    shares = [
        [boards[(number * REQUESTS_EACH + turn) % len(boards)] for turn in range(REQUESTS_EACH)]
        for number in range(CLIENTS)
    ]
    start = time.perf_counter()
    results = await asyncio.gather(*(client(address, share) for share in shares))
    times, answered = zip(*(one for result in results for one in result), strict=True)
    return times, answered.count(False), time.perf_counter() - start


async def client(address, boards):
    """The time and success of each request. An HTTP library here would outweigh the server."""
    reader, writer = await asyncio.open_connection(address.hostname, address.port)
    results = []
    for board in boards:
        body = json.dumps({"board": board})
        start = time.perf_counter()
        writer.write(
            f"POST /api/v1/box/solve HTTP/1.1\r\nHost: {address.netloc}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        is_right = head.startswith(b"HTTP/1.1 200") and json.loads(answer)["board"] == board
        results.append((time.perf_counter() - start, is_right))
    writer.close()
    return results
