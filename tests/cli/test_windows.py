"""What Windows needs, against stand-ins for the parts of it that differ."""

import ctypes
import errno
import os
import sys
from importlib import import_module
from types import SimpleNamespace

import pytest

from letterloom import InputError
from letterloom._base import files
from letterloom.cli import output

main = import_module("letterloom.cli.main")


@pytest.fixture(autouse=True)
def windows(monkeypatch):
    console = SimpleNamespace(isatty=lambda: True, fileno=lambda: 1)
    for module in (files, main, output):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32", stdout=console))


@pytest.mark.parametrize(("agrees", "shown"), [(True, "\x1b[31mno\x1b[0m"), (False, "no")])
def test_colour_codes_go_only_to_a_console_that_obeys_them(monkeypatch, agrees, shown):
    asked = []
    kernel = SimpleNamespace(
        GetConsoleMode=lambda _, mode: setattr(mode._obj, "value", 3) or True,
        SetConsoleMode=lambda _, mode: asked.append(mode) or agrees,
    )
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=int))
    monkeypatch.setenv("NO_COLOR", "")
    monkeypatch.setenv("TERM", "")
    assert (output.styled("no", "red"), asked) == (shown, [7])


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
