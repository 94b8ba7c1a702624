"""The browser's squares agree with Python's, which also judges those that it makes. In Node."""

import gzip
import json
import random
from functools import cache
from itertools import combinations, islice
from pathlib import Path
from string import ascii_lowercase

import pytest
from browser.playing import run_node
from browser.puzzles import BOARD, SQUARE
from reference.square import gives_away, shows_rule

from letterloom import square
from letterloom._base.deadline import TimeLimit
from letterloom._base.messages.catalogue import catalogue_for
from letterloom._base.random import Dice
from letterloom._base.supply import is_for_practice
from letterloom.daily._games.square.play import playable_square
from letterloom.daily._pages.lists import stock_file
from letterloom.square import Board, Group, Rules
from letterloom.square._making.maker import Maker
from letterloom.square._making.variety import Variety
from letterloom.square._making.wish import Wish, plain_ladder, with_secret
from letterloom.square._model.board import clashes
from letterloom.square._model.edits import swapped, without
from letterloom.words import WordList
from letterloom.words._marks import clumsy_in, pleasant_in, unsuitable_in

WORDS = WordList.builtin()
KNOWN = WORDS.levels(50)
CLUE_RULES = [{}, *({name: True} for name in ("any_index", "transpose", "two_changes", "add_drop"))]
MIXTURES = [{"transpose": True, "two_changes": True}, {"add_drop": True, "transpose": True}]


@cache
def site_files(words, banned):
    stock = json.loads(gzip.decompress(stock_file(words, banned)))
    listed = [word for word in words if len(word) <= 7]
    return {
        "catalogue": json.loads(catalogue_for("en").to_json()),
        "stock": stock,
        "listed": listed,
    }


def in_node(task, orders, words=WORDS, banned=frozenset()):
    given = site_files(words, banned) | {"task": task, "orders": orders}
    return run_node(Path(__file__).with_name("square_twin.js"), given=given)


@cache
def edited(word, how):
    places = range(len(word))
    match how:
        case "transpose":
            found = (swapped(word, *pair) for pair in combinations(places, 2))
        case "add_drop":
            ends = range(len(word) + 1)
            longer = (word[:at] + letter + word[at:] for at in ends for letter in ascii_lowercase)
            found = (*longer, *(without(word, at) for at in places))
        case "two_changes":
            found = (far for near in edited(word, "any_index") for far in edited(near, "any_index"))
        case _:
            found = (word[:at] + c + word[at + 1 :] for at in places for c in ascii_lowercase)
    return sorted((KNOWN.keys() & found) - {word})


@cache
def flexible(size):
    sample = [word for word in KNOWN if len(word) == size][:: size - 2]
    return [word for word in sample if len(edited(word, "any_index")) > size]


def random_board(chance, rules):
    """Its hidden words are often close, for decoys and second groupings. Some break the rule."""
    groups, used = [], set()
    while len(groups) < rules.size:
        near = groups and chance.random() < 0.3 and edited(groups[-1].hidden, "two_changes")
        hidden = chance.choice(near or flexible(rules.size))
        options = [word for word in edited(hidden, "any_index") if word not in used]
        chance.shuffle(options)
        if not rules.any_index and chance.random() < 0.95:
            by_index = {next(i for i, c in enumerate(w) if c != hidden[i]): w for w in options}
            options = list(by_index.values())
        for how in ("transpose", "two_changes", "add_drop"):
            if getattr(rules, how) and (others := edited(hidden, how)):
                options.insert(0, chance.choice(others))
        clues = set(options[: rules.size]) - used
        if len(clues) == rules.size:
            groups.append(Group(hidden, clues))
            used |= clues
    return Board(groups)


def verdict(board, rules):
    def spelt(groups):
        return sorted(" ".join(sorted(group.clues)) for group in groups)

    report = square.check(board, rules)
    found = {
        "ordered": board.to_dict()["groups"],
        "keeps": report.verdicts[1].holds,
        "shared": [index for index in range(board.size) if clashes(board.hidden, index)],
        "strictest": report.strictest and report.strictest.to_dict(),
        "groupings": sorted(",".join(spelt(one.groups)) for one in report.groupings),
        "fair": report.fair,
        "givesAway": gives_away(board.groups),
    }
    if not report.fair:
        return found
    return found | {
        "possible": spelt([*board.groups, *report.decoys]),
        "difficulty": report.grade.difficulty,
        "groups": [step.group.to_dict() for step in report.grade.steps],
        "hints": hints_of(square.Puzzle(board, rules)),
    }


def hints_of(puzzle):
    return json.loads(json.dumps(playable_square(puzzle, WORDS)["play"]["hints"]))


def test_both_give_the_same_verdict_on_a_thousand_boards():
    chance = random.Random(23)
    cases = [
        (puzzle.board, puzzle.rules)
        for rules in (Rules(), Rules(size=3), Rules(any_index=True, shared_letters=True))
        for puzzle in islice(square.generate(rules, seed=1), 10)
    ]
    for size in [3] * 690 + [4] * 260 + [5] * 18 + [6] * 2:
        rules = Rules(size=size, **chance.choice((CLUE_RULES + MIXTURES)[size > 4 :]))
        cases.append((random_board(chance, rules), rules))
    expected = [verdict(*case) for case in cases]
    orders = [board.to_dict() | {"rules": rules.to_dict()} for board, rules in cases]
    for found, wanted in zip(in_node("judge", orders), expected, strict=True):
        if len(found["groupings"]) == len(wanted["groupings"]) == 1000:  # each stops with its own
            found["groupings"] = wanted["groupings"]
        assert found == wanted
    kinds = {hint["kind"] for one in expected for hint in one.get("hints", ())}
    assert kinds >= {"tally", "likest", "two-apart", "within-two-edits", "only-group", "stranding"}
    outcomes = {(one["keeps"], len(one["groupings"]) == 1, one["fair"]) for one in expected}
    assert outcomes >= {(False, False, False), (True, False, False), (True, True, False)}


def vetted(document):
    """The puzzle, once Python has found it valid and fair, and its grade and hints true."""
    puzzle = square.Puzzle.from_dict(document)
    report = square.check(puzzle)
    assert report.valid
    assert report.fair
    assert (report.strictest, report.grade.difficulty) == (puzzle.rules, puzzle.difficulty)
    assert tuple(step.group for step in report.grade.steps) == puzzle.board.groups
    assert shows_rule(puzzle.board.groups, puzzle.rules)
    assert puzzle.difficulty == "easy" or not gives_away(puzzle.board.groups)
    assert puzzle.extra_words or document["play"]["hints"] == hints_of(puzzle)
    return puzzle


def words_of(puzzle):
    return {*puzzle.board.hidden, *puzzle.board.clues}


def test_dealt_squares_of_every_kind_meet_the_standard_of_the_days():
    kinds = [{"size": size, **rule} for size in (3, 4, 5) for rule in CLUE_RULES]
    banned = frozenset(edited("mare", "any_index"))
    dealt = in_node("deal", [{"rules": kind, "count": 2} for kind in kinds], banned=banned)
    for kind, documents in zip(kinds, dealt, strict=True):
        asked, puzzles = Rules(**kind), list(map(vetted, documents))
        assert len({frozenset(puzzle.board.hidden) for puzzle in puzzles}) == 2
        for puzzle in puzzles:
            rules = puzzle.rules
            assert (rules.size, rules.edits) == (asked.size, asked.edits)
            assert rules.any_index == asked.any_index
            assert rules.size == 3 or is_for_practice(puzzle.board.hidden)
            assert words_of(puzzle) <= KNOWN.keys()
            assert not words_of(puzzle) & (unsuitable_in(WORDS) | clumsy_in(WORDS) | banned)


def test_both_makers_give_the_same_board_for_the_same_wish_and_dice():
    wishes = [{"size": size, "rule": rule} for size in (3, 4, 5) for rule in CLUE_RULES[1:]]
    wishes += [{"size": 4, "rule": rule} for rule in ({}, *MIXTURES)]
    wishes += [{"difficulty": one} for one in ("easy", "medium", "hard")]
    wishes += [{"size": 3, "require": ["sam"]}, {"require": ["kate"]}, {"size": 5}]
    wishes += [{"around": ["cake"], "require": ["love"]}]
    wishes += [{"secret": one} for one in ("jo", "charlotte", "jacqueline", "well done sam")]
    wishes += [{"secret": "responsibilities"}, {"secret": "noah", "rule": {"add_drop": True}}]
    maker, own, orders = Maker(WORDS), [], []
    for seed, order in enumerate(wishes):
        ladder = plain_ladder(Rules(size=order.get("size", 4), **order.get("rule", {})))
        wish = Wish(
            ladder=ladder[:1] if "rule" in order else ladder,
            asked=ladder[0] if "rule" in order else None,
            steering=square.Steering(
                around=order.get("around", ()), require=order.get("require", ())
            ),
            difficulty=order.get("difficulty"),
            may_count=order.get("difficulty") == "easy",
        )
        own.append(wish := with_secret(wish, order["secret"]) if "secret" in order else wish)
        ladder, asked = [one.to_dict() for one in wish.ladder], wish.asked and wish.asked.to_dict()
        orders.append(order | {"seed": seed, "ladder": ladder, "asked": asked})
    for order, wish, document in zip(orders, own, in_node("make", orders), strict=True):
        made = next(maker.puzzles(wish, lambda: Variety(()), Dice(order["seed"]), TimeLimit()))
        puzzle = vetted(document)
        assert (puzzle.board, puzzle.secret) == (made.board, made.secret), order


def test_a_dealt_square_is_as_hard_as_was_asked():
    wanted = ["easy", "medium", "hard"]
    rules = {"size": 4, "add_drop": True}
    dealt = in_node("deal", [{"rules": rules, "difficulty": one, "count": 1} for one in wanted])
    assert [vetted(document).difficulty for [document] in dealt] == wanted


@pytest.mark.parametrize("letters", ["абвгдежзи", "𐐨𐐩𐐪𐐫𐐬𐐭𐐮𐐯𐐰"])
def test_a_list_in_any_script_is_dealt_from_until_it_runs_out(letters):
    rows = ["cat bat cut can", "bun gun bin but", "gig cig gag gin"]
    table = str.maketrans("abcgintu", letters[:8])
    words = WordList.from_words(" ".join(rows).translate(table).split())
    orders = [{"rules": {"size": 3}, "count": count} for count in (1, 9)]
    [document], refusal = in_node("deal", orders, words)
    assert square.check(square.Puzzle.from_dict(document), words=words).fair
    assert "no new square" in refusal


def test_a_square_is_made_around_a_word_or_a_name():
    orders = [
        {"word": "Kate", "role": "hidden"},
        {"word": "cake", "role": "clue", "rule": {"transpose": True}},
        {"word": "Cat", "role": "clue"},
        {"word": "HEART", "size": 5},
        {"word": "ship", "children": True},
    ]
    puzzles = [vetted(found["document"]) for found in in_node("around", orders)]
    for order, puzzle in zip(orders, puzzles, strict=True):
        word = order["word"].lower()
        assert word in words_of(puzzle)
        assert puzzle.extra_words == (word,) * (word not in WORDS)
        assert words_of(puzzle) - {word} <= pleasant_in(WORDS)
    kate, cake, *_, ship = puzzles
    assert "kate" in kate.board.hidden
    assert "cake" in cake.board.clues
    assert cake.rules.transpose
    assert [puzzle.board.size for puzzle in puzzles] == [4, 4, 3, 5, 4]
    assert not words_of(ship) & unsuitable_in(WORDS.for_audience(children=True))


def test_a_word_that_cannot_stand_on_the_board_is_its_secret():
    given = ["Alexander", "Jo", "Cat", "Zara", "heart", "well done Sam"]
    orders = [{"word": word, "children": True} for word in given]
    orders += [{"word": "cake", "role": "secret"}, {"word": "cake", "size": 5}]
    for order, found in zip(orders, in_node("around", orders), strict=True):
        puzzle, word = vetted(found["document"]), order["word"].lower()
        assert (puzzle.secret.word, puzzle.board.size) == (word, order.get("size", 4))
        assert None not in puzzle.secret.clues
        assert not puzzle.rules.edits
        assert words_of(puzzle) <= pleasant_in(WORDS) - {*word.split()}


def test_a_word_with_no_square_is_told_why():
    orders = [{"word": word} for word in ("happy birthday Charlotte", "Ζωή", "r2d2")]
    long, greek, digits, role = in_node("around", [*orders, {"word": "Olivia", "role": "hidden"}])
    assert long["refusal"].startswith("HAPPY BIRTHDAY CHARLOTTE has 22 letters")
    assert greek["refusal"].startswith("No square turned up that spells")
    assert digits["refusal"].startswith("R2D2")
    assert role["refusal"].startswith("OLIVIA cannot stand on this board")
    assert role["instead"] == {"role": "secret"}


def test_a_square_is_read_however_it_is_typed_or_saved():
    rows = [" ".join((group.hidden, *group.clues)) for group in SQUARE.board.groups]
    texts = [
        BOARD,
        "\n".join(rows),
        " ".join(rows),
        "\n".join(" ".join(rows).split()),
        "My first square\r\n\r\n" + "\r\n".join(f"{n}. {row}." for n, row in enumerate(rows, 1)),
        ", ".join(SQUARE.layout).upper(),
        "\n".join("\t".join(row) for row in SQUARE.rows),
        "\ufeffsep=;\n" + square.export(SQUARE, "csv").replace(",", ";"),
        "note,clue 1,clue 2,clue 3,clue 4,Hidden word\n"
        + "".join(f'"nice, or not",{",".join(g.clues)},{g.hidden}\n' for g in SQUARE.board.groups),
        *(square.export(SQUARE, name) for name in ("csv", "text", "json", "connections")),
    ]
    *reports, both = in_node("check", [{"text": text} for text in [*texts, texts[-4] * 2]])
    for [report] in [*reports, both[:1], both[1:]]:
        assert set(vetted(report["document"]).board.groups) == set(SQUARE.board.groups)


SLIPS = [
    (BOARD.replace("bile", "bull").replace("pale", "pile"), "PILE and BULL each change two"),
    (BOARD.replace("bile", "milk"), "MILK differs from BALE in 3 letters"),
    (BOARD.replace("bile", "bible"), "BIBLE is not BALE with one letter added or dropped"),
    (BOARD.replace("bile", "pale"), "repeats PALE"),
    (BOARD.replace("bile", ""), "BALE needs 4 clues, and has 3"),
    ("bale: pale bile base ball", "needs 4 groups, and this one has 1"),
    ("balloon: balloons", "BALLOON has 7"),
    (BOARD.replace("feel", "feels"), "BALE has 4 letters and FEELS has 5"),
    ("cat: bat hat cut\nmat: fat pat rat\ndog: log dig dot", "There is a second answer"),
    ("can: pan cam cat\noar: far mar oak\noft: aft opt off", "could find a second answer"),
    ("hidden,clue1,clue2,clue3", "That is 0 words."),
    ("pale bile", "That is 2 words."),
    ("one two six ten red sky ivy ask elm", "do not split into groups"),
]


def test_each_slip_is_named():
    answers = in_node("check", [{"text": text} for text, _ in SLIPS])
    for answer, (_, wanted) in zip(answers, SLIPS, strict=True):
        assert wanted in (answer if isinstance(answer, str) else " ".join(answer[0]["faults"]))
        assert isinstance(answer, str) or "document" not in answer[0]
