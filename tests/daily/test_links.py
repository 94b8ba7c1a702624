import contextlib
import json
import random
import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

import pytest
from daily.linking import link_to, mutations, unpacked

from letterloom import InputError, NotFoundError, box, square
from letterloom.daily import read_link, share_link
from letterloom.words import WordList

LINKS = json.loads((Path(__file__).parent / "specimens" / "links-1.json").read_text())
SECOND = json.loads((Path(__file__).parent / "specimens" / "links-2.json").read_text())
LINK = LINKS["box"]["link"]
BOX = box.Puzzle.from_dict(LINKS["box"]["puzzle"])
SQUARE = square.Puzzle.from_dict(LINKS["square"]["puzzle"])


def test_version_1_links_open_for_ever():
    assert read_link(LINK) == BOX
    assert read_link(LINKS["square"]["link"]) == SQUARE


@pytest.mark.parametrize(
    "puzzle",
    [
        BOX,
        SQUARE,
        box.Puzzle(box=BOX.box),
        box.Puzzle(box=BOX.box, dictionary=("kilometer", "rhubarb")),
        box.Puzzle(box=box.Box.parse("HL-EO-L", repeats=True, min_length=4)),
        next(box.generate(shape="cube-edges", seed=0)),
    ],
)
def test_a_link_carries_the_whole_puzzle(puzzle):
    assert read_link(share_link(puzzle)) == puzzle


def test_version_2_links_open_for_ever():
    assert read_link(f"Try {SECOND['link']}. It is hard") == box.Puzzle.from_dict(SECOND["puzzle"])


def test_no_link_has_a_run_that_a_chat_app_would_break():
    links = {f"No. {n}": share_link(replace(BOX, title=f"No. {n}")) for n in range(60)}
    assert all(read_link(link).title == title for title, link in links.items())
    assert not any(re.search(r"[\w/+]{300}", link) for link in links.values())


def test_a_long_word_list_is_packed_and_comes_back_in_its_order():
    words = list(box.playable_words(BOX.box))
    puzzle = replace(BOX, dictionary=(*words, "bar", "bar", "ba"))
    link = share_link(puzzle)
    assert read_link(link) == puzzle
    assert len(link) < 0.7 * len(link_to(unpacked(link)))
    assert not re.search(r"[\w/+]{300}", link)


def test_a_link_shows_no_answer_and_keeps_the_sites_path():
    link = share_link(BOX, site=" https://example.org/games/index.html#today ")
    assert link.startswith("https://example.org/games/index.html#play/")
    assert not any(word in link.lower() for word in BOX.solution)


@pytest.mark.parametrize(
    ("site", "start"),
    [
        ("https://example.org", "https://example.org/#"),
        ("https://example.org/word.games", "https://example.org/word.games/#"),
        ("https://example.org/games?from=chat", "https://example.org/games/?from=chat#"),
    ],
)
def test_a_sites_folder_gets_its_slash(site, start):
    assert share_link(BOX, site=site).startswith(start)


def test_a_box_without_a_solution_gets_a_familiar_one_for_its_hints():
    play = unpacked(share_link(box.Puzzle(box=BOX.box)))["play"]
    assert play["solution"] == list(box.solve(BOX.box).best.words)
    assert play["shortest"]["letters"] == box.solve(BOX.box, best="words").best.letters


def test_only_a_list_of_your_own_travels_with_the_link():
    own = WordList.from_words(["kilometer", "rhubarb", "zebra"])
    assert unpacked(share_link(BOX, words=own))["play"]["words"] == [
        "kilometer",
        "kimo",
        "rhubarb",
    ]
    assert "words" not in unpacked(share_link(BOX))["play"]


def test_a_box_that_nobody_could_win_is_refused():
    with pytest.raises(NotFoundError, match="no solution"):
        share_link(box.Puzzle(box=box.Box.parse("BCD-FGH-JKL-QXZ")))


def test_a_puzzle_too_large_for_a_link_is_refused():
    dictionary = ("kilometer", "rhubarb", *WordList.builtin().of_length(8))
    with pytest.raises(InputError, match="too many words"):
        share_link(replace(BOX, dictionary=dictionary))


@pytest.mark.parametrize("site", ["example.org", "javascript:alert(1)", "https://", "http://a\x1b"])
def test_a_site_is_a_web_address(site):
    with pytest.raises(InputError, match="is not a site"):
        share_link(BOX, site=site)


@pytest.mark.parametrize(
    "text",
    [
        f"Try this: {LINK}. It is hard",
        f"<{LINK}>",
        f"{LINK} and tell me",
        f"{LINK[:70]}\r\n{LINK[70:]}\n",
        quote(LINK, safe=""),
    ],
)
def test_a_link_is_read_as_it_arrives_in_a_message(text):
    assert read_link(text) == BOX


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("https://example.org/", "is not a share link"),
        ("#play/", "cut off or damaged"),
        (LINK[:-10], "cut off or damaged"),
        (LINK.replace("/1/", "/3/"), "upgrade letterloom"),
        (link_to([]), "holds no puzzle"),
        (link_to(" " * 50_000_000), "limit of 1 MB"),
        (LINK + "A" * 200_000, "at most 65,536 characters"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_link_is_named(link, message):
    with pytest.raises(InputError, match=message):
        read_link(link)


def test_a_mistyped_link_is_refused_or_gives_the_same_puzzle():
    chance, refused = random.Random(8), 0
    for _ in range(1500):
        place = chance.randrange(len(LINK))
        link = LINK[:place] + chance.choice(["", "A", "-", "%", "é", "/", "zz"]) + LINK[place + 1 :]
        try:
            assert read_link(link) == BOX
        except InputError:
            refused += 1
    assert refused > 1000


@pytest.mark.parametrize("game", LINKS)
def test_an_altered_document_is_refused_or_can_be_saved_again(game):
    opened = 0
    for document in mutations(LINKS[game]["link"], random.Random(9), 600):
        puzzle = None
        with contextlib.suppress(InputError):
            puzzle = read_link(link_to(document))
        if puzzle:
            opened += 1
            assert read_link(link_to(puzzle.to_dict())) == puzzle
    assert 0 < opened < 600
