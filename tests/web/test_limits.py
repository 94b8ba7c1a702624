"""Requests are bounded in size and time, and searches in number."""

import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from http.client import HTTPConnection
from itertools import count
from queue import Queue
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from fastapi.testclient import TestClient

from letterloom import Deadline, LetterloomError, box
from letterloom._base.deadline import check_deadlines
from letterloom.web import _app, _refusals, _workers, create_app

SOLVE, GENERATE = "/api/v1/box/solve", "/api/v1/box/generate"
BOARD = {"board": "AIE-RTK-MUL-BOH"}


@pytest.fixture
def client(monkeypatch):
    """A server with one lane for slow searches, and room for one more to wait."""
    monkeypatch.setattr(_app, "_MOST_LANES", 1)
    monkeypatch.setattr(_workers, "MOST_WAITING", 1)
    with TestClient(create_app()) as client:
        yield client


@pytest.fixture
def searches(monkeypatch):
    """Makes `box/generate` slow from the start and endless, and tells how each request fares."""
    searches = SimpleNamespace(begun=Queue(), in_a_lane=Queue(), ended=Queue())

    own_time = threading.local()

    def endless(**_):
        own_time.seconds = _workers.thread_time() + 1000
        with Deadline() as own:
            searches.begun.put(own)
            try:
                check_deadlines()
                searches.in_a_lane.put(own)
                box.count("ABCD-EFGH-IJKL-MNOP-QRST-UVWY", 40)
            except LetterloomError as error:
                searches.ended.put(error.cause)
                raise

    monkeypatch.setattr(_workers, "thread_time", lambda: getattr(own_time, "seconds", 0))
    monkeypatch.setattr(_workers, "SECONDS", 600)
    monkeypatch.setattr(box, "generate", endless)
    return searches


def test_a_large_request_is_refused_whether_or_not_it_states_its_length(client):
    for content in (b" " * 3_000_000, (b" " * 100_000 for _ in range(30))):
        response = client.post(SOLVE, content=content)
        assert (response.status_code, response.json()["kind"]) == (413, "too-large")


def test_a_request_that_never_arrives_is_given_up_on(served, monkeypatch):
    monkeypatch.setattr(_refusals, "SECONDS", 0.05)
    connection = HTTPConnection(urlsplit(served.address).netloc, timeout=60)
    connection.request("POST", SOLVE, b"{", {"Content-Length": "100"})
    assert connection.getresponse().status == 408
    connection.close()


def test_slow_searches_wait_for_each_other_but_quick_ones_for_nobody(client, searches, served):
    with ThreadPoolExecutor(3) as pool:
        pool.submit(client.post, GENERATE, json={})
        running = searches.in_a_lane.get(timeout=60)
        later = [pool.submit(client.post, GENERATE, json={}) for _ in range(2)]
        try:
            refused = next(as_completed(later, 60)).result()
            assert (refused.status_code, refused.headers["retry-after"]) == (429, "1")
            assert client.post(SOLVE, json=BOARD).json()["proven"]
            assert client.get(f"/days/{served.day}-square.json").status_code == 200
            assert searches.in_a_lane.empty()
            running.cancel()
            assert searches.in_a_lane.get(timeout=60) is not running
        finally:
            while not searches.begun.empty():
                searches.begun.get().cancel()


def test_searches_end_when_their_clients_leave(served, searches):
    connections = [HTTPConnection(urlsplit(served.address).netloc) for _ in range(8)]
    for connection in connections:
        connection.request("POST", GENERATE, b"{}", {"Content-Type": "application/json"})
        searches.begun.get(timeout=60)
    assert searches.ended.empty()
    for connection in connections:
        connection.close()
    assert {searches.ended.get(timeout=60) for _ in connections} == {"the work was cancelled"}


def test_a_search_with_no_time_limit_of_its_own_is_stopped(client, monkeypatch):
    monkeypatch.setattr(_workers, "SECONDS", 0)
    response = client.post(GENERATE, json={"shape": "13x2", "unique": True})
    assert (response.status_code, response.json()["kind"]) == (422, "limit")


def test_a_search_that_never_gets_a_lane_is_told_that_the_server_is_busy(searches, monkeypatch):
    looks = count()
    monkeypatch.setattr(_app, "_MOST_LANES", 0)
    monkeypatch.setattr(_workers, "monotonic", lambda: 200 * next(looks))
    with TestClient(create_app()) as client:
        assert client.post(GENERATE, json={}).json()["kind"] == "busy"


def test_a_server_that_is_full_turns_requests_away(monkeypatch, searches):
    monkeypatch.setattr(_workers, "MOST_REQUESTS", 1)
    with TestClient(create_app()) as client, ThreadPoolExecutor(1) as pool:
        pool.submit(client.post, GENERATE, json={})
        running = searches.in_a_lane.get(timeout=60)
        refused = client.post(SOLVE, json=BOARD)
        running.cancel()
    assert refused.json()["kind"] == "busy"
