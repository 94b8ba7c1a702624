import io
import math
import os
import shlex
import sys
from itertools import groupby
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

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


def pytest_collection_modifyitems(config, items):
    if most := config.getoption("--cases"):
        tests = [list(cases) for _, cases in groupby(items, lambda item: item.originalname)]
        items[:] = [case for cases in tests for case in cases[:: -math.ceil(len(cases) / most)]]


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LETTERLOOM_CACHE", str(tmp_path_factory.mktemp("cache")))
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
