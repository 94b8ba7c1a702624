"""The manual's examples are true, its links lead somewhere, and it covers the public API."""

import doctest
import os
import re
import shutil
import subprocess
import sysconfig
from datetime import date, timedelta
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
PACKAGES = ["", ".words", ".box", ".square", ".daily", ".survey", ".web"]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with("console")
def test_commands(page, cli):
    """A page's commands run in order in one folder. Notes on standard error may be left out."""
    for block in blocks(page, "console"):
        for example in re.split(r"^\$ letterloom ", block, flags=re.MULTILINE)[1:]:
            line, _, expected = example.partition("\n")
            run = cli(line)
            outputs = (run.out, run.out + run.err, run.err + run.out)
            matches = (doctest.OutputChecker().check_output(expected, o, FLAGS) for o in outputs)
            assert any(matches), f"{line} prints:\n{run.out}{run.err}"


@pages_with("pycon")
def test_python(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page.name, None, 0
    )
    assert doctest.DocTestRunner(optionflags=FLAGS).run(examples).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]


@pytest.mark.skipif(not all(map(shutil.which, ["bash", "git", "openssl"])), reason="needs a shell")
def test_the_hosts_workflow_commits_the_site_and_nothing_private(cli):
    text = (ROOT / "docs/publish-site.yml").read_text("utf-8")
    script = f"""
        git init --quiet --bare remote && git clone --quiet remote own && cd own
        echo /site > .gitignore  # as Python's usual one has
        letterloom publish site --seed zqxseed --days 1
        {re.search("tar cz .*", text)[0]}
        rm -r site.private && git config push.default current
        {re.search(r"(?s)run: [|](.*?)- uses", text)[1]}
        git --git-dir ../remote log --all --patch --text"""
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    variables = os.environ | {"KEY": "tea", "ADDRESS": "https://example.org", "PATH": path}
    ran = subprocess.run(["bash", "-ec", script], env=variables, capture_output=True)
    assert ran.returncode == 0, ran.stderr
    assert f"site/days/{date.today() + timedelta(2)}-box.json".encode() in ran.stdout
    assert b"zqxseed" not in ran.stdout + ran.stderr


@pytest.mark.parametrize("package", PACKAGES)
def test_every_public_name_loads_and_is_in_the_manual(package):
    module = import_module(f"letterloom{package}")
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    for name in module.__all__:
        assert getattr(module, name) is not None
        assert re.search(rf"[`.\n(]{name}\b", manual), name
