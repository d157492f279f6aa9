from contextlib import suppress

import pytest

from programs.cards.deal import numbered_deal
from programs.cards.sight import cards_in_sight, seen_after
from programs.games.menus import GAMES
from programs.solver.coach.dead_end import dead_end
from programs.solver.running.runners import AtOnce
from programs.solver.search.budget import Budget, Exhausted
from tests.player import WINS, Player
from tests.tools.dead_ends import notices

ON = "<Tab>N<Esc>"


@pytest.mark.parametrize(
    ("name", "piles", "seen", "notice"),
    [
        ("klondike", {"1": "2c 9H", "Hand": "3d 5d 7d"}, "3D 5D 7D", "No move is left"),
        ("klondike", {"1": "2c 9H", "Hand": "3d 5d 7d"}, "3D 7D", ""),
        ("klondike", {"1": "2c 9H", "Hand": "3d 8s 7d"}, "3D 8S 7D", "No move is left without Cheat"),
        ("klondike", {"1": "2c 9H 8S", "2": "3c 9D"}, "", "No move is left but shuffling"),
        ("klondike", {"1": "2c 9H 8S", "2": "3c 9D", "F1": "AH 2H 3H 4H 5H 6H 7H 8H"}, "", ""),
        ("klondike", {"1": "2c 8S", "2": "3c 9D"}, "2C", ""),
        ("vegas", {"1": "2c 9H", "H": "8S 7D"}, "", "No move is left"),
        ("florentine", dict.fromkeys("1234C", "9H") | {"F1": "5H", "H": "8S 3D"}, "", ""),
        ("great-wall", {"A": "3c 9H", "B": "8C", "C": "4D"}, "", ""),
        ("great-wall", {"A": "3c JS 9H", "B": "2c 6C 8C", "C": "4h 3D"}, "", "No move is left but shuffling"),
        ("great-wall", {"A": "AS 9H", "B": "2c 6C 8C"}, "", ""),
        ("weddings", {"A": "2H", "M": "2C"}, "", ""),
        ("weddings", {"A": "2H", "C": "2C"}, "", "No move is left"),
        ("golf", {"1": "9C", "T": "5C", "Hand": "2c"}, "", ""),
        ("golf", {"1": "9C", "T": "5C"}, "", "No move is left"),
    ],
)
def test_it_shows_when_nothing_within_reach_gains_going_by_the_seen_cards(name, piles, seen, notice):
    player = Player.at(name, piles, seen)
    assert "No move" not in player.status
    assert player.type(ON).app.message == notice


def test_it_is_a_lasting_option_and_shows_once_the_whole_hand_is_seen(tmp_path):
    Player("golf", 1, folder=tmp_path).type(ON)
    assert "No move is left" in Player("klondike", 35, folder=tmp_path).type("N" * 26).status


def test_it_waits_for_a_pause_and_is_not_lost_behind_another_message():
    player = Player.at("golf", {"1": "9C", "2": "4H", "T": "5C"}, live=True, runner=AtOnce).type(ON + "2")
    assert "No move" not in player.status
    assert "not one rank" in player.type("1").wait(1).status
    assert "No move is left" in player.type("<Esc>").wait(1).status
    assert "No move is left" in player.type("<F8><Esc>").wait(1).status


def test_a_run_of_keys_asks_the_solver_nothing_and_the_program_sleeps_until_the_pause_is_over():
    asked = []
    player = Player(
        "klondike",
        1,
        live=True,
        runner=lambda request: asked.append(request) or AtOnce(request),
    )
    asked.clear()
    player.type("5")
    for key in "F4":
        assert player.type(key).loop.tick() == pytest.approx(0.12)
        player.wait(0.1)
    assert not asked
    player.wait(0.1)
    assert len(asked) == 1


@pytest.mark.parametrize("name", GAMES)
def test_it_never_shows_on_a_winning_line(name):
    trail = Player(name, WINS[name]["deal"]).type(WINS[name]["keys"]).round.trail
    game = GAMES[name]()
    seen = cards_in_sight(game, game.deal(numbered_deal(WINS[name]["deal"]).deck))
    for before, move in trail:
        with suppress(Exhausted):
            assert dead_end(game, before, seen, Budget(600)) is None
        seen = seen_after(game, seen, before, game.play(before, move))


@pytest.mark.parametrize("name", ["klondike", "vegas", "canfield", "great-wall", "weddings"])
def test_it_shows_at_the_end_of_lost_games(name):
    assert [shown for shown, _ in notices(name, range(1, 5))] == [True] * 4
