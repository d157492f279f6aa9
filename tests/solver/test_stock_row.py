"""The engine's row of cards, held against really turning the Hand."""

from contextlib import suppress

import pytest

from programs.cards.card import FULL_DECK
from programs.cards.deal import as_hand
from programs.cards.game import Move, Refusal
from programs.cards.position import HAND, SHOWN, Position
from programs.games.families.turning import NEXT
from programs.games.klondike import Klondike
from programs.games.klondike_turn_1 import KlondikeTurnOne
from programs.games.vegas import Vegas
from programs.solver.games.klondike.search import RUNS
from programs.solver.games.klondike_engine.stock import StockRow
from programs.solver.search.card_sets import members

STOCKS = [
    Position({SHOWN: FULL_DECK[:turned], HAND: as_hand(FULL_DECK[turned:size])})
    for size in range(1, 11)
    for turned in range(size + 1)
]


def draws(game, position):
    """Each card that turning shows, with the position after drawing it at the first chance."""
    found = {}
    with suppress(Refusal):
        for _ in range(20):
            if position[SHOWN]:
                found.setdefault(
                    RUNS.bit[position[SHOWN][-1]], position.changed({SHOWN: position[SHOWN][:-1]})
                )
            position = game.play(position, Move(NEXT))
    return found


@pytest.mark.parametrize("game", [Klondike(), KlondikeTurnOne(), Vegas()], ids=lambda game: game.name)
def test_the_row_reaches_what_turning_shows_before_and_after_a_draw(game):
    for position in STOCKS:
        stock = StockRow(game, position, RUNS)
        left = sum(stock.row)
        assert stock.reach(left, len(position[SHOWN])).nearest_first == tuple(draws(game, position)), position
        for card, after in draws(game, position).items():
            assert stock.reach(left ^ card, stock.turned_after(card, left)).cards == sum(draws(game, after))


@pytest.mark.parametrize("game", [Klondike(), KlondikeTurnOne(), Vegas()], ids=lambda game: game.name)
def test_drawing_a_harmless_card_leaves_every_other_in_reach(game):
    drawn = 0
    for position in STOCKS:
        stock = StockRow(game, position, RUNS)
        for card in members(stock.reach(sum(stock.row), len(position[SHOWN])).harmless):
            before = draws(game, position)
            assert set(before) - {card} <= set(draws(game, before[card])), position
            drawn += 1
    assert drawn >= 10
