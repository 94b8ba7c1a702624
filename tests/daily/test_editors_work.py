"""Whatever an editor or a host has done survives a loss, a refusal, a new setting or an upgrade."""

import json
import re
import shutil
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest
from reference.square_samples import PERFECT

from letterloom import box, daily, square
from letterloom._base import wall_clock
from letterloom.words import WordList

PAST, FIRST = date(2024, 1, 1), date(2099, 3, 9)
SECOND, THIRD = FIRST + timedelta(1), FIRST + timedelta(2)
# American, and too hard for children.
BOX = box.Puzzle(box=box.Box.parse("AIE-RTK-MUL-BOH"), solution=("kilometer", "rhubarb"))
SPECIMENS = Path(__file__).parent / "specimens"


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("originals")
    daily.publish(folder / "played", start=PAST, days=2, seed=7)
    daily.publish(folder / "site", start=FIRST, days=2, seed=7)
    return folder


@pytest.fixture(autouse=True)
def sites(cli, originals):
    shutil.copytree(originals, ".", dirs_exist_ok=True)
    BOX.save("box.json")


def contents(pattern="site*/**/*"):
    paths = (path for path in Path().glob(pattern) if path.is_file() and path.name != ".lock")
    return {str(path): path.read_bytes() for path in paths}


def kept(name):
    [path] = Path("site.private/kept").glob(f"*/{name}")
    return path


def box_of(day):
    return daily.puzzles_of(day, site="site").box


def test_giving_lost_settings_again_changes_no_day_that_has_begun(cli):
    cli("publish played --days 2 --sponsor Ada --address https://example.org/")
    before, word = contents("played/days/*"), daily.puzzles_of(PAST, site="played").box.solution[0]
    shutil.rmtree("played.private")
    Path("spooks.txt").write_text("cauldron\nmask\n")
    again = f"--children --ban {word} --theme {PAST} {PAST + timedelta(1)} spooks.txt --force"
    assert cli(f"publish played --days 2 {again}").status == 0
    assert contents("played/days/*") == before
    assert "Ada" in Path("played/index.html").read_text() and Path("played/feed/atom.xml").exists()


@pytest.mark.parametrize("is_released", [False, True])
@pytest.mark.parametrize("again", ["--spelling british", "--seed other", "--edition 2"])
def test_a_set_puzzle_outlives_the_public_folder(cli, again, is_released):
    cli(f"publish site --days {2 + is_released} --spelling british --set {THIRD} box.json")
    shutil.rmtree("site")
    assert cli(f"publish site --start {FIRST} --days 3 {again} --colour blurple").status == 2
    assert cli(f"publish site --start {FIRST} --days 3 {again}").status == 0
    assert box_of(THIRD) == BOX


def test_a_title_a_logo_and_a_stylesheet_outlive_it_too(cli):
    Path("logo.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    Path("own.css").write_text("h1 { color: teal }")
    cli("publish site --days 2 --title Mornings --logo logo.svg --stylesheet own.css")
    before = contents("site/**/*")
    shutil.rmtree("site")
    cli(f"publish site --start {FIRST} --days 2")
    assert contents("site/**/*") == before


def test_a_set_puzzle_stays_through_a_new_audience_and_a_theme(cli):
    cli(f"publish site --set {SECOND} box.json")
    assert f"that you set: the box of {SECOND}." in cli("publish site --spelling british").err
    Path("spooks.txt").write_text("cauldron\nmask\n")
    assert cli(f"publish site --children --theme {FIRST} {SECOND} spooks.txt").status == 0
    assert (box_of(SECOND), "cauldron" in box_of(FIRST).solution) == (BOX, True)
    assert "Changed" not in cli("publish site").out


@pytest.mark.parametrize("change", ["--ban rhubarb", f"--redo {SECOND}"])
def test_a_set_puzzle_that_must_go_is_kept(cli, change):
    cli(f"publish site --set {SECOND} box.json")
    assert f"has the former days/{SECOND}-box.json" in cli(f"publish site {change}").err
    assert box_of(SECOND) != BOX == box.Puzzle.from_file(kept(f"days/{SECOND}-box.json"))


def test_days_of_an_earlier_release_are_not_lost_to_a_new_audience(cli):
    replace(BOX, title="For Ada").save("box.json")
    square.Puzzle(PERFECT).save("square.json")
    cli(f"publish site --set {SECOND} box.json --set {SECOND} square.json")
    shutil.rmtree("site.private/days")
    shutil.rmtree("site.private/kept", ignore_errors=True)
    for path in Path("site/days").iterdir():
        path.write_text(json.dumps(json.loads(path.read_text()) | {"made": None}))
    before = daily.read_puzzles("site")
    assert daily.publish("site", days=2).changes.changed == ()
    changed = daily.publish("site", days=2, children=True).changes.changed
    assert changed and box_of(SECOND).title == "For Ada"
    for day, game in changed:
        [puzzle] = daily.read_puzzles(kept(f"days/{day}-{game}.json"))
        assert puzzle in [replace(one, title="") for one in before]


@pytest.mark.parametrize(
    "options",
    [
        f"--words tiny.txt --redo {SECOND}",
        "--words tiny.txt",
        "--words tiny.txt --days 3 --title Other --ban moist",
        "--messages wide.ftl",
        "--messages deep.ftl",
        "--messages long.ftl",
        "--head page.html",
        "--head open.html",
        f"--stylesheet tiny.txt --set {SECOND} tiny.txt",
    ],
)
def test_a_refused_run_changes_nothing(cli, options):
    steps = "".join(f"a{n + 1} = {f'{{a{n}}}' * 10}\n" for n in range(8))
    chain = "".join(f"a{n + 1} = {{a{n}}}\n" for n in range(400))
    files = {
        "tiny.txt": "cat\ndog\nhen\n",
        "wide.ftl": f"{steps}a0 = x\nbox-par = {{a8}}\n",
        "long.ftl": f"{chain}a0 = x\nbox-par = {{a400}}\n",
        "deep.ftl": f'box-par = {"{" * 900}"x"{"}" * 900}\n',
        "page.html": "<title>Mine</title></head><body>",
        "open.html": '<script src="a.js">',
    }
    for name, text in files.items():
        Path(name).write_text(text)
    before = contents()
    assert cli(f"publish site {options}").status in (1, 2)
    assert contents() == before


def test_messages_that_an_earlier_release_should_have_refused_are_passed_over(cli):
    path = Path("site.private/settings.json")
    steps = "".join(f"a{n + 1} = {f'{{a{n}}}' * 10}\n" for n in range(8))
    messages = f"{steps}a0 = x\npage-licences = {{a8}}\nnav-make = Build\n"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"messages": messages}))
    assert cli("publish site").status == 0
    assert ">Build<" in Path("site/index.html").read_text()


def test_a_translation_keeps_its_messages_and_gains_the_missing_ones(cli):
    Path("it.ftl").write_text(own := "# Mia\nbox-title = La scatola\ngame-hint = { a metà\n")
    for _ in range(2):
        assert cli("messages --language it --out it.ftl").status == 0
    text = Path("it.ftl").read_text()
    ids = re.findall(r"(?m)^([\w-]+) =", text)
    assert text.startswith(own) and "\nlocale = it\n" in text
    assert sorted(ids) == sorted(re.findall(r"(?m)^([\w-]+) =", daily.message_template("it")))
    Path("notes.txt").write_text("milk = 2")
    assert "holds something else" in cli("messages --out notes.txt").err


@pytest.mark.parametrize("site", ["site", "played"])
def test_a_list_in_another_language_leaves_the_days_that_are_released(site):
    before = contents(f"{site}/days/*")
    waiting = daily.puzzles_of(daily.read_site(site).last + timedelta(1), site=site).date
    levels = {word[::-1]: 20 for word in WordList.builtin().up_to(20)}
    changes = daily.publish(site, days=2, words=WordList.from_words(levels, language="de")).changes
    assert contents(f"{site}/days/*") == before
    is_to_come = site == "site"
    assert len(changes.foreign) == 4 * is_to_come
    assert (daily.puzzles_of(waiting, site=site).box.language == "de") == is_to_come
    first = daily.read_site(site).first
    assert not any(entry.flags for entry in daily.proof(site, start=first, days=2).entries)


def test_a_ban_after_a_new_list_hides_an_answer_and_keeps_its_figures():
    daily.publish("site", set=[(FIRST, replace(BOX, solution=["built", "theorem", "make"]))])
    daily.publish("site", words=WordList.builtin().up_to(20), ban=["kilometer"])
    play = json.loads(Path(f"site/days/{FIRST}-box.json").read_text())["play"]
    assert play["shortest_familiar"] == {"words": 2, "letters": 15, "proven": True}


def with_an_old_private_folder(cli, change):
    shutil.copytree("site.private", "backup")
    assert cli(f"publish site {change}").status == 0
    shutil.rmtree("site.private")
    shutil.copytree("backup", "site.private")


def test_an_old_private_folder_takes_the_look_from_the_site(cli):
    with_an_old_private_folder(cli, "--days 2 --sponsor Ada --address https://example.org/")
    before = contents("site/**/*")
    assert cli("publish site --days 2").status == 0
    assert contents("site/**/*") == before


@pytest.mark.parametrize("change", ["--ban moist", "--children", f"--set {THIRD} box.json"])
def test_an_old_private_folder_that_lacks_more_is_refused(cli, change):
    with_an_old_private_folder(cli, change)
    before = contents()
    assert "older than the site" in cli("publish site").err
    assert contents() == before
    assert [cli(f"publish site {more}").status for more in ("--force", "")] == [0, 0]


def test_an_old_private_folder_will_do_if_the_change_is_given_each_time(cli):
    with_an_old_private_folder(cli, "--ban moist")
    assert cli("publish site --ban moist").status == 0


@pytest.mark.parametrize(
    "pattern", ["index.html", "404.html", "manifest.json", "embed.js", "assets-*/site.css"]
)
def test_a_file_that_the_host_has_edited_is_kept_and_put_right(cli, pattern):
    [path], before = Path("site").glob(pattern), contents("site/**/*")
    path.write_text(edited := "/* mine */" + path.read_text())
    assert "--stylesheet FILE" in cli("publish site --days 2").err
    assert (contents("site/**/*"), kept(pattern).read_text()) == (before, edited)
    assert "edited" not in cli("publish site --days 2").err


@pytest.mark.parametrize("is_edited", [False, True])
@pytest.mark.parametrize("release", ["site-1", "site-2"])
def test_so_is_a_page_of_an_earlier_release(release, is_edited):
    index = shutil.copytree(SPECIMENS / release, Path("old")) / "index.html"
    index.write_text(text := index.read_text().replace("</main>", "</main>" + "Ada" * is_edited))
    copies = dict(daily.publish("old").changes.kept)
    assert [Path(copy).read_text() for copy in copies.values()] == [text] * is_edited
    assert "Ada" not in index.read_text()


def test_old_assets_stay_a_week_for_open_pages_and_an_edit_in_them_is_kept(cli, set_clock):
    def reworded(title):
        Path("own.ftl").write_text(f"box-title = {title}\n")
        cli("publish site --days 2 --messages own.ftl")
        return re.search(r"assets-\w+", Path("site/index.html").read_text())[0]

    def assets():
        return {path.name for path in Path("site").glob("assets-*")}

    [first] = assets()
    Path("site", first, "site.css").write_text("mine")
    *_, before_last, last = map(reworded, ["One", "Two", "Three"])
    assert assets() == {first, before_last, last}
    set_clock(wall_clock.now() + timedelta(8))
    cli("publish site --days 2")
    assert (assets(), kept(f"{first}/site.css").read_text()) == ({last}, "mine")
    assert len(list(Path("site.private/kept").iterdir())) == 1
