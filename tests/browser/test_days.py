"""Which day it is for the player, and what each day counts for."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from browser.playing import FIRST_DAY, ZONE, Site
from browser.puzzles import BOX, publish_fixed
from playwright.sync_api import expect


def win(player, day):
    player.go(f"#box/{day}").play(*BOX.solution)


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
    before = player.page.locator(".board").bounding_box()
    player.context.clock.fast_forward("20:00")
    player.sees("A new day has begun")
    assert player.page.locator(".board").bounding_box() == before
    assert player.is_clear_of(player.page.get_by_role("alert"))
    player.press("Dismiss")
    player.does_not_see("A new day has begun")
    player.reload()
    player.play(second)
    assert "9 March 2027" in player.shared_text()
    player.go("#archive")
    expect(player.page.get_by_label("The Box, Tuesday 9 March: solved")).to_be_visible()
    expect(player.page.get_by_label("The Box, Wednesday 10 March: not played")).to_be_visible()


def test_pages_that_wait_for_a_day_turn_over_at_midnight(visit, published):
    player = visit(published, now=datetime(2027, 3, 9, 23, 50))
    player.sees("Tuesday 9 March")
    player.context.clock.fast_forward("20:00")
    player.sees("Wednesday 10 March")
    player.go("#box/2027-03-11").sees("Not yet")
    player.context.clock.fast_forward("24:00:00")
    player.sees("Thu 11 Mar 2027")


def test_flying_west_keeps_the_streak_and_the_day_that_was_won(visit, published):
    player = visit(published, now=datetime(2027, 3, 10, 1))
    win(player, "2027-03-09")
    win(player, "2027-03-10")
    player.sees("Your streak: 2 days")
    player.go("#box/2027-03-08").give_up()
    player.does_not_see("streak")
    player.context.clock.set_system_time(datetime(2027, 3, 9, 22, tzinfo=ZoneInfo(ZONE)))
    assert player.figures("The Box") == [3, 2, 2, 2]
    player.go("#archive").page.get_by_label("The Box, Wednesday 10 March: solved").click()
    player.sees("Solved in 2 words")
    player.go("#square/2027-03-10").sees("Not yet")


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
    publish_fixed(root / "autumn", sunday, 2)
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


def test_days_that_cannot_be_played(visit, published):
    player = visit(published)
    player.go("#box/2027-03-10").sees("This puzzle opens on 10 March 2027.")
    player.go("#box/2027-03-07").sees("The first puzzles are for 8 March 2027.")
    player.go("#square/2027-02-30").sees("That address does not name a day.")


def test_a_slow_puzzle_shows_that_it_is_loading_and_can_be_tried_again(visit, published):
    player, held = visit(published), []
    player.page.route("**/days/*", lambda route: held.append(route), times=1)
    with player.page.expect_request("**/days/*"):
        player.page.get_by_role("link", name="The Box").click()
    expect(player.page.get_by_text("Loading…")).to_be_visible()
    held[0].abort()
    player.sees("Could not load this puzzle. Check your connection")
    player.press("Try again")
    expect(player.word).to_be_visible()
    expect(player.page.get_by_text("Loading…")).to_be_hidden()


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_tab_left_open_overnight_moves_on_unless_its_game_is_under_way(
    visit, published, is_reloaded
):
    player = visit(published, "#box")
    player.play(*BOX.solution)
    if is_reloaded:
        player.context.clock.set_system_time(datetime(2027, 3, 10, 8, tzinfo=ZoneInfo(ZONE)))
        player.reload()
    else:
        player.context.clock.fast_forward("24:00:00")
    player.sees("Wed 10 Mar 2027")
    player.go("#box/2027-03-08")
    player.context.clock.fast_forward("24:00:00")
    player.sees("A new day has begun")
    player.sees("Mon 8 Mar 2027")
