"""What a win looks like, and the line that says what is new."""

import pytest

from programs.files.store.folder import MemoryFolder
from programs.games.menus import GAMES
from programs.play.daily_deals import daily_deal
from programs.play.days import today
from programs.screens.app import Device
from programs.solver.running.batch import solve_deal
from programs.solver.running.runners import AtOnce
from tests.plain.listener import Listener
from tests.player import WINS, Player
from tests.records import add_daily, add_games, at
from vga import NARROW, WIDE

GOLF = WINS["golf"]


def live(name, *arguments, **options):
    return Player(name, WINS[name]["deal"], *arguments, live=True, runner=AtOnce, **options)


def is_bouncing(player):
    return player.wait(3).text != player.wait(0.2).text


@pytest.mark.parametrize("size", [WIDE, NARROW], ids=["wide", "narrow"])
@pytest.mark.parametrize("name", GAMES)
def test_the_cards_bounce_off_the_table_and_then_all_is_still(name, size):
    player = live(name, size=size).type(WINS[name]["keys"])
    area, bars = player.wait(0.3).frame.dialog_area, (player.lines[0], player.lines[-1])
    assert is_bouncing(player)
    assert (player.frame.dialog_area, player.lines[0], player.lines[-1]) == (area, *bars)
    assert "You Have Won!" in player.text
    assert player.wait(5.5).loop.tick() is None
    assert player.text == player.wait(1).text


def test_no_key_is_lost_while_they_bounce():
    player = live("golf").type(GOLF["keys"])
    for key in ("A", "n", "n", "<Enter>"):
        player.wait(0.7).type(key)
    assert player.tables["golf"][0].name == "Ann"
    assert not player.type("S").round.started


def test_nothing_bounces_in_1993_with_float_off_or_under_reduced_motion():
    still = live("sir-tommy")
    still.app.device = Device(reduces_motion=True)
    without_float = Player("ABROAD", WINS["sir-tommy"]["deal"], live=True, runner=AtOnce).type("UAQS")
    for player in (live("sir-tommy", "--style", "1993"), without_float, still):
        assert not is_bouncing(player.type(WINS["sir-tommy"]["keys"]))
        assert "You Have Won!" in player.text


@pytest.mark.parametrize(("keys", "floats"), [("", False), ("X4Q", True), ("UAQ", True)])
def test_under_reduced_motion_cards_float_only_if_the_player_says_so(keys, floats):
    player = Player("ABROAD", 1, live=True, runner=AtOnce)
    player.app.device = Device(reduces_motion=True)
    assert player.type(f"{keys}S H4").status.startswith(" From:H to:4") is floats


def test_the_box_of_a_win_has_other_colours_than_that_of_a_loss():
    won, lost = Player("golf", GOLF["deal"]).type(GOLF["keys"]), Player("golf", GOLF["deal"]).type("HQY")
    assert won.colours_at("You have made") >> 4 != lost.colours_at("You have made") >> 4


def won(seconds, **columns):
    return {"ending": "won", "seconds": seconds, **columns}


@pytest.mark.parametrize(
    ("earlier", "news"),
    [
        ([], "Your first win at Golf!"),
        ([(11, {})], "Your first win at Golf!"),
        ([(11, won(50, helped="solver"))], "Your first win without help!"),
        ([(11, won(95)), (12, {})], "Your best time! It was 1:35."),
        ([(11, won(60)), (12, {})], "That makes 2 wins at Golf."),
        ([(11, won(95)), (11, won(40)), (12, {})], "That makes 2 wins at Golf."),
        ([(11, won(95))], "Your best time! It was 1:35. 2 wins in a row, your longest streak."),
        ([(11, won(9)), (12, won(9)), (13, {}), (14, won(9))], "2 wins in a row."),
        ([(11, won(9)), (GOLF["deal"], {})], ""),
        ([(11, {}), (11, won(90))], ""),
    ],
)
def test_one_line_tells_what_is_new(earlier, news):
    folder = MemoryFolder()
    add_games(folder, "golf", earlier)
    player = (
        Player("golf", GOLF["deal"], folder=folder).type(GOLF["keys"][:-1]).wait(60).type(GOLF["keys"][-1])
    )
    assert player.sitting.game.news == news
    assert news.partition(". ")[0] in player.text


def test_a_win_with_help_has_no_news():
    player = Player("golf", GOLF["deal"]).type("<F4>Y")
    assert (player.round.won, player.sitting.game.news) == (True, "")


def test_a_run_of_days_is_news_in_words_too():
    folder = MemoryFolder()
    for date in ("2026-03-15", "2026-03-16"):
        add_daily(folder, "nestor", date)
    with at("2026-03-17T12:00"):
        game = GAMES["golf"]()
        line = solve_deal(game, daily_deal(game, today()), 60).line
        said = Listener("golf", None, "--today", folder=folder).type("".join(map(str, line)))
    assert "Your first win at Golf! That is a run of 3 days." in said
