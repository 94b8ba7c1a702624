"""Surveys on a real Dask cluster of this machine's processes, as it grows, shrinks and fails."""

import json
import logging
import os
import socket
import subprocess
import sys

import pytest
from distributed import Client

from letterloom import __version__, square
from letterloom.survey import SquareSurvey, _dask, run

SURVEY = SquareSurvey(steering=square.Steering(level=35), shards=80, top=1)
COMMAND = "survey squares --level 35 --shards 80 --top 1 --checkpoint c.json --json --scheduler"


class Cluster:
    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        self.address, self.folder, self.processes = f"tcp://127.0.0.1:{port}", folder, []
        self.scheduler = self._start(
            f"scheduler --port {port} --dashboard-address 127.0.0.1:0",
            DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT="5s",  # or it calls a killed worker for 30 s
            **self._finding(""),
        )

    def add_worker(self, threads=1, letterloom=None):
        line = f"worker {self.address} --nthreads {threads} --no-nanny"
        return self._start(line, **self._finding(letterloom))

    def _finding(self, release):
        """The variables with which a process finds this release: None is ours, and "" is none."""
        if release is None:
            return {}
        packages = self.folder / f"packages-{release}"
        packages.mkdir(exist_ok=True)
        source = f"__version__ = {release!r}" if release else "raise ModuleNotFoundError"
        (packages / "letterloom.py").write_text(source)
        return {"PYTHONPATH": str(packages)}

    def _start(self, line, **variables):
        environment = os.environ | variables
        arguments = [*line.split(), "--host", "127.0.0.1", "--no-dashboard"]
        process = subprocess.Popen(
            [sys.executable, "-m", "dask", *arguments], env=environment, stderr=subprocess.DEVNULL
        )
        self.processes.append(process)
        return process


@pytest.fixture
def cluster(tmp_path):
    cluster = Cluster(tmp_path)
    yield cluster
    for process in cluster.processes:
        process.kill()
        process.wait()


@pytest.fixture(scope="module")
def unbroken():
    return run(SURVEY, workers=1)


def test_a_survey_waits_for_workers_and_follows_them(cluster, unbroken, monkeypatch, caplog):
    workers, sent, queued = [], [], []
    submit = _dask._Cluster.submit

    def counting_submit(self, number):
        sent.append(number)
        workers[:] = workers or [cluster.add_worker(threads=8)]
        return submit(self, number)

    def progress(done, total):
        queued.append(len(sent) - done + 1)
        if max(queued) > 3 and len(workers) == 1:
            workers[0].kill()
            workers.append(cluster.add_worker(threads=1))

    monkeypatch.setattr(_dask._Cluster, "submit", counting_submit)
    monkeypatch.setattr(_dask, "_SECONDS_BETWEEN_COUNTS", 0)
    with caplog.at_level(logging.INFO, "letterloom.survey"):
        assert run(SURVEY, scheduler=cluster.address, progress=progress) == unbroken
    assert (max(queued), max(queued[-10:])) == (24, 3)
    assert "no workers" in caplog.messages[0]
    assert caplog.messages[1] == "Going on, with 8 threads."


def test_a_worker_without_this_release_is_named(cluster, cli):
    for release, has in (("", "no letterloom"), ("0.1.0", "letterloom 0.1.0")):
        worker = cluster.add_worker(letterloom=release)
        result = cli(f"{COMMAND} {cluster.address}")
        worker.kill()
        assert result.status == 2
        assert result.err.splitlines()[-1].startswith("letterloom: the worker at tcp://127.0.0.1:")
        assert f" has {has}; install {__version__} there" in result.err


def test_a_worker_that_dies_as_the_survey_is_handed_out_does_no_harm(cluster, unbroken):
    def doom(dask_worker):
        dask_worker.handlers["plugin-add"] = lambda **_: os._exit(1)

    cluster.add_worker()
    with Client(cluster.address) as client:
        client.wait_for_workers(1)
        client.run(doom)
    cluster.add_worker()
    assert run(SURVEY, scheduler=cluster.address) == unbroken


def test_a_later_release_does_not_run_our_shards():
    with pytest.raises(RuntimeError, match=r"not 0\.0\.1"):
        _dask._run_on_worker("0.0.1", "key", 0)


def test_a_killed_scheduler_gets_one_line_and_the_survey_resumes(cluster, cli, unbroken, tmp_path):
    killer = f"""
import os, sys
from letterloom.cli import main
from letterloom.survey import _run

def save_and_kill(*arguments, save=_run._save):
    save(*arguments)
    os.kill({cluster.scheduler.pid}, 9)

_run._save = save_and_kill
sys.exit(main({[*COMMAND.split(), cluster.address]}))
"""
    cluster.add_worker()
    lost = subprocess.run([sys.executable, "-c", killer], capture_output=True, text=True)
    lines = [
        line
        for line in lost.stderr.splitlines()
        if not line.startswith(("The cluster", "Going on"))
    ]
    assert lost.returncode == 3
    assert lines == [
        f"letterloom: the scheduler at '{cluster.address}' was lost; "
        "start it and run the same survey again to resume"
    ]
    assert json.loads((tmp_path / "c.json").read_text())["done"] > 0
    resumed = cli(COMMAND.removesuffix("--scheduler"))
    assert json.loads(resumed.out) == unbroken.to_dict()
