"""Run every benchmark, and print the figures as the tables of docs/performance.md.

Peers are commands built or installed elsewhere. Without one, its rows are left out.
"""

import argparse
import importlib
import os
import platform
import shlex
import sys
import tempfile
from pathlib import Path

from harness import LETTERLOOM

from letterloom.words import WordList

SECTIONS = {
    "start_up": "Start-up and word lists",
    "peers": "Beside the peers",
    "waits": "The longest waits",
    "boxes": "Boxes",
    "layouts": "All layouts at once",
    "squares": "Squares",
    "daily_site": "The daily site",
    "pocket": "In a browser",
}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", default=[*SECTIONS], help=", ".join(SECTIONS))
    parser.add_argument("--words", type=Path, help="a list, one word a line (default: built-in)")
    parser.add_argument("--boards", type=Path, help="NYT puzzles, one a line (default: generated)")
    parser.add_argument("--cpp-peer", help="benn-herrera/letterboxed, set up with the same list")
    parser.add_argument("--python-peer", help="the `letterboxed` command from PyPI")
    parser.add_argument("--earlier", help="a checkout of an earlier release, built in place")
    return parser.parse_args()


def command_of(checkout: Path, scratch: Path) -> str:
    """A script that runs the checkout's `letterloom`, with a cache of its own."""
    source, script = checkout.resolve() / "src", scratch / "earlier-letterloom"
    if not any(source.glob("letterloom/box/_kernel/search*.so")):
        sys.exit(f"{checkout} has no built kernels; run `python setup.py build_ext -i` there")
    settings = shlex.join([f"PYTHONPATH={source}", f"LETTERLOOM_CACHE={scratch / 'earlier-cache'}"])
    script.write_text(f'#!/bin/sh\nexec env {settings} {shlex.quote(LETTERLOOM)} "$@"\n')
    script.chmod(0o755)
    return str(script)


if __name__ == "__main__":
    options = parse_options()
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["LETTERLOOM_CACHE"] = scratch
        for setting in ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED"):  # as a user has them
            os.environ.pop(setting, None)
        options.earlier = options.earlier and command_of(Path(options.earlier), Path(scratch))
        if options.words is None:
            options.words = Path(scratch, "built-in.txt")
            options.words.write_text("\n".join(WordList.builtin()) + "\n")
        for section in options.sections:
            print(f"\n## {SECTIONS[section]}\n\n| work | measured |\n| --- | --- |")
            for row in importlib.import_module(section).run(options):
                print(f"| {row.work} | {row.measured} |", flush=True)
