import json

import pytest


def test_publish_then_extend(cli):
    first = cli("publish site --start 2099-01-05 --days 1 --title Mornings --seed tea")
    assert (first.status, first.out) == (0, "site has 1 day, from 2099-01-05 to 2099-01-05.\n")
    site = json.loads(cli("publish site --days 2 --json").out)
    assert (site["title"], site["seed"], site["last"]) == ("Mornings", "tea", "2099-01-06")


def test_a_site_that_is_already_over_gets_a_note(cli):
    assert "only the archive" in cli("publish site --start 2001-01-01 --days 1").err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--start 1/2/2027", "is not a date like 2027-01-31"),
        ("--days 0", "from 1 to 20,000"),
        ("--title ''", "a title has from 1 to 200"),
    ],
)
def test_bad_options(cli, options, message):
    result = cli(f"publish site {options}")
    assert result.status == 2
    assert message in result.err
