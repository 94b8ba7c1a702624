"""Typed letters become the list's own by one rule, in Python and in the browser."""

import unicodedata

import pytest
from browser.playing import run_node
from browser.puzzles import square_of
from playwright.sync_api import expect

from letterloom import InputError, box, browser, square
from letterloom.words import WordList, normalize
from letterloom.words._letters import OWN_LETTERS, letters_of
from letterloom.words._typed import folding_rule, folds_for

SPELL_ALL = """
import { readFileSync } from "node:fs";
const { foldBy, foldedTo, normalize, spellIn } = await import(process.argv[1]);
const spelt = JSON.parse(readFileSync(0, "utf8")).map(([rule, language, letters, typed]) => {
    foldBy(rule);
    spellIn(language);
    return foldedTo([...letters], normalize(typed));
});
console.log(JSON.stringify(spelt));
"""
# A word of the site's list and its language; the puzzle's letters and language; typed, and read.
CASES = [
    ("säge", "de", "sagen", "de", "SÄGEN", "sägen"),
    ("sage", "de", "sagen", "de", "SÄGEN", "sagen"),
    ("año", "es", "adino", "es", "AÑADIÓ", "añadio"),
    ("añadió", "es", "adino", "es", "AÑADIÓ", "añadió"),
    ("oeuf", "fr", "oeufs", "fr", "Œufs", "oeufs"),
    ("tijd", "nl", "tijd", "nl", "Tĳd", "tijd"),
    ("żółw", "pl", "zolw", "pl", "ŻÓŁW", "żółw"),
    ("ель", "ru", "ежик", "ru", "Ёжий", "ежий"),
    ("ёж", "ru", "ежик", "ru", "Ёжий", "ёжий"),
    ("kapı", "tr", "kapı", "tr", "KÂĞIT İ", "kağıt i"),
    ("cafe", None, "cafe", None, "Cafe\u0301", "cafe"),
    ("säge", None, "sagen", None, "SÄGEN", "sägen"),
    ("cafe", None, "sagen", "de", "SÄGEN", "sägen"),
    ("säge", "de", "adino", "es", "AÑADIÓ", "añadio"),
    ("año", "es", "adinó", "es", "AÑADIÓ", "añadió"),
]
GERMAN = ["sagen", "sägen", "maß", "straße", "eilig"]
SHARP_BOX = box.Puzzle(box=box.Box.parse("SAE-TßL-RG-I", language="de"))
SHARP_SQUARE = square_of("maß saß muß mal", "tor vor tür ton", "eis bis ems ein", language="de")


def spelt_in_the_browser(cases):
    module = (browser.ASSETS / "shared" / "text.js").as_uri()
    return run_node("--input-type=module", "--eval", SPELL_ALL, module, given=cases)


def test_both_sides_follow_the_list():
    given, in_python = [], []
    for word, listed_in, letters, language, typed, _ in CASES:
        words = WordList.from_words([word], language=listed_in)
        given.append([folding_rule(words), language, letters, typed])
        folds = folds_for(letters, language, words)
        in_python.append(normalize(typed, fold_accents=folds, language=language))
    assert spelt_in_the_browser(given) == in_python == [case[-1] for case in CASES]


def test_both_sides_fold_every_letter_alike():
    known = map(chr, range(0x2000))
    text = " ".join("a" + c for c in known if unicodedata.category(c)[0] in "LM")
    languages = ["en", "fr", *{letters: code for code, letters in OWN_LETTERS.items()}.values()]
    rules = [folding_rule(WordList.from_words(["a"], language=code)) for code in languages]
    found = spelt_in_the_browser([[rule, rule["language"], "a", text] for rule in rules])
    for code, spelt in zip(languages, found, strict=True):
        wanted = letters_of(normalize(text, fold_accents=True, language=code))
        assert spelt.split() == wanted.split(), code


def test_a_game_in_python_takes_accents_and_ss_as_the_page_does():
    game = box.Game(SHARP_BOX, words=WordList.from_words(GERMAN, language="de"))
    with pytest.raises(InputError, match="Ä"):
        game.play("STRÄSSE")
    game.play("STRASSE")
    assert game.chain == ("straße",)
    game = box.Game("DÑ-OA", words=WordList.from_words(["doña"], language="es"))
    game.play(["DÓÑA"])
    assert game.chain == ("doña",)


def test_a_square_in_python_takes_ss():
    game = square.Game(SHARP_SQUARE, words=WordList.from_words(GERMAN, language="de"))
    assert game.guess("SASS MUSS MAL") == square.Outcome.RIGHT
    assert game.name("MASS").hidden == "maß"


@pytest.mark.parametrize("language", ["de", None])
def test_a_link_brings_the_rule_of_its_list(open_link, language):
    words = WordList.from_words(GERMAN, language=language)
    puzzle = box.Puzzle(
        box=box.Box.parse("SAE-TßL-RG-I", language=language), solution=("straße", "eilig")
    )
    field = open_link(puzzle, words).page.locator(".entry input")
    field.fill("sä")
    expect(field).to_have_attribute("aria-invalid", "true")
    for typed in ("straße", "STRASSE"):
        field.fill(typed)
        expect(field).to_have_attribute("aria-invalid", "false")
        assert field.input_value().upper() == "STRAẞE"


def test_a_site_of_english_words_folds(visit, published):
    field = visit(published, "#box").page.locator(".entry input")
    field.fill("kilométer")
    expect(field).to_have_value("KILOMETER")


def test_a_hidden_word_may_be_named_with_ss(open_link):
    player = open_link(SHARP_SQUARE, WordList.from_words(GERMAN, language="de"))
    player.press("Play")
    player.select("saß", "muß", "mal")
    player.page.keyboard.press("Enter")
    field = player.page.locator(".asking input")
    field.fill("aß")
    expect(field).to_have_value("aẞ")
    field.fill("mass")
    expect(field).to_have_count(0)


def test_an_answer_links_to_the_wiktionary_of_its_language(open_link):
    puzzle = box.Puzzle(box=SHARP_BOX.box, solution=("straße", "eilig"))
    player = open_link(puzzle, WordList.from_words(GERMAN, language="de"))
    player.play("strasse", "eilig")
    link = player.page.get_by_role("link", name="EILIG").first
    search = "https://de.wiktionary.org/w/index.php?search=eilig#Deutsch"
    expect(link).to_have_attribute("href", search)
