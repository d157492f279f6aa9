"""The worked examples in the PATIENCE 10 manual, played by their keys."""

import pytest

from programs.games.families.triangle import PLACES
from programs.games.pyramid import uncovered_places
from tests.player import Player


def numbered(text, keys="123456789"):
    return dict(zip(keys, text.split(","), strict=False))


def tops(player, keys):
    return " ".join(player.pile(key).split()[-1] for key in keys if player.pile(key))


def test_accordion_page_8():
    player = Player.at("accordion", numbered("AC,7H,KS,QH,3S,4C,7C,7S"))
    assert tops(player.type("0805 0502"), "12345678") == "AC 7S KS QH 4C 7C"
    assert tops(player.type("0605 0302"), "12345678") == "AC KS QH 7C"
    assert player.type("4<Enter> 1<Enter>").round.tally.score == 3
    assert player.round.errors == 0


def test_canfield_page_11():
    player = Player.at("canfield", numbered("10C,KD,AC,9S") | {"F1": "5H", "T": "6H 5C 2H"})
    player.type("23 T2")
    assert [player.pile(key) for key in "1234T"] == ["10C", "2H", "AC KD", "9S", "6H 5C"]
    player.type("TF 32")
    assert [player.pile(key) for key in ("2", "3", "F3", "T")] == ["2H AC KD", "", "5C", "6H"]


def base(text):
    return dict(zip(PLACES[-7:], text.split(), strict=True))


def test_dimaryp_page_14_the_nine_of_spades():
    piles = base("4S 10S 10C KS 2C 8H 7D") | {"H": "9S"}
    fitting = [key for key in "123456" if Player.at("dimaryp", piles).type("H" + key).round.moves]
    assert fitting == ["1", "2", "6"]


def test_dimaryp_page_14_the_ten_the_talon_and_the_ace():
    piles = base("4S 10S 10C QS JC 8C 7D") | {"6.1": "9S", "H": "10D", "T": "8H", "Hand": "ah"}
    assert Player.at("dimaryp", piles).type("H4").round.moves == 1
    player = Player.at("dimaryp", piles).type("H2 T1")
    assert (player.pile("5.1"), player.pile("H")) == ("8H", "AH")
    for key in "3456":
        assert Player.at("dimaryp", piles).type("H2 T1 H" + key).round.moves == 3


@pytest.mark.parametrize(("missing", "hand", "score"), [(3, 0, -3), (0, 0, 1), (0, 24, 25)])
def test_dimaryp_page_15_scores(missing, hand, score):
    piles = dict.fromkeys(PLACES[missing:], "2C") | {"Hand": "2c " * hand}
    assert Player.at("dimaryp", piles).round.tally.score == score


def test_eliminate_page_17():
    piles = numbered("AH 2C,10D KH,3S 10S,4H 6S,JD 9H,7D QS,7C 3D,KS AS,JH 5H,3C 8C", "1234567890")
    player = Player.at("eliminate", piles | {"Hand": "8s 9d 2h 5s js 7s"}).type("1234567890")
    assert player.round.game.remaining(player.round.position) == tuple("135680")
    assert tops(player.type("H"), "135680") == "7S JS 5S 2H 9D 8S"
    assert player.type("135680").round.game.remaining(player.round.position) == tuple("3560")


@pytest.mark.parametrize(
    ("keys", "talon"), [("76141", "8C 9C 10C JH QD KS"), ("5576141", "8C 9H 8D 9C 10C JH QD KS")]
)
def test_golf_page_19(keys, talon):
    piles = "JC 6D 5D KS JH,10D 10H 3C KH 3S,4C 5D 9D QC 2C,2C KD KC 7D QD,QS 8H AC 8D 9H,6H 5C 4D AD 10C,"
    player = Player.at("golf", numbered(piles + "AS 5H 8S JS 9C") | {"T": "8C"}).type(keys)
    assert player.pile("T") == talon
    assert "Nothing goes on a King" in player.type("3").status


def test_klondike_page_21():
    piles = numbered("AD,2c 10S,3c 4c JS,5c 6c 7c 10D,8c 9c 4d 5d 10H,6d 7d 8d 9d 2s 3S,4s 5s 6s 7s 8s 2h KC")
    player = Player.at("klondike", piles).type("1F 71")
    assert (player.pile("F2"), tops(player, "1234567")) == ("AD", "KC 10S JS 10D 10H 3S 2H")
    assert tops(player.type("76 53"), "3567") == "10H 5D 2H 8S"


def test_pyramid_page_24():
    rows = "2H 9C 7H 9S 10D 2D 4H 5S 3C 10H QD JC 8C 10C AC 7S JS 9D 3S AD 2S KC 6H QC AS 8H 4D 6C"
    piles = dict(zip(PLACES, rows.split(), strict=True)) | {"Waste": "KH 4C"}
    player = Player.at("pyramid", piles).type("T 1 34")
    free = uncovered_places(player.round.position)
    assert {key: player.pile(place) for key, place in free.items()} == numbered("6H,9D,8H,4D,6C", "23567")
    assert player.type("3H U 36").round.errors == 0
    assert (player.pile("Waste"), player.pile("6.3"), player.pile("7.6")) == ("4C", "", "")


def test_stacker_page_26():
    piles = numbered("7S 5H 2H 5C,KS 9C KC 4D,3H 4H 8D 4C,2S 10C JC 8H")
    player = Player.at("stacker", piles | {"Hand": "ac"}).type("123")
    assert player.round.errors == 3
    assert (player.type("4").pile("4"), player.pile("Hand")) == ("JC", "8h 10c 2s ac")
