import io
import math
import os
import shlex
import socket
import sys
import threading
from datetime import UTC, date, datetime, time, timedelta
from itertools import count, groupby
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from letterloom._base import wall_clock
from letterloom.cli import main

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile(
    "long", settings.get_profile("quick"), derandomize=False, max_examples=3000
)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


def pytest_addoption(parser):
    parser.addoption("--cases", type=int, help="run about so many cases of each parametrized test")
    parser.addoption("--today", type=date.fromisoformat, default="2027-01-04", help="for all tests")


def pytest_configure(config):
    """The clock stands at noon, so that no test depends on the day or the hour that it runs."""
    noon = datetime.combine(config.getoption("--today"), time(12), UTC)
    wall_clock.now = lambda: noon


@pytest.fixture
def set_clock(monkeypatch):
    return lambda now: monkeypatch.setattr(wall_clock, "now", lambda: now)


def pytest_collection_modifyitems(config, items):
    """The browser's tests go last, as Playwright keeps the thread's event loop once it starts."""
    items.sort(key=lambda item: item.path.parent.name == "browser")
    if most := config.getoption("--cases"):
        tests = [list(cases) for _, cases in groupby(items, lambda item: item.originalname)]
        items[:] = [case for cases in tests for case in cases[:: -math.ceil(len(cases) / most)]]


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    if reasons := [one.longrepr[2] for one in skipped if one.nodeid.startswith("tests/browser/")]:
        terminalreporter.section("JavaScript was not fully tested", yellow=True, bold=True)
        for reason in sorted(set(reasons)):
            terminalreporter.line(f"{reasons.count(reason)} {reason}")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LETTERLOOM_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("LETTERLOOM_DATA", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session", autouse=True)
def counted_clock():
    """Time limits run on work done, so that no test depends on how fast the machine is.

    A search looks at its clock about once a millisecond, so this is generous.
    """
    looks = count()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("letterloom._base.deadline.monotonic", lambda: next(looks) / 10_000)
        yield


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Run a command line in an empty folder; gives its `status`, `out` and `err`."""
    monkeypatch.chdir(tmp_path)

    def run(line, stdin=""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            status = main(shlex.split(line))
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


@pytest.fixture(scope="session")
def served():
    """A running server, for the tests of routes and of pages."""
    import uvicorn  # slow to load, above all under the sanitizers
    from browser.playing import Site

    from letterloom.web import create_app

    server = uvicorn.Server(uvicorn.Config(create_app(), log_level="error"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        tuesday = wall_clock.today() + timedelta(1 - wall_clock.today().weekday())
        yield Site(f"http://127.0.0.1:{listener.getsockname()[1]}/", tuesday)
        server.should_exit = True
        thread.join()
