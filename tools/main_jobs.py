"""Do each user's main job with the installed command, in an empty folder, on any platform.

This is how a wheel is tried, so it needs nothing but the wheel. Any warning fails it.
"""

import json
import os
import shlex
import subprocess
import sys
import sysconfig
import tempfile
import urllib.request
from contextlib import chdir
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path

COMMAND = Path(sysconfig.get_path("scripts"), "letterloom")
BOARD = "AIE-RTK-MUL-BOH"
SIGNATURES = {
    ".png": b"\x89PNG",
    ".pdf": b"%PDF",
    ".svg": b"<svg",
    ".json": b"{",
    ".html": b"<!doc",
}


def run(line, expected=""):
    arguments = shlex.split(line)
    done = subprocess.run([COMMAND, *arguments], capture_output=True, encoding="utf-8")
    said = done.stdout + done.stderr
    if done.returncode or expected not in said or "Warning" in said or "Traceback" in said:
        sys.exit(f"letterloom {line!a} exited with {done.returncode} and said:\n{said}")
    for flag, name in pairwise(arguments):
        if flag == "--out":
            assert Path(name).read_bytes().startswith(SIGNATURES[Path(name).suffix]), name


def get_unstuck():
    run(f"box hint {BOARD} --step 2", "K_______R(9), R_____B(7)")
    run(f"box solve {BOARD} --top 1", "KILOMETER - RHUBARB")
    Path("boxes.txt").write_text(f"{BOARD}\n" * 40)
    run("box solve --batch boxes.txt --threads 4 --json", "rhubarb")
    Path("words.txt").write_bytes("кошка\r\nсобака\r\nмолоко\r\nдерево\r\n".encode("cp1251") * 9)
    run("words words.txt --language ru", "1251")


def make_a_puzzle():
    sheets = "--out box.json --out box.pdf --out box.png --out box.svg"
    run(f"box make MARIA BIRTHDAY --title 'Happy 40th 🎂' {sheets}", "AOU-BHM-IDT-VYR")
    run("box generate --seed friday --difficulty hard", "WLI-OAK-REU-GDM")
    run("square generate --seed maria --out square.json --out square.png")
    run("square check square.json")
    run("share square.json --site https://example.org/", "https://example.org/#play/")
    run("booklet box.json square.json --title 'For 周' --out book.pdf", "left out '周'")
    run("completion bash", "letterloom")


def host_a_game():
    run("publish site --start 2031-01-06 --days 1 --seed 0", "1 day")
    run("publish site --days 2", "2 days")
    run("share site/days/2031-01-06-box.json --out box.html --json", "box.html")
    run("proof site", "DELUGE-EARTHWORM")
    serving = [sys.executable, "-m", "letterloom", "serve", "site", "--port", "0"]
    with subprocess.Popen(serving, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            assert b"<title>letterloom" in fetch(address)
            assert b"box/solve" in fetch(f"{address}api/v1/openapi.json")
            assert b"rhubarb" in fetch(f"{address}api/v1/box/solve", {"board": BOARD})
        finally:
            server.kill()


def fetch(address, body=None):
    data = json.dumps(body).encode() if body else None
    request = urllib.request.Request(address, data, {"Content-Type": "application/json"})
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(request, timeout=60) as response:
        return response.read()


def ask_what_exists():
    run("square count --level 20 --any-index", "2 boards (2 unique)")
    run("survey boxes --exact --alphabet AIERTKMULBOHS --out plot.png", "16,355")
    if find_spec("distributed"):
        from distributed import LocalCluster

        options = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
        with LocalCluster(n_workers=1, **options) as cluster:
            run(f"survey boxes --sample 9 --scheduler {cluster.scheduler_address}", "9 boxes")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        os.environ.update(LETTERLOOM_CACHE=folder, LETTERLOOM_DATA=folder, PYTHONUTF8="1")
        for job in (get_unstuck, make_a_puzzle, host_a_game, ask_what_exists):
            job()
    print(f"The main jobs work on Python {sys.version.split()[0]}, {sysconfig.get_platform()}.")
