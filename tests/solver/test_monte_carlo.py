from random import Random

import pytest

from programs.cards.card import FULL_DECK
from programs.cards.game import Options
from programs.games.monte_carlo import MonteCarlo
from tests.solver.samples import played_on, without_talon
from tests.solver.yardstick import assert_agrees_with_untuned_search, assert_wins_all_along


def small_positions(game, rng, count):
    for _ in range(count):
        cards = list(FULL_DECK[: len(game.grid) + rng.choice((4, 6)) + len(game.grid) % 2])
        rng.shuffle(cards)
        yield played_on(rng, game, game.deal(tuple(cards)), rng.randrange(10))


@pytest.mark.parametrize("rows", [2, 4, 5])
def test_agrees_with_untuned_search(rows):
    game = without_talon(MonteCarlo)(Options(rows=rows))
    assert_agrees_with_untuned_search(game, small_positions(game, Random(1), 20))


@pytest.mark.parametrize("rows", [4, 5])
def test_wins_a_whole_deal(rows):
    assert_wins_all_along(MonteCarlo(Options(rows=rows)), deal=2, every=5)
