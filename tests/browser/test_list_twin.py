"""The browser reads a class's list as Python does."""

import json
import random

from browser.playing import run_node
from words.test_class_lists import CASES

from letterloom import InputError, browser
from letterloom._base.messages.catalogue import catalogue_for
from letterloom.words import read_entries
from letterloom.words._class_lists import list_rule

READ_ALL = """
import { readFileSync } from "node:fs";
const { useCatalogue } = await import(`${process.argv[1]}/shared/messages.js`);
const { readList } = await import(`${process.argv[1]}/make/list.js`);
const { catalogue, rule, texts } = JSON.parse(readFileSync(0, "utf8"));
useCatalogue(catalogue);
console.log(JSON.stringify(texts.map((text) => {
    try {
        const { entries, noted } = readList(text, rule);
        return { entries: entries.map((entry) => entry.toLowerCase()), notes: Object.keys(noted) };
    } catch ({ message }) {
        return { message };
    }
})));
"""


def in_the_browser(texts):
    given = {
        "catalogue": json.loads(catalogue_for("en").to_json()),
        "rule": list_rule(),
        "texts": texts,
    }
    return run_node("--input-type=module", "--eval", READ_ALL, browser.ASSETS.as_uri(), given=given)


def test_the_cases_give_the_same_entries_notes_and_refusals():
    read, refused = (in_the_browser([case[0] for case in CASES[kind]]) for kind in CASES)
    for (text, entries, *notes), got in zip(CASES["read"], read, strict=True):
        assert got["entries"] == entries.split(", "), text
        assert {*got["notes"]} == {*"".join(notes).split()}, text
    for (text, cause), got in zip(CASES["refused"], refused, strict=True):
        assert cause in got["message"], text


def test_lists_of_mixed_lines_are_read_alike(tmp_path):
    chance, lines = random.Random(1), [one for case in CASES["read"] for one in case[0].split("\n")]
    texts = ["\n".join(chance.choices(lines, k=chance.randint(1, 6))) for _ in range(400)]
    for text, got in zip(texts, in_the_browser(texts), strict=True):
        (tmp_path / "class").write_bytes(text.encode())
        try:
            entries = read_entries(tmp_path / "class")[0]
        except InputError:
            entries = None
        assert got.get("entries") == entries, text
