"""What holds for everything that is public, in both games alike."""

import copy
import dataclasses
import inspect
import json
import pickle
import typing
from dataclasses import replace
from datetime import date
from functools import cached_property
from importlib import import_module

import pytest

from letterloom import InputError, box, daily, square, survey
from letterloom.words import Audience, WordList

PACKAGES = ["", ".words", ".box", ".square", ".daily", ".survey", ".web"]
BOARD = "AIE-RTK-MUL-BOH"
GROUPS = (
    "bale pale bile base ball feel reel fuel fell fees pins fins pans pies pint "
    "rust bust rest runt ruse"
)
BOX = box.Puzzle(box=box.Box.parse(BOARD), solution=["kilometer", "rhubarb"], title="👩‍👧 ```")
SQUARE = dataclasses.replace(square.Puzzle.parse(GROUPS), title=BOX.title)


def public(package):
    module = import_module(f"letterloom{package}")
    return [getattr(module, name) for name in module.__all__]


def is_value(kind):
    return inspect.isclass(kind) and dataclasses.is_dataclass(kind)


def parts(value):
    """The value and all that is inside it."""
    yield value
    if dataclasses.is_dataclass(value):
        value = [
            getattr(value, field.name)
            for field in dataclasses.fields(value)
            if field.name[0] != "_"
        ]
    for inner in value if isinstance(value, list | tuple) else ():
        yield from parts(inner)


@pytest.fixture(scope="module")
def values(tmp_path_factory):
    """One of each public kind of value."""
    path = tmp_path_factory.mktemp("list") / "list"
    path.write_text("fig\nPear\nplum\n")
    plain = next(square.generate(square.Rules(unbalanced=4), seed=0))
    census = survey.run(survey.BoxSurvey(sample=5), workers=1)
    best = square.find(top=1)
    count = square.count(steering=square.Steering(level=35))
    results = [
        *(box.check(BOARD, chain) for chain in (BOX.solution, ["boa"])),
        *(box.count(BOARD, 2), box.hints(BOARD), box.rate(BOARD), box.make(BOX.solution)),
        *(SQUARE, square.solve(SQUARE), square.check(plain), SQUARE.board.changes("pale")),
        square.check(square.Puzzle.parse(GROUPS.replace("bile base", "tale sale"))),  # has a run
        *(square.Steering(ban=["pale"]), square.Secret("pi", ("pale", "bile"))),
        *(box.review(BOARD, BOX.solution), box.explain(BOARD)),
        *(census, census.shares, survey.SquareCensus(rules=SQUARE.rules, count=count, best=best)),
        survey.run(survey.ExactSurvey(alphabet="abet", shape="2x2"), workers=1),
        survey.run(survey.HardestSurvey(shape="2x2", searches=1), workers=1),
        daily.publish(path.with_name("site"), days=1),
        daily.proof(path.with_name("site"), days=1),
        daily.Theme(first=date.min, last=date.max),
        Audience(),
        daily.Day(date=date.min, box=BOX, square=SQUARE),
        WordList.from_file(path).report,
    ]
    found = {type(part): part for part in parts(results) if is_value(type(part))}
    assert set(found) == {kind for name in PACKAGES for kind in public(name) if is_value(kind)}
    return list(found.values())


@pytest.mark.parametrize("package", PACKAGES)
def test_every_annotation_can_be_evaluated(package):
    things = [thing for thing in public(package) if callable(thing)]
    for kind in filter(inspect.isclass, things.copy()):
        for name, member in inspect.getmembers(kind):
            if isinstance(member, property | cached_property):
                member = getattr(member, "fget", None) or member.func
            if inspect.isroutine(member) and (name == "__init__" or not name.startswith("_")):
                things.append(member)
    ours = [one for one in things if "letterloom" in (getattr(one, "__module__", "") or "")]
    hints = [typing.get_type_hints(thing) for thing in ours]
    assert any(hints)


def test_values_are_frozen(values):
    for value in values:
        for field in dataclasses.fields(value):
            with pytest.raises(dataclasses.FrozenInstanceError):
                setattr(value, field.name, None)
            with pytest.raises(dataclasses.FrozenInstanceError):
                delattr(value, field.name)
        assert {value} == {copy.deepcopy(value), pickle.loads(pickle.dumps(value))}


def test_values_can_be_subclassed(values):
    for value in values:
        fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
        mine = type("Mine", (type(value),), {})(**fields)
        assert mine == dataclasses.replace(mine)
        assert dataclasses.asdict(mine) == dataclasses.asdict(value)


def test_a_subclass_may_add_fields_and_is_what_its_constructors_make():
    @dataclasses.dataclass(frozen=True, kw_only=True)
    class Dated(box.Puzzle):
        day: str = "Monday"

    @dataclasses.dataclass(frozen=True, kw_only=True)
    class Priced(box.Hint):
        price: int = 1

    dated = replace(Dated.from_dict(BOX.to_dict()), day="Friday")
    assert (dated.day, dated.box, box.solve(dated).proven) == ("Friday", BOX.box, True)
    assert dataclasses.astuple(Priced(kind="word", text="x")) == ("word", "x", 1)
    for kind, text in ((box.Box, BOARD), (box.Shape, "4x3"), (square.Puzzle, GROUPS)):
        mine = type("Mine", (kind,), {})
        assert type(mine.parse(text)) is mine
    assert type("Mine", (square.Rules,), {})().is_perfect


def test_every_result_is_plain_json(values):
    for value in values:
        if not isinstance(value, box.Box | box.Shape | square.Steering | Audience):  # questions
            assert json.loads(json.dumps(value.to_dict())) == value.to_dict(), value


@pytest.mark.parametrize(
    ("line", "result"),
    [
        (f"box solve {BOARD} --top 1", lambda: box.solve(BOARD)),
        (f"box solve {BOARD} --top 1 --explain", lambda: box.explain(BOARD)),
        (f"box check {BOARD} kilometer", lambda: box.check(BOARD, "kilometer")),
        (f"box rate {BOARD}", lambda: box.rate(BOARD)),
        (f"square check {GROUPS}", lambda: square.check(SQUARE)),
        (f"square solve {GROUPS}", lambda: square.solve(SQUARE)),
    ],
)
def test_the_command_prints_what_to_dict_gives(cli, line, result):
    assert json.loads(cli(f"{line} --json").out).items() >= result().to_dict().items()


@pytest.mark.parametrize("puzzle", [BOX, SQUARE], ids=["box", "square"])
def test_puzzles_are_saved_and_read_alike(puzzle, tmp_path):
    for name in ("puzzle.json", "puzzle"):
        puzzle.save(tmp_path / name)
        assert type(puzzle).from_file(tmp_path / name) == puzzle
    for name, start in (("p.pdf", b"%PDF"), ("p.PNG", b"\x89PNG"), ("p.svg", b"<svg")):
        puzzle.save(tmp_path / name)
        assert (tmp_path / name).read_bytes().startswith(start)
    assert (tmp_path / "p.pdf").read_bytes() == puzzle.to_pdf()
    assert "```</text>" in (tmp_path / "p.svg").read_text(encoding="utf-8")


def test_a_file_of_several_squares_is_not_one_puzzle(tmp_path):
    square.save([SQUARE, SQUARE], tmp_path / "two.json")
    with pytest.raises(InputError, match="holds 2 puzzles"):
        square.Puzzle.from_file(tmp_path / "two.json")


def test_a_square_is_taken_under_its_own_rules():
    puzzle = next(square.generate(square.Rules(two_changes=True), seed=0))
    assert not square.check(puzzle.board).valid
    assert not square.check(puzzle, square.Rules()).valid
    for function in (square.check, square.grade, square.hint):
        assert function(puzzle) == function(puzzle.board, puzzle.rules)
    assert square.solve(puzzle) == square.solve(puzzle.layout, puzzle.rules)
    assert square.solve(puzzle).groupings


def test_the_other_games_puzzle_is_refused_by_name():
    with pytest.raises(InputError, match="is not a box"):
        box.solve(SQUARE)
    with pytest.raises(InputError, match="is not a board"):
        square.hint(BOX)
