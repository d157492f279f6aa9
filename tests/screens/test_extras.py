import calendar
import re
import threading
import time

import pytest

from programs.cards.game import Options
from programs.games.menus import GAMES
from programs.records.settings import Switch
from programs.records.statistics import Totals
from programs.screens.app import Device
from programs.screens.inks import Ink
from programs.screens.labels import caption_of, key_of
from programs.solver.coach import last_winnable
from programs.solver.search.budget import Budget
from programs.solver.solvability import Outcome, Solvability, solve
from programs.solver.winnable import daily_deals, deals_by_level
from tests.player import WINS, Player
from vga import NARROW, WIDE, Close

WARNING = "stays off"


def think(player):
    """Let a live search come to its end."""
    while "Thinking" in player.status:
        time.sleep(0.005)
        player.wait(0)
    return player


def test_tab_is_mentioned_once_where_it_can_be_seen_and_clicked():
    player = Player("golf", 617).type("H" * 10)
    assert (player.text.count("Tab"), player.find("Tab")[1]) == (1, 0)
    player.app.title_bar_shows = False
    assert (player.wait(0).text.count("Tab"), player.find("Tab")[1]) == (1, 23)
    assert "EXTRAS: Deal 617" in player.click("Tab").text
    assert "EXTRAS" not in player.type("<Tab>").text


def test_the_player_is_told_before_the_first_help_and_may_decline():
    player = Player("golf", 2).type("<Tab>H")
    assert WARNING in player.text
    assert "Your name?" in player.type("N HQY").text
    assert WARNING in Player("golf", 2).type("B<F2>").text
    player = Player("golf", 2).type("<F2>Y")
    assert WARNING not in player.type("<F2>").text
    assert "the solver helped" in player.type("HQY").text


def test_a_verdict_offers_the_last_winnable_position_beyond_the_reach_of_undo():
    player = Player("golf", 2).type("<F3>Y")
    assert "it can still be won" in player.status
    positions = [player.round.position] + [player.type("H").round.position for _ in range(8)]
    winnable = [at for at in positions if solve(player.round.game, at, Budget(60)).line]
    assert "Go back there?" in player.type("<F3>").text
    assert player.type("Y").round.position == winnable[-1] != positions[-2]


def test_going_back_restores_the_kingdoms_too():
    player = Player("four-kingdoms", 1)
    dealt = player.round.position
    player.type("P2 N N").round.go_back(0)
    assert player.round.position == dealt


def test_a_deal_that_never_could_be_won_says_so():
    assert "It never could be" in Player("golf", 1).type("HH<F3>Y").text


def test_show_me_plays_on_until_a_key_which_does_nothing_else():
    player = think(Player("golf", 2, live=True).type("<F4>Y"))
    for _ in range(6):
        player.wait(0.5)
    position = player.round.position
    assert 2 < len(player.round.trail) < 7
    assert player.type("H").wait(5).round.position == position
    think(player.type("<F4>"))
    for _ in range(60):
        player.wait(1)
    assert "You Have Won" in player.text


@pytest.mark.parametrize("stop", ["<Esc>", "H", "Q", None])
def test_keys_stay_live_while_it_thinks_and_esc_a_move_or_the_end_stops_it(stop, monkeypatch):
    stopped = threading.Event()

    def endless(game, position, budget):
        while budget.seconds_left:
            time.sleep(0.001)
        stopped.set()
        return Solvability(Outcome.UNKNOWN)

    monkeypatch.setattr(last_winnable, "solve", endless)
    player = Player("golf", 2, live=True).type("<F3>Y")
    assert "Thinking" in player.status
    assert "Sound has been turned OFF" in player.type("S").status
    assert not stopped.is_set()
    player.type(stop) if stop else player.loop.handle(Close())
    assert stopped.wait(60)


def test_finish_plays_out_a_decided_game_which_still_makes_the_table():
    player = Player.at("klondike", {"1": "3H 2S", "2": "3S 2H", "H": "AS", "Hand": "ah"}, "AH").type("<F5>")
    assert (player.round.won, player.round.moves, "Your name?" in player.text) == (True, 6, True)


@pytest.mark.parametrize("game", GAMES)
def test_finish_does_not_play_a_fresh_deal(game):
    player = Player(game, WINS[game]["deal"]).type("<F5>")
    assert ("as good as won" in player.status, player.round.started) == (True, False)


def test_redo_plays_again_what_was_undone_until_another_move_is_made():
    player = Player("sir-tommy", 1).type("H1 H2 H3")
    position = player.round.position
    assert player.type("UUU <F6><F6><Tab>R").round.position == position
    assert "nothing to redo" in player.type("U H4 <F6>").status


def test_a_deal_is_chosen_by_number_and_a_wrong_one_is_asked_for_again():
    player = Player("golf", 1).type("<F7> 0<Enter>")
    assert 'There is no deal "0"' in player.text
    assert player.type("617<Enter>").round.deal.number == 617


@pytest.mark.parametrize("name", ["klondike", "golf"])
def test_todays_deal_goes_by_the_date_in_greenwich_and_can_be_won(name, monkeypatch):
    def deal_at(day, hour):
        monkeypatch.setattr(time, "time", lambda: calendar.timegm((2026, 12, day, hour, 30, 0)))
        return Player(name, 1).type("<Tab>T")

    assert deal_at(25, 0).round.deal == deal_at(25, 23).round.deal != deal_at(26, 0).round.deal
    assert deal_at(25, 12).type("<F4>Y").round.won


def test_winnable_deals_only_is_a_lasting_option(tmp_path):
    Player("golf", 1, folder=tmp_path).type("<Tab>O")
    player = Player("golf", folder=tmp_path).type("B")
    deals = {player.type("QYS").round.deal.number for _ in range(10)}
    assert len(deals) > 5
    assert deals <= set().union(*deals_by_level(player.round.game).values())


@pytest.mark.parametrize(
    ("name", "rows"),
    [(name, rows) for name in GAMES for rows in (4, 5) if rows == 4 or GAMES[name].offers_rows],
)
def test_each_game_has_hundreds_of_deals_that_the_solver_wins(name, rows):
    deals = daily_deals(GAMES[name](Options(rows=rows)))
    assert len(set(deals)) >= 200
    arguments = ["--rows", "5"] if rows == 5 else []
    assert Player(name, deals[0], *arguments).type("<F4>Y").round.won


def test_statistics_count_games_wins_streaks_the_best_time_and_money():
    player = Player("vegas", 1).type("B N QQY")
    for seconds, deal in zip((90, 70), daily_deals(GAMES["vegas"]()), strict=False):
        player.type(f"<F7>{deal}<Enter>")
        first, *rest = solve(player.round.game, player.round.position, Budget(600)).line
        player.type(str(first)).wait(seconds).type("".join(map(str, rest)))
    player.type("<F7>2<Enter> N QQY")
    assert player.totals == {"vegas": Totals(4, 2, 0, 0, 2, 70, 2 * 208 - 2 * 52)}
    assert re.search(r"Vegas +4 +2 +0 +0 +0", player.type("<F8>").text)
    assert re.search(
        r"(?s)Longest streak 2  Money \$312.*Time of a win +1:20 +1:10", player.type("<Enter>").text
    )


def test_a_win_with_help_is_counted_apart():
    player = Player("golf", 2).type("<F4>Y")
    assert player.totals["golf"] == Totals(played=1, helped=1)


def test_a_win_with_the_rules_off_is_counted_apart():
    player = Player("beleaguered-castle", 1, off=[Switch.RULES]).type("<F5>")
    assert player.totals["beleaguered-castle"] == Totals(played=1, helped=1)


def test_help_carries_over_to_playing_the_same_deal_again():
    player = Player("golf", 2).type("<F4>Y P")
    assert "the solver helped" in player.type("HQY").text
    assert "Your name?" in player.type("S HQY").text


def listed(player):
    return {spot.key for spot in player.type("<Tab>").frame.spots if len(spot.key) == 1} - {"?"}


def test_the_box_lists_only_what_applies_now():
    always = set("LVBKGDTAXQ")
    assert listed(Player("golf", 1)) == always
    assert listed(Player("klondike", 1).type("N U")) == always | set("CRE")
    assert listed(Player("golf", 1).type("B H QY")) == set("LVEKGDTAXQ")


def test_the_highlighted_entry_is_explained_and_a_key_that_is_not_listed_still_works():
    player = Player("golf", 2).type("<Tab><Down><Down>")
    assert "sees the hidden cards" in player.text
    assert "from the cards that you have seen" in player.type("<Up>").text
    assert "nothing to redo" in player.type("R").status
    assert len(player.type("<Tab>PY").round.trail) == 1


@pytest.mark.parametrize("size", [WIDE, NARROW])
def test_every_explanation_fits_the_box(size):
    for keys in ("<Tab>", "<Tab>B", "<Tab>X", "<Tab>J", "<Tab>K BO"):
        player = Player("klondike", 1, size=size).type("N U" + keys)
        player.app.device = Device(has_touch_screen=True, reduces_motion=True)
        box = player.wait(0).app.screens[-1]
        for label in box._labels:
            box.highlight(key_of(label))
            x, y, width, height = player.wait(0).frame.dialog_area
            inside = " ".join(line[x + 1 : x + width - 1] for line in player.lines[y : y + height])
            assert " ".join(box.explanation_of(label).split()) in " ".join(inside.split())
            assert all(caption_of(each) in player.text for each in box._labels)


def test_the_coach_does_not_speak_in_the_colours_of_an_error():
    player = Player("golf", 2).type("<F2>Y")
    assert player.colours_at("Hint:") != player.app.theme[Ink.MESSAGE]
    assert player.type("1").colours_at("Turn a card") == player.app.theme[Ink.MESSAGE]


def test_a_warning_does_not_outlive_the_drag_that_answers_it():
    player = Player("four-kingdoms", 1840881617)
    ace, home = player.find("A ♣"), next(spot.area[:2] for spot in player.frame.spots if spot.key == "4")
    assert "Choose its Foundation" in player.click(ace).wait(0.1).type("<Click {},{}>".format(*ace)).status
    player.wait(1).down(ace).hover(home).up(home)
    assert (player.pile("4"), player.app.message) == ("AC", "")


def test_the_table_after_a_win_is_not_headed_with_one_deal():
    player = Player("golf", 1).type("H QY Ann<Enter>")
    assert [line.strip(" ║") for line in player.lines if "Best Scores" in line] == ["GOLF: Best Scores Table"]


def test_one_entry_holds_the_three_that_peek_and_their_keys_work_without_it():
    assert {spot.key for spot in Player("golf", 2).type("<Tab>B").frame.spots} == {*"HWSQ?"}
    by_page, by_key = (Player("golf", 2).type(keys) for keys in ("<Tab>BHY", "<Tab>HY"))
    assert by_page.round.helped
    assert by_page.text == by_key.text


def test_one_option_goes_through_the_kinds_of_deal_and_its_old_key_still_works():
    player = Player("PATIENCE").type("X")
    states = [re.search(r"Deals +\[(\w+)", player.type(key).text)[1] for key in "YYYYYOO"]
    assert states == ["easy", "medium", "hard", "winnable", "shuffled", "winnable", "shuffled"]


@pytest.mark.parametrize("keys", ["<Tab>", "<Tab>X", "Q", "<F7>", "<F2>"])
def test_a_click_outside_a_box_closes_it_and_one_inside_does_not(keys):
    player = Player("golf", 2).type("H")
    table = player.lines[1:23]
    area = player.type(keys).frame.dialog_area
    assert player.click((area.x, area.y)).frame.dialog_area == area
    assert player.click((0, 21)).lines[1:23] == table
    assert (len(player.round.trail), player.round.helped) == (1, None)


def test_a_click_outside_neither_declines_a_name_nor_leaves_the_result():
    player = Player("golf", 2).type("H QY Ann").click((0, 2))
    assert "Your name?" in player.text
    assert "Shuffle" in player.type("<Enter>").click((0, 2)).text
