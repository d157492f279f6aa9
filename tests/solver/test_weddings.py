from random import Random

import pytest

from programs.cards.card import FULL_DECK
from programs.cards.deal import as_hand
from programs.cards.game import Options
from programs.cards.position import HAND, TALON, Position
from programs.games.weddings import Weddings
from tests.solver.samples import without_talon
from tests.solver.yardstick import assert_agrees_with_untuned_search, assert_wins_all_along


def small_positions(game, rng, count):
    """A few ranks, on a grid with gaps anywhere, and with some cards still in the Hand."""
    for _ in range(count):
        cards = list(FULL_DECK[: rng.choice((8, 10))])
        rng.shuffle(cards)
        places = rng.sample(game.grid, min(len(game.grid), len(cards) - rng.randrange(5)))
        grid = dict.fromkeys(game.grid, ()) | {place: (cards.pop(),) for place in places}
        yield Position({**grid, HAND: as_hand(tuple(cards)), TALON: ()})


@pytest.mark.parametrize("rows", [2, 4, 5])
def test_agrees_with_untuned_search(rows):
    game = without_talon(Weddings)(Options(rows=rows))
    assert_agrees_with_untuned_search(game, small_positions(game, Random(1), 40))


@pytest.mark.parametrize(("rows", "deal"), [(4, 1), (5, 1)])
def test_wins_a_whole_deal(rows, deal):
    assert_wins_all_along(Weddings(Options(rows=rows)), deal, every=7)
