"""Word lists as they come all give the same words."""

import gzip
import json
import unicodedata

import pytest

from letterloom import InputError
from letterloom._base import limits
from letterloom.words import WordList

LINES = "apple banana cherry damson elder fig grape hazel kiwi lemon mango olive pear plum "
LINES = LINES.replace(" ", "\n")
WORDS = LINES.split()


def each(pattern, start=""):
    return start + "".join(pattern.format(w, W=w.upper(), n=7 * len(w)) + "\n" for w in WORDS)


LAYOUTS = {
    "clean": LINES,
    "12dicts": "".join(f"{word}{'%!+^& '[n % 6]}\n" for n, word in enumerate(WORDS)),
    "title and CRLF": each("{W}\r", "TWL06 Scrabble Word List\r\n\r\n"),
    "one-word title": each("{W}", "Fruit\n\n"),
    "six lines of title": "My Word List\nthanks\nThis list is free to use.\nSee the site for more\n"
    "http://example.org/words\nhelp@example.org\n\n" + LINES,
    "junk": "11_November\na-ok(p)\n3d\n" + LINES + "Paris\nNATO\n",
    "names and possessives": "Aaron\nAaron's\napple's\n" + LINES + "plum’s\n",
    "capitalised": LINES.title(),
    "old Mac line ends": LINES.replace("\n", "\r"),
    "comments, blanks and repeats": "# a list\n" + each("  {0} # ripe\n\n\t{0}\u00a0"),
    "several a line": "Some fruit, 2024\napple banana cherry damson\nelder fig grape hazel\n"
    "kiwi lemon mango\nolive pear plum\n",
    "a name among several a line": "apple Paris banana cherry damson elder fig grape\n"
    "hazel kiwi lemon mango olive pear plum\n",
    "a lower-case title over several a line": "my fruit\n\napple banana cherry damson\n"
    "elder fig grape hazel\nkiwi lemon mango\nolive pear plum\n",
    "capitals, several a line": " ".join(WORDS[:7]).upper()
    + "\nHAZEL KIWI LEMON MANGO OLIVE PEAR\nPLUM",
    "phrases after the first word": LINES.replace("\n", "\nice cream\nhot dog\n", 1),
    "stray quotation marks": each('{0}\ta "big one').replace('fig\ta "big', 'fig\t"a big'),
    "one line": ", ".join(WORDS),
    "CSV": each('"{0}",{n}', "Word,Frequency\n"),
    "CSV with a title": each("{n},{0},noun", "Exported list,,\n,,\nid,word,kind\n"),
    "CSV in another language": each("{0};{n},5", "sep=;\nFrucht;Anzahl\n"),
    "TSV": each("{0}\t{n}"),
    "counts after a space": each("{0} {n}"),
    "crossword": each("{W};50"),
    "definitions": each("{W} a kind of fruit [n -S]"),
    "definitions after a colon": each("{0}: tasty, sweet thing"),
    "definitions after a tab": each("{0}\ttasty thing"),
    "bullets": each("- {0}"),
    "JSON": json.dumps(WORDS),
    "JSON in a fence, under a comment": f"```json\n// fruit\n{json.dumps(WORDS, indent=1)}\n```",
    "full-width letters and ligatures": LINES.replace("apple", "ａｐｐｌｅ").replace("fi", "ﬁ"),
    "colour codes": each("\x1b[31m{0}\x1b[0m"),
    "JSON object": json.dumps(dict.fromkeys(WORDS, 1)),
    "UTF-8 with a BOM": LINES.encode("utf-8-sig"),
    "UTF-16": LINES.encode("utf-16"),
    "UTF-16 with no BOM": LINES.encode("utf-16-be"),
    "gzip": gzip.compress(LINES.encode()),
}


@pytest.fixture
def read(tmp_path):
    def read(content, name="list.txt", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return WordList.from_file(tmp_path / name, **options)

    return read


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(read, layout):
    assert list(read(LAYOUTS[layout])) == WORDS


def test_a_heading_is_told_from_the_word_word(read):
    assert list(read("word\npear\nfig\nplum\n", "list.csv")) == ["fig", "pear", "plum"]
    assert "word" in read("word\npear\nfig\nplum\n")


def test_a_heading_among_rows_of_words_is_a_word(read):
    assert len(read("cat,dog,word,emu\nfox,gnu,hen,owl")) == 8


def test_no_part_of_a_phrase_and_no_column_of_numbers_goes_unmentioned(read):
    places = read("San Diego, Paris, New York, Rome")
    assert (list(places), places.report.left_out) == (["paris", "rome"], {"with spaces": 2})
    assert "ignored the numbers" in read("word,score\ncat,5\ndog,9\nemu,2").report.notes[0]


def test_what_was_left_out_is_reported(read):
    assert read(LAYOUTS["names and possessives"]).report.left_out == {
        "with apostrophes": 3,
        "with capitals": 1,
    }


def test_german_nouns(read):
    assert list(read("Straße\ngehen\n")) == ["gehen"]
    assert list(read("Straße\ngehen\n", keep_capitals=True)) == ["gehen", "straße"]


def test_accents(read):
    text = "año\nano\ncafé\n"
    for form in (text, unicodedata.normalize("NFD", text), text.encode("cp1252")):
        assert list(read(form)) == ["ano", "año", "café"]
    assert list(read(text, fold_accents=True)) == ["ano", "cafe"]


@pytest.mark.parametrize(
    "text",
    [
        'word,count\nrare,2\nusual,"1,200"\nmiddling,999\n',
        "word;frequency\nrare;0,5\nusual;1.200,0\nmiddling;999,5\n",
        "rank,word\n3,rare\n1,usual\n2,middling\n",
        "middling,2\nrare,3\nusual,1\n",
        "My words\n\nusual;1\nmiddling;2\nrare;3\nTotal;6\n",
        '{"usual": 1, "middling": 2, "rare": 3}',
        "usual,3\nmiddling,2\nrare,1\n",
        "rare\t2\nusual\t1200\nmiddling\t999\n",
        "rare\t−7.5\nusual\t−1.25\nmiddling\t−4\n",
        "rare;-7,5\nusual;-1,25\nmiddling;-4\n",
        "word,lg\nrare,-7\nusual,-1\nmiddling,-4\n",
    ],
)
def test_a_frequency_column_gives_familiarity(read, text):
    words = read(text)
    assert words.level("usual") < words.level("middling") < words.level("rare")


@pytest.mark.parametrize("order", [list, sorted, lambda rows: rows[::2] + rows[1::2]])
@pytest.mark.parametrize(
    ("meaning", "number_of"),
    [("rank", lambda n: n), ("rank", lambda n: 7 * n + n % 5), ("frequency", lambda n: 10**6 // n)],
)
def test_ranks_are_told_from_frequencies_without_a_heading(read, order, meaning, number_of):
    by_use = sorted(WordList.builtin().up_to(10).of_length(5), key=lambda word: word[::-1])
    rows = [f"{word},{number_of(n)}\n" for n, word in enumerate(by_use, 1)]
    words = read("".join(order(rows)))
    assert words.level(by_use[0]) < words.level(by_use[20]) < words.level(by_use[-1])
    assert meaning in words.report.notes[0]


def test_half_a_hunspell_dictionary_is_refused_but_not_a_stray_slash(read):
    stems = "14\n\tA comment\n" + each("{0}/ASG\tpo:noun")
    for half in stems, each("{0}/1,22,{n}"), each("SFX S 0 {0} .", "SFX S Y 14\n"):
        with pytest.raises(InputError, match=r"has its \.aff file beside it"):
            read(half)
    assert read("cat\nand/or\ndog\nemu\nC++\n").report.to_dict() == {
        "layout": "one word a line",
        "left_out": {"with digits or punctuation": 2},
        "assumed_encoding": "",
        "notes": [],
    }


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("kočka řeka město pes", "windows-1250"),
        ("gęś książka śnieg źródło ząb mąka", "iso-8859-2"),
        ("слово дело тело мело", "windows-1251"),
        (
            "ağaç ışık kapı şeker çalışmak değişiklik öğretmen arkadaş yağmur başlangıç",
            "windows-1254",
        ),
        ("café naïve cat déjà façade crème", "windows-1252"),
    ],
)
def test_a_code_page_is_detected_and_reported_unless_it_was_named(read, text, encoding):
    data = text.replace(" ", "\n").encode(encoding)
    guessed, named = read(data), read(data, encoding=encoding)
    assert list(guessed) == list(named) == sorted(text.split())
    assert (guessed.report.assumed_encoding, named.report.assumed_encoding) == (encoding, "")


@pytest.mark.parametrize(
    ("encoding", "message"),
    [
        ("utf-8", "not in utf-8; .* try another encoding"),
        ("klingon", "not an enc"),
        ("hex", "not an"),
    ],
)
def test_a_wrong_encoding_is_refused(read, encoding, message):
    with pytest.raises(InputError, match=message):
        read("kočka".encode("cp1250"), encoding=encoding)


def test_other_lists_borrow_the_built_in_levels(read):
    words = read("APPLE;1\nZZYZXQ;99\nDAMSON;50\n")
    assert [words.level(word) for word in words] == [*map(WordList.builtin().level, words)]
    assert words.level("apple") < words.level("damson") < words.level("zzyzxq") == 100


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no words"),
        ("123\n456\n", "only 2 with digits"),
        ("<!DOCTYPE html><p>Not found</p>", "web page"),
        (b"PK\x03\x04 sheet", "Office file"),
        (bytes(range(256)) * 9, "UTF-8"),
        ("слово\nдело\nтело\nмело".encode()[:-1], "save it as UTF-8"),
        (gzip.compress(LINES.encode())[:-9], "cut-off gzip"),
        ('["apple", "pe', "cut off"),
        ("[[1, 2]]", "not a list of words"),
        ("cat dog for emu", "several words or a definition"),
        (each("{0} zesty thing"), "several words or a definition"),
        ("cat the dog\nbird with fish\nfrog for toad\nhen cow pig", "several words or a def"),
        ("San Diego\nNew York\nParis", "several words or one phrase"),
        ("San Diego", "several words or one phrase"),
        ("cat gato\ndog perro\nhen gallina", "several words or one phrase"),
        ("english,spanish\ncat,gato\ndog,perro\nhen,gallina", "several columns of words"),
        ("word;palabra\ncat;gato\ndog;perro", "several columns of words"),
        ("\n".join(chr(0x4E00 + n) * 2 for n in range(300)), "300 different letters"),
    ],
    ids=range(18),
)
def test_a_list_that_cannot_be_read_names_the_cause(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


def test_limits(read, monkeypatch):
    assert read("fig\n" + "a" * 65).report.left_out == {"longer than 64 letters": 1}
    monkeypatch.setattr(limits, "LIST_BYTES", 1 << 20)
    for content in (b"a\n" * (1 << 20), gzip.compress(b"a\n" * (1 << 20))):
        with pytest.raises(InputError, match="limit of 1 MB"):
            read(content)
    monkeypatch.setattr(limits, "LIST_WORDS", 3)
    with pytest.raises(InputError, match="up to 3 words"):
        read(LINES + "zzz\n")
