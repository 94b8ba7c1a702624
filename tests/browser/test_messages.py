"""The catalogue has all that the pages say and no more, and both languages format it alike."""

import ast
import json
import random
import re
from pathlib import Path

import pytest
from browser.playing import missing, run_node

import letterloom
from letterloom import browser
from letterloom._base import messages
from letterloom._base.messages import in_force, message, worded_in
from letterloom._base.messages.catalogue import catalogue_for, shipped
from letterloom._base.messages.checking import PLURALS, checked, named_cases
from letterloom._base.messages.patterns import included, placeholders, variables
from letterloom.browser import fill_page

CATALOGUE = catalogue_for("en").patterns
LANGUAGES = sorted(path.parent.name for path in Path(messages.__file__).parent.glob("*/site.ftl"))
PAGES = sorted(browser.PAGE.parent.glob("*.html"))
PAGE_VALUES = {"page-not-started": ["command"], "not-found-title": ["title"]}
# Names of keys, headers, errors and stored items and fonts, and selectors and markup.
NOT_PROSE = re.compile(
    r"Enter|Escape|Backspace|(Content|Letterloom)-\w+|taught-square/.*|a, button.*| edition | days"
    r"|Georgia,serif|input, textarea|</a></letterloom-puzzle> <script src=."
    r"|<script type=.application/json. data-file=."
)
FORMAT_ALL = """
import { readFileSync } from "node:fs";
const { message, useCatalogue } = await import(process.argv[1]);
const { catalogue, cases } = JSON.parse(readFileSync(0, "utf8"));
useCatalogue(catalogue);
console.log(JSON.stringify(cases.map(([id, values]) => message(id, values))));
"""


def calls_in_python():
    """An id may be chosen by a conditional, kept in a variable just before, or be an f-string."""
    for path in Path(letterloom.__file__).parent.rglob("*.py"):
        nodes, kept = ast.walk(ast.parse(path.read_text(encoding="utf-8"))), {}
        for node in sorted(nodes, key=lambda node: getattr(node, "lineno", 0)):
            match node:
                case ast.Assign(targets=[ast.Name(id=name)]):
                    kept[name] = node.value
                case ast.Call(func=ast.Name(id="message"), args=[id]):
                    given = [keyword.arg for keyword in node.keywords]
                    for one in ids_of(kept[id.id] if isinstance(id, ast.Name) else id):
                        # Values from a dictionary are left to `message`, which refuses too few.
                        yield one, variables(one, CATALOGUE) if None in given else given


def ids_of(node):
    match node:
        case ast.IfExp():
            return ids_of(node.body) + ids_of(node.orelse)
        case ast.JoinedStr():
            form = "".join(p.value if isinstance(p, ast.Constant) else ".+" for p in node.values)
            return [id for id in CATALOGUE if re.fullmatch(form, id)] or [form]
    return [node.value] if isinstance(node, ast.Constant) else []  # a page's are found apart


@pytest.fixture(scope="module")
def scanned():
    if not (Path(__file__).parents[2] / "node_modules" / "typescript").exists():
        missing("TypeScript: run npm install")
    return run_node(Path(__file__).with_name("scan_messages.js"))


@pytest.fixture(scope="module")
def calls(scanned):
    """Each id that is asked for, with the names of the values that it is given."""
    markup = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    in_pages = [(id, PAGE_VALUES.get(id, [])) for id in re.findall(r"\{\{(.*?)\}\}", markup)]
    return [*scanned["calls"], *in_pages, *calls_in_python()]


def test_every_message_that_is_used_exists_and_gets_its_values(calls):
    assert {id for id, _ in calls} - CATALOGUE.keys() == set()
    assert [id for id, given in calls if variables(id, CATALOGUE) - {*given}] == []


def test_every_message_is_used(calls):
    used = {id for id, _ in calls}
    assert CATALOGUE.keys() - used - included(used, CATALOGUE) == set()


def test_no_script_has_a_sentence_of_its_own(scanned):
    assert "Enter" in scanned["prose"]
    assert [text for text in scanned["prose"] if not NOT_PROSE.fullmatch(text)] == []


@pytest.mark.parametrize("page", PAGES)
def test_no_page_has_a_sentence_of_its_own(page):
    markup = page.read_text(encoding="utf-8")
    labels = re.findall(r'(?:aria-label|alt|title|description" content)="(.*?)"', markup)
    text = re.sub(r"<style>.*?</style>|<.*?>", " ", markup, flags=re.DOTALL) + " ".join(labels)
    assert re.findall(r"\w+", re.sub(r"\{\{.*?\}\}|\$\w+|letterloom", "", text)) == []


def in_the_browser(cases, catalogue=None):
    module = (browser.ASSETS / "shared" / "messages.js").as_uri()
    given = {"catalogue": catalogue or json.loads(in_force().to_json()), "cases": cases}
    return run_node("--input-type=module", "--eval", FORMAT_ALL, module, given=given)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_browser_and_python_format_every_message_alike(language):
    cases, patterns = [], catalogue_for(language).patterns
    for id in shipped(language):
        parts = placeholders([patterns[one] for one in (id, *included([id], patterns))])
        words = named_cases(key for part in parts for key in part.get("cases", ()))
        values = [0, 1, 2, 3, 6, 11, 22, 23, 101, 12_345, *words, ["A", "B", "C"], ["HILO", "IRA"]]
        names = variables(id, patterns)
        cases += [(id, dict.fromkeys(names, value)) for value in (values if names else [0])]
    with worded_in(language):
        assert in_the_browser(cases) == [message(id, **values) for id, values in cases]


def generated_pattern(draw, depth, others):
    """Choices have their keys in any order, with repeats, and their default anywhere."""
    kinds = ["{ $words }", "{ $letters }", '{ "\\u00e9" }', f"t{draw.randrange(1000)}", *others]
    if not depth or draw.random() < 0.3:
        return " ".join(draw.choices(kinds, k=2))
    keys = draw.choices([*sorted(PLURALS), "0", "1", "2", "5", "21", "01"], k=draw.randint(1, 5))
    default = draw.randrange(len(keys))
    cases = "".join(
        f"\n  {'*' * (place == default)}[{key}] {generated_pattern(draw, depth - 1, others)}"
        for place, key in enumerate(keys)
    )
    return f"{{ {draw.choice(['$words', '$letters', 'ORDINAL($words)'])} ->{cases}\n  }}"


@pytest.mark.parametrize("locale", ["en", "fr", "ru", "pl", "cy", "ja"])
def test_the_browser_formats_generated_messages_as_fluent_does(locale):
    draw, catalogue, cases, expected = random.Random(locale), {}, [], []
    numbers = [0, 1, 2, 3, 5, 6, 11, 21, 22, 101, "one", "word"]
    for file in range(30):
        ids = inner, *outer = [f"own-{file}-{number}" for number in range(3)]
        lines = [f"locale = {locale}", f"chain-size = {' '.join(f'{{ {id} }}' for id in ids)}"]
        lines.append(f"{inner} = {generated_pattern(draw, 1, [])}")
        lines += [f"{id} = {generated_pattern(draw, 2, [f'{{ {inner} }}'])}" for id in outer]
        if checked("\n".join(lines), in_force().patterns)[1]:
            continue  # a message may include only so much
        own = [(id, {"words": n, "letters": draw.choice(numbers)}) for id in ids for n in numbers]
        with worded_in(None, "\n".join(lines)):
            catalogue |= json.loads(in_force().to_json())
            expected += [message(id, **values) for id, values in own]
        cases += own
    assert len(cases) >= 720
    assert in_the_browser(cases, catalogue) == expected


@pytest.mark.parametrize(
    ("language", "locale"), [("en", "ru"), ("en", "fr"), ("en", "ja"), ("fr", "lv"), ("de", "sl")]
)
def test_a_message_that_falls_back_keeps_the_plurals_of_its_own_language(language, locale):
    ids = [id for id in CATALOGUE if id != "locale"]
    numbers = [0, 1, 2, 3, 21, 22, 101]
    cases = [(id, dict.fromkeys(variables(id, CATALOGUE), n)) for id in ids for n in numbers]
    with worded_in(language):
        wanted = [message(id, **values) for id, values in cases]
    with worded_in(language, f"locale = {locale}"):
        assert in_the_browser(cases) == [message(id, **values) for id, values in cases] == wanted


def test_a_message_has_plurals_ordinals_and_lists_and_needs_its_values():
    assert message("chain-size", words=1, letters=1200) == "1 word, 1,200 letters"
    assert message("review-rank", rank=22) == "the 22nd shortest"
    assert message("solve-unreachable", unreachable=["Q", "X", "Z"]).endswith("Q, X and Z.")
    with pytest.raises(ValueError, match="letters"):
        message("chain-size", words=1)


def test_a_title_is_not_read_as_part_of_the_template():
    title = "$home {{close}} \\1"
    page = fill_page(browser.PAGE.with_name("404.html"), title=title, home="./")
    assert f"<title>Not found · {title}</title>" in page
