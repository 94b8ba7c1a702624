import json
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import httpx2
import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from letterloom import box, daily, square
from letterloom._base import wall_clock
from letterloom.web import create_app
from letterloom.words import WordList

BOARD = {"board": "AIE-RTK-MUL-BOH"}
SQUARE = """bale: pale bile base ball
feel: reel fuel fell fees
pins: fins pans pies pint
rust: bust rest runt ruse"""


def answer(api, route, **body):
    response = api.post(route, json=body)
    assert response.status_code == 200, response.text
    return response.json()


def test_solve_gives_what_the_library_does(api):
    filters = {"played": ["milk"], "ban": ["kilometer"], "best": "letters", "top": 3}
    expected = box.solve(BOARD["board"], **filters).solutions
    found = answer(api, "box/solve", **BOARD, **filters)
    assert found["solutions"] == [solution.to_dict() for solution in expected]
    assert found["proven"]


def test_a_puzzles_own_dictionary_is_used_whether_it_comes_as_text_or_as_json(api):
    data = {"sides": ["AIE", "RTK", "MUL", "BOH"], "dictionary": ["KILOMETER", "RUB", "BAH"]}
    for puzzle in (data, json.dumps(data), answer(api, "box/read", puzzle=data)["puzzle"]):
        [solution] = answer(api, "box/solve", puzzle=puzzle)["solutions"]
        assert solution["words"] == ["kilometer", "rub", "bah"]


def test_no_solution_is_an_answer(api):
    found = answer(api, "box/solve", board="BCD-FGH-JKL-QXZ")
    assert (found["solutions"], found["proven"]) == ([], True)
    assert answer(api, "box/hints", board="BCD-FGH-JKL-QXZ") == {"hints": []}


def test_check_names_the_fault_or_the_unused_letters(api):
    fault = answer(api, "box/check", **BOARD, played=["meat"])["fault"]
    assert (fault["rule"], fault["word"], fault["letter"]) == ("same-side", 0, 2)
    assert answer(api, "box/check", **BOARD, played=["kilometer"])["unused"] == list("aubh")
    assert answer(api, "box/check", **BOARD, played=["kilometer", "rhubarb"])["solved"]


def test_make_and_generate_follow_their_seeds(api):
    made = answer(api, "box/make", words=["zorvath", "hulk"], seed=3, title="Z")["puzzle"]
    assert box.Puzzle.from_dict(made) == box.make(["zorvath", "hulk"], seed=3, title="Z").puzzle
    ordered = answer(api, "box/generate", shape="3x3", seed="tea")["puzzle"]
    assert box.Puzzle.from_dict(ordered) == next(box.generate(shape="3x3", seed="tea"))


@pytest.mark.parametrize("route", ["box/generate", "square/generate"])
def test_without_a_seed_a_puzzle_is_new_and_tells_its_own(api, route):
    made = answer(api, route)
    assert answer(api, route)["seed"] != made["seed"]
    assert answer(api, route, seed=made["seed"]) == made


def test_puzzles_are_made_for_an_audience(api):
    audience = {"children": True, "spelling": "british"}
    words = WordList.builtin().for_audience(**audience)
    made = answer(api, "box/make", words=["hulk"], **audience)["puzzle"]
    assert box.Puzzle.from_dict(made) == box.make(["hulk"], words=words).puzzle
    ordered = answer(api, "box/generate", **audience, seed=0)["puzzle"]
    assert box.Puzzle.from_dict(ordered) == next(box.generate(words=words, seed=0))
    [made] = answer(api, "square/generate", rules={"size": 3}, **audience, seed=0)["puzzles"]
    assert square.Puzzle.from_dict(made) == next(
        square.generate(square.Rules(size=3), words=words, seed=0)
    )


def test_squares_are_solved_checked_and_generated(api):
    [puzzle] = square.parse_puzzles(SQUARE)
    [grouping] = answer(api, "square/solve", clues=list(puzzle.layout))["groupings"]
    assert grouping == puzzle.board.to_dict()["groups"]
    report = answer(api, "square/check", puzzle=SQUARE.replace("bust", "dust"), rules={})
    assert [verdict["rule"] for verdict in report["verdicts"] if not verdict["holds"]] == [
        "balance"
    ]
    [made] = answer(api, "square/generate", seed=4)["puzzles"]
    assert square.Puzzle.from_dict(made) == next(square.generate(seed=4))


def test_a_pool_that_runs_out_gives_what_it_has(api):
    around = next(square.generate(seed=0)).board.hidden
    found = answer(api, "square/generate", around=around, count=5, seed=0)
    assert len(found["puzzles"]) == 1
    assert "ran out" in found["shortfall"]


@pytest.mark.parametrize(
    ("game", "format", "start"),
    [
        *((game, "json", b'{\n  "format"') for game in ("box", "square")),
        *((game, "svg", b"<svg") for game in ("box", "square")),
        *((game, "png", b"\x89PNG") for game in ("box", "square")),
        *((game, "pdf", b"%PDF") for game in ("box", "square")),
        ("square", "csv", b"puzzle,group"),
        ("square", "text", b"# Find 4 groups"),
        ("square", "connections", b"{"),
    ],
)
def test_every_export_is_a_download(api, game, format, start):
    source = BOARD if game == "box" else {"puzzle": SQUARE}
    response = api.post(f"{game}/export", json=source | {"format": format})
    assert response.content.startswith(start)
    assert response.headers["content-disposition"].startswith("attachment")


def test_a_link_opens_here_unless_a_site_is_given(api):
    assert answer(api, "box/share", **BOARD)["link"].startswith("http://127.0.0.1:8000/#play/")
    link = answer(api, "square/share", puzzle=SQUARE, title="T", site="https://example.org/")[
        "link"
    ]
    assert link.startswith("https://example.org/#")
    assert daily.read_link(link).title == "T"


@pytest.mark.parametrize(
    ("route", "body", "status", "message"),
    [
        ("box/solve", {"board": "AIE-RTK-MUL-BO1"}, 400, "is not a letter"),
        ("box/solve", {}, 400, 'give either "board"'),
        ("box/solve", BOARD | {"puzzle": "{}"}, 400, 'give either "board"'),
        ("box/solve", {"puzzle": "{}", "min_length": 4}, 400, '"min_length" does not go with'),
        ("box/solve", BOARD | {"time_limit": 60}, 400, "less than or equal to 10, not 60"),
        ("box/solve", BOARD | {"top": "2"}, 400, '"top": input should be a valid integer, not "2"'),
        ("box/solve", BOARD | {"played": "milk"}, 400, '"played": input should be a valid list'),
        ("box/solve", BOARD | {"best": "short"}, 400, "'familiar', 'words' or 'letters'"),
        ("box/solve", BOARD | {"bann": []}, 400, """no key 'bann'; use "ban\""""),
        ("box/solve", {"format": "letterloom-box", "version": 1}, 400, 'put it under "puzzle"'),
        ("box/solve", {"puzzle": [1]}, 400, '"puzzle": input should be a valid'),
        ("square/solve", {}, 400, '"clues": field required'),
        ("square/solve", {"words": []}, 400, """no key 'words'; use "clues", "rules\""""),
        ("square/solve", {"clues": ["pale"] * 201}, 400, "at most 200 items"),
        ("square/solve", {"clues": "x" * 100_001}, 400, "at most 100000 characters"),
        ("square/solve", {"clues": [["pale"]]}, 400, '"clues": input should be a valid string'),
        ("square/generate", {"any_index": True}, 400, 'put rules inside "rules"'),
        (
            "square/generate",
            {"rules": {"any-index": True}},
            400,
            "no rule 'any-index'; use any_index",
        ),
        ("square/generate", {"rules": {"size": 9}}, 400, "size is from 3 to 6"),
        ("square/generate", {"seed": 1.5}, 400, "a valid integer, not 1.5"),
        ("square/check", {"puzzle": {"format": "letterloom-box"}}, 400, "a box, not a square"),
        ("box/hint", BOARD, 404, "use box/hints"),
        ("box/solve", [], 400, "not a JSON object"),
        ("box/make", {"words": ["happy"]}, 422, "double P"),
        ("square/solve", {"clues": ["pale"] * 15}, 400, "not 15"),
        ("box/nothing", {}, 404, "not found"),
    ],
)
def test_a_refusal_names_its_cause(api, route, body, status, message):
    response = api.post(route, json=body)
    assert response.status_code == status
    assert message in response.json()["error"]


def test_a_wrong_method_is_told_the_right_one(api):
    response = api.get("box/solve")
    assert (response.status_code, response.headers["allow"]) == (405, "POST")
    assert response.json()["error"] == "box/solve does not take GET; send a JSON object by POST"


@pytest.mark.parametrize(
    "content",
    [
        b"{",
        b"\xff\xfe\xfd",
        b"[" * 100_000,
        b'{"board": "\\ud800"}',
        b'{"\\ud800": 1}',
        b'{"puzzle": {"sides": ["\\ud800"]}}',
        b'{"board": "ab-cd", "time_limit": NaN}',
        b'{"top": ' + b"9" * 9000 + b"}",
    ],
    ids=lambda content: repr(content[:24]),
)
def test_malformed_json_is_refused(api, content):
    response = api.post("box/solve", content=content, headers={"content-type": "application/json"})
    assert (response.status_code, response.json()["kind"]) == (400, "bad-input")


def test_text_is_never_taken_for_the_name_of_a_file(api, tmp_path):
    box.Puzzle(box=box.Box.parse(BOARD["board"])).save(tmp_path / "box.json")
    (tmp_path / "square.txt").write_text(SQUARE)
    assert api.post("box/solve", json={"puzzle": f"{tmp_path}/box.json"}).status_code == 400
    assert api.post("square/check", json={"puzzle": f"{tmp_path}/square.txt"}).status_code == 400
    assert api.get("http://127.0.0.1:8000/assets/%2e%2e/_app.py").status_code == 404


def test_the_application_works_under_a_mount_with_a_list_of_its_own():
    outer = FastAPI()
    outer.mount("/games", create_app(words=WordList.from_words(["milk", "kilometer", "rhubarb"])))
    client = TestClient(outer, base_url="http://127.0.0.1/games/")
    assert answer(client, "api/v1/box/share", **BOARD)["link"].startswith(
        "http://127.0.0.1/games/#"
    )
    assert len(answer(client, "api/v1/box/solve", **BOARD, top=9)["solutions"]) == 1
    assert client.get("assets/maker/worker.js").status_code == 200
    assert client.get("days/1999-01-01-box.json").status_code == 404


def test_many_clients_at_once_get_the_answers_that_one_would(served):
    boards = [str(puzzle.box) for puzzle in box.generate(count=6, seed=0)]
    requests = [("POST", "api/v1/box/solve", {"board": board, "top": 3}) for board in boards]
    requests += [("POST", "api/v1/square/check", {"puzzle": SQUARE})]
    requests += [("POST", "api/v1/box/export", BOARD | {"format": "png"})]
    requests += [
        ("GET", f"days/{wall_clock.today()}-{game}.json", None) for game in ("box", "square")
    ]
    with httpx2.Client(base_url=served.address, trust_env=False, timeout=60) as client:

        def send(request):
            method, route, body = request
            return client.request(method, route, json=body).raise_for_status().content

        with ThreadPoolExecutor(16) as pool:
            together = list(pool.map(send, requests * 8))
        assert together == list(map(send, requests)) * 8


@pytest.mark.parametrize(("game", "source"), [("box", BOARD), ("square", {"puzzle": SQUARE})])
def test_an_export_says_what_it_could_not_draw(api, game, source):
    puzzle = answer(api, f"{game}/export", **source) | {"title": "生日 🎂"}
    notes = {
        format: api.post(f"{game}/export", json={"puzzle": puzzle, "format": format}).headers.get(
            "Letterloom-Note", ""
        )
        for format in ("pdf", "png", "svg")
    }
    named = quote("left out '生日', which no font here can draw")
    assert notes == {"pdf": named, "png": named, "svg": ""}
