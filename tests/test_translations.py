"""Each language that we ship says all that English does, and its examples keep their rules."""

import json
import re
from itertools import pairwise
from pathlib import Path

import pytest
from browser.playing import run_node
from wordfreq import zipf_frequency

from letterloom import browser, square
from letterloom._base import messages
from letterloom._base.messages import in_force, message, worded_in
from letterloom._base.messages.catalogue import catalogue_for, files_of, shipped
from letterloom._base.messages.checking import checked, named_cases
from letterloom._base.messages.patterns import included, placeholders
from letterloom.daily import message_template
from letterloom.square._model.board import clue_fault
from letterloom.words import normalize

LANGUAGES = sorted(path.parent.name for path in Path(messages.__file__).parent.glob("*/site.ftl"))
ENGLISH = catalogue_for("en").patterns
# Strictest first.
VARIANTS = {
    "every-position": square.Rules(),
    "any-position": square.Rules(any_index=True),
    "swaps": square.Rules(transpose=True),
    "doubles": square.Rules(two_changes=True),
    "swaps-and-doubles": square.Rules(transpose=True, two_changes=True),
    "add-drop": square.Rules(add_drop=True),
    "add-drop-and-swaps": square.Rules(add_drop=True, transpose=True),
    "add-drop-and-doubles": square.Rules(add_drop=True, two_changes=True),
    "add-drop-and-swaps-and-doubles": square.Rules(add_drop=True, transpose=True, two_changes=True),
}
EXAMPLES = """
import { readFileSync } from "node:fs";
const { useCatalogue } = await import(process.argv[1]);
const { examplesOf } = await import(process.argv[2]);
const { catalogue, rules } = JSON.parse(readFileSync(0, "utf8"));
useCatalogue(catalogue);
console.log(JSON.stringify(rules.map(examplesOf)));
"""


@pytest.fixture(params=LANGUAGES)
def language(request):
    with worded_in(request.param):
        yield request.param


def test_it_has_the_messages_of_english_in_the_same_files(language):
    assert [path.name for path in files_of(language)] == [path.name for path in files_of("en")]
    assert sorted(catalogue_for(language).untranslated) == []
    assert message("locale").partition("-")[0] == language


def test_it_has_no_fault_that_a_hosts_file_would_be_refused_for(language):
    text = message_template(language)
    faults = checked(text, ENGLISH)[1]
    assert [(text.split("\n")[line - 1], *rest) for line, *rest in faults] == []


def test_it_has_every_case_that_english_has(language):
    def cases(id, patterns):
        parts = placeholders([patterns[one] for one in (id, *included([id], patterns))])
        keys = ((part["select"], part["cases"]) for part in parts if "select" in part)
        return {(name, key) for name, own in keys for key in named_cases(own) | ({"0"} & {*own})}

    patterns = catalogue_for(language).patterns
    lacking = {id: cases(id, ENGLISH) - cases(id, patterns) for id in shipped("en")}
    assert {id: keys for id, keys in lacking.items() if keys} == {}


def test_a_translation_says_that_it_is_model_made(language):
    is_translation = language != "en"
    assert bool(message("notices-translation")) == is_translation
    for path in files_of(language):
        first_line = path.read_text(encoding="utf-8").partition("\n")[0]
        assert ("model-made" in first_line.lower()) == is_translation, path.name


def unfit(words, language):
    """Those that are rare, or that a site which drops accents would spell otherwise."""
    folds = language != "de"
    return [
        word
        for word in words
        if zipf_frequency(word, language) < 2
        or word != normalize(word, fold_accents=folds, language=language)
    ]


def strictest_for(group):
    return next((id for id, rules in VARIANTS.items() if not clue_fault(group, rules)), None)


def test_the_examples_of_a_square_need_just_their_rule(language):
    modules = (browser.ASSETS / name for name in ("shared/messages.js", "games/square/example.js"))
    rules = [one.to_dict() for one in VARIANTS.values()]
    given = {"catalogue": json.loads(in_force().to_json()), "rules": rules}
    script = ("--input-type=module", "--eval", EXAMPLES, *(path.as_uri() for path in modules))
    for variant, groups in zip(VARIANTS, run_node(*script, given=given), strict=True):
        examples = [[group["hidden"], *group["clues"]] for group in groups]
        for hidden, *clues in examples:
            assert len({*clues} - {hidden}) == len(clues) == len(hidden), hidden
            assert strictest_for(square.Group(hidden, clues)) == variant, hidden
            assert unfit([hidden, *clues], language) == []
            if variant == "every-position":  # as its lesson says
                assert all(clue[index] != hidden[index] for index, clue in enumerate(clues))
        assert any(len(example[0]) == 4 for example in examples), variant
        assert any({*examples[0]}.isdisjoint(other) for other in examples), variant


def test_the_example_of_a_chain_is_one(language):
    words = message("box-chain-example").lower().split(", ")
    assert [a[-1] for a in words[:-1]] == [b[0] for b in words[1:]] != []
    assert all(len(word) >= 3 and all(a != b for a, b in pairwise(word)) for word in words)
    assert unfit(words, language) == []


def test_the_groups_that_the_make_page_suggests_are_groups(language):
    lines = message("check-groups-placeholder").splitlines()
    assert message("check-example") in lines
    for hidden, *clues in (re.split(":? ", line) for line in lines):
        assert len(clues) == len(hidden)
        assert strictest_for(square.Group(hidden, clues)) in ("every-position", "any-position")
        assert unfit([hidden, *clues], language) == []
