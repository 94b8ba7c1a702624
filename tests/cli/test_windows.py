"""What Windows needs, against stand-ins for the parts of it that differ."""

import errno
import os
import sys
from importlib import import_module
from types import SimpleNamespace

import pytest

from letterloom import InputError
from letterloom._base import files

main = import_module("letterloom.cli.main")


@pytest.fixture(autouse=True)
def windows(monkeypatch):
    console = SimpleNamespace(isatty=lambda: True, fileno=lambda: 1)
    for module in (files, main):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32", stdout=console))


def test_the_console_is_asked_to_obey_colour_codes(monkeypatch):
    asked = []
    colorama = SimpleNamespace(just_fix_windows_console=lambda: asked.append(True))
    monkeypatch.setitem(sys.modules, "colorama", colorama)
    main.sys.stdout, main.sys.stderr = sys.stdout, sys.stderr
    assert (main.main(["box"]), asked) == (0, [True])


@pytest.mark.parametrize(("refusals", "content"), [(3, "new"), (99, "old")])
def test_a_file_that_another_program_has_open(monkeypatch, tmp_path, refusals, content):
    pauses, replace = [], os.replace

    def replace_once_closed(draft, path):
        if len(pauses) < refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(draft, path)

    monkeypatch.setattr(os, "replace", replace_once_closed)
    monkeypatch.setattr(files, "time", SimpleNamespace(sleep=pauses.append))
    (path := tmp_path / "sheet.pdf").write_text("old")
    if content == "new":
        files.write_atomically(path, "new")
    else:
        with pytest.raises(InputError, match="close it if another program has it open"):
            files.write_atomically(path, "new")
    assert ([*tmp_path.iterdir()], path.read_text()) == ([path], content)


def test_a_closed_pipe_is_told_from_a_bad_name():
    assert main._is_closed_pipe(OSError(errno.EINVAL, "Invalid argument"))
    assert not main._is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "a?.txt"))
