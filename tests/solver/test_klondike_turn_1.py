from programs.games.klondike_turn_1 import KlondikeTurnOne
from tests.solver import test_klondike
from tests.solver.samples import seeded
from tests.solver.yardstick import assert_agrees_with_untuned_search, assert_wins_all_along


class NarrowTurnOne(test_klondike.Narrow, KlondikeTurnOne):
    pass


def test_agrees_with_untuned_search():
    game = NarrowTurnOne()
    positions = seeded(lambda random: test_klondike.small_position(random, game), 100)
    assert_agrees_with_untuned_search(game, positions, at_least=10)


def test_finds_a_win_from_anywhere_along_a_winning_line():
    assert_wins_all_along(KlondikeTurnOne(), 3, every=15)
