"""Requests are bounded in size and time, and searches in number."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from fastapi.testclient import TestClient

from letterloom import box
from letterloom.web import _body_limit, _workers, _workshop, create_app

SOLVE = "/api/v1/box/solve"
BOARD = {"board": "AIE-RTK-MUL-BOH"}


@pytest.fixture
def client(monkeypatch):
    """A server with one thread for searches, and no room to wait."""
    monkeypatch.setattr(_workshop, "_MOST_THREADS", 1)
    monkeypatch.setattr(_workers, "MOST_WAITING", 0)
    with TestClient(create_app()) as client:
        yield client


def test_a_large_request_is_refused_whether_or_not_it_states_its_length(client):
    for content in (b" " * 3_000_000, (b" " * 100_000 for _ in range(30))):
        response = client.post(SOLVE, content=content)
        assert (response.status_code, response.json()["kind"]) == (413, "too-large")


def test_a_request_that_never_arrives_is_given_up_on(served, monkeypatch):
    monkeypatch.setattr(_body_limit, "SECONDS", 0.05)
    connection = HTTPConnection(urlsplit(served.address).netloc, timeout=60)
    connection.request("POST", SOLVE, b"{", {"Content-Length": "100"})
    assert connection.getresponse().status == 408
    connection.close()


def test_a_full_queue_turns_searches_away_but_not_players(client, monkeypatch, served):
    started, may_finish, solve = threading.Event(), threading.Event(), box.solve

    def slow_solve(*arguments, **options):
        if not started.is_set():
            started.set()
            may_finish.wait(60)
        return solve(*arguments, **options)

    monkeypatch.setattr(box, "solve", slow_solve)
    with ThreadPoolExecutor(1) as pool:
        slow = pool.submit(client.post, SOLVE, json=BOARD)
        started.wait(60)
        refused, played = client.post(SOLVE, json=BOARD), client.get(f"/days/{served.day}-box.json")
        may_finish.set()
    assert (refused.status_code, refused.headers["retry-after"]) == (429, "1")
    assert (played.status_code, slow.result().status_code) == (200, 200)


def test_a_search_with_no_clock_of_its_own_is_stopped(client, monkeypatch):
    stopped = threading.Event()

    def endless(**_):
        try:
            box.count("ABCD-EFGH-IJKL-MNOP-QRST-UVWY", 40)
        except BaseException:
            stopped.set()
            raise

    monkeypatch.setattr(box, "generate", endless)
    monkeypatch.setattr(_workers, "SECONDS", 0.5)
    response = client.post("/api/v1/box/generate", json={})
    assert (response.status_code, response.json()["kind"]) == (422, "limit")
    assert stopped.wait(60)


def test_work_that_waits_too_long_is_dropped_and_its_place_freed(monkeypatch):
    monkeypatch.setattr(_workers, "MOST_WAITING", 1)
    workers, may_finish, ran = _workers.Workers(1), threading.Event(), []

    async def queue_up():
        first = asyncio.ensure_future(workers.run(lambda: may_finish.wait(60)))
        await asyncio.sleep(0)
        with monkeypatch.context() as patch, pytest.raises(_workers.BusyError):
            patch.setattr(_workers, "SECONDS", 0.01)
            await workers.run(lambda: ran.append("late"))
        third = asyncio.ensure_future(workers.run(lambda: ran.append("third")))
        await asyncio.sleep(0)
        may_finish.set()
        await asyncio.gather(first, third)

    asyncio.run(queue_up())
    assert ran == ["third"]
