"""The kernels' .pxd modules keep to their interfaces, which Cython itself does not check."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

SOURCES = Path(__file__).parents[1] / "src"
CIMPORT = re.compile(r"^from (letterloom[\w.]+) cimport (\([^)]*\)|.*)", re.MULTILINE)
FILES = sorted([*SOURCES.rglob("*.pxd"), *SOURCES.rglob("*.pyx")])


def module_of(path):
    return ".".join(path.relative_to(SOURCES).with_suffix("").parts)


def cimports(path):
    found = CIMPORT.findall(path.read_text(encoding="utf-8"))
    return {module: re.findall(r"[\w*]+", names) for module, names in found}


def test_no_modules_cimport_each_other_in_a_circle():
    graph = {module_of(path): cimports(path) for path in FILES if path.suffix == ".pxd"}
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("letterloom._base.clock") < order.index("letterloom.box._kernel.solver")


@pytest.mark.parametrize("path", FILES, ids=module_of)
def test_a_module_takes_only_what_others_offer(path):
    package = module_of(path).split(".")[1]
    for module, names in cimports(path).items():
        assert not [name for name in names if name.startswith(("_", "*"))]
        if module.split(".")[1] not in (package, "_base"):
            assert module == "letterloom.words._kernel"
