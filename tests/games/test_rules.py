"""Rules that neither the played cases nor the manuals' examples are sure to reach."""

import pytest

from programs.records.settings import Switch
from tests.player import Player

RULES_OFF = {"off": [Switch.RULES]}


@pytest.mark.parametrize(
    ("game", "piles", "keys", "reason"),
    [
        ("klondike", {"1": "QH"}, "12", "That space needs a King"),
        ("klondike", {"1": "QH", "2": "8S"}, "12", "Only a red 7 goes on 8♠"),
        ("klondike", {"1": "QH"}, "1F", "The Foundation of Hearts needs an Ace"),
        ("klondike", {"1": "QH"}, "F", "Cards never come back from a Foundation"),
        ("klondike", {"1": "QH"}, "1N", "The chosen card can't go there, and is put back"),
        ("klondike", {"1": "QH"}, "1H", "A card cannot be moved to H"),
        ("vegas", {"H": "QH"}, "N", "You may go through the Hand only once"),
        ("canfield", {"1": "QH", "F1": "5H"}, "12", "Only the Hand or the Talon can fill a space"),
        ("golf", {"1": "KH", "T": "AS"}, "1", "K♥ is not one rank above or below A♠"),
        ("accordion", {"1": "2H", "2": "5C", "3": "3H"}, "0301", "one or three places to its left"),
        ("accordion", {"1": "2H", "2": "5C"}, "60", "There is no pile 60"),
        ("pyramid", {"7.1": "2H", "7.2": "KC"}, "12", "A King is discarded by itself"),
        ("nestor", {"1": "2H", "H": "3C 4C"}, "HH", "No two Hand cards are of one rank"),
        ("great-wall", {"A": "2H", "B": "2c " * 9 + "3C"}, "AB", "A pile holds only ten cards"),
        ("great-wall", {"A": "2H"}, "AB", "An empty pile may not be filled"),
        ("florentine", {"1": "3H 2H", "F1": "5H"}, "1C", "The Center holds only one card"),
        ("florentine", {"H": "2H", "F1": "5H"}, "NNN", "You may go through the Hand only twice"),
        ("four-kingdoms", {"A": "2H", "B": "3H"}, "AF BK", "Hearts belong in kingdom 2"),
        ("four-kingdoms", {"A": "2H", "B": "3C"}, "AF BG", "Kingdom 2 is for Hearts"),
        ("weddings", {"A": "2H", "C": "2C"}, "AC", "2♥ and 2♣ do not touch"),
        ("monte-carlo", {"F": "2H", "G": "2C"}, "FG", "2♥ and 2♣ do not touch"),
        ("sir-tommy", {"1": "2H"}, "12", "From a pile, a card goes only to a Foundation"),
    ],
)
def test_a_refusal_says_why(game, piles, keys, reason):
    player = Player.at(game, piles).type(keys)
    assert reason in player.status
    assert player.round.errors == 1


def test_canfield_moves_the_longest_run_that_fits():
    run = "9H 8S 7H 6S 5H 4S 3H 2S AH KS QH JS 10H 9S 8H 7S 6H 5S 4H 3S 2H AS KH QS JH 10S 9D"
    assert Player.at("canfield", {"1": run, "2": "10C", "F2": "5D"}).type("12").pile("1") == ""


def test_cheat_turns_one_card_and_is_free_when_it_only_turns_the_hand_over():
    player = Player.at("klondike", {"Hand": "2c 3c"}).type("C")
    assert (player.pile("H"), player.round.cheats) == ("3C", 1)
    assert (player.type("CC").pile("Hand"), player.round.cheats) == ("2c 3c", 2)
    assert "Cheat 2" in player.type("U").status


@pytest.mark.parametrize(("game", "money"), [("canfield", "Money -$47"), ("vegas", "Money -$52")])
def test_the_deck_costs_52_dollars_and_a_card_pays_5(game, money):
    assert money in Player(game, 1).status
    assert "Money $3 " in Player.at(game, {"F1": "2H " * 11, "1": "2C"}).status


def test_nestor_takes_the_leftmost_hand_card_that_matches():
    player = Player.at("nestor", {"1": "9D 5H", "H": "2C 5S 5D 2D"})
    assert player.type("H1").pile("H") == "2C 5D 2D"
    assert player.type("HH").pile("H") == "5D"


def test_in_sir_tommy_an_ace_starts_its_own_suits_foundation_unless_the_rules_are_off():
    piles = {"H": "5c ah 2d AS"}
    player = Player.at("sir-tommy", piles).type("HF HF HF")
    assert [player.pile(name) for name in ("F1", "F2", "F3", "F4")] == ["AH", "", "", "AS 2D"]
    assert Player.at("sir-tommy", piles, **RULES_OFF).type("HF HF HF").pile("F1") == "AS 2D AH"


def test_undo_leaves_a_kingdom_established():
    player = Player.at("four-kingdoms", {"A": "AH"} | {"B": "2C"}).type("A3 U")
    assert (player.pile("A"), player.round.position.marks) == ("AH", "--H-")


def test_five_rows_add_a_top_row_keyed_1_to_5():
    player = Player("monte-carlo", 1, "--rows", "5")
    assert [player.pile(key) for key in "15A"] == ["JD", "5D", "7H"]
    assert len(player.round.position["Hand"]) == 27
    assert "it had five rows" in player.type("14 AB <Esc>QQY").text


@pytest.mark.parametrize(
    ("game", "piles", "keys", "pile", "expected"),
    [
        ("beleaguered-castle", {"1": "2H", "2": "9C"}, "12", "2", "9C 2H"),
        ("beleaguered-castle", {"1": "5C 9S"}, "1F", "F4", "9S"),
        ("florentine", {"1": "2H 9S", "2": "9C", "F1": "5H"}, "12", "2", "9C 2H 9S"),
        ("florentine", {"H": "2H", "F1": "5H"}, "NNNNNN", "H", "2H"),
        ("four-kingdoms", {"A": "2H", "B": "9C", "C": "3C"}, "A1 B1", "1", "2H 9C"),
        ("monte-carlo", {"A": "2H", "B": "3C", "Z": "9C"}, "AZ", "T", "2H 9C"),
        ("russian-patience", {"1": "AH", "Hand": "2c " * 9}, "1T", "T", "AH"),
        ("sir-tommy", {"H": "2c 9H", "F1": "2C " * 13}, "HF", "F2", "9H"),
        ("tower-of-hanoy", {"1": "9S", "2": "2S"}, "12", "2", "2S 9S"),
    ],
)
def test_with_the_rules_off_rank_suit_and_touching_go_unchecked(game, piles, keys, pile, expected):
    player = Player.at(game, piles, **RULES_OFF).type(keys)
    assert (player.pile(pile), player.round.errors) == (expected, 0)


@pytest.mark.parametrize(
    ("game", "piles", "keys"),
    [
        ("florentine", {"1": "2H", "C": "3H", "F1": "5H"}, "1C"),
        ("four-kingdoms", {"A": "2H", "B": "3H"}, "AB"),
        ("great-wall", {"A": "2H", "B": "2c " * 9 + "3C"}, "AB"),
        ("sir-tommy", {"1": "2H"}, "12"),
    ],
)
def test_with_the_rules_off_capacities_and_targets_hold(game, piles, keys):
    assert Player.at(game, piles, **RULES_OFF).type(keys).round.errors == 1
