"""The manual's examples are true, its links lead somewhere, and it covers the public API."""

import doctest
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from datetime import timedelta
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

from letterloom import daily, square
from letterloom._base import wall_clock
from letterloom.web import create_app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
PACKAGES = ["", ".words", ".box", ".square", ".daily", ".survey", ".web"]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
# Commands that wait for someone, or need a file that only the reader has, are parsed but not run.
CANNOT_RUN = re.compile(r"^serve\b|^\w+ play\b|--scheduler |--font |words /usr/")
OTHERS_COMMANDS = ("dask ", "source .venv/bin/activate")


def blocks(page, language=r"\w*"):
    """The language and the text of each fenced block."""
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```({language})\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def commands(page):
    """Each command, the output that a `console` block shows for it, and its exit status.

    The status is 0 unless the page shows another with `$ echo $?`.
    """
    for language, block in blocks(page, "console|sh"):
        block = block.replace("\\\n", "")
        if language == "sh":
            yield from ((line, "...", 0) for line in block.splitlines() if line)
            continue
        before, *examples = re.split(r"^\$ (?!echo \$\?)", block, flags=re.MULTILINE)
        assert not before, f"no command prints {before}"
        for example in examples:
            example, _, status = example.partition("$ echo $?\n")
            line, _, output = example.partition("\n")
            yield line, output, int(status or 0)


def check_commands(page, cli):
    """A page's commands run in order in one folder. Notes on standard error may be left out."""
    for line, expected, status in commands(page):
        if line.startswith(OTHERS_COMMANDS):
            continue
        program, *arguments = shlex.split(line, comments=True)
        assert program in ("letterloom", "curl", "make"), f"{line} cannot be checked"
        if program == "make":
            makefile = (ROOT / "Makefile").read_text(encoding="utf-8")
            assert f"\n{arguments[0]}:" in makefile, f"{line} has no target"
            continue
        run = curl(*arguments) if program == "curl" else letterloom(shlex.join(arguments), cli)
        outputs = (run.out, run.out + run.err, run.err + run.out)
        matches = (doctest.OutputChecker().check_output(expected, o, FLAGS) for o in outputs)
        assert run.status == status, f"{line} exits with {run.status}:\n{run.out}{run.err}"
        assert any(matches), f"{line} prints:\n{run.out}{run.err}"


def letterloom(arguments, cli):
    with pytest.MonkeyPatch.context() as patch:
        if CANNOT_RUN.search(arguments):
            patch.setattr(import_module("letterloom.cli.main"), "_run_command", lambda *_: 0)
        return cli(arguments)


def curl(address, option, body):
    """Ask the application itself, with no network. Like curl, this exits with 0 on a refusal."""
    assert option == "--json"
    with TestClient(create_app()) as client:
        reply = client.post(address, json=json.loads(body))
    return SimpleNamespace(status=0, out=json.dumps(reply.json()), err="")


@pages_with("console|sh")
def test_commands(page, cli):
    shutil.copy(ROOT / "docs/spellings.txt", ".")
    check_commands(page, cli)


@pytest.mark.parametrize(
    ("language", "example", "complaint"),
    [
        ("console", "$ letterloom box count AIE-RTK-MUL-BOH\n1 solution", "prints"),
        ("console", "$ letterloom box solve missing.json\n...", "exits with 2"),
        ("console", "$ letterloom box make happy\n...", "exits with 1"),
        ("console", "$ letterloom words\n...\n$ echo $?\n1", "exits with 0"),
        ("console", "letterloom words", "no command"),
        ("console", "$ curl /api/v1/box/solv --json {}\n{}", "prints"),
        ("sh", "letterloom box draw missing.json --out box.svg", "exits with 2"),
        ("sh", "letterloom serve --opn", "exits with 2"),
        ("sh", "leterloom words", "cannot be checked"),
        ("sh", "make tests", "no target"),
    ],
)
def test_a_broken_example_fails(language, example, complaint, cli, tmp_path):
    page = tmp_path / "page.md"
    page.write_text(f"```{language}\n{example}\n```\n", encoding="utf-8")
    with pytest.raises(AssertionError, match=complaint):
        check_commands(page, cli)


@pages_with(r"\w*")
def test_no_example_is_in_a_block_that_nothing_runs(page):
    for language, block in blocks(page):
        if (page.name, language) != ("embedding.md", "html"):  # the browser's tests run those
            assert language in ("console", "sh", "pycon", "python", "json", "text")
        if language == "text":
            assert not re.search(r"^(\$|>>>|letterloom) ", block, re.MULTILINE)


@pages_with("json")
def test_puzzle_files(page):
    for _, block in blocks(page, "json"):
        assert daily.parse_puzzles(block)


@pages_with("python")
def test_scripts(page, tmp_path):
    for _, block in blocks(page, "python"):
        (tmp_path / "script.py").write_text(block, encoding="utf-8")
        subprocess.run([sys.executable, "script.py"], cwd=tmp_path, check=True)


@pages_with("pycon")
def test_python(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(block for _, block in blocks(page, "pycon")), {}, page.name, None, 0
    )
    assert doctest.DocTestRunner(optionflags=FLAGS).run(examples).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    link = r"""(?:\]\(|src=")(?!http)([^)#"]*)#?([^)"]*)"""
    for target, anchor in re.findall(link, page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]


def test_the_readmes_trick_works_on_its_first_square_and_not_on_the_balanced_one():
    ((_, grid),) = blocks(ROOT / "README.md", "text")
    report = square.check(square.Puzzle.from_clues(grid.lower().split()))
    assert sorted(one.letter for one in report.giveaways if one.index == 0) == list("chlm")
    balanced = "pale bile base ball reel fuel fell fees fins pans pies pint bust rest runt ruse"
    report = square.check(square.Puzzle.from_clues(balanced.split()))
    assert {count for tally in report.tallies for count in dict(tally).values()} == {4}


def committed_by(workflow, script):
    """All that a script pushes, in which $STEP is the workflow's own script."""
    if not all(map(shutil.which, ["bash", "git", "openssl"])):
        pytest.skip("needs a shell")
    on_the_tests_day = f"""if True:
        import datetime
        from letterloom import cli
        from letterloom._base import wall_clock
        wall_clock.now = lambda: {wall_clock.now()!r}
        raise SystemExit(cli.main())"""
    script = f"""
        letterloom() {{ {shlex.join([sys.executable, "-c", on_the_tests_day])} "$@"; }}
        git init --quiet --bare remote && git clone --quiet remote own && cd own
        {script}
        git --git-dir ../remote log --all --patch --text"""
    step = re.search(r"(?s)run: [|](.*?)- uses", workflow)[1]
    variables = os.environ | {"KEY": "tea", "ADDRESS": "https://example.org", "STEP": step}
    ran = subprocess.run(["bash", "-ec", script], env=variables, capture_output=True)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout + ran.stderr


def test_the_hosts_workflow_commits_the_site_and_nothing_private(cli):
    workflow = (ROOT / "docs/publish-site.yml").read_text("utf-8")
    script = f"""
        echo /site > .gitignore  # as Python's usual one has
        letterloom publish site --seed zqxseed --days 1
        {re.search("tar cz .*", workflow)[0]}
        rm -r site.private && git config push.default current
        eval "$STEP\""""
    committed = committed_by(workflow, script)
    assert f"site/days/{wall_clock.today() + timedelta(3)}-box.json".encode() in committed
    assert b"zqxseed" not in committed


def test_our_own_sites_workflow_runs_again_in_a_new_clone_and_commits_nothing_private(cli):
    script = 'eval "$STEP"; git init --quiet ../next; cd ../next; git remote add origin ../remote'
    workflow = (ROOT / ".github/workflows/site.yml").read_text("utf-8")
    committed = committed_by(workflow, f'{script}; eval "$STEP"')
    assert committed.count(b"diff --git a/private.enc") == 2
    assert f"site/days/{wall_clock.today()}-box.json".encode() in committed
    assert b"a/site.private" not in committed


@pytest.mark.parametrize("package", PACKAGES)
def test_every_public_name_loads_and_is_in_the_manual(package):
    module = import_module(f"letterloom{package}")
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    for name in module.__all__:
        assert getattr(module, name) is not None
        assert re.search(rf"[`.\n(]{name}\b", manual), name
