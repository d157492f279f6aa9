"""The worked examples in the PATIENCE ABROAD manual, played by their keys."""

from tests.player import Player

LAST_ROWS = "MNOPRVWXYZ"
FIRST_ROWS = dict.fromkeys("ABCDFGIJKL", "3C")


def piles(player, keys):
    return [player.pile(key) for key in keys]


def test_castle_pages_8_and_9():
    start = {"1": "7D 10S 5H 2H", "2": "QH 3H 10C 8D JC", "3": "9D 5C 2C QS", "4": "KH 4H 7C 6H 9C"}
    player = Player.at("beleaguered-castle", start | {"F1": "AH", "F2": "AD"})
    upper, lower = (line.strip() for line in player.lines[3:5])
    assert upper == "│2 ♥│ ♥│ ♠│ ♦│ 1 │A ♥│ 2 │Q │3 │1 │8 │J ♣│"
    assert lower == "│♥ 2│ 5│ 0│ 7│ < │♥ A│ > │♥ │♥ │♣ │♦ │♣ J│"
    player.type("1F 23 24 23 2F")
    assert piles(player, ["F1", "2", "3", "4"]) == [
        "AH 2H 3H",
        "QH",
        "9D 5C 2C QS JC 10C",
        "KH 4H 7C 6H 9C 8D",
    ]


def test_florentine_page_11():
    player = Player.at(
        "florentine", {"1": "4H 3C 2D", "2": "9C 8H 7H 6H 5S", "F1": "QH", "F3": "QC", "C": "QS"}
    )
    assert "│4 │2 ♦│" in player.text
    assert piles(player.type("12"), "12") == ["", "9C 8H 7H 6H 5S 4H 3C 2D"]
    assert "│9 │2 ♦│" in player.text
    assert player.type("CF").pile("F4") == "QS"


def test_great_wall_page_12():
    player = Player.at("great-wall", {"A": "2c 5h JD", "B": "3d QS", "C": "7d 10c 6S", "F": "AC 2D 3C 4C"})
    assert piles(player.type("AB AF CF"), "ABCF") == ["2C", "3d QS JD", "7d 10C", "AC 2D 3C 4C 5H 6S"]


def test_four_kingdoms_page_15():
    player = Player.at("four-kingdoms", {"A": "AH", "B": "QC", "F": "6H", "G": "10D", "H": "2S"})
    assert piles(player.type("A1 FA HF"), "1ABFG") == ["AH", "6H", "QC", "2S", "10D"]
    assert "♥1" in player.text
    assert "♠2" in player.text


def grid(text):
    return FIRST_ROWS | dict(zip(LAST_ROWS, text.split(), strict=True)) | {"Hand": "4h " * 30, "T": "5C 5D"}


def test_monte_carlo_page_17():
    player = Player.at("monte-carlo", grid("2S 9C KD AH JD 7D AC 9D 8C 6C"))
    assert "Match:N With:" in player.type("N").status
    assert " ".join(piles(player.type("X"), LAST_ROWS)) == "2S KD AH JD 7D AC 8C 6C 4H 4H"
    assert player.lines[22].split() == ["28", "4"]


def test_russian_patience_page_18():
    player = Player.at("russian-patience", {"1": "QH", "2": "3H", "3": "10C", "4": "7D", "Hand": "2c 5s"})
    assert player.type("1T 3T 4T").round.errors == 3
    assert piles(player.type("2T H"), "1234T") == ["QH", "5S", "10C", "7D", "3H"]


def test_sir_tommy_pages_19_and_20():
    start = {"1": "3S", "2": "9C 8S 7H 6D", "3": "2C", "4": "KC", "H": "5c ad 9S"}
    player = Player.at("sir-tommy", start).type("H1 HF 3F 1F")
    assert (player.pile("F2"), player.round.errors) == ("AD 2C", 1)
    assert player.type("UUU H4 HF 3F 1F").pile("F2") == "AD 2C 3S"


def test_tower_of_hanoy_page_22():
    player = Player.at("tower-of-hanoy", {"1": "10S 5S 4S", "2": "2S 6S 9S", "3": "3S 8S 7S"})
    assert piles(player.type("13"), "123") == ["10S 5S", "2S 6S 9S", "3S 8S 7S 4S"]
    assert piles(player.type("12 32"), "123") == ["10S", "2S 6S 9S 5S 4S", "3S 8S 7S"]
    player.type("21 23 13")
    assert piles(player.type("21"), "123") == ["10S 9S", "2S 6S", "3S 8S 7S 5S 4S"]


def test_weddings_pages_23_and_24():
    player = Player.at("weddings", grid("2S 9C KD JH JD 7D AC 9D 8C 6C")).type("NX PR")
    assert piles(player, LAST_ROWS) == ["2S", "", "KD", "", "", "7D", "AC", "", "8C", "6C"]
    assert player.lines[22].split() == ["30", "6"]
    assert " ".join(piles(player.type("H"), LAST_ROWS)) == "2S AC KD 8C 6C 7D 4H 4H 4H 4H"
