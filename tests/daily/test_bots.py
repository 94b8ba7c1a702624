"""What a bot or a newsletter needs from Python."""

import json
from datetime import date

import pytest

from letterloom import box, daily, square
from letterloom.words import WordList

DAY = date(2099, 3, 9)
BOX = box.Puzzle(box=box.Box.parse("AIE-RTK-MUL-BOH"), solution=("kilometer", "rhubarb"))


@pytest.fixture
def publish(tmp_path, monkeypatch):
    monkeypatch.setattr("letterloom.daily._publishing.run.write_pages", lambda *_: {})

    def published(**options):
        daily.publish(tmp_path / "site", **{"start": DAY, "days": 1, "seed": 0} | options)
        return daily.puzzles_of(DAY, site=tmp_path / "site")

    return published


def restored(game, **options):
    return type(game).from_dict(json.loads(json.dumps(game.to_dict())), **options)


def last_hint(game):
    return [game.hint() for _ in range(9)][-1].lower().split(", ")


def test_a_word_that_the_site_bans_counts_but_is_never_hinted(publish):
    plain = box.Game(BOX)
    plain.play("mother")
    word = next(word for word in last_hint(plain) if word not in BOX.solution)
    day = publish(games="box", set=[(DAY, BOX)], ban=[word, "moist"])
    game = box.Game(day.box)
    game.play("mother")
    assert word not in last_hint(restored(game)) + last_hint(game)
    assert game.to_dict()["origin"]["banned"] == [word]
    game.play(last_hint(plain))
    assert game.is_won


def test_a_game_has_the_sites_list_and_wording(publish, tmp_path):
    words = WordList.from_words({"kilometer": 35, "rhubarb": 35, "kilomet": 10}, language="nl")
    own = tmp_path / "nl.ftl"
    own.write_text("locale = nl\nbox-title = De Doos\n", encoding="utf-8")
    daily.publish(tmp_path / "site", start=DAY, days=1, games="box")
    day = publish(set=[(DAY, BOX)], words=words, messages=own)
    assert list(day.words) == list(words)
    for game in (box.Game(day.box), restored(box.Game(day.box), words=day.words)):
        with pytest.raises(box.IllegalMoveError):
            game.play("mother")
        game.play("kilomet")
        assert game.share_text().startswith("letterloom · De Doos · 9 maart 2099\n")


def test_share_text_has_the_date_and_the_link(publish):
    day = publish(title="Breakfast", address="https://example.org/games")
    for name, game in [("box", box.Game(day.box)), ("square", square.Game(day.square))]:
        heading, *_, link = restored(game).share_text().split("\n")
        assert heading == f"Breakfast · The {name.title()} · 9 March 2099"
        assert link == f"https://example.org/games/#{name}/2099-03-09"


def test_a_picture_of_a_game_shows_what_is_found_and_keeps_what_is_to_be_named():
    puzzle = next(square.generate(seed=0))
    game, group = square.Game(puzzle), puzzle.board.groups[1]
    game.guess(group.clues)
    svg, shown = game.draw().to_svg(), f">{group.hidden.upper()}<"
    assert " · ".join(group.clues).upper() in svg
    assert [clue for clue in puzzle.layout if f">{clue.upper()}<" in svg] == list(game.unsolved)
    assert shown not in svg
    game.skip()
    assert shown in game.draw().to_svg()
    started = box.Game(BOX)
    started.play("mother")
    assert started.draw().to_svg() == box.draw(BOX, ["mother"]).to_svg()


@pytest.mark.parametrize("game", [box, square])
def test_a_run_without_a_seed_is_new_and_tells_the_seed_that_repeats_it(game):
    run = game.generate()
    assert run.seed != game.generate().seed
    assert next(run) == next(game.generate(seed=run.seed))
