"""Solving, checking and hints on real words."""

import pickle
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from letterloom import InputError, LimitError, box
from letterloom.box import Box
from letterloom.words import WordList

BOARD = "AIE-RTK-MUL-BOH"
ALPHABET = "AB-CD-EF-GH-IJ-KL-MN-OP-QR-ST-UV-WX-YZ"


def test_the_three_orders():
    assert str(box.solve(BOARD).best) == "KILOMETER-RHUBARB"
    assert box.solve(BOARD, best="words").best.letters == 12
    assert [(len(s.words), s.letters) for s in box.tradeoff("RME-WCL-KGT-IPA")][-1] == (4, 12)


def test_filters():
    assert "rhubarb" not in box.solve(BOARD, ban=["RHUBARB"]).best.words
    assert "mother" in box.solve(BOARD, include=["mother"]).best.words
    assert box.solve(BOARD, played=["mother"]).best.words[0] == "mother"
    assert box.solve(BOARD, allow=["kilometerhuba"]).best.words == ("kilometerhuba",)
    assert max(box.solve(BOARD, max_level=20).best.levels) <= 20
    assert box.solve(BOARD, max_words=1).best is None
    assert box.solve(BOARD, played="kilometer rhubarb").best.letters == 15
    with pytest.raises(box.IllegalMoveError, match="same side"):
        box.solve(BOARD, played=["boa"])
    with pytest.raises(InputError, match="banned"):
        box.solve(BOARD, ban=["mother"], include=["mother"])


def test_filters_given_as_iterators_serve_every_box():
    for role in ("played", "ban", "allow", "include"):
        word = {"ban": "kilometer", "allow": "kilometerhuba"}.get(role, "mother")
        expected = box.solve(BOARD, **{role: [word]})
        assert expected != box.solve(BOARD)
        assert list(box.solve_all([BOARD] * 2, **{role: iter([word])})) == [expected] * 2


def test_no_solution_names_the_letters_that_no_word_has():
    answer = box.solve("AIE-RTK-MUL-BOЖ")
    assert (answer.solutions, answer.proven, answer.unreachable) == ((), True, "ж")


def test_blocked_words_are_counted_but_not_suggested():
    board = "S-H-I-T"
    assert "shit" not in [s.words[0] for s in box.solutions(board, 1)]
    assert "shit" in [s.words[0] for s in box.solutions(board, 1, allow_blocked=True)]
    assert box.count(board, 1).count > len(list(box.solutions(board, 1)))
    assert box.check(board, ["shit"]).solution
    assert box.solve(board, words=WordList.from_words(["shit"])).best


@pytest.mark.parametrize(
    ("chain", "rule", "where", "said"),
    [
        ("mother read", "same-side", (1, 2), "E and A are on the same side"),
        ("mother tomb", "wrong-start", (1, 0), "must start with R"),
        ("mop", "off-box", (0, 2), "P is not on the box"),
        ("hull", "same-side", (0, 2), "U and L"),
        ("hatt", "same-side", (0, 3), "T cannot follow itself"),
        ("at", "too-short", (0, 0), "3 letters"),
        ("mothek", "not-a-word", (0, 0), "not in the word list"),
        ("kilometer rhubarb bat", "already-solved", (2, 0), "solved before BAT"),
    ],
)
def test_check_names_the_first_broken_rule(chain, rule, where, said):
    verdict = box.check(BOARD, chain)
    assert (verdict.fault.rule, (verdict.fault.word, verdict.fault.letter)) == (rule, where)
    assert said in verdict.message


def test_check_of_legal_chains():
    assert box.check(BOARD, ["kilometer"]).unused == "aubh"
    assert (
        "with familiar words. With rarer words, the best is 2 words and 12"
        in box.check(BOARD, "kilometer rhubarb").message
    )
    assert "the best there is" in box.check(BOARD, "auklet thrombi").message


def test_check_holds_a_chain_to_the_filters():
    chain = ["kilometer", "rhubarb"]
    assert "without MOTHER" in box.check(BOARD, chain, include=["mother"]).message
    assert "RHUBARB is banned" in box.check(BOARD, chain, ban=["rhubarb"]).message
    assert "rarer than level 20" in box.check(BOARD, chain, max_level=20).message


def test_a_required_word_keeps_its_level():
    assert box.solve(BOARD, include=["rhubarb"]).best.levels == (35, 35)


def test_an_unfinished_tracing_can_go_on_to_a_required_word():
    board, words = Box.parse("G-FF-C", repeats=True), WordList.from_words(["gcfcf", "fcg"])
    answer = box.solve(board, words=words, played=["gcfcf"], include=["fcg"])
    assert str(answer.best) == "GCFCF-FCG-GCFCF"


def test_hints_give_away_a_step_at_a_time():
    assert [hint.text for hint in box.hints(BOARD)] == [
        "It can be done in 2 words.",
        "K_______R(9), R_____B(7)",
        "KIL_____R, RHU___B",
        "KILOMETER, RHU___B",
        "KILOMETER, RHUBARB",
    ]
    assert box.hints(BOARD, played=["kilometer"])[0].text == "It can be done in 1 more word."
    assert box.hints(BOARD, max_words=1) == []


def test_other_alphabets():
    greek = WordList.from_words(["ΛΟΓΟΣ", "σοφία"])
    answer = box.solve("ΛΓΦ-ΟΊ-ΣΑ", words=greek)
    assert answer.best.words == ("λογος", "σοφία")
    assert box.check("ΛΓΦ-ΟΊ-ςΑ", "λογοσ σοφία", words=greek).solution == answer.best
    german = WordList.from_words(["straße"])
    assert str(box.solve("SRß-TAE", words=german).box) == "SRß-TAE"
    assert str(box.solve("SR-TA-ß-E", words=german).best) == "STRAßE"


def test_no_time_at_all():
    assert not box.solve(ALPHABET, time_limit=0).proven
    assert not box.count(ALPHABET, 4, time_limit=0).complete
    with pytest.raises(LimitError):
        list(box.solutions(ALPHABET, 4, time_limit=0))


def test_little_memory_changes_no_answer():
    board = "DOC-RPZ-ABT-SWE-MNL-IGY"
    cramped = box.solve(board, best="letters", memory_limit=1, max_level=50)
    assert cramped == box.solve(board, best="letters", max_level=50)
    assert cramped.proven
    assert not box.count(board, 6, memory_limit=1).complete


def test_too_many_tracings_are_never_passed_off_as_a_proof():
    crowded = Box.parse("-".join(["ANEST"] * 12), repeats=True)
    words = WordList.from_words(["antennas", "sent", "tenants", "sensate", "estates"])
    assert not box.count(crowded, 1, words=words).complete
    assert not box.solve(crowded, words=words, max_words=1, time_limit=None).proven


def test_many_threads_share_a_list():
    boards = [BOARD, "RME-WCL-KGT-IPA", "LME-IUF-WCB-OAS", "XOY-TWS-APV-KRI"] * 8
    words = WordList.builtin().up_to(70)
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda board: box.solve(board, words=words), boards))
    assert together == [box.solve(board, words=words) for board in boards]
    assert together == list(box.solve_all(boards, words=words))


def test_threads_that_build_a_new_sieve_at_once_lose_no_word():
    """Blocks are built outside the GIL, from a list's twelfth search on."""
    words = WordList.builtin()
    expected, gate = box.playable_words(BOARD), threading.Barrier(4)

    def search(fresh):
        gate.wait()
        return box.playable_words(BOARD, words=fresh)

    with ThreadPoolExecutor(4) as pool:
        for _ in range(10):
            fresh = pickle.loads(pickle.dumps(words))
            for _ in range(11):
                box.playable_words("AB-CD", words=fresh)
            assert list(pool.map(search, [fresh] * 4)) == [expected] * 4


@pytest.mark.parametrize("arrow", ["→", " -> ", " => ", " ➡️ ", "⇒"])
def test_a_chain_may_be_joined_by_arrows(arrow):
    assert box.check(BOARD, f"KILOMETER{arrow}RHUBARB").solution.words == ("kilometer", "rhubarb")


def test_a_solution_is_compared_with_the_best_in_familiar_words_first():
    verdict = box.check(BOARD, "built theorem make")
    assert max(verdict.familiar.best.levels) <= 35 < max(verdict.by_words.best.levels)
    assert "in familiar words is 2 words and 15 letters. With rarer words" in verdict.message


def test_hints_avoid_unsuitable_words_which_still_count():
    board, words = "OE-RT-G-Y", WordList.from_words(["orgy", "yet", "toy", "yore", "erg"])
    assert box.solve(board, words=words).best.words == ("orgy", "yet")
    assert box.check(board, "orgy yet", words=words).solution
    assert box.hints(board, words=words)[-1].text == "TOY, YORE, ERG"
    assert box.hints(board, words=words, allow_blocked=True)[-1].text == "ORGY, YET"
    asked_for = box.Puzzle(box=box.Box.parse(board), solution=["orgy", "yet"])
    assert box.hints(asked_for, words=words)[-1].text == "ORGY, YET"
