"""What a finger does differently from a mouse."""

import pytest

from programs.files.store.folder import MemoryFolder
from programs.records.settings import Switch
from tests.player import WINS, Player
from vga import NARROW, WIDE, MouseAction

BOTH_SIZES = pytest.mark.parametrize("size", [WIDE, NARROW], ids=["wide", "narrow"])


def spot_of(player, key):
    return next(spot.area for spot in reversed(player.frame.spots) if spot.key == key)


@BOTH_SIZES
def test_resetting_a_table_asks_first_and_then_tells_the_way_back(size):
    folder = MemoryFolder()
    Player("golf", 1, folder=folder).type("H QY Ann<Enter>")
    player = Player("PATIENCE", folder=folder, size=size).tap("Best Scores").tap("Golf").tap("Reset Table")
    assert ("Are You Sure?" in player.text, len(player.tables["golf"])) == (True, 1)
    assert "UNDELETE PATIENCE.001.BST" in " ".join(player.tap("Yes").status.split())


@BOTH_SIZES
def test_a_tap_between_two_commands_does_nothing(size):
    player = Player("golf", 2, size=size).type(WINS["golf"]["keys"] + "Ann")
    enter, escape = spot_of(player, "Enter"), spot_of(player, "Esc")
    for x in range(enter.right, escape.x):
        assert "Ann" in player.tap((x, enter.bottom - 1)).text
        assert player.sitting.game.name_wanted
    assert player.tap((enter.x - 1, enter.y)).tables["golf"][0].name == "Ann"


def test_a_tap_on_the_backdrop_starts_no_game():
    assert Player("PATIENCE").tap((1, 3)).round is None
    assert Player("PATIENCE").click((1, 3)).round.game.name == "accordion"


def test_a_finger_that_slides_off_plays_nothing():
    player = Player("golf", 1, size=NARROW)
    player.touch(MouseAction.PRESS, "Hand").wait(1).touch(MouseAction.MOVE, "1 ").touch(
        MouseAction.RELEASE, "1 "
    )
    assert not player.round.started


def test_the_mouse_switch_does_not_switch_off_a_finger():
    player = Player("ABROAD").type("U").tap("Mouse")
    assert not player.app.is_on(Switch.MOUSE)
    assert "MAIN MENU SCREEN" in player.tap("Quit").text
    assert player.frame.pointer is None


def test_the_second_half_of_a_double_tap_does_not_land_on_the_next_screen():
    player = Player("PATIENCE", size=NARROW)
    x, y = player.find("Best Scores")
    assert "BST SCREEN" in player.tap((x, y)).tap((x + 1, y), after=0.2).text
    assert len(player.app.screens) == 2


@BOTH_SIZES
@pytest.mark.parametrize(("onto", "left"), [("5 ♠", "9C KD"), ("5 ♥", "5H 9C KD 5S")])
def test_one_of_nestors_hand_cards_is_dragged_onto_another(size, onto, left):
    player = Player.at("nestor", {"H": "5H 9C KD 5S", "1": "2C"}, size=size)
    x, y = player.find(onto)
    player.touch(MouseAction.PRESS, "5 ♥").touch(MouseAction.MOVE, (x, y + 2)).touch(
        MouseAction.RELEASE, (x, y + 2)
    )
    assert player.pile("H") == left


@pytest.mark.parametrize(("size", "taps"), [(WIDE, ["Extras", "Keep for later"]), (NARROW, ["Menu"])])
def test_a_game_is_put_aside_and_taken_up_again(size, taps):
    player = Player("golf", 1, size=size).type("HH")
    position = player.round.position
    for text in taps:
        player.tap(text)
    assert "Golf is kept for later" in player.status
    assert player.tap("Golf").tap("Resume").round.position == position
    assert player.totals["golf"].played == 0


def test_one_tap_on_quit_asks_are_you_sure():
    assert "Are You Sure?" in Player("klondike", 1, size=NARROW).type("N").tap("Quit").text
