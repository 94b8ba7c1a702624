import json
from pathlib import Path

import pytest
from reference.square_samples import PERFECT

from letterloom.square import Puzzle, save

CLUES = " ".join(sorted(PERFECT.clues))
BOARD = " ".join(f"'{group}'" for group in PERFECT.groups)
AMBIGUOUS = "crop mark birk mire mink frap flag mane frog crag bank clog flop clap bine bare"


def test_count(cli):
    assert cli("square count --level 35").out == "85 boards (85 unique) from 51 hidden sets\n"
    run = cli("square count --words - --json", stdin="\n".join(PERFECT.hidden + PERFECT.clues))
    assert json.loads(run.out).items() >= {"hidden_sets": 1, "boards": 1, "complete": True}.items()


def test_a_partial_count_exits_3(cli):
    run = cli("square count --unbalanced 4 --time-limit 0.002 --json")
    assert (run.status, json.loads(run.out)["complete"]) == (3, False)
    assert "partial" in run.err


def test_find(cli):
    Path("common.txt").write_text("\n".join(PERFECT.clues[:7]))
    run = cli("square find --around bale,feel pins --require rust --common common.txt --json")
    [board] = json.loads(run.out)["boards"]
    assert board["common"] == 7
    assert {group["hidden"] for group in board["groups"]} == set(PERFECT.hidden)
    assert "No other hidden set" in cli("square find --level 20 --any-index").out


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        ("--level 20", 1, "(proven none). You could raise --level"),
        ("--time-limit 0", 3, "(none found). You could raise --time-limit"),
        ("--around body brat", 1, "share B at index 1"),
    ],
)
def test_find_says_why_there_is_no_board(cli, options, status, message):
    run = cli(f"square find {options} --json")
    assert (run.status, json.loads(run.out)["boards"]) == (status, [])
    assert message in run.err


def test_solve_reads_arguments_files_and_standard_input(cli):
    save(Puzzle(PERFECT), "puzzle.csv")
    runs = [
        cli(f"square solve {CLUES} --json"),
        cli(f"square solve {CLUES.replace(' ', '/')} --json"),
        cli("square solve --json", stdin=CLUES),
        cli("square solve - --json", stdin=CLUES.encode("utf-16")),
        cli("square solve puzzle.csv --json"),
        cli("square solve --puzzle puzzle.csv --json"),
    ]
    assert [json.loads(run.out)["groupings"] for run in runs] == [[PERFECT.to_dict()["groups"]]] * 6


def test_solve_reports_ambiguity_and_suggests_a_variant(cli):
    assert "not unique" in cli(f"square solve {AMBIGUOUS}").out
    unlisted = cli("square check zaq xaq zxq zax jvk wvk jwk jvw qqj vqj qvj qqv")
    assert "not judged: the word list lacks a hidden word" in unlisted.out
    run = cli(f"square solve {CLUES.replace('ball', 'tale')}")
    assert (run.status, run.out) == (1, "No grouping. There is one with --any-index.\n")


def test_a_hint_reveals_one_step(cli):
    def revealed(options):
        out = cli(f"square solve {CLUES} {options}").out
        return sum(word.upper() in out for word in PERFECT.hidden)

    assert [revealed(o) for o in ("--hint", "--hint --hint", "--explain")] == [1, 2, 4]
    assert len(json.loads(cli(f"square solve {CLUES} --hint --json").out)["steps"]) == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"solve {CLUES[5:]}", "16 clues, not 15"),
        (f"solve {CLUES}s", "RUSES (5)"),
        (f"solve {CLUES[5:]} ruse", "repeat RUSE"),
        (f"solve {CLUES} --size 5", "leave out --size 5"),
        ("solve missing.json", "cannot read missing.json"),
        ("solve", "no clues"),
        (f"check {BOARD} --number 2", "holds 1 puzzle"),
        (f"check {BOARD.replace('FELL, ', '')}", "these 19 words are not"),
        ("count --unbalanced 5", "from 0 to 4"),
        ("find --require bale --ban bale", "both wanted and banned"),
        ("generate --out puzzle.doc", "end it in .json"),
        ("generate --count 2 --format svg", "one puzzle"),
        ("play -", "needed for your guesses"),
    ],
)
def test_bad_input_gets_one_line(cli, line, cause):
    run = cli(f"square {line}")
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err


def test_check(cli):
    run = cli(f"square check {BOARD} --json")
    report = json.loads(run.out)
    assert (run.status, report["valid"], report["unique"], report["fair"]) == (0, True, True, True)
    loose = BOARD.replace("BALL", "TALE")
    run = cli(f"square check {loose}")
    assert run.status == 1
    assert "needs --any-index --unbalanced 2" in run.out
    assert cli(f"square check {loose} --any-index --unbalanced 2").status == 0
    assert "NO: 6 groupings" in cli(f"square check {AMBIGUOUS}").out


def test_check_reports_giveaways_and_runs(cli):
    assert (
        "Counting gives away     nothing\nRuns                    none"
        in cli(f"square check {BOARD}").out
    )
    board = "cat: at bat hat\ndog: do dig log\npen: pin open pet"
    shown = cli("square check --add-drop", stdin=board).out
    assert "at index 1: BAT and HAT" in shown
    assert "A at index 2: BAT and HAT" in shown


def test_generate_says_when_a_board_that_is_not_easy_must_give_a_group_away(cli):
    def told(options):
        return "has a giveaway or a run" in cli(f"square generate --seed 3 {options}").err

    assert told("--unbalanced 1 --difficulty medium")
    assert not told("--unbalanced 1")
    assert not told("--difficulty medium")


def test_a_square_says_when_the_words_beside_a_name_are_unchecked(cli):
    Path("words.txt").write_text("\n".join(PERFECT.hidden + PERFECT.clues))
    line = "square generate --require bale --level 100 --words words.txt --language"
    runs = [cli(f"{line} {language}") for language in ("nl", "it")]
    assert [(run.status, "have not been checked" in run.err) for run in runs] == [(0, True)] * 2
    assert "checked" not in cli("square generate --require bale").err


def test_generate_export_and_check_fit_together(cli):
    assert (
        cli("square generate --seed 4 --count 3 --any-index --title Mine --out a.json").status == 0
    )
    assert cli("square check a.json --number 3").status == 0
    assert cli("square export a.json --out b.pdf --out c.svg").status == 0
    assert sorted(map(str, Path().iterdir()))[1:] == ["b.pdf", "c-1.svg", "c-2.svg", "c-3.svg"]
    assert "Mine" in Path("c-2.svg").read_text(encoding="utf-8")
    pasted = cli("square export a.json --number 2").out
    assert cli("square solve", stdin=pasted).out == cli("square solve a.json --number 2").out != ""


def test_generate_names_its_seed_and_keeps_what_it_made_when_the_pool_runs_out(cli):
    run = cli("square generate --level 20 --any-index --count 5 --json")
    assert (run.status, len(json.loads(run.out)["puzzles"])) == (1, 2)
    assert "the pool ran out after 2" in run.err
    seed = run.err.split()[3]
    assert (
        cli(f"square generate --level 20 --any-index --count 5 --json --seed {seed}").out == run.out
    )


def test_add_drop_is_solved_checked_and_played_with_a_clue_that_starts_another(cli):
    board = "cat: at cart bat\nhen: he then pen\npin: in pine pit"
    clues = " ".join(sorted(Puzzle.parse(board).layout))
    assert "--add-drop" in cli(f"square solve {clues}").err
    assert "HEN:" in cli(f"square solve {clues} --add-drop").out
    assert "needs --size 3 --add-drop" in cli("square check --add-drop", stdin=board).out
    save(Puzzle.parse(board.replace("then", "hens").replace("bat", "hat")), "puzzle.json")
    assert "the start of" not in cli("square play puzzle.json", stdin="he hens pen\n").out
    assert cli("square count --add-drop").status == 2


def test_generate_says_which_variant_it_chose(cli):
    run = cli("square generate --size 3 --level 10 --seed 1 --json")
    assert run.err.endswith(f" {Puzzle.parse(run.out).rules.flags}\n")


def test_play_to_a_win(cli):
    save(Puzzle(PERFECT, title="\x1b[2J"), "puzzle.json")
    moves = ["hint", "shuffle", "", "b", "pale bile base reel", "reel pale bile base", "onyx"]
    moves += ["pal, bil, bas, bal", *(" ".join(group.clues) for group in PERFECT.groups[1:])]
    run = cli("square play puzzle.json", stdin="\n".join(moves))
    assert run.status == 0
    for reply in ("most like", "B is the", "One away", "costs nothing", "ONYX", "You solved it"):
        assert reply in run.out
    assert "2 mistakes left" not in run.out
    assert "\x1b" not in run.out


def test_play_asks_for_each_hidden_word_before_it_shows_it(cli):
    save(Puzzle(PERFECT), "puzzle.json")
    bale, feel, pins, rust = (" ".join(group.clues) for group in PERFECT.groups)
    moves = [bale, "bake", "Bale", feel, "", pins, rust, "pins", "quit"]
    run = cli("square play puzzle.json", stdin="\n".join(moves))
    asked, told = run.out.split("Yes, they all come from BALE.")
    assert ("BAKE is not a listed word that fits" in asked, "BALE" in asked) == (True, False)
    assert "RUST" not in told.partition("You solved it")[0]
    assert (run.status, "Solved. Named 2 of 4 hidden words." in told) == (0, True)


def test_play_takes_a_whole_clue_that_starts_another(cli):
    rows = "cart car care card carp\nwarm arm swarm worm warp\nmind mid minds wind mend\n"
    Path("puzzle.txt").write_text(rows + "rust rut trust must rest")
    assert "Right!" in cli("square play puzzle.txt", stdin="car care card carp").out


def test_play_warns_of_decoys_and_names_one(cli):
    rows = "rack back lack rock race\ntank sank tack talk tang\npins fins pans pies pint\n"
    Path("puzzle.txt").write_text(rows + "rust bust rest runt ruse")
    rules, _, reply = cli("square play puzzle.txt", stdin="tack back rock race").out.partition(">")
    assert "Beware of decoys" in " ".join(rules.split())
    told = "but then the others cannot all be grouped. One away. 3 mistakes left"
    assert told in " ".join(reply.split())


def test_play_to_a_loss(cli):
    save(Puzzle(PERFECT), "puzzle.json")
    guesses = "\n".join(f"pale bile reel {clue}" for clue in PERFECT.groups[3].clues)
    run = cli("square play puzzle.json", stdin=guesses + "\nhint")
    assert (run.status, run.out.count("Not a group"), "The answer" in run.out) == (1, 4, True)
    assert cli("square play --seed 1", stdin="quit").status == 1
