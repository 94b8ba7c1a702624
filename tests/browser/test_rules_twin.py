"""The browser's rule checker agrees with Python's, on cases that Python makes up."""

import json
import random

from letterloom.box import Box, Puzzle, Shape
from letterloom.box._model.chains import follow
from letterloom.daily import play_document
from letterloom.words import normalize

SHAPES = ["4x3", "2x2", "3x1", "2+3+4", "cube-edges", "cube-faces:1", "square-corners", "5x4"]
ALPHABETS = ["abcdefghijklmnopqrstuvwx", "abc", "abcdef", "σοφαιβγ", "aäoöuüßs", "𐐨𐐩𐐪ab"]

FOLLOW = """async (cases) => {
    const { readBox } = await import("./source/games/box/puzzle.js");
    const { follow, route } = await import("./source/games/box/rules.js");
    const { normalize } = await import("./source/shared/text.js");
    return JSON.stringify(JSON.parse(cases).map(({ document, chain, known }) => {
        const isKnown = (word) => known.map(normalize).includes(word);
        const progress = follow(readBox(document).box, chain.map(normalize), isKnown);
        const { rule, word, letter, message } = progress.fault ?? {};
        const fault = progress.fault && [rule, word, letter, message];
        return { fault, route: route(progress), tracings: progress.tracings.length };
    }));
}"""


def random_box(chance):
    shape, alphabet = Shape.parse(chance.choice(SHAPES)), chance.choice(ALPHABETS)
    if len(alphabet) >= shape.spots:
        letters = chance.sample(alphabet, shape.spots)
    elif shape.spots > 12:
        return random_box(chance)
    else:
        letters = chance.choices(alphabet, k=shape.spots)
    return Box(letters="".join(letters), shape=shape, min_length=chance.choice([2, 3, 3, 4]))


def random_chain(box, chance):
    """A walk over the box, with a slip now and then."""
    sides, spot, chain = box.shape.sides_of, 0, []
    for _ in range(chance.randint(1, 7)):
        word = box.letters[spot]
        for _ in range(chance.choice([1, 3, 3, 4, 5, 6, 7])):
            spot = chance.choice([s for s, own in enumerate(sides) if not {*own} & {*sides[spot]}])
            word += box.letters[spot]
        if chance.random() < 0.2:
            place = chance.randrange(len(word))
            word = word[:place] + chance.choice(box.letters + "zz") + word[place + 1 :]
        chain.append(normalize(word))
    return chain


def expected(box, chain, known):
    progress = follow(box, chain, known)
    fault = progress.fault
    return {
        "fault": fault and [fault.rule, fault.word, fault.letter, fault.message],
        "route": list(progress.route),
        "tracings": len(progress.tracings),
    }


def in_the_browser(player, cases):
    payload = [
        {"document": play_document(Puzzle(box=box)), "chain": chain, "known": known}
        for box, chain, known in cases
    ]
    return json.loads(player.with_sources().page.evaluate(FOLLOW, json.dumps(payload)))


def test_both_find_the_same_fault_and_the_same_route(visit, served):
    chance, cases = random.Random(1), []
    for box in (random_box(chance) for _ in range(1500)):
        chain = random_chain(box, chance)
        cases.append((box, chain, [word for word in chain if chance.random() < 0.95]))
    answers = [expected(*case) for case in cases]
    assert in_the_browser(visit(served), cases) == answers
    rules = {answer["fault"] and answer["fault"][0] for answer in answers}
    assert rules == {
        None, "off-box", "wrong-start", "same-side", "too-short", "not-a-word", "already-solved",
    }  # fmt: skip


def test_both_keep_the_same_tracings_when_there_are_too_many(visit, served):
    box = Box.parse("-".join(["abcdabcd"] * 8), repeats=True)
    case = (box, ["abcda"], ["abcda"])
    assert not follow(*case).is_exhaustive
    assert in_the_browser(visit(served), [case]) == [expected(*case)]
