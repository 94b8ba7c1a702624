"""Each kernel is a .pyx and the .pxi files that it includes. Cython itself checks none of this."""

import re
from pathlib import Path

import pytest

SOURCES = Path(__file__).parents[1] / "src" / "letterloom"
KERNELS = sorted(SOURCES.rglob("*.pyx"))


def included_by(kernel):
    names = re.findall(r'^include "(.+)"', kernel.read_text(encoding="utf-8"), re.MULTILINE)
    return {(kernel.parent / name).resolve() for name in names}


def test_every_pxi_is_included_and_every_pxd_declares_a_kernel():
    parts = {path.resolve() for path in SOURCES.rglob("*.pxi")}
    assert parts == set().union(*map(included_by, KERNELS))
    assert {path.with_suffix(".pyx") for path in SOURCES.rglob("*.pxd")} <= set(KERNELS)


@pytest.mark.parametrize("package", ["box", "square", "words"])
def test_a_kernel_takes_nothing_from_another_game(package):
    for path in (SOURCES / package).rglob("*.p[xy][dix]"):
        text = path.read_text(encoding="utf-8")
        taken = re.findall(r'(?:from letterloom\.|include "(?:\.\./)+)(\w+)', text)
        assert set(taken) <= {package, "words", "_base"}, path


def test_the_page_on_searching_boxes_maps_each_file_of_the_kernel():
    page = (SOURCES.parents[1] / "docs/boxes-search.md").read_text(encoding="utf-8")
    files = {path.name for path in (SOURCES / "box/_kernel").glob("*.p[xy][dix]")}
    assert set(re.findall(r"`(\w+\.p[xy][dix])`", page)) == files
