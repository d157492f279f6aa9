"""No pile may overflow its place or hide a playable card, however long it grows."""

import pytest

from programs.cards.card import FULL_DECK
from programs.cards.layout import Place, Spread
from programs.records.settings import Switch
from programs.screens.table.spread import arrange
from tests.monkey import check_in_view
from tests.player import Player


def some(count, start=0):
    return " ".join(card.code for card in FULL_DECK[::-1][start : start + count])


@pytest.mark.parametrize(
    ("spread", "room"),
    [(Spread.DOWN, 21), (Spread.DOWN, 14), (Spread.DOWN_BY_ENDS, 20), (Spread.LEFT, 33), (Spread.RIGHT, 33)],
)
def test_a_pile_of_any_length_fits_and_accounts_for_every_card(spread, room):
    for size in range(1, 53):
        sprites, gap = arrange(Place(FULL_DECK[:size], 40, 0, spread=spread, room=room))
        sideways = spread in (Spread.LEFT, Spread.RIGHT)
        assert sum(sprite.width if sideways else sprite.height for sprite in sprites) + bool(gap) <= room
        assert len(sprites) + (int(gap.text.strip("·+")) if gap else 0) == size
        assert (sprites[0].card, sprites[-1].card) == (FULL_DECK[0], FULL_DECK[size - 1])


@pytest.mark.parametrize("game", ["canfield", "stacker", "beleaguered-castle", "sir-tommy", "florentine"])
@pytest.mark.parametrize("size", [9, 10, 19, 30, 48])
def test_most_of_the_deck_in_each_of_two_piles_stays_in_view(game, size):
    piles = {"1": some(size), "2": some(size, 3)} | ({"F1": "AH"} if game != "stacker" else {})
    off = [] if game in ("canfield", "stacker") else [Switch.RULES]
    check_in_view(Player.at(game, piles, off=off))


def test_the_castles_buried_cards_are_three_columns_wide_while_there_is_room():
    player = Player.at("beleaguered-castle", {"2": "2C 3C 4C 5C 6C 7C 8C 9C JC", "4": "KS KH"})
    assert "2 │2 │3 │4 │5 │6 │7 │8 │9 │J │K ♥│" in player.type("42").text
    assert "2 │2│3│4 │5 │6 │7 │8 │9 │J │K │K ♠│" in player.type("42").text


def test_accordion_has_room_for_52_piles():
    player = Player("accordion", 1).type("H" * 40)
    assert "Hand 12" in player.lines[22]
    check_in_view(player.type("H" * 12))
    assert player.lines[16].split() == [str(number) for number in range(40, 53)]


def test_canfield_wraps_into_a_second_column():
    player = Player.at("canfield", {"1": some(12), "F1": "AH"})
    assert player.lines[1].split()[:3] == ["1", "→1", "2"]
    assert player.click("J ♣").status.startswith(" From:1 ")


def test_eliminate_shifts_its_piles_to_make_room_for_wrapping():
    piles = {"7": some(9), "8": some(9, 9), "0": some(9, 18), "Hand": "2c 2d 2h"}
    player = Player.at("eliminate", piles)
    x = player.lines[1].index("7")
    assert player.type("H").lines[1].split() == ["7", "→7", "8", "→8", "0", "→0"]
    assert player.lines[1].index("7") < x
    for count in range(1, 11):
        size = 2 + -(-32 // count)
        check_in_view(Player.at("eliminate", dict.fromkeys("0987654321"[:count], some(size))))


def test_stacker_hides_the_middle_of_more_than_nine_cards_and_shows_the_count():
    player = Player.at("stacker", {"1": some(9), "2": some(10, 9)})
    assert player.lines[22].split()[-2:] == ["9", "10"]
    assert player.text.count("·+") == 1
    assert "+2" in player.text
