import pytest

from tests.player import Player
from vga import Key


def pressed(player, *keys):
    for key in keys:
        player.loop.handle(Key(*key))
    return player


@pytest.mark.parametrize(
    "keys",
    [
        [("(", "5"), ("f", "f")],  # French
        [("5", "5"), ("а", "f")],  # Russian
        [("5", "5"), ("f", "y")],  # Dvorak, where what is typed is a command
    ],
)
def test_a_move_on_another_keyboard(keys):
    assert pressed(Player("klondike", 1), *keys).text == Player("klondike", 1).type("5F").text


def test_the_keypad_is_digits_at_the_table_and_arrows_in_a_menu():
    assert pressed(Player("klondike", 1), ("Left", "4")).text == Player("klondike", 1).type("4").text
    assert pressed(Player("PATIENCE"), ("Down", "2")).text == Player("PATIENCE").type("<Down>").text


def test_text_is_taken_as_typed_but_a_deal_number_needs_no_shift():
    assert "é" in pressed(Player("PATIENCE").type("BI"), ("é", "2")).text
    assert (
        pressed(Player("golf", 1).type("<Tab>D"), ("é", "2"), ("End", "1"), ("Enter",)).round.deal.number
        == 21
    )


def test_the_place_of_a_key_does_not_change_what_it_equals():
    assert Key("é", "2") == Key("é")
