"""Cases that lie just inside a rule, and just outside it."""

import pytest

from tests.player import Player


@pytest.mark.parametrize(
    ("card", "left", "right", "fits"),
    [
        ("4C", "5D", "6H", True),
        ("5C", "6D", "4H", True),
        ("6C", "4D", "5H", True),
        ("3C", "5D", "6H", False),
        ("8C", "5D", "6H", False),
        ("4C", "6D", "8H", False),
        ("5C", "5D", "6H", False),
        ("5C", "5D", "7H", False),
        ("2C", "QD", "KH", False),
    ],
)
def test_in_dimaryp_a_run_is_three_ranks_with_no_gap_in_any_order(card, left, right, fits):
    player = Player.at("dimaryp", {"7.1": left, "7.2": right, "H": card, "Hand": "9s"}).type("H1")
    assert player.pile("6.1") == (card if fits else "")


@pytest.mark.parametrize(("home", "talon", "finishes"), [("AH 2H", "3H", True), ("AH", "3H 2H", False)])
def test_in_canfield_finish_waits_until_no_card_is_buried_in_the_talon(home, talon, finishes):
    player = Player.at("canfield", {"F1": home, "T": talon, "Hand": "5h 4h 6h 7h"})
    player.type("NN <F5>")  # the two turns show the whole Hand
    assert player.pile("T") == ("" if finishes else talon)
    assert player.round.won == finishes
