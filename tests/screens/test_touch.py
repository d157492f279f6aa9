"""What a finger does differently from a mouse."""

import pytest

from programs.files.store.folder import MemoryFolder
from programs.games.menus import GAMES
from programs.records.settings import Switch
from programs.screens.app import Device
from tests.player import WINS, Player
from tests.tools.gallery import SCREENS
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
    player = Player("ABROAD").type("U").tap("Mouse").tap("Mouse")
    assert not player.app.is_on(Switch.MOUSE)
    assert "MAIN MENU SCREEN" in player.tap("Quit").tap("Quit").text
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


@pytest.mark.parametrize("name", sorted(SCREENS.keys() - {"dragging", "prompt", "directory"}))
def test_in_eighty_columns_a_tap_a_row_off_a_line_never_takes_another_at_once(name):
    player = SCREENS[name]()
    player.app.device = Device(has_touch_screen=True)
    frame = player.wait(0).frame
    for area, key, _ in (spot for spot in frame.spots if spot.area.height == 1 and not spot.is_pile):
        for cell in ((area.x + area.width // 2, area.y + down) for down in (-1, 1)):
            taken = frame.spot_near(cell)
            is_line = taken and taken.area.height == 1 and not taken.is_pile
            assert not is_line or taken.key == key or frame.is_crowded(cell), (key, taken)


def test_a_menus_lines_stand_apart_for_a_finger_and_a_crowded_line_takes_two_taps():
    player = Player("PATIENCE").tap((0, 5))
    column, row = player.find("Golf")
    assert not player.tap((column, row - 1)).round
    assert player.tap((column, row)).round.game.name == "golf"
    assert "Tap it again" in player.type("<F8>").tap("Nestor").status
    assert "NESTOR" in player.tap("Nestor").lines[0]


@pytest.mark.parametrize("name", GAMES)
def test_upright_no_button_changes_its_place_during_a_game(name):
    def buttons():
        return [spot for spot in player.frame.spots if spot.area.y == player.app.mode.commands.y]

    player = Player(name, WINS[name]["deal"], size=NARROW)
    first = buttons()
    assert [spot.key for spot in first][-2:] == ["Tab", "U"]
    for keys in WINS[name]["keys"].split()[:-1]:
        player.type(keys)
        assert player.app.screens[-1].is_box or buttons() == first


def test_a_finger_is_asked_before_its_first_cheat():
    player = Player("klondike", 1, size=NARROW).tap((18, 34))
    assert (player.round.cheats, "Are You Sure?" in player.text) == (0, True)
    assert player.tap("Yes").tap((18, 34)).round.cheats == 2


@pytest.mark.parametrize("first", ["", "5"])
def test_a_click_on_the_stock_turns_it_and_is_no_error_whatever_is_chosen(first):
    player = Player("klondike", 1).type(first).click((3, 20))
    assert (len(player.round.position["H"]), player.round.errors) == (3, 0)


def test_a_tap_on_the_empty_place_that_is_labelled_hand_turns_a_card():
    player = Player("florentine", 1, size=NARROW).tap("Hand")
    assert (len(player.round.position["H"]), player.round.errors) == (1, 0)
