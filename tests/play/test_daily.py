import hashlib
import re

import pytest

from programs.cards.game import Options
from programs.files.store.folder import MemoryFolder
from programs.games.menus import GAMES
from programs.play.commands import ShowCalendar
from programs.play.daily_deals import daily_deal
from programs.records.calendar import DayMark, day_of
from programs.solver.search.budget import Budget
from programs.solver.solvability import solve
from tests.plain.listener import Listener
from tests.player import Player, run
from tests.records import add_daily, at, moment
from vga import NARROW

TODAY = "2026-03-17"


@pytest.fixture(autouse=True)
def _today():
    with at(f"{TODAY}T18:00"):
        yield


def day(text):
    return day_of(moment(text).date())


def calendar_in(folder):
    return Player("PATIENCE", folder=folder).sitting.command(ShowCalendar())[-1].calendar


def winning_keys(player):
    return "".join(map(str, solve(player.round.game, player.round.position, Budget(600)).line))


def test_each_dates_deal_is_what_it_was_in_the_first_releases():
    kinds = [kind for kind in GAMES.values() if not kind.variant_of]
    games = [kind(Options(rows=rows)) for kind in kinds for rows in (4, 5)[: 1 + kind.offers_rows]]
    deals = [daily_deal(game, each).number for game in games for each in range(20_000, 20_500)]
    assert hashlib.sha256(repr(deals).encode()).hexdigest()[:16] == "dacfd9031b9e5cbe"


def test_a_win_marks_the_menu_and_the_calendar():
    player = Player("PATIENCE")
    assert "Today √" not in player.text
    player.click("Today").click("Game").click("Golf").click("Play", row=24)
    assert f"Deal {daily_deal(GAMES['golf'](), day(TODAY)).number}, daily" in player.lines[0]
    player.type(winning_keys(player) + "Ann<Enter>").click("Calendar")
    assert ("17√" in player.text, "Run: 1 day." in player.text) == (True, True)
    assert "Today √" in player.type("QQ").text
    assert "Today√" in Player("PATIENCE", folder=player.folder, size=NARROW).text
    with at("2026-03-18T00:01"):
        assert "Today √" not in player.type("<Down>").text


def test_a_calendar_that_was_open_at_midnight_goes_on_to_the_new_day():
    player = Player("PATIENCE", None, "--today")
    with at("2026-03-18T00:01"):
        assert "A new day has begun" in player.type("P").status
        playing = player.type("P").round
    assert playing.deal == daily_deal(playing.game, day("2026-03-18"))


def test_the_menu_does_not_tick_a_win_that_had_help():
    add_daily(folder := MemoryFolder(), "golf", TODAY, helped="solver")
    assert "Today +" in Player("PATIENCE", folder=folder).text


def test_a_game_that_was_begun_by_its_number_counts_once_the_calendar_resumes_it():
    player = Player("golf", daily_deal(GAMES["golf"](), day("2026-03-16")).number)
    keys = winning_keys(player)
    player.type(f"B {keys[0]} <Tab>K <F2><Left> GG P {keys[1:]} C")
    assert "March 16, Golf: won on a later day" in player.status


def test_a_result_that_lacks_its_name_is_not_dealt_again():
    player = Player("golf", None, "--today")
    player.type(winning_keys(player)).be_killed()
    assert "Your name?" in Player("golf", None, "--today", folder=player.folder).text


def test_words_send_the_result_of_the_day_that_was_played():
    assert "daily deal of 2026-03-16: lost, with a score of 35" in Listener("golf", 1).say(
        "yesterday", "h", "quit", "yes", "no", "send"
    )


def test_the_menus_first_frame_does_not_wait_for_the_mark():
    add_daily(folder := MemoryFolder(), "golf", TODAY)
    player = Player("PATIENCE", folder=folder, live=True)
    assert "Today √" not in player.text
    assert "Today √" in player.wait(0.1).text


def test_coming_back_resumes_it_and_makes_no_second_save():
    player = Player("golf", 1).type("<Tab>T HHH <Tab>T")
    assert (len(player.round.trail), len(player.folder.names())) == (3, 1)
    player.type("<F7>5<Enter> H <Tab>T")
    assert len(player.round.trail) == 3
    again = Player("golf", None, "--today", folder=player.folder)
    assert (len(again.round.trail), ", daily" in again.lines[0]) == (3, True)
    assert "Today, Golf: unfinished" in Player("PATIENCE", None, "--today", folder=player.folder).status


def test_an_earlier_day_can_be_won_but_does_not_mend_the_run():
    folder = MemoryFolder()
    for date in ("2026-03-13", "2026-03-14", "2026-03-16"):
        add_daily(folder, "golf", date)
    player = Player("PATIENCE", None, "--today", folder=folder, size=NARROW)
    assert "Run: 1 day. Longest: 2" in player.text
    player.tap("15·").tap("Game").tap("Nestor").tap("15·")
    assert player.round.deal == daily_deal(GAMES["nestor"](), day("2026-03-15"))
    player.type(winning_keys(player) + "<Esc> C")
    assert ("15+" in player.text, "Run: 1 day. Longest: 2" in player.text) == (True, True)


@pytest.mark.parametrize(
    ("columns", "mark", "run_of_days"),
    [
        ({}, DayMark.WON, 1),
        ({"chosen": "by_player"}, DayMark.WON, 1),
        ({"ending": "quit"}, DayMark.TRIED, 0),
        ({"helped": "solver"}, DayMark.WON_LATE, 0),
        ({"rules": False}, DayMark.WON_LATE, 0),
        ({"ended": moment(f"{TODAY}T00:59").timestamp()}, DayMark.WON, 1),
        ({"ended": moment(f"{TODAY}T01:01").timestamp()}, DayMark.WON_LATE, 0),
        ({"played_on": TODAY, "chosen": "easy"}, DayMark.MISSED, 0),
        ({"played_on": "2024-11-01"}, DayMark.MISSED, 0),
    ],
)
def test_what_a_game_of_yesterdays_deal_counts_for(columns, mark, run_of_days):
    add_daily(folder := MemoryFolder(), "golf", "2026-03-16", **columns)
    calendar = calendar_in(folder)
    assert (calendar.mark_of(day("2026-03-16")), calendar.run) == (mark, run_of_days)


def test_the_result_is_a_line_with_no_card_and_a_command_that_opens_the_deal():
    player = Player("golf", None, "--today").type("B H <F9>Y")
    deal = player.round.deal.number
    keys = winning_keys(player)
    player.type(keys[0]).wait(95).type(keys[1:] + "C S")
    line = f"Golf, daily deal of {TODAY}: won in 35 moves and 1:35, at try 2. PATIENCE golf --deal {deal}"
    assert line in " ".join(player.text.split())
    assert Listener("PATIENCE", folder=player.folder).say("send") == line


def test_the_calendar_stops_at_today_and_a_year_back():
    player = Player("PATIENCE", None, "--today")
    assert "has not come yet" in player.type("<Right><Down>N").status
    assert "Today" in player.click("Game").click("Back").status
    assert "February 28" in player.type("L").status
    assert "March 2025" in player.type("L" * 20).text
    assert "no result to send" in player.type("S").status


def test_words_play_any_day_and_tell_the_calendar():
    add_daily(folder := MemoryFolder(), "golf", "2026-03-16")
    listener = Listener("PATIENCE", folder=folder)
    assert listener.say("calendar").startswith("Run: 1 day. Longest: 1.\nMarch 16, Golf: won in 35 moves")
    for line, date in (("today golf", TODAY), ("yesterday", "2026-03-16"), ("day 2026/3/1", "2026-03-01")):
        assert listener.say(line).startswith(
            f"Golf, deal {daily_deal(GAMES['golf'](), day(date)).number}, daily"
        )
    for line in ("day", "day 2026-03-18", "day 3/1/26", "day 2020-01-01"):
        assert listener.say(line).startswith("Give a date of the past year")


def test_a_damaged_journal_is_reported_and_todays_deal_can_still_be_played():
    (folder := MemoryFolder()).write("PATIENCE.JNL", b"rubbish" * 999)
    assert "PATIENCE.JNL is damaged" in Player("PATIENCE", folder=folder).type("<F2>").text
    assert ", daily" in Player("golf", None, "--today", folder=folder).lines[0]
    assert ", daily" in Listener("golf", 1, folder=folder).say("today")


@pytest.mark.parametrize(
    "words", ["--lesson", "--level easy", "golf --today --deal 1", "--today --scores", "golf --level x"]
)
def test_a_wrong_use_of_the_flags_gets_one_line(words):
    done = run("PATIENCE", *words.split())
    assert (done.returncode, bool(re.fullmatch(r"PATIENCE: .*--(lesson|level|today).*\n", done.stderr))) == (
        2,
        True,
    )


@pytest.mark.parametrize(("name", "scores", "best"), [("golf", (9, 3, 20), 3), ("klondike", (9, 20, 3), 20)])
def test_the_calendar_keeps_the_best_score_of_a_day_that_was_lost(name, scores, best):
    folder = MemoryFolder()
    for score in scores:
        add_daily(folder, name, TODAY, ending="quit", score=score)
    result = calendar_in(folder).results[day(TODAY)][GAMES[name]]
    assert (result.score, result.attempt) == (best, 2)
