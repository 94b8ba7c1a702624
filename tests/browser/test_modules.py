"""Importing a module does nothing, so any of them can be used in a worker or tested in Node."""

import re

from browser.playing import run_node

from letterloom import browser

ENTRY_SCRIPTS = [
    browser.ASSETS / "main.js",
    browser.ASSETS / "embed" / "main.js",
    browser.ASSETS / "solver" / "worker.js",
    browser.ASSETS / "maker" / "worker.js",
]
# A read that is guarded by `try` or `?.` would pass in Node unseen, so each is recorded.
IMPORT_ALL = """
const touched = [];
for (const name of ["document", "history", "localStorage", "location", "navigator",
                    "sessionStorage", "window"]) {
    Object.defineProperty(globalThis, name, { get: () => void touched.push(name) });
}
for (const module of process.argv.slice(1)) await import(module);
console.log(JSON.stringify(touched));
"""


def test_no_module_reads_the_page_or_storage_when_it_is_imported():
    scripts = browser.ASSETS.rglob("*.js")
    modules = [path.as_uri() for path in scripts if path not in ENTRY_SCRIPTS]
    assert len(modules) > 50
    assert run_node("--input-type=module", "--eval", IMPORT_ALL, *modules) == []


def test_an_entry_script_is_one_call():
    for path in ENTRY_SCRIPTS:
        lines = path.read_text(encoding="utf-8").splitlines()
        assert len([line for line in lines if line and not line.startswith(("import ", "//"))]) == 1


def imports_of(path):
    text = path.read_text(encoding="utf-8") if path.exists() else ""  # a catalogue is generated
    names = re.findall(r'^import .*"(.+)";$', text, re.MULTILINE)
    return {(path.parent / name).resolve() for name in names}


def test_the_solvers_worker_names_every_module_that_it_needs():
    named = imports_of(browser.ASSETS / "solver" / "worker.js")
    needed = {module for path in named for module in imports_of(path)}
    assert browser.ASSETS.resolve() / "solver" / "search.js" in needed <= named
