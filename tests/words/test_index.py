"""The index agrees with a dictionary, and its cache can come to no harm."""

import pickle
import random
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from letterloom._base import cache
from letterloom.words import UNKNOWN, WordList, is_blocked, normalize
from letterloom.words._kernel import quick_checksum

spellings = st.text("abcéßжσω", min_size=1, max_size=5).map(normalize)
levels = st.dictionaries(spellings, st.integers(1, 100))


@given(levels, levels)
def test_the_index_is_a_sorted_dictionary(mine, other):
    words, other_words = WordList.from_words(mine), WordList.from_words(other)
    ordered = sorted(mine, key=lambda word: word.replace("ς", "σ"))
    assert list(words) == list(pickle.loads(pickle.dumps(words))) == ordered
    for word in {*mine, *other}:
        assert (word in words, words.level(word)) == (word in mine, mine.get(word, UNKNOWN))
    assert words.of_length(3) == {word: mine[word] for word in mine if len(word) == 3}
    assert list(words.up_to(50)) == [word for word in ordered if mine[word] <= 50]
    borrowed = words._index.levels_in(other_words._index, UNKNOWN)
    assert list(borrowed) == [other.get(word, UNKNOWN) for word in ordered]
    assert (words.fingerprint == other_words.fingerprint) == (mine == other)


def test_the_built_in_list():
    words = WordList.builtin()
    assert [words.level(word) for word in ("house", "colour", "cafe")] == [10, 70, 20]


def test_the_blocklist_takes_whole_words():
    assert all(map(is_blocked, ["Coon", "fucking", "gyp", "squaws"]))
    assert not any(map(is_blocked, ["raccoon", "scunthorpe", "shiitake", "grape", "niggle"]))


@pytest.fixture
def cached(tmp_path, monkeypatch):
    """A list, and the file that its index was cached in."""
    WordList.builtin()
    monkeypatch.setenv("LETTERLOOM_CACHE", str(tmp_path / "cache"))
    (tmp_path / "list").write_text("fig\npear\nplum\n")
    WordList.from_file(tmp_path / "list")
    [index] = (tmp_path / "cache" / "lists").iterdir()
    return tmp_path / "list", index


def test_the_cache_is_used_and_follows_the_content(cached):
    path, index = cached
    written = index.stat().st_ino
    assert list(WordList.from_file(path)) == ["fig", "pear", "plum"]
    assert index.stat().st_ino == written
    path.write_text("fig\npear\nplug\n")
    assert "plug" in WordList.from_file(path)


def test_a_damaged_cache_is_rebuilt(cached):
    path, index = cached
    whole = index.read_bytes()
    for place in range(len(whole)):
        for damaged in (
            whole[:place],
            whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :],
        ):
            index.write_bytes(damaged)
            assert list(WordList.from_file(path)) == ["fig", "pear", "plum"]
            assert index.read_bytes() == whole


def test_a_forged_cache_cannot_crash_the_kernels(cached):
    from letterloom import box

    path, index = cached
    whole = bytes(cache.load("lists", index.name, quick_checksum))
    rng, survived = random.Random(0), 0
    for _ in range(300):
        forged = bytearray(whole)
        forged[rng.randrange(len(forged))] = rng.randrange(256)
        cache.store("lists", index.name, bytes(forged), quick_checksum)
        words = WordList.from_file(path)
        survived += box.solve("PA-LE-UR-M", words=words).proven and len(list(words)) == len(words)
    assert survived == 300


def test_an_unwritable_cache_is_no_error(cached, monkeypatch):
    path, _ = cached
    monkeypatch.setenv("LETTERLOOM_CACHE", str(path / "below a file"))
    assert len(WordList.from_file(path)) == 3


def test_processes_may_start_together_on_an_empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LETTERLOOM_CACHE", str(tmp_path))
    command = [sys.executable, "-m", "letterloom", "box", "solve", "AIE-RTK-MUL-BOH"]
    runs = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(4)]
    assert all("RHUBARB" in run.communicate()[0] for run in runs)
    assert len(list((tmp_path / "lists").iterdir())) == 1
