"""One game, a theme and a sponsor, from the command."""

from pathlib import Path

import pytest

from letterloom.words import EVERYDAY, WordList

NEW = "publish site --start 2099-03-09 --days 1 --seed 0"


def test_a_list_with_no_squares_is_told_to_keep_to_boxes(cli):
    long = [word for word in WordList.builtin().levels(EVERYDAY) if len(word) > 6]
    Path("long.txt").write_text("\n".join(long))
    refused = cli(f"{NEW} --words long.txt")
    assert (refused.status, "--games box" in refused.err) == (1, True)
    assert cli(f"{NEW} --words long.txt --games box").status == 0
    assert [path.name for path in Path("site").glob("days/*")] == ["2099-03-09-box.json"]


def test_a_theme_is_read_as_a_spreadsheet_saves_it_and_named_after_its_file(cli):
    Path("spooks.csv").write_text("Word\r\nCauldron\r\nBroom\r\n\r\n", encoding="utf-8-sig")
    run = cli(f"{NEW} --games box --theme 2099-03-09 2099-03-10 spooks.csv")
    assert "Left out: BROOM has a double letter" in run.err
    assert "no word that fits was left: the box of 2099-03-10." in run.err
    proof = cli("proof site --start 2099-03-09 --days 1").out
    assert ("Theme: Spooks" in proof, "CAULDRON" in proof) == (True, True)


def test_a_new_sponsor_does_not_get_the_old_ones_link(cli):
    cli(f"{NEW} --games box --sponsor Ada --sponsor-link https://example.org/ada")
    assert "example.org/ada" in Path("site/index.html").read_text(encoding="utf-8")
    cli("publish site --days 1 --sponsor Bob")
    assert '<p class="sponsor">Bob</p>' in Path("site/index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "remedy"),
    [("--theme-name Spooks", "add --theme"), ("--theme a.txt 2099-03-09 2099-03-10", "first day")],
)
def test_a_theme_that_is_given_wrongly_says_how(cli, options, remedy):
    run = cli(f"{NEW} {options}")
    assert (run.status, remedy in run.err) == (2, True)
