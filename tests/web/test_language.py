from fastapi.testclient import TestClient

from letterloom.web import create_app
from letterloom.words import WordList


def test_a_board_is_read_in_the_language_of_the_servers_list():
    app = create_app(words=WordList.from_words(["ışık", "kitap", "para"], language="tr"))
    with TestClient(app, base_url="http://127.0.0.1:8000/api/v1/") as api:
        answer = api.post("box/solve", json={"board": "KR-Aİ-PŞ-IT", "played": ["IŞIK"]}).json()
    assert answer["solutions"][0]["words"] == ["ışık", "kitap", "para"]
