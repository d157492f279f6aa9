"""Marks and labels lie where the manuals draw them."""

import re

from programs.records.settings import Switch
from tests.player import Player


def picture(player, corner, width=5, height=4):
    x, y = corner
    return [line[x : x + width] for line in player.lines[y : y + height]]


def test_florentines_empty_foundations_show_the_starting_rank_and_their_suit():
    player = Player.at("florentine", {"1": "QD", "2": "KH", "3": "4C", "F1": "QH"})
    assert picture(player, player.find("┌Q ♦┐")) == ["┌Q ♦┐", "│   │", "│   │", "└♦ Q┘"]
    assert re.findall("┌(Q .)┐", player.type("1F 2F").text) == ["Q ♣", "Q ♠"]


def test_canfield_shows_the_starting_rank_once_its_card_is_covered():
    player = Player.at("canfield", {"1": "JS", "2": "4C", "F4": "10S"}).type("1F")
    assert re.findall("┌(10.)┐", player.text) == ["10♥", "10♦", "10♣"]


def test_with_the_rules_off_no_starting_rank_is_shown():
    player = Player.at("florentine", {"1": "5H", "2": "4C", "F4": "QS"}, off=[Switch.RULES]).type("1F")
    x, y = player.find("│ ♦ │")
    assert picture(player, (x, y - 1)) == ["┌───┐", "│ ♦ │", "│   │", "└───┘"]


def test_sir_tommys_foundations_are_marked_by_suit():
    player = Player.at("sir-tommy", {"H": "5c AD"})
    assert re.findall("┌─([♥♦♣♠])─┐", player.text) == list("♥♦♣♠")
    diamonds = player.find("┌─♦─┐")
    assert picture(player.type("HF"), diamonds)[1] == "│A ♦│"


def test_the_wall_keeps_an_emptied_piles_letter():
    player = Player.at("great-wall", {"A": "AH", "B": "5C"}).type("AF")
    assert player.lines[1].split() == list("ABCDGIJKLMNOP")
    assert "may not be filled" in player.click("5 ♣").click("A", row=1).status


def test_dimaryps_labels_are_under_their_cards():
    player = Player.at("dimaryp", {"Hand": "2c 10d", "H": "8H"}).type("N")
    for card, label, key in (("10♦", "Hand", "H"), ("8 ♥", "Talon", "T")):
        x, y = player.find(card)
        assert picture(player, (x - 1, y + 3), height=1)[0].strip() == label
        assert player.type("<Esc>").click((x, y + 3)).status.startswith(f" From:{key} ")
