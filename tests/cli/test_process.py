"""What holds for every command: help, completion, signals, pipes and terminals."""

import gzip
import os
import shutil
import subprocess
import sys

import pytest

from letterloom.cli.main import all_commands

COMMAND = [sys.executable, "-m", "letterloom"]
BOARD = "AIE-RTK-MUL-BOH"
ALPHABET = "AB-CD-EF-GH-IJ-KL-MN-OP-QR-ST-UV-WX-YZ"


def commands(command, *path):
    yield " ".join(path)
    for name, inner in command.commands.items():
        yield from commands(inner, *path, name)


def run(line, **environment):
    return subprocess.run(
        [*COMMAND, *line.split()], capture_output=True, env=os.environ | environment
    )


@pytest.mark.parametrize("command", list(commands(all_commands())))
def test_help_has_an_example(cli, command):
    shown = cli(f"{command} --help")
    assert shown.status == 0
    assert f"letterloom {command}" in shown.out.partition("\nExample")[2]


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_completion(cli):
    press_tab = "COMP_WORDS=(letterloom box so); COMP_CWORD=2; _shtab_letterloom; echo $COMPREPLY"
    script = f"{cli('completion bash').out}\n{press_tab}"
    assert subprocess.check_output(["bash"], input=script, text=True) == "solve\n"


def test_a_solve_imports_nothing_heavy():
    run(f"box solve {BOARD}")  # fills the cache
    log = run(f"box solve {BOARD}", PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "letterloom.box._kernel.search" in imported
    heavy = {"rich", "PIL", "fastapi", "fpdf", "chardet", "ssl", "distributed", "shtab", "babel"}
    assert not imported & heavy


def test_writing_a_puzzle_file_does_not_load_the_catalogue(tmp_path):
    line = f"box make maria birthday --out {tmp_path / 'box.json'}"
    log = run(line, PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    assert "letterloom.daily" in log
    assert "messages.catalogue" not in log


def test_a_terminal_without_unicode():
    shown = run("box solve AIE-RTK-MUL-BOЖ", PYTHONIOENCODING="ascii")
    assert shown.returncode == 1
    assert b"+- A -- I -- E -+" in shown.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_only_in_a_terminal_that_wants_it(no_color, coloured):
    screen, terminal = os.openpty()
    environment = os.environ | {"NO_COLOR": no_color, "TERM": "xterm"}
    subprocess.run([*COMMAND, "box", "solve", BOARD], stdout=terminal, env=environment, check=True)
    assert (b"\x1b[" in os.read(screen, 4096)) == coloured
    os.close(screen)
    os.close(terminal)


def test_control_characters_never_reach_the_terminal(cli):
    for line in (
        "box solve 'AB\x1b[2J'",
        "box solve --batch -",
        "box solve AB-CD --words '\x1b[2J'",
    ):
        shown = cli(line, "\x1b[2J\n")
        assert "\\x1b" in shown.out + shown.err
        assert "\x1b" not in shown.out + shown.err


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory the Linux way")
@pytest.mark.parametrize(
    ("flag", "piece", "copies", "cause"),
    [
        ("AB-CD --words", b"a" * 2**20, 2000, "limit of 128 MB"),
        ("AB-CD --words", b"ab\n" * 2**20, 30, "10,000,000 lines"),
        ("--puzzle", b" " * 2**20, 2000, "limit of 16 MB"),
        ("--puzzle", b"[" * 2**20, 10, "nests more than 64"),
    ],
    ids=["list size", "list lines", "puzzle size", "nesting"],
)
def test_a_refusal_needs_little_memory_and_time(tmp_path, flag, piece, copies, cause):
    (tmp_path / "big.gz").write_bytes(gzip.compress(piece) * copies)
    capped = ["sh", "-c", 'ulimit -v 700000; ulimit -t 30; exec "$@"', "sh", *COMMAND]
    refusal = subprocess.run(
        [*capped, "box", "solve", *flag.split(), tmp_path / "big.gz"], capture_output=True
    )
    assert (refusal.returncode, cause.encode() in refusal.stderr) == (2, True)


def test_a_closed_pipe_is_quiet():
    line = ["box", "list", BOARD, "--length", "4"]
    with subprocess.Popen(
        [*COMMAND, *line], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as child:
        child.stdout.readline()
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 141)


def test_a_batch_answers_before_its_input_ends():
    line = [*COMMAND, "box", "solve", "--batch", "-"]
    with subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        for rows in (f"date,board\n1,{BOARD}\n", f"2,{BOARD}\n"):
            child.stdin.write(rows.encode())
            child.stdin.flush()
            assert b"KILOMETER-RHUBARB" in child.stdout.readline()
    assert child.returncode == 0


INTERRUPTED_MID_SEARCH = """
import itertools, os, signal, sys
from letterloom import Deadline
from letterloom.cli import main

class Interrupting(Deadline):
    checks = itertools.count()

    def check(self):
        if next(self.checks) == 50:
            os.kill(os.getpid(), signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
with Interrupting():
    sys.exit(main())
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(
    "line",
    [
        f"box count {ALPHABET} --length 6",
        "box solve --batch - --best letters --threads 2",
        "square count --unbalanced 4 --threads 1",
        "square count --two-changes --threads 2",
    ],
)
def test_ctrl_c_stops_a_search(line):
    """Each of these would run for many minutes."""
    command = [sys.executable, "-c", INTERRUPTED_MID_SEARCH, *line.split()]
    boards = f"{ALPHABET}\n" * 1000
    stopped = subprocess.run(command, input=boards, capture_output=True, text=True, timeout=120)
    assert (stopped.returncode, stopped.stderr) == (130, "Stopped.\n")


def test_a_whole_process_gives_the_same_help(cli):
    assert run("--help").stdout.decode().split() == cli("--help").out.split()
