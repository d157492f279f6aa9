"""Floating, on a clock that the test moves."""

from programs.records.settings import Switch
from programs.solver.running.runners import AtOnce
from tests.player import Player

CARD = "J ♦"


def floater(rate=16, **options):
    player = Player("sir-tommy", 1, live=True, runner=AtOnce, **options)
    player.app.settings = player.app.settings._replace(float_rate=rate)
    return player


def seconds_in_the_air(player):
    start, landing = player.time, Player("sir-tommy", 1).type("H4").find(CARD)
    player.type("H4")
    while player.find(CARD) != landing:
        player.wait(0.005)
    return player.time - start


def test_a_card_passes_through_the_cells_between():
    player = floater()
    start = player.find(CARD)
    player.type("H4")
    columns = [player.wait(1 / 60).find(CARD)[0] for _ in range(30)]
    assert columns == sorted(columns)
    assert start[0] < columns[0] < columns[-1] == Player("sir-tommy", 1).type("H4").find(CARD)[0]
    assert len(set(columns)) > 10


def test_where_it_is_depends_on_the_clock_and_not_on_the_frames():
    smooth, jerky = floater().type("H4"), floater().type("H4")
    for _ in range(8):
        smooth.wait(1 / 64).find(CARD)
    assert smooth.lines == jerky.wait(1 / 8).lines


def test_a_higher_rate_is_faster_and_float_off_is_at_once():
    times = [seconds_in_the_air(floater(rate)) for rate in (1, 10, 16, 20)]
    assert times[0] > times[1] > times[2] > times[3] > 0
    assert seconds_in_the_air(floater(off=[Switch.FLOAT])) == 0


def test_new_input_lands_the_card_and_is_not_lost():
    player = floater(rate=1).type("H4").wait(0.1).type("H")
    assert player.lines[:23] == Player("sir-tommy", 1).type("H4 H").lines[:23]
    assert "From:H" in player.status


def test_both_commands_stay_in_the_prompt_until_the_card_lands():
    player = floater().type("H4")
    assert player.status.startswith(" From:H to:4 ")
    assert player.wait(1).status.startswith(" From:  ")


def test_frames_are_asked_for_only_while_a_card_floats():
    player = floater().type("H4")
    assert player.loop.tick() <= 1 / 60
    assert player.wait(2.25).loop.tick() == 0.75


def test_in_monte_carlo_cards_race_up_the_winding_hill():
    piles = {"A": "2C", "B": "2D", "C": "3C", "D": "4C", "F": "5C", "G": "6C", "I": "KC"}
    player = Player.at("monte-carlo", piles, live=True)
    start, corner, end = player.find("K ♣"), player.find("6 ♣"), player.find("5 ♣")
    player.type("AB")
    route = [player.wait(0.002).find("K ♣") for _ in range(200)]
    assert route[0][1] == start[1]
    assert min(x for x, _ in route) == corner[0]
    assert route[-1] == end
