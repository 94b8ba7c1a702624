"""An error is a cause and remedies, which Python, the command and the routes each word."""

import ast
import pickle
import re
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

import letterloom
from letterloom import InputError, box
from letterloom.web import create_app

SOURCE = Path(letterloom.__file__).parent
TWICE = "AIE-RTK-MUL-BOA"


def test_python_gets_the_parts_and_its_own_words():
    with pytest.raises(InputError) as raised:
        box.Box.parse(TWICE)
    for error in (raised.value, pickle.loads(pickle.dumps(raised.value))):
        assert error.cause == "A is written more than once"
        assert [(remedy.action, remedy.options) for remedy in error.remedies] == [
            ("do", {}),
            ("set", {"repeats": True}),
            ("set", {"joined": True}),
        ]
        assert "; check the letters, add repeats=True (each copy is a spot) or" in str(error)


def test_a_refusal_to_make_a_box_keeps_its_reason_and_remedies_as_text():
    with pytest.raises(box.NoBoxError) as raised:
        box.make(["happy", "birthday"])
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.reason, error.remedies) == (error.cause, ("add repeats=True", "drop HAPPY"))


def test_the_command_names_its_flags(cli):
    assert "add --repeats (each copy is a spot)" in cli(f"box solve {TWICE}").err
    assert "add --repeats" in cli("box solve --batch -", TWICE).out
    assert "raise --level" in cli("box generate --level 1").err
    assert "--letters or --range" in cli("survey boxes").err


def test_a_route_names_its_keys_and_no_others():
    with TestClient(create_app(), base_url="http://127.0.0.1/api/v1/") as api:
        refusal = api.post("box/make", json={"words": ["happy", "birthday"]}).json()
        assert refusal["remedies"] == [
            {"text": 'add "repeats": true', "action": "set", "options": {"repeats": True}},
            {"text": "drop HAPPY", "action": "do", "options": {}},
        ]
        assert refusal["error"] == f'{refusal["cause"]}; add "repeats": true, or drop HAPPY'
        refusal = api.post("box/generate", json={"level": 1}).json()
        assert [remedy["options"] for remedy in refusal["remedies"]] == [{"level": None}]
        perfect = {"around": ["body", "brat"], "rules": {}}
        refusal = api.post("square/generate", json=perfect).json()
        assert refusal["remedies"][0]["options"] == {"shared_letters": True}


def test_a_remedy_that_a_front_end_cannot_follow_is_left_out():
    with pytest.raises(InputError) as raised:
        box.Box.parse(TWICE)
    worded = raised.value.worded(lambda option, _: "Joined" if option == "joined" else "")
    assert worded.endswith("check the letters, or add Joined (one spot on several sides)")


def test_only_the_command_names_flags():
    naming = {
        path.relative_to(SOURCE).as_posix()
        for path in SOURCE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and re.search(r"(^|[ (])--[a-z-]++(?!:)", str(node.value))
    }
    # `Rules.flags` is the one public name whose job that is.
    assert {name for name in naming if not name.startswith("cli/")} == {"square/_model/rules.py"}
