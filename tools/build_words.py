"""Build the built-in word lists from Debian's packages and the labels in `tools/words/`.

Run `apt-get install scowl wordnet-base` and `pip install wordfreq` first.
"""

import gzip
import re
import shutil
import unicodedata
from collections.abc import Container, Iterable, Iterator
from pathlib import Path

from wordfreq import get_frequency_dict, zipf_frequency

SCOWL = Path("/usr/share/dict/scowl")
SCOWL_NOTICES = Path("/usr/share/doc/scowl/copyright")
WORDNET = Path("/usr/share/wordnet")
LABELS = Path(__file__).parent / "words"
TARGET = Path(__file__).parents[1] / "src/letterloom/words/data"
EVERYDAY, RAREST = 35, 80
ENDINGS = ("s", "es", "ed", "ing", "er", "est")
# Spellings that an American puzzle may refuse do not count as familiar unless they are labelled so.
LOWEST_LEVELS = {"english": 0, "american": 0, "variant_1": 70, "variant_2": 70, "british": 70}
IF_UNWRITTEN = {40: 55, 50: 55, 70: 75}
SPELLING_RULES = [
    ("ou", "o"), ("([iy])s", r"\1z"), ("[ao]e", "e"), ("ll", "l"), ("enc", "ens"), ("ogue", "og"),
    ("re(?=s?$)", "er"), ("(?<=[btv])r(?=ed|ing)", "er"), ("grey", "gray"), ("scep", "skep"),
]  # fmt: skip

Levels = dict[str, int]


def scowl_words(path: Path) -> list[str]:
    text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
    plain = "".join(c for c in text if not unicodedata.combining(c))
    return re.findall(r"^[a-z]{2,}$", plain, re.MULTILINE)


def read_scowl() -> Levels:
    levels: Levels = {}
    for spelling, lowest in LOWEST_LEVELS.items():
        for path in SCOWL.glob(f"{spelling}-words.*"):
            level = max(int(path.suffix[1:]), lowest)
            if level > RAREST:
                continue
            for word in scowl_words(path):
                levels[word] = min(level, levels.get(word, level))
    return levels


def by_use(scowl: Levels) -> Levels:
    """Words that nobody writes become rarer, and those of 80 that somebody does less so."""
    lists = (path for kind in ("upper", "proper-names") for path in SCOWL.glob(f"*-{kind}.[1-8]*"))
    names = {name for path in lists for name in path.read_text(encoding="utf-8").lower().split()}
    written = get_frequency_dict("en", "large")
    unwritten = {word: IF_UNWRITTEN.get(level, level) for word, level in scowl.items()}
    in_use = {word: scowl[word] for word in scowl.keys() & written.keys()}
    less_rare = (word for word, level in in_use.items() if level == RAREST and word not in names)
    return unwritten | in_use | dict.fromkeys(less_rare, 75)


def label_words(name: str | Path) -> list[str]:
    return re.sub(r"#.*", "", (LABELS / name).read_text()).split()


def marked(*kinds: str) -> list[str]:
    return [word for kind in kinds for word in label_words(TARGET / f"{kind}-en.txt")]


def read_labelled_levels(name: str) -> Levels:
    """A number in the file gives the level of the words that follow it."""
    levels: Levels = {}
    for entry in label_words(name):
        if entry.isdigit():
            level = int(entry)
        elif levels.setdefault(entry, level) != level:
            raise SystemExit(f"{name} gives {entry} two levels")
    return levels


def corrected(scowl: Levels) -> Levels:
    added, changed = read_labelled_levels("added.txt"), read_labelled_levels("levels.txt")
    if misplaced := (added.keys() & scowl.keys()) | (changed.keys() - scowl.keys()):
        raise SystemExit(f"move between added.txt and levels.txt: {' '.join(sorted(misplaced))}")
    return by_use(scowl) | changed | added


def first_fields(*names: str) -> set[str]:
    """The words that head the lines of some WordNet files."""
    lines = (line for name in names for line in (WORDNET / name).read_text().splitlines())
    return {line.partition(" ")[0] for line in lines}


def stems(word: str, ending: str) -> Iterator[str]:
    """What the word would be without the ending, by each of the spelling rules."""
    stem = word.removesuffix(ending)
    if stem == word or len(stem) < 2:
        return
    if ending != "es" or stem.endswith(("s", "x", "z", "ch", "sh", "o")):
        yield stem
    if ending != "s":
        yield stem + "e"
        if stem[-1] == stem[-2] or stem.endswith("ck"):
            yield stem[:-1]
        if stem.endswith("i"):
            yield stem[:-1] + "y"


def has_stem(word: str, endings: Iterable[str], among: Container[str]) -> bool:
    return any(stem in among for ending in endings for stem in stems(word, ending))


def find_inflected(levels: Levels) -> set[str]:
    """Plurals, verb forms and comparatives, less the words that only look like them."""
    adjectives = first_fields("index.adj")
    headwords = first_fields("index.noun", "index.verb")
    irregular = first_fields("noun.exc", "verb.exc", "adj.exc") - headwords
    superlatives = {word for word in levels if has_stem(word, ["est"], adjectives)}

    def is_inflected(word: str) -> bool:
        return (
            word in irregular
            or word in superlatives
            or (word.endswith("er") and word[:-1] + "st" in superlatives and word not in headwords)
            or (word.endswith("men") and word[:-2] + "an" in levels and word not in headwords)
            or (not word.endswith("ss") and has_stem(word, ["s", "es", "ed", "ing"], levels))
        )

    return set(filter(is_inflected, levels)) - set(label_words("uninflected.txt"))


def with_inflections(base: set[str], candidates: Iterable[str], levels: Levels) -> set[str]:
    """The words, and those of the candidates that are a form of one and are often enough written.

    PINED is of PINE and not of PIN, so where two stems would do, the one with E decides.
    """

    def follows(word: str) -> bool:
        found = [stem for end in ENDINGS for stem in stems(word, end) if levels.get(stem, 99) <= 50]
        least = 2 if word.endswith("s") else 2.5
        stem = max(found, key=lambda stem: (stem.endswith("e"), -levels[stem]), default="")
        return stem in base and zipf_frequency(word, "en") >= least

    return base | set(filter(follows, candidates))


def spelled(*kinds: str) -> set[str]:
    paths = (path for kind in kinds for path in SCOWL.glob(f"{kind}-words.[1-8]*"))
    return {word for path in paths for word in scowl_words(path)}


def skeleton(word: str) -> str:
    """What is left of a word without the ways in which the two spellings differ."""
    for pattern, plain in SPELLING_RULES:
        word = re.sub(pattern, plain, word)
    return word


def spelling_pairs(levels: Levels) -> list[str]:
    """Each American spelling and its British twin, with a dash for one that has none."""
    labelled = label_words("spellings.txt")
    pairs = {tuple(entry.split("/")) for entry in labelled if "/" in entry}
    both = spelled("english") | {word for entry in labelled for word in entry.split("/")}
    american, british = spelled("american"), spelled("british")
    only_american = (american | spelled("british_z")) - british - both
    only_british = (british | spelled("british_variant_1") - spelled("variant_1")) - american - both
    rarest_first = sorted(only_american & levels.keys(), key=lambda word: (-levels[word], word))
    twins = {skeleton(word): word for word in rarest_first}
    for word in only_british & levels.keys():
        pairs.add((twins.get(skeleton(word), "-") if word in british else "-", word))
    pairs |= {(word, "-") for word in {*rarest_first} - {twin for twin, _ in pairs}}
    return [" ".join(pair) for pair in pairs]


def write(name: str, lines: Iterable[str]) -> None:
    text = "".join(f"{line}\n" for line in sorted(lines))
    (TARGET / name).write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    scowl = read_scowl()
    english = corrected(scowl)
    inflected = find_inflected(english)
    write("scowl.txt.gz", (f"{word} {level}" for word, level in scowl.items()))
    write("english.txt.gz", (f"{word} {level}" for word, level in english.items()))
    write("inflected-en.txt.gz", inflected)
    rarer = [word for word in inflected if EVERYDAY < english[word] <= 55]
    everyday = with_inflections(set(label_words("everyday.txt")), rarer, english)
    write("edition-3.txt.gz", (f"{word} {EVERYDAY}" for word in everyday))
    write("spellings-en.txt.gz", spelling_pairs(english))
    forms = {word for word in inflected if english[word] <= EVERYDAY} | (everyday & inflected)
    children = with_inflections(set(label_words("children.txt")), forms, english)
    children -= {*label_words("not-for-children.txt"), *marked("grim", "unsuitable", "clumsy")}
    write("children-en.txt.gz", children)
    shutil.copyfile(SCOWL_NOTICES, TARGET / "SCOWL-NOTICES.txt")
    print(f"{len(english):,} words, {len(english) - len(scowl):,} added to SCOWL's")
    print(f"{len(read_labelled_levels('levels.txt')):,} levels corrected")
    print(f"{len(everyday):,} more are everyday in edition 3")
    print(f"{len(children):,} are for children")
    print(f"{len(inflected):,} inflected")
