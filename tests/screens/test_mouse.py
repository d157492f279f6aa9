import pytest

from programs.records.settings import Switch
from programs.screens.inks import Ink
from tests.player import Player
from vga import Button, Close

FOUNDATION = (3, 2)


def test_a_commands_block_and_name_are_clickable_but_the_number_sign_is_not():
    player = Player("golf", 1)
    x, y = player.find("Hand", row=24)
    assert len(player.click((x - 7, y)).click((x + 3, y)).round.position["T"]) == 2
    assert (player.click("# of pile").round.errors, player.round.moves) == (0, 0)


def test_piles_hand_talon_and_foundation_take_clicks():
    player = Player("klondike", 1).click("A ♥").click(FOUNDATION)
    assert player.round.tally.score == 1
    assert len(player.click("▒").round.position["H"]) == 3
    assert player.click((9, 20)).status.startswith(" From:H ")
    assert Player("canfield", 1).click((76, 3)).status.startswith(" From:T ")


@pytest.mark.parametrize(("game", "pile"), [("sir-tommy", "3"), ("florentine", "C")])
def test_right_then_left_on_a_pile_plays_the_hand_card_there(game, pile):
    player = Player.at(game, {"H": "2C 9D", "F1": "5H"})
    x, y = player.find(pile, row=1 if pile == "3" else 9)
    assert player.click((x, y + 2), "Right").click((x, y + 2)).pile(pile) == "9D"


@pytest.mark.parametrize("game", ["klondike", "sir-tommy"])
@pytest.mark.parametrize("buttons", [(Button.LEFT, Button.RIGHT), (Button.RIGHT, Button.LEFT)])
def test_the_middle_button_or_both_together_is_q(game, buttons):
    player = Player(game, 1).click((40, 4), "Middle")
    for button in buttons:
        player.down((40, 4), button).wait(0.02)
    for button in buttons:
        player.up((40, 4), button)
    assert "Are You Sure?" in player.text
    assert player.round.errors == 0


def test_patience_acts_on_the_press_and_abroad_on_the_release():
    assert "From:5" in Player("klondike", 1).down("A ♥").wait(0.1).status
    player = Player("sir-tommy", 1).down("J ♦").wait(5)
    assert "From:H" not in player.status
    assert "From:H" in player.up("J ♦").status


@pytest.mark.parametrize(
    ("keys", "option"),
    [
        ("S", "Undo"),
        ("SQQ", "Yes"),
        ("U", "Load"),
        ("?", "Glossary "),
        ("B", "Tommy"),
        ("S<Tab>", "New deal"),
    ],
)
def test_abroads_options_light_up_under_the_mouse_on_every_screen(keys, option):
    player = Player("ABROAD").type(keys)
    assert player.colours_at(option) != player.app.theme[Ink.HIGHLIGHT]
    assert player.hover(option).colours_at(option) == player.app.theme[Ink.HIGHLIGHT]


@pytest.mark.parametrize(
    "keys", ["K", "K<Tab>", "K<F7>", "KQQ", "KQQY", "KB QQY", "B", "BK", "BI", "U", "UC", "UO", "?"]
)
def test_in_patience_the_mouse_changes_nothing_but_its_own_cell(keys):
    player = Player("PATIENCE", 1).type(keys)
    memory = bytes(player.frame.memory)
    assert player.frame.spots
    for spot in player.frame.spots:
        cell = spot.area[:2]
        assert (player.hover(cell).frame.memory, player.frame.pointer) == (memory, cell)


def test_on_patiences_bst_screen_a_click_must_be_on_an_option():
    player = Player("PATIENCE").type("B")
    assert "Reset Table" not in player.click((1, 21)).text
    assert "PYRAMID: Best Scores Table" in player.click("Pyramid").text


def test_with_the_mouse_off_it_has_no_cursor_and_does_nothing():
    player = Player("golf", 1, off=[Switch.MOUSE]).click("▒")
    assert (player.frame.pointer, player.pile("T")) == (None, "")


def test_under_a_box_the_table_takes_no_clicks():
    player = Player("golf", 1)
    assert player.type("Q").click("▒").type("N").pile("T") == ""
    assert player.click("▒").pile("T")


@pytest.mark.parametrize("game", ["klondike", "beleaguered-castle"])
@pytest.mark.parametrize("pause", [0, 1])
def test_dragging_a_card_is_two_clicks(game, pause):
    player = Player.at(game, {"1": "2c 8D", "2": "9S"})
    target = player.find("9 ♠")
    assert "From:1" in player.down("8 ♦").wait(pause).hover((40, 22)).status
    assert player.up(target).pile("2") == "9S 8D"


@pytest.mark.parametrize(("end", "chosen"), [("8 ♦", True), ((13, 12), False)])
def test_a_card_dropped_where_it_was_stays_chosen_and_one_dropped_on_nothing_does_not(end, chosen):
    player = Player.at("klondike", {"1": "8D", "2": "9S"})
    end = player.find(end) if chosen else end
    player.down("8 ♦").hover((13, 12)).up(end)
    assert ("From:1" in player.status, player.round.errors) == (chosen, 0)


def test_dragging_one_of_nestors_hand_cards_never_plays_another():
    player = Player.at("nestor", {"1": "9D AC", "H": "AS 4C"})
    target = player.find("A ♣")
    assert "4♣ and A♣ are not of one rank" in player.down("4 ♣").hover(target).up(target).status
    assert player.wait(1).down("A ♠").hover(target).up(target).pile("H") == "4C"


def test_a_dragged_florentine_pile_leaves_no_card_behind():
    player = Player.at("florentine", {"2": "5D 4C 3H 2S", "F1": "AH"}).down("2 ♠").hover((70, 21))
    assert [text for text in ("4 ", "3 ♥", "4 cards") if text in "".join(player.lines[9:15])] == []


@pytest.mark.parametrize(
    ("game", "piles", "home"),
    [("klondike", {"1": "AS", "2": "5C"}, "F4"), ("four-kingdoms", {"K": "AS", "A": "5C"}, "3")],
)
def test_a_double_click_sends_a_card_to_its_foundation(game, piles, home):
    player = Player.at(game, piles).type("K3 U" if game == "four-kingdoms" else "")  # that claims its kingdom
    assert player.click("A ♠").click("A ♠").pile(home) == ""
    assert player.type("<Click {},{}>".format(*player.find("A ♠")) * 2).pile(home) == "AS"
    player.type("<Click {},{}>".format(*player.find("5 ♣")) * 2)
    assert (player.status.startswith(" From:  "), player.round.errors) == (True, 0)


def test_without_foundations_a_double_click_is_two_clicks():
    player = Player.at("golf", {"1": "9C 7H 6D", "T": "5C"})
    assert player.type("<Click {},{}>".format(*player.find("7 ♥")) * 2).pile("1") == "9C"


def test_leaving_the_pile_after_a_slow_double_click_chooses_nothing():
    player = Player.at("klondike", {"1": "5C AS"}).click("A ♠").down("A ♠").wait(0.1).hover((40, 22))
    assert (player.pile("F4"), player.status.startswith(" From:  ")) == ("AS", True)


def test_the_click_that_switches_the_mouse_off_leaves_no_button_stuck():
    player = Player("PATIENCE", 1).type("UO")
    cell = player.find("Mouse")
    player.down(cell).wait(0.1).up(cell).type("MQQ G")
    assert player.click((1, 1), "Right").pile("T")


def test_releasing_another_button_is_no_click():
    assert "From:H" not in Player("sir-tommy", 1).down("J ♦").up("J ♦", Button.RIGHT).status


@pytest.mark.parametrize(("program", "game"), [("PATIENCE", "Golf"), ("ABROAD", "Four Kingdoms")])
def test_the_second_half_of_a_double_click_does_not_land_on_the_next_screen(program, game):
    player = Player(program, 1)
    player.type("<Click {},{}>".format(*player.find(game)) * 2)
    assert (player.round.errors, player.app.screens[-1].reader.source) == (0, "")


def test_a_press_that_is_still_waiting_when_the_program_ends_does_nothing():
    player = Player("PATIENCE").down("Golf")
    player.loop.handle(Close())
    assert player.wait(1).round is None
