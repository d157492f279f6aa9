"""The day is the player's own date, in real time zones."""

import os
import time
from contextlib import contextmanager
from datetime import date, datetime
from unittest import mock
from zoneinfo import ZoneInfo

import pytest

from programs.files.store.folder import MemoryFolder
from programs.games.menus import GAMES
from programs.play.daily_deals import daily_deal
from programs.records.calendar import day_of
from tests.plain.listener import Listener
from tests.play.test_daily import calendar_in, winning_keys
from tests.player import Player
from tests.records import add_daily
from tests.site.tab import Tab

pytestmark = pytest.mark.skipif(
    not hasattr(time, "tzset"), reason="a process can't change its zone on Windows"
)
LOS_ANGELES, AUCKLAND, LONDON = "America/Los_Angeles", "Pacific/Auckland", "Europe/London"


@contextmanager
def local_time(zone, text):
    when = datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()
    try:
        with mock.patch.dict(os.environ, TZ=zone), mock.patch("time.time", lambda: when):
            time.tzset()
            yield
    finally:
        time.tzset()


def deal_of(text):
    return daily_deal(GAMES["golf"](), day_of(date.fromisoformat(text[:10])))


def run_after(wins, now):
    folder = MemoryFolder()
    for zone, text in wins:
        with local_time(zone, text):
            player = Player("golf", None, "--today", folder=folder)
            assert player.round.deal == deal_of(text)
            player.type(winning_keys(player) + "<Esc>")
    with local_time(*now):
        return calendar_in(folder).run


@pytest.mark.parametrize(
    ("wins", "now", "run"),
    [
        (
            [(LOS_ANGELES, "2026-03-16T10:00"), (LOS_ANGELES, "2026-03-17T17:00")],
            (LOS_ANGELES, "2026-03-18T23:00"),
            2,
        ),
        ([(AUCKLAND, "2026-03-16T23:00"), (AUCKLAND, "2026-03-17T08:00")], (AUCKLAND, "2026-03-17T08:05"), 2),
        (
            [(LONDON, "2026-03-28T23:30"), (LONDON, "2026-03-29T00:30"), (LONDON, "2026-03-30T00:30")],
            (LONDON, "2026-03-31T23:30"),
            3,
        ),
        ([(LONDON, "2026-03-16T10:00"), (LONDON, "2026-03-18T10:00")], (LONDON, "2026-03-18T11:00"), 1),
        ([(LOS_ANGELES, "2026-03-16T20:00")], (AUCKLAND, "2026-03-18T07:00"), 1),
        (
            [(LOS_ANGELES, "2026-03-16T20:00"), (AUCKLAND, "2026-03-18T09:00")],
            (AUCKLAND, "2026-03-19T09:00"),
            2,
        ),
        (
            [(LOS_ANGELES, "2026-03-16T20:00"), (AUCKLAND, "2026-03-19T09:00")],
            (AUCKLAND, "2026-03-19T10:00"),
            1,
        ),
        (
            [(AUCKLAND, "2026-03-16T09:00"), (AUCKLAND, "2026-03-17T09:00")],
            (LOS_ANGELES, "2026-03-16T20:00"),
            2,
        ),
    ],
    ids=[
        "evening",
        "morning",
        "summer time",
        "a day missed",
        "landed",
        "flown east",
        "flown and missed",
        "flown west",
    ],
)
def test_the_run_goes_by_the_players_own_dates(wins, now, run):
    assert run_after(wins, now) == run


def test_a_day_that_was_won_by_greenwichs_date_keeps_its_mark():
    add_daily(folder := MemoryFolder(), "golf", "2026-03-16")
    for zone, now in ((AUCKLAND, "2026-03-17T08:00"), (LOS_ANGELES, "2026-03-16T08:00")):
        with local_time(zone, now):
            assert calendar_in(folder).run == 1


def test_a_friends_link_opens_a_date_that_has_not_begun_here_and_the_win_counts_for_it():
    with local_time(LOS_ANGELES, "2026-03-16T14:00"):
        twin = Player("golf", deal_of("2026-03-17").number)
        files = Tab("golf/2026-03-17").type(winning_keys(twin) + "<Esc>").files
        assert "past year" in Tab("golf/2026-03-18").text
    with local_time(LOS_ANGELES, "2026-03-17T14:00"):
        assert calendar_in(MemoryFolder(files)).run == 1


def test_an_open_calendar_says_when_the_next_deal_comes_and_follows_midnight():
    with local_time(AUCKLAND, "2026-03-16T18:10"):
        player = Player("PATIENCE", None, "--today")
        assert "Next deal in 6 hours" in player.text
    with local_time(AUCKLAND, "2026-03-16T23:59:30"):
        assert ("Next deal in 1 minute" in player.wait(1).text, player.loop.tick()) == (True, 30)
    with local_time(AUCKLAND, "2026-03-17T00:00"):
        assert "A new day has begun" in player.wait(30).status
        assert player.app.screens[-1].day == day_of(date(2026, 3, 17))


def test_an_open_menu_drops_its_tick_at_midnight():
    add_daily(folder := MemoryFolder(), "golf", "2026-03-16")
    with local_time(LOS_ANGELES, "2026-03-16T23:59:50"):
        player = Player("PATIENCE", folder=folder)
        assert ("Today √" in player.text, player.loop.tick()) == (True, 10)
    with local_time(LOS_ANGELES, "2026-03-17T00:00"):
        assert "Today √" not in player.wait(10).text


@pytest.mark.parametrize("start", ["PATIENCE", "golf", "nestor"])
def test_in_words_the_calendar_names_the_game_that_today_deals(start):
    listener = Listener(start)
    said = listener.say("calendar")
    listener.say("today")
    assert f"Today, {listener.round.game.title}:" in said
