"""Which day it is for the player, and what each day counts for."""

from datetime import UTC, datetime

import pytest
from browser.playing import FIRST_DAY, Site
from playwright.sync_api import expect

from letterloom import daily


def win(player, day):
    player.go(f"#box/{day}").play(*player.document("box", day)["solution"])


@pytest.mark.parametrize(
    ("zone", "day"), [("Pacific/Kiritimati", 11), ("Europe/London", 10), ("Pacific/Pago_Pago", 9)]
)
def test_the_day_is_the_players_own(visit, published, zone, day):
    player = visit(published, "#box", zone=zone, now=datetime(2027, 3, 10, 10, 30, tzinfo=UTC))
    assert player.page.url.endswith(f"#box/2027-03-{day:02}")


def test_a_game_finished_after_midnight_counts_for_its_own_day(visit, published):
    player = visit(published, "#box", now=datetime(2027, 3, 9, 23, 50))
    first, second = player.document("box")["solution"]
    player.play(first)
    player.context.clock.fast_forward("20:00")
    player.sees("It is a new day.")
    player.reload()
    player.play(second)
    assert "9 March 2027" in player.shared_text()
    player.go("#archive")
    expect(player.page.get_by_label("The Box, Tuesday 9 March: solved")).to_be_visible()
    expect(player.page.get_by_label("The Box, Wednesday 10 March: not played")).to_be_visible()


def test_the_home_page_turns_over_at_midnight(visit, published):
    player = visit(published, now=datetime(2027, 3, 9, 23, 50))
    player.sees("Tuesday 9 March")
    player.context.clock.fast_forward("20:00")
    player.sees("Wednesday 10 March")


def test_a_streak_runs_through_a_day_of_23_hours_and_ends_with_a_missed_day(visit, published):
    player = visit(published, now=datetime(2027, 3, 13, 23, 30))
    win(player, "2027-03-13")
    for hours, day in [(1, "2027-03-14"), (23, "2027-03-15")]:  # each ends at 00:30
        player.context.clock.fast_forward(hours * 3_600_000)
        assert player.go("#box").page.url.endswith(day)
        win(player, day)
    assert player.figures("The Box") == [3, 3, 3, 3]
    player.context.clock.fast_forward("24:00:00")
    assert player.figures("The Box") == [3, 3, 3, 3]
    player.context.clock.fast_forward("24:00:00")
    assert player.figures("The Box") == [3, 3, 0, 3]


def test_a_day_of_25_hours_is_one_day(visit, host):
    root, address = host
    sunday = FIRST_DAY.replace(month=11, day=7)
    daily.publish(root / "autumn", start=sunday, days=2)
    player = visit(Site(f"{address}autumn/", sunday), now=datetime(2027, 11, 7, 0, 30))
    player.context.clock.fast_forward("24:00:00")
    assert player.go("#box").page.url.endswith("2027-11-07")
    player.context.clock.fast_forward("01:00:00")
    assert player.go("#box").page.url.endswith("2027-11-08")


def test_past_its_last_day_a_site_says_so_and_offers_the_archive(visit, published):
    player = visit(published, now=datetime(2027, 6, 1, 8))
    player.sees("The last puzzles here were for 16 March 2027.")
    player.page.get_by_role("link", name="Open the archive").click()
    expect(player.page.get_by_role("link", name="The Box, ")).to_have_count(9)
    player.page.get_by_label("The Box, Tuesday 16 March").click()
    expect(player.word).to_be_visible()


@pytest.mark.parametrize(
    ("address", "text"),
    [
        ("#box/2027-03-10", "This puzzle opens on 10 March 2027."),
        ("#box/2027-03-07", "The first puzzles are for 8 March 2027."),
        ("#square/2027-02-30", "That address names no day."),
    ],
)
def test_days_that_cannot_be_played(visit, published, address, text):
    visit(published, address).sees(text)


def test_a_puzzle_that_fails_to_load_can_be_tried_again(visit, published):
    player = visit(published)
    player.page.route("**/days/*", lambda route: route.abort(), times=1)
    player.page.get_by_role("link", name="The Box").click()
    player.sees("Check your connection")
    player.press("Try again")
    expect(player.word).to_be_visible()
