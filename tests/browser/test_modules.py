"""Importing a module does nothing, so any of them can be used in a worker or tested in Node."""

from browser.playing import run_node

from letterloom import browser

ENTRY_SCRIPTS = [
    browser.ASSETS / "main.js",
    browser.ASSETS / "embed" / "main.js",
    browser.ASSETS / "single" / "main.js",
    browser.ASSETS / "solver" / "worker.js",
    browser.ASSETS / "maker" / "worker.js",
]
LATER = browser.ASSETS / "later.js"  # it only gathers others, and a generated catalogue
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
    modules = [path.as_uri() for path in scripts if path not in (*ENTRY_SCRIPTS, LATER)]
    assert len(modules) > 50
    assert run_node("--input-type=module", "--eval", IMPORT_ALL, *modules) == []


def test_an_entry_script_is_one_call():
    for path in ENTRY_SCRIPTS:
        lines = path.read_text(encoding="utf-8").splitlines()
        assert len([line for line in lines if line and not line.startswith(("import ", "//"))]) == 1
